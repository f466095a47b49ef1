"""The production web server."""

import socket
import sys
lazy import resource

import uvicorn
from django.conf import settings

from earwitness.server.gateway import Gateway
from scoring.inputs.errors import InputError

OPEN_FILES = 10_000  # each connection is one, and macOS allows little more


def listen(host: str, port: int) -> list[socket.socket]:
    """On each of the host's addresses. A port that is in use is refused, on Windows too."""
    try:
        found = socket.getaddrinfo(host.strip("*") or None, port, 0, socket.SOCK_STREAM, 0, socket.AI_PASSIVE)
        families = {address: family for family, *_, address in found}
        return [_tcp(socket.create_server(address, family=family)) for address, family in families.items()]
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port."
        ) from error


def _tcp(made: socket.socket) -> socket.socket:
    """Unless a socket names its protocol, asyncio leaves Nagle's delay on, and each reply waits 40 ms."""
    return socket.socket(made.family, made.type, socket.IPPROTO_TCP, made.detach())


def server(sockets: list[socket.socket]) -> uvicorn.Server:
    """It runs until Ctrl+C or SIGTERM, after which the requests in hand get a few seconds to finish."""
    _allow_open_files()
    for each in sockets:  # their connections inherit this
        each.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
    config = uvicorn.Config(
        Gateway(),
        http="h11",  # unlike httptools, it limits the size of headers
        ws="none",
        lifespan="off",
        forwarded_allow_ips=settings.TRUSTED_PROXY,
        server_header=False,
        log_config=None,
        access_log=False,  # a listener's link is a secret
        timeout_keep_alive=75,  # longer than a trial, and than nginx keeps a connection
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def _allow_open_files() -> None:
    """A process often starts with a limit of 1,024 or 256."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))
