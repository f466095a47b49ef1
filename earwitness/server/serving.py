"""A running site: its address, its web server and its worker."""

import gc
import ipaddress
import subprocess
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from django.conf import settings

from earwitness import home
from earwitness.server import web
from earwitness.server.preloading import preload
from scoring.audio.workers.local import keep_freed_memory
from scoring.inputs.errors import InputError

RESTART_SECONDS = 2


def add_address_options(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=_port, default=8000, help="default: %(default)s")


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


class Site:
    """Listening once made, so that an address in use is refused before anything is printed or stored."""

    def __init__(self, host: str, port: int) -> None:
        self.url = settings.STATED_URL or _own_url(host, port)
        settings.PUBLIC_URL = self.url
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, _bracketed(host)]
        self._sockets = web.listen(host, port)
        home.remember_address(self.url)

    def run(self, *, with_worker: bool) -> None:
        with suppress(KeyboardInterrupt), _worker() if with_worker else nullcontext():
            preload()
            keep_freed_memory()  # for the bodies of uploads
            gc.freeze()  # or each full collection would walk all of that, while listeners wait
            web.server(self._sockets).run(self._sockets)


def _own_url(host: str, port: int) -> str:
    if _is_every_address(host):
        raise InputError(
            f"--host {host} does not say where links should point. Give this machine's address as --host, "
            f"or set EARWITNESS_PUBLIC_URL, as in EARWITNESS_PUBLIC_URL=http://studio.local:{port}"
        )
    return f"http://{_bracketed(host)}:{port}"


def _is_every_address(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_unspecified
    except ValueError:
        return host in ("", "*")


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


@contextmanager
def _worker() -> Iterator[None]:
    """A worker process that is started again if it dies, and stops when its standard input closes.

    That pipe closes however the server ends, so not even `kill -9` leaves a worker behind.
    """
    stopping = threading.Event()

    def keep_running() -> None:
        # Without -P, a researcher's own scoring.py or listen.py in this folder would be run in place of ours.
        command = [sys.executable, "-P", "-m", "earwitness", "worker", "--until-stdin-closes"]
        while not stopping.is_set():
            with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
                process.wait()
            stopping.wait(RESTART_SECONDS)

    threading.Thread(target=keep_running, daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
