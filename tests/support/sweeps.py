"""Small synthesized sweeps. Each is rendered once; copy it before changing it."""

import pytest

from scoring.actor import Actor
from scoring.synth import sliders
from scoring.synth.sweeps import Recipe, write_sweep

RESEARCHER = Actor("researcher")
QUICK = Recipe(duration=1, rate=22050, scales=(-1, -0.5, 0, 0.5, 1), long_duration=8)
# In order: three that pass, and three that do not.
SLIDERS = {
    "steady": sliders.honest(6),
    "strong": sliders.honest(7.5),
    "gentle": sliders.honest(5),
    "no-op": sliders.honest(0.2),
    "reversed": sliders.honest(-6),
    "collapse": sliders.level_collapse,
}


@pytest.fixture(scope="session")
def sweep(tmp_path_factory):
    """The sweep file of SLIDERS, where `strong` ranks first, and has holdout clips that refute it."""
    return write_sweep(tmp_path_factory.mktemp("sweep") / "small", SLIDERS, QUICK, confirmable=["strong"])


@pytest.fixture
def batch(db, sweep):
    from scoring.batches.storing import score_and_store

    return score_and_store(sweep, actor=RESEARCHER)
