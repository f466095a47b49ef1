"""Between the web server's event loop, which waits on the network, and the threads that run Django's views.

Django's own ASGI handler gives every request a new thread and a new connection to the database, and cannot
put listeners' answers first.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from tempfile import SpooledTemporaryFile
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, connections
from django.http import FileResponse, HttpResponse, StreamingHttpResponse

from earwitness.server import bodies

Message = dict[str, Any]
Reply = HttpResponse | StreamingHttpResponse
Send = Callable[[Message], Awaitable[None]]

PIECE_BYTES = 2**20  # of a reply
HELD_BYTES = 16 * 2**20  # a larger request waits on disk


class Gateway:
    """An ASGI application. None of its shared threads ever waits on a slow connection."""

    def __init__(self) -> None:
        self._django = get_wsgi_application()
        self._listeners, self._others = ThreadPoolExecutor(3), ThreadPoolExecutor(8)
        # Listeners wait on their answers, but fetch their clips ahead. So only answers may fill the queue.
        self._fetching = asyncio.Semaphore(2)

    async def __call__(self, scope: Message, receive: bodies.Receive, send: Send) -> None:
        with SpooledTemporaryFile(HELD_BYTES) as body:
            request = ASGIRequest(scope, body)
            response = await bodies.receive_into(body, request, receive) or await self._in_turn(request)
            await send(_head(response))
            if isinstance(response, StreamingHttpResponse):
                await _stream(response, send)
            else:
                await send({"type": "http.response.body", "body": response.getvalue()})
                # Middleware ties it into cycles, and collecting a crowd's would stop everyone for 0.3 s.
                vars(request).clear()

    async def _in_turn(self, request: ASGIRequest) -> Reply:
        is_listener = request.path.startswith("/listen/")
        threads = self._listeners if is_listener else self._others
        async with self._fetching if is_listener and request.method == "GET" else nullcontext():
            return await asyncio.wrap_future(threads.submit(self._respond, request))

    def _respond(self, request: ASGIRequest) -> Reply:
        close_old_connections()
        response = cast(Reply, self._django.get_response(request))
        if isinstance(response, FileResponse):
            response.block_size = PIECE_BYTES
        if response.streaming and float(response.get("Content-Length", "inf")) > PIECE_BYTES:
            return response
        with closing(response):
            whole = HttpResponse(response.getvalue(), status=response.status_code)
        whole.headers, whole.cookies = response.headers, response.cookies
        return whole


async def _stream(response: StreamingHttpResponse, send: Send) -> None:
    """On a thread of its own, because a query's rows must be read by the thread that asked for them."""
    thread, pieces = ThreadPoolExecutor(1), iter(response)
    try:
        while (piece := await asyncio.wrap_future(thread.submit(next, pieces, None))) is not None:
            async with asyncio.timeout(bodies.PATIENCE_SECONDS):
                await send({"type": "http.response.body", "body": piece, "more_body": True})
        await send({"type": "http.response.body"})
    finally:
        thread.submit(response.close)
        thread.submit(connections.close_all)
        thread.shutdown(wait=False)


def _head(response: Reply) -> Message:
    cookies = (("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values())
    headers = [(name.encode(), value.encode("latin-1")) for name, value in (*response.items(), *cookies)]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}
