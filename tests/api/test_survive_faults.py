import http.client
import signal

from django_tasks_db.models import DBTaskResult

from earwitness.models import Job
from earwitness.server.bodies import STRANGER_BYTES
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


def test_only_a_researcher_or_a_token_may_send_a_large_body(machine, secret, researcher_client):
    machine.serve("--no-worker")
    body = bytes(STRANGER_BYTES)

    def status(headers, *, sends):
        connection = http.client.HTTPConnection("127.0.0.1", machine.port, timeout=60)
        connection.request("PUT", f"/api/files/by-hash/{sha256(body)}", sends, headers)
        return connection.getresponse().status

    # Refused from the headers alone: the body is never sent.
    for headers in {}, {"Authorization": "Bearer ew_wrong"}, {"Cookie": "sessionid=" + "a" * 32}:
        assert status(headers | {"Content-Length": 10**9}, sends=None) == 413
    endless = b"%x\r\n" % 10**9
    assert status({"Transfer-Encoding": "chunked"}, sends=endless + body[len(endless) :]) == 413
    assert status({"Authorization": f"Bearer {secret}"}, sends=body) == 204
    assert status({"Cookie": f"sessionid={researcher_client.cookies['sessionid'].value}"}, sends=body) == 401
