import itertools

import numpy as np
import pytest
import soundfile

from tests.verdicts.conftest import new_study, run, write  # noqa: F401

# Each system adds this much noise, and simulated listeners rate the noisier ones lower.
NOISE = {"ref": 0, "good": 0.002, "fair": 0.006, "poor": 0.02, "bad": 0.06}
ITEMS = [f"take.{number}" for number in range(8)]


def noise_in(system, item):
    return NOISE[system] * (1 + ITEMS.index(item) / 4)


def quality(system, item):
    return -np.log10(noise_in(system, item) or 1e-4)


def table(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n"


def metric(data, name):
    return next(each for each in data["metrics"] if each["name"] == name)


@pytest.fixture(scope="session")
def system_folders(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("systems"), np.random.default_rng(0)
    time = np.arange(16_000) / 16_000
    for system, item in itertools.product(NOISE, ITEMS):
        pitch = 110 + 10 * ITEMS.index(item)
        buzz = sum(np.sin(2 * np.pi * k * pitch * time) / k for k in range(1, 20)) * np.sin(7 * time) ** 2
        (folder / system).mkdir(exist_ok=True)
        noisy = 0.15 * buzz + random.normal(0, noise_in(system, item), len(time))
        soundfile.write(folder / system / f"{item}.wav", noisy, 16_000)
    return folder


@pytest.fixture
def rated(run, write):  # noqa: F811
    """Imports six simulated listeners' ratings of every clip, and returns the study's number."""

    def rated(*options):
        random = np.random.default_rng(1)
        rows = [
            (who, system, item, np.clip(round(2 * quality(system, item) - 0.5 + random.normal(0, 0.4)), 1, 5))
            for who, system, item in itertools.product(range(6), NOISE, ITEMS)
        ]
        file = write(table("listener,system,item,rating", rows), "ratings.csv")
        return run("import", file, "--method", "mos", "--reference", "ref", *options, "--json")["study"]

    return rated


@pytest.fixture
def wide(write):  # noqa: F811
    """A file of four metrics on every clip."""
    random = np.random.default_rng(2)
    rows = [
        (system, item, quality(system, item), noise_in(system, item), random.normal(), 1)
        for system, item in itertools.product(NOISE, ITEMS)
    ]
    return write(table("system,item,Truth,noise level,dice,flat", rows), "wide.csv")
