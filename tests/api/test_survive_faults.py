import signal
import sys

import psutil
import pytest
from django_tasks_db.models import DBTaskResult

from earwitness.models import Heartbeat, Job
from scoring.models import Batch, Clip
from tests.api.helpers import contents, early, sha256
from tests.jobs import tasks
from tests.support.processes import wait_until


def test_a_worker_killed_in_mid_job_is_replaced_and_the_batch_stored_once(api, machine, small):
    api.post("sweeps", sweep="sweep.yaml", files=api.send(early(contents(small))))
    DBTaskResult.objects.update(task_path=tasks.run_job_and_die_twice.module_path)
    for batches in 0, 1:
        assert machine.start("worker", *tasks.QUICK_BEATS).wait(90) == -signal.SIGKILL
        assert (Job.objects.get().state, Batch.objects.count()) == ("running", batches)

    machine.start("worker", *tasks.QUICK_BEATS)
    wait_until(lambda: Job.objects.get().is_finished)
    assert (Job.objects.get().state, Job.objects.get().batch) == ("done", Batch.objects.get())
    assert all(sha256(clip.path.read_bytes()) == clip.hash for clip in Clip.objects.all())


@pytest.mark.skipif(sys.platform != "linux", reason="a worker measures in threads here")
def test_a_worker_whose_measuring_process_was_killed_still_scores(api, machine, small):
    worker = psutil.Process(machine.start("worker").pid)
    wait_until(Heartbeat.objects.exists)
    worker.children()[-1].kill()

    api.post("sweeps", sweep="sweep.yaml", files=api.send(early(contents(small))))

    wait_until(lambda: Job.objects.get().is_finished)
    assert (Job.objects.get().state, len(DBTaskResult.objects.get().worker_ids)) == ("done", 2)
