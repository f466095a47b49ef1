import pytest


@pytest.fixture(autouse=True)
def own_clip_store(settings, tmp_path):
    """These tests damage and free clips, which other tests must not meet."""
    settings.HOME, settings.CLIPS_ROOT = tmp_path, tmp_path / "clips"
