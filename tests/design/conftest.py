import pytest

from listen.design import loudness


@pytest.fixture
def unmeasured(monkeypatch):
    """Every clip is equally loud, so that a design needs no files."""
    monkeypatch.setattr(loudness, "_measure", lambda audio, frames: loudness.Level(-20, 0.5))
