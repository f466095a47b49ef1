from threading import Thread
from types import SimpleNamespace
from urllib.request import urlopen

from waitress import wasyncore

from earwitness.server import web
from tests.support.processes import free_port, wait_until

PIECE, PIECES = bytes(2**20), 60


def test_a_reply_larger_than_the_servers_buffer_reaches_a_slow_reader(monkeypatch):
    def application(environ, start_response):
        start_response("200 OK", [])
        return (PIECE for _ in range(PIECES))

    monkeypatch.setattr(web, "get_wsgi_application", lambda: application)
    server = web.bind("127.0.0.1", port := free_port())
    Thread(target=server.run, daemon=True).start()
    try:
        with urlopen(f"http://127.0.0.1:{port}/", timeout=30) as reply:
            (channel,) = server.active_channels.values()
            wait_until(lambda: channel.total_outbufs_len > server.adj.outbuf_high_watermark)
            assert len(reply.read()) == len(PIECE) * PIECES
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))


def test_answers_wait_in_turn_ahead_of_audio():
    queue = web._AnswersFirst()
    for path in ("/listen/a/audio/1/0/0", "/listen/b/answer", "/listen/c/sample", "/listen/d/answer"):
        queue.append(SimpleNamespace(requests=[SimpleNamespace(path=path)]))
    assert [channel.requests[0].path.split("/")[2] for channel in queue] == ["b", "d", "a", "c"]
