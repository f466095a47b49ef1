import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection
from django.tasks.signals import task_finished
from django_tasks_db.models import DBTaskResult

from earwitness.jobs.worker import Worker
from tests.jobs import tasks
from tests.support.processes import wait_until


@pytest.fixture
def log(tmp_path):
    return str(tmp_path / "runs")


def row():
    return DBTaskResult.objects.get()


def test_a_failing_task_is_not_run_again_and_does_not_stop_the_next(db, log):
    failing, next_one = tasks.crash.enqueue(log), tasks.succeed.enqueue(log)
    Worker().drain()
    failing.refresh()
    next_one.refresh()
    assert (failing.status, next_one.return_value) == ("FAILED", 2)


def test_racing_workers_run_each_task_once(transactional_db, log):
    for _ in range(30):
        tasks.succeed.enqueue(log)

    def drain(worker):
        worker.drain()
        connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(drain, [Worker() for _ in range(4)]))
    assert len(tasks.runs(log)) == DBTaskResult.objects.successful().count() == 30


def test_a_task_is_left_to_a_worker_that_beats_and_taken_from_one_that_stops(db, log):
    tasks.succeed.enqueue(log)
    owner, other = Worker(), Worker()
    row().claim(owner.name)
    for _ in range(3):
        owner.beat()
        for _ in range(9):
            other.beat()
    assert row().status == "RUNNING"
    other.beat()
    other.beat()
    assert row().status == "READY"


def test_a_task_whose_workers_die_three_times_is_given_up_on(db, log):
    tasks.succeed.enqueue(log)
    survivor, states, heard = Worker(), [], []

    def listen(task_result, **_):
        heard.append(task_result.status)

    task_finished.connect(listen)
    for attempt in range(3):
        row().claim(f"dead-{attempt}")
        for _ in range(11):
            survivor.beat()
        states.append(row().status)
    assert (states, heard) == (["READY", "READY", "FAILED"], ["FAILED"])
    assert "WorkerLost" in row().exception_class_path


def test_a_task_that_lost_the_database_is_run_again(db, log):
    tasks.lose_the_database_once.enqueue(log)
    worker = Worker()
    with pytest.raises(OperationalError):
        worker.drain()
    worker.drain()
    assert (row().status, len(tasks.runs(log))) == ("SUCCESSFUL", 2)


def test_a_worker_outlives_a_database_error_and_yields_the_cpu(machine, log):
    table = DBTaskResult._meta.db_table
    worker = machine.start("worker", stderr=subprocess.PIPE, text=True)
    tasks.succeed.enqueue(log)
    wait_until(lambda: row().status == "SUCCESSFUL")
    with connection.cursor() as cursor:
        cursor.execute(f"ALTER TABLE {table} RENAME TO away")
        try:
            assert "will try again" in worker.stderr.readline()
        finally:
            cursor.execute(f"ALTER TABLE away RENAME TO {table}")
    tasks.succeed.enqueue(log)
    wait_until(lambda: len(tasks.runs(log)) == 2)
    assert int(tasks.runs(log)[0]) == min(os.nice(0) + 10, 19)


def test_a_worker_that_is_stopped_hands_its_task_back_uncounted(machine, log):
    tasks.hang_once.enqueue(log)
    worker = machine.start("worker", "--until-stdin-closes", stdin=subprocess.PIPE)
    wait_until(lambda: tasks.runs(log))
    worker.stdin.close()
    assert worker.wait(90) == 0
    assert (row().status, row().worker_ids) == ("READY", [])
