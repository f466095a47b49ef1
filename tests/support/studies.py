"""Studies on the small synthesized batch."""

import pytest


@pytest.fixture
def study(batch):
    """The 27 trials of one candidate, `strong`, on 1 s clips, with one personal link."""
    from listen.setup import Setup
    from listen.studies import create_study
    from tests.support.sweeps import RESEARCHER

    return create_study([batch], actor=RESEARCHER, names=["strong"], setup=Setup(seed=1))
