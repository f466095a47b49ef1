from tests.support.workers import machine  # noqa: F401
