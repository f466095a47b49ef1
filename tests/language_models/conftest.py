import shutil
from dataclasses import replace

import pytest

from scoring.synth import sliders
from scoring.synth.arrangements import rearranged
from scoring.synth.sweeps import Recipe, write_confirmation, write_sweep
from tests.support.renders import Renders

PROMPT = rearranged(sliders.honest(10), 1)
SMALL = Recipe(
    duration=1,
    long_duration=1,
    rate=16000,
    compare=tuple(range(1, 11)),
    holdout=tuple(range(21, 29)),
    null=(),
    scales=(-1, 0, 1),
    onboard=(PROMPT, PROMPT),
)
PROMPTS = {"jazz": [1, 2, 3, 4, 21, 22, 23, 24], "rock": [5, 6, 7, 8, 9, 10, 25, 26, 27, 28]}
DECIBELS = {"steady": 8, "strong": 8.5, "gentle": 4, "re-roll": 0}


def slider(decibels, draw=0):
    return rearranged(sliders.honest(decibels), draw)


def write_small(folder):
    variants = {name: slider(decibels) for name, decibels in DECIBELS.items()}
    return write_sweep(folder, variants, SMALL, confirmable=["strong"], host="lm", prompts=PROMPTS)


def render_holdout(renders, name, stand_in, **changes):
    write_confirmation(renders.folder, name, stand_in, replace(SMALL, **changes))


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    return write_small(tmp_path_factory.mktemp("lm") / "small")


@pytest.fixture
def renders(small, tmp_path):
    """`strong` ranks first, ties with `steady`, and has holdout clips. `re-roll` is vetoed."""
    return Renders(shutil.copytree(small.parent, tmp_path / "small"))
