import pytest

from scoring.audio.workers import cache, tasks


@pytest.fixture(autouse=True)
def nothing_remembered():
    """Or a test could pass on what an earlier one measured."""
    cache._remembered.clear()
    tasks._kept.clear()
