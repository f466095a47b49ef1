"""Tasks for the worker's tests. Each run leaves a line in a file, which outlives a killed worker."""

import os
import signal
import time
from pathlib import Path

from django.db import OperationalError
from django.tasks import task

from earwitness.jobs import running
from earwitness.models import Job

QUICK_BEATS = ("--beat-seconds", 0.05)


def runs(log):
    return Path(log).read_text().splitlines() if Path(log).exists() else []


def _note_run(log):
    with Path(log).open("a") as file:
        print(os.nice(0), file=file)
    return len(runs(log))


@task()
def succeed(log):
    return _note_run(log)


@task()
def crash(log):
    _note_run(log)
    raise ValueError("a bug")


@task()
def lose_the_database_once(log):
    if _note_run(log) == 1:
        raise OperationalError("server closed the connection unexpectedly")


@task()
def hang_once(log):
    if _note_run(log) == 1:
        time.sleep(600)


@task()
def run_job_and_die_twice(job_id):
    """First while measuring, and then with the batch stored but the job not yet marked done."""
    attempt = len(Job.objects.get(pk=job_id).task.worker_ids)
    if fatal := {1: "_update", 2: "_finish"}.get(attempt):
        original = getattr(running, fatal)

        def die(job, **fields):
            if fields.get("step") != "checking":
                os.kill(os.getpid(), signal.SIGKILL)
            return original(job, **fields)

        setattr(running, fatal, die)
    running.run_job.call(job_id)
