"""The production web server."""

import sys
from collections import deque
from itertools import takewhile
from typing import Any

from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from earwitness.server import bodies
from scoring.inputs.errors import InputError

THREADS = 8
CONNECTIONS = 4000
SPARE_FILES = 200  # for the database, clips and uploads, when every connection is in use
# A browser opens six connections for a page, and then uses one. Each idle one slows the loop that all share.
IDLE_SECONDS = 30
MAX_REQUEST_BYTES = 4 * 2**30


class _Channel(HTTPChannel):
    def writable(self) -> bool:
        """Not while a thread is sending: the loop would spin, and keep the interpreter from that thread."""
        # Past the watermark, the thread stops and waits for the loop.
        sending = self.requests and self.total_outbufs_len < self.adj.outbuf_high_watermark
        return self.will_close if sending else super().writable()


class _AnswersFirst(deque[Any]):
    """Connections that wait for a thread. Listeners wait on their answers, but fetch their clips ahead."""

    def append(self, channel: Any) -> None:
        ahead = sum(1 for _ in takewhile(_has_answer, self)) if _has_answer(channel) else len(self)
        self.insert(ahead, channel)


def _has_answer(channel: Any) -> bool:
    # A request that could not be parsed has no path.
    return any(getattr(request, "path", "").endswith("/answer") for request in channel.requests[:1])


def bind(host: str, port: int, *, trusted_proxy: str = "") -> BaseWSGIServer | MultiSocketServer:
    """Listen on the address. Requests are answered once the server is `run`."""
    options: dict[str, Any] = {
        "host": host,
        "port": port,
        "threads": THREADS,
        "connection_limit": _allow_connections(CONNECTIONS),
        "asyncore_use_poll": True,  # select() stops at 1,024 sockets
        "channel_timeout": IDLE_SECONDS,
        "cleanup_interval": IDLE_SECONDS // 6,
        "max_request_body_size": MAX_REQUEST_BYTES,
        "recv_bytes": 2**18,  # or an upload would hog the loop
        "ident": "",
    }
    if trusted_proxy:
        options |= {
            "trusted_proxy": trusted_proxy,
            "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
        }
    bodies.guard()
    BaseWSGIServer.channel_class = _Channel
    try:
        server = create_server(get_wsgi_application(), **options)
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port."
        ) from error
    server.task_dispatcher.queue = _AnswersFirst()
    return server


def _allow_connections(wanted: int) -> int:
    """Raise this process's limit on open files, often 1,024 or 256. Returns how many connections fit."""
    if sys.platform == "win32":
        return min(wanted, 500)  # it has only select(), which there takes 512 sockets
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted + SPARE_FILES if hard == resource.RLIM_INFINITY else min(wanted + SPARE_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(files - SPARE_FILES, files // 2)
