import pytest

from scoring.audio.workers import cache, tasks


@pytest.fixture(autouse=True)
def nothing_remembered():
    """Or a test could pass on what an earlier one measured."""
    cache._remembered.clear()
    tasks._kept.clear()


@pytest.fixture
def ran(monkeypatch):
    """The tasks that have been run: one for each clip that was really measured."""
    tasks_run, run = [], tasks.run
    monkeypatch.setattr(tasks, "run", lambda task: tasks_run.append(task) or run(task))
    return tasks_run
