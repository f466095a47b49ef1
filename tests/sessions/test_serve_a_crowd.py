"""The real web server, in front of a few views that wait when they are told to."""

import http.client
import io
import socket
from contextlib import ExitStack, closing
from threading import Event, Thread

import httpx
import psutil
import pytest
from django.http import FileResponse, HttpResponse, StreamingHttpResponse
from django.urls import path

from earwitness.accounts import tokens
from earwitness.server import web
from tests.support.processes import free_port, wait_until

CROWD = 40  # more than the server has threads
MEGABYTE = bytes(2**20)
began, may_go_on = Event(), Event()

pytestmark = pytest.mark.django_db


def slow(request):
    began.set()
    may_go_on.wait(60)
    return HttpResponse()


def stream(request):
    def pieces():
        yield b"first"
        may_go_on.wait(60)
        yield from [MEGABYTE] * 40

    return StreamingHttpResponse(pieces())


urlpatterns = [
    path("listen/link/answer", lambda request: HttpResponse(request.body)),
    path("listen/link/slow", slow),
    path("listen/link/clip", lambda request: FileResponse(io.BytesIO(MEGABYTE * 6))),
    path("slow", slow),
    path("stream", stream),
]


@pytest.fixture
def site(settings):
    settings.ROOT_URLCONF, settings.MIDDLEWARE, settings.ALLOWED_HOSTS = __name__, [], ["*"]
    began.clear()
    may_go_on.clear()
    sockets = web.listen("127.0.0.1", port := free_port())
    server = web.server(sockets)
    (thread := Thread(target=server.run, args=[sockets])).start()
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=20) as client:
        yield client
    may_go_on.set()
    server.should_exit = True
    thread.join()


@pytest.fixture
def crowd(site):
    """Sends a request on many connections, and reads no reply."""
    with ExitStack() as stack:

        def send(request, rest=""):
            address = (site.base_url.host, site.base_url.port)
            connections = [stack.enter_context(socket.create_connection(address, 20)) for _ in range(CROWD)]
            for each in connections:
                each.sendall(f"{request} HTTP/1.1\r\nHost: ears\r\n{rest}\r\n".encode())
            return connections

        yield send


@pytest.mark.parametrize("waiting", ["/listen/link/slow", "/slow"])
def test_an_answer_waits_for_no_clip_and_no_researchers_page(site, crowd, waiting):
    crowd(f"GET {waiting}")
    wait_until(began.is_set)
    assert site.post("/listen/link/answer", content=b"B").content == b"B"


def test_slow_connections_keep_nobody_waiting(site, crowd):
    crowd("POST /listen/link/answer", "Content-Length: 100\r\n")
    assert {each.recv(12) for each in crowd("GET /listen/link/clip")} == {b"HTTP/1.1 200"}
    assert site.post("/listen/link/answer", content=b"B").content == b"B"


def test_a_download_starts_before_it_is_all_made_and_arrives_whole(site):
    with site.stream("GET", "/stream") as reply:
        pieces = reply.iter_bytes()
        assert next(pieces) == b"first"
        may_go_on.set()
        assert sum(map(len, pieces)) == 40 * len(MEGABYTE)


def test_a_small_reply_is_not_held_back(site):
    site.post("/listen/link/answer")
    port = site.base_url.port
    [served] = [each for each in psutil.Process().net_connections() if each.laddr.port == port and each.raddr]
    with socket.fromfd(served.fd, served.family, served.type) as connection:
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_body_that_comes_in_chunks_is_read_whole(site):
    assert site.post("/listen/link/answer", content=iter([b"one ", b"two"])).content == b"one two"


@pytest.mark.django_db(transaction=True)
def test_only_a_researcher_or_a_token_may_send_a_large_body(site, researcher, researcher_client):
    def status(headers, *, sends=None):
        with closing(http.client.HTTPConnection("127.0.0.1", site.base_url.port, timeout=20)) as connection:
            connection.request("POST", "/listen/link/answer", sends, headers)
            return connection.getresponse().status

    token = {"Authorization": f"Bearer {tokens.create(researcher, 'loop')}"}
    login = {"Cookie": f"sessionid={researcher_client.cookies['sessionid'].value}"}
    assert (status(token, sends=MEGABYTE), status(login, sends=MEGABYTE)) == (200, 200)
    assert status(token | {"Content-Length": 5 * 10**9}) == 413
    # These are refused before their end, which is never sent.
    researcher.delete()
    for headers in {}, token, login:
        assert status(headers | {"Content-Length": 10**9}) == 401
    assert status({"Transfer-Encoding": "chunked"}, sends=b"%x\r\n" % 10**9 + MEGABYTE) == 401
