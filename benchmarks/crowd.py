"""Simulated listeners who make the page's requests at a person's pace, on one event loop.

They share the cores with the server, so they speak HTTP on bare sockets and throw the audio away unread.
"""

import asyncio
import json
import random
import re
import socket
import time
from dataclasses import dataclass, field
from typing import Any

from listen.design.timing import ANSWER_SECONDS

CLIP_SECONDS = 4
TRIAL_SECONDS = 2 * CLIP_SECONDS + ANSWER_SECONDS
SINK = memoryview(bytearray(2**20))


@dataclass
class Log:
    answer_seconds: list[float] = field(default_factory=list)
    acknowledged: set[tuple[str, int]] = field(default_factory=set)  # a link's path, and a step
    audio_bytes: int = 0
    stalls: int = 0  # the next trial's audio had not arrived when it was due
    errors: list[BaseException] = field(default_factory=list)


class Connection:
    def __init__(self, port: int) -> None:
        self.port = port
        self.socket: socket.socket | None = None

    async def request(self, path: str, body: object = None) -> tuple[int, Any]:
        """GET, or POST a body. Returns the reply's size, and a POST's JSON."""
        loop = asyncio.get_running_loop()
        if self.socket is None:
            self.socket = socket.socket()
            self.socket.setblocking(False)
            await loop.sock_connect(self.socket, ("127.0.0.1", self.port))
        method, sent = ("GET", "") if body is None else ("POST", json.dumps(body))
        request = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(sent)}\r\n\r\n{sent}"
        await loop.sock_sendall(self.socket, request.encode())
        received = b""
        while b"\r\n\r\n" not in received:
            received += await self._receive(4096)
        head, _, content = received.partition(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200"):
            raise ConnectionError(f"{path}: {head[:40]!r}")
        size = int(re.findall(rb"Content-Length: (\d+)", head)[0])
        missing = size - len(content)
        while missing:
            part = await self._receive(missing)
            missing -= len(part)
            if sent:
                content += part
        return size, json.loads(content) if sent else None

    async def _receive(self, most: int) -> memoryview:
        assert self.socket
        while True:
            # Not sock_recv_into, which may fill the shared buffer while another listener is still using it.
            try:
                count = self.socket.recv_into(SINK[:most])
            except BlockingIOError:
                await _readable(self.socket)
                continue
            if not count:
                raise ConnectionError("the server hung up")
            return SINK[:count]

    def close(self) -> None:
        if self.socket:
            self.socket.close()


async def _readable(connection: socket.socket) -> None:
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(number := connection.fileno(), ready.set)
    try:
        await ready.wait()
    finally:
        loop.remove_reader(number)


async def listener(port: int, home: str, delay: float, log: Log) -> None:
    """Runs until it is cancelled, or a request fails."""
    await asyncio.sleep(delay)
    pace = random.Random(home)
    connection = Connection(port)

    async def download(urls: list[str]) -> None:
        for url in urls:
            size, _ = await connection.request(url)
            log.audio_bytes += size

    try:
        _, state = await connection.request(f"{home}start", {})
        await download([f"{home}sample", *(clip["url"] for clip in state["trial"]["clips"])])
        while trial := state["trial"]:
            clips = len(trial["clips"])
            due = time.monotonic() + clips * CLIP_SECONDS + pace.uniform(1, 2 * ANSWER_SECONDS - 1)
            await download(state["next"])
            log.stalls += time.monotonic() > due
            await asyncio.sleep(due - time.monotonic())
            answer = {
                "attempt": 1,
                "step": trial["step"],
                "choice": 0,
                "response_ms": 1,
                "plays": [1] * clips,
            }
            sent = time.monotonic()
            _, state = await connection.request(f"{home}answer", answer)
            log.answer_seconds.append(time.monotonic() - sent)
            log.acknowledged.add((home, trial["step"]))
    except OSError as error:
        log.errors.append(error)
    finally:
        connection.close()
