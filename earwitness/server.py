"""The production web server."""

from django.core.wsgi import get_wsgi_application
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from earwitness import bodies
from scoring.inputs.errors import InputError

THREADS = 8
CONNECTIONS = 4000
MAX_REQUEST_BYTES = 4 * 2**30


def bind(host: str, port: int, *, trusted_proxy: str = "") -> BaseWSGIServer | MultiSocketServer:
    """Listen on the address. Requests are answered once the server is `run`."""
    proxy = {"trusted_proxy": trusted_proxy, "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    bodies.guard()
    try:
        return create_server(
            get_wsgi_application(),
            host=host,
            port=port,
            threads=THREADS,
            connection_limit=CONNECTIONS,
            asyncore_use_poll=True,  # select() stops at 1,024 sockets
            max_request_body_size=MAX_REQUEST_BYTES,
            recv_bytes=2**18,  # or an upload would hog the loop that every socket shares
            ident="",
            **(proxy if trusted_proxy else {}),
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port."
        ) from error
