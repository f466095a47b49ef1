import pytest


@pytest.fixture
def hurried(page, monkeypatch):
    """Clips that do not loop end as soon as they begin, and the server does not mind."""
    monkeypatch.setattr("listen.sessions.answer.HEARD_SHARE", 0)
    page.add_init_script("window.hurried = true")
