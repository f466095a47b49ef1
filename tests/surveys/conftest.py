import shutil

import pytest

from scoring.synth.sliders import Take, drifting
from scoring.synth.sweeps import write_clip
from tests.batches.conftest import run  # noqa: F401

PATTERN = "song_{seed}/{variant}/alpha_{scale}.wav"
SONGS, RATE = ("folk", "jazz", "pop", "rock"), 16000
# `wild` goes furthest, but has lost the song by then. `relabelled` is `steady` with other scales.
VARIANTS = {
    "steady": (drifting(3, 0.25), {1: 1, 3: 3}),
    "relabelled": (drifting(3, 0.25), {5: 1, 13.2: 3}),
    "wild": (drifting(4, 0.9), {1: 1, 3: 3}),
}


@pytest.fixture(scope="session")
def pristine_takes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("survey") / "takes"
    for number, song in enumerate(SONGS):
        take = Take(number, 1.5, RATE)
        write_clip(folder / f"song_{song}/alpha_0.wav", take.audio, RATE)
        for name, (slider, scales) in VARIANTS.items():
            for label, scale in (
                (sign * label, sign * scale) for label, scale in scales.items() for sign in (1, -1)
            ):
                write_clip(folder / f"song_{song}/{name}/alpha_{label:+g}.wav", slider(take, scale), RATE)
    return folder


@pytest.fixture
def takes(pristine_takes, tmp_path):
    return shutil.copytree(pristine_takes, tmp_path / "takes")


def remove(folder, pattern):
    for path in list(folder.glob(pattern)):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
