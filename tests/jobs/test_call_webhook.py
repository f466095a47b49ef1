import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.db import transaction
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from earwitness.jobs.worker import Worker
from scoring.webhook import notify

HANG_UP = 0


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.messages.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if (status := self.server.statuses.pop(0)) != HANG_UP:
            self.send_response_only(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()


@pytest.fixture
def hook(db, settings):
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.messages, server.statuses = [], []
        settings.WEBHOOK_URL = f"http://127.0.0.1:{server.server_port}/planted-secret"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def deliver_all():
    while DBTaskResult.objects.filter(status="READY").update(run_after=timezone.now()):
        Worker().drain()


def test_a_message_says_what_happened_and_where(hook, settings):
    hook.statuses = [204]
    notify("alarm", "Alarm on gloss", "/concepts/1/")
    deliver_all()
    [message] = hook.messages
    assert message.pop("id")
    url = f"{settings.PUBLIC_URL}/concepts/1/"
    assert (message["event"], message["url"]) == ("alarm", url)
    assert message["text"] == message["content"] == f"Alarm on gloss {url}"


def test_a_name_stays_text_in_slack_and_discord_and_fits(hook):
    hook.statuses = [204]
    notify("alarm", "<!channel> & @everyone [run_1](http://elsewhere) " + "*" * 3000, "/concepts/1/")
    deliver_all()
    [message] = hook.messages
    assert message["text"].startswith("&lt;!channel&gt; &amp; @everyone")
    assert r"\[run\_1\](http://elsewhere)" in message["content"]
    assert message["allowed_mentions"] == {"parse": []}
    assert len(message["content"]) <= 2000
    assert message["content"].endswith(f" {message['url']}")


def test_the_same_message_is_sent_again_later_until_it_arrives(hook):
    hook.statuses = [503, HANG_UP, 429, 200]
    notify("sentinel", "A sentinel waits", "/studies/1/")
    Worker().drain()
    assert len(hook.messages) == 1
    deliver_all()
    assert hook.messages == [hook.messages[0]] * 4
    assert not DBTaskResult.objects.failed()


@pytest.mark.parametrize(("status", "attempts"), [(500, 7), (404, 1), (307, 1)])
def test_giving_up_is_logged_without_the_address(hook, caplog, status, attempts):
    hook.statuses = [status] * 20
    notify("alarm", "Alarm", "/")
    deliver_all()
    assert len(hook.messages) == attempts
    assert f"status {status}" in caplog.text
    assert "planted-secret" not in caplog.text + DBTaskResult.objects.failed().get().traceback


def test_nothing_is_queued_by_a_transaction_that_rolls_back(hook):
    with transaction.atomic():
        notify("alarm", "Alarm", "/")
        transaction.set_rollback(True)
    assert not DBTaskResult.objects.exists()


def test_nothing_is_queued_without_a_webhook(db):
    notify("alarm", "Alarm", "/")
    assert not DBTaskResult.objects.exists()
