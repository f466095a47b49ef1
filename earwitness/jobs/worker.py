"""Running queued tasks of every kind, and recovering those whose worker died.

django-tasks-db's own worker leaves a killed worker's task running for ever, stops at a database error, and
takes SQLite's write lock to look at an empty queue. A task may be run again, so each must be idempotent.
"""

import logging
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from datetime import datetime
from typing import Any

from django.db import InterfaceError, OperationalError, close_old_connections, connection
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.tasks import TaskContext, TaskResultStatus
from django.tasks.signals import task_finished
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from earwitness.jobs.tidying import tidy
from earwitness.models import Heartbeat

POLL_SECONDS = 0.2
BEAT_SECONDS = 2.0
TIDY_SECONDS = 3600
PAUSE_SECONDS = 2  # after an error
MISSED_BEATS = 10
MAX_ATTEMPTS = 3

type TaskRow = DBTaskResult[..., Any]
logger = logging.getLogger(__name__)


class WorkerLost(Exception):
    pass


class Worker:
    def __init__(self) -> None:
        self.name = secrets.token_hex(16)
        self.stopping = threading.Event()
        # For each other worker with a task: its last beat, and how many of our own have passed since.
        self._silences: dict[str, tuple[datetime | None, int]] = {}

    def run(self, *, beat_seconds: float = BEAT_SECONDS) -> None:
        """Until `stopping` is set. A task in hand then goes back to the queue, and the process must end."""
        for step, seconds in (self.beat, beat_seconds), (self.drain, POLL_SECONDS), (tidy, TIDY_SECONDS):
            threading.Thread(target=self._repeat, args=(step, seconds), daemon=True).start()
        while not self.stopping.wait(1):  # on Windows, an endless wait hears no Ctrl+C
            pass
        for row in self._held():
            _unchanged(row).update(status=TaskResultStatus.READY, worker_ids=row.worker_ids[:-1])
        Heartbeat.objects.filter(worker=self.name).delete()

    def _repeat(self, step: Callable[[], None], seconds: float) -> None:
        while not self.stopping.is_set():
            try:
                close_old_connections()
                step()
            except Exception as error:
                logger.error("The worker will try again after: %s", error, exc_info=not _is_hiccup(error))
                connection.close()
                self.stopping.wait(PAUSE_SECONDS)
            self.stopping.wait(seconds)

    def drain(self) -> None:
        """Run tasks until none is ready."""
        for dropped in self._held():  # a hiccup came between its claim and its result
            _recover(dropped)
        while not self.stopping.is_set() and (row := DBTaskResult.objects.ready().first()):
            claim = {"started_at": timezone.now(), "worker_ids": [*row.worker_ids, self.name]}
            if _unchanged(row).update(status=TaskResultStatus.RUNNING, **claim):
                row.refresh_from_db()
                self._call(row)

    def _call(self, row: TaskRow) -> None:
        try:
            result = row.task_result
            context = [TaskContext(task_result=result)] if result.task.takes_context else []
            row.set_successful(result.task.call(*context, *result.args, **result.kwargs))
        except (Exception, SystemExit) as error:
            if _is_hiccup(error) or self.stopping.is_set():
                raise
            _fail(row, error)

    def _held(self) -> list[TaskRow]:
        return [row for row in DBTaskResult.objects.running() if row.worker_ids[-1] == self.name]

    def beat(self) -> None:
        """Show that this worker lives, and recover the tasks of those that do not.

        Silence is counted in our own beats, not in seconds: clocks differ between machines, and while the
        database is down or locked nobody can beat, though nobody has died.
        """
        if not Heartbeat.objects.filter(worker=self.name).update(seen=Now()):
            Heartbeat.objects.create(worker=self.name, seen=Now())
        beats = dict(Heartbeat.objects.values_list("worker", "seen"))
        before, self._silences = self._silences, {}
        for row in DBTaskResult.objects.running():
            owner = row.worker_ids[-1]
            last, missed = before.get(owner, (None, 0))
            missed = missed + 1 if beats.get(owner) == last else 0
            self._silences[owner] = (beats.get(owner), missed)
            if missed >= MISSED_BEATS:
                _recover(row)


def _is_hiccup(error: BaseException) -> bool:
    """The database was out of reach, or a measuring process was killed. Neither is the task's fault."""
    return isinstance(error, OperationalError | InterfaceError | BrokenExecutor)


def _unchanged(row: TaskRow) -> QuerySet[TaskRow]:
    """The row, unless another worker has claimed, finished or recovered it since it was read."""
    return DBTaskResult.objects.filter(pk=row.pk, status=row.status, started_at=row.started_at)


def _recover(row: TaskRow) -> None:
    if len(row.worker_ids) < MAX_ATTEMPTS:
        _unchanged(row).update(status=TaskResultStatus.READY)
    elif _unchanged(row).update(status=TaskResultStatus.FAILED, finished_at=timezone.now()):
        _fail(row, WorkerLost(f"Given up after {MAX_ATTEMPTS} attempts, none of which came to an end."))


def _fail(row: TaskRow, error: BaseException) -> None:
    logger.error("Task %s failed.", row.task_path, exc_info=error)
    row.set_failed(error)
    task_finished.send_robust(type(row.task.get_backend()), task_result=row.task_result)
