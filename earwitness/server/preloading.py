"""Commands load slow libraries only when they need them. A server loads them all before its first visitor."""

import sys
from contextlib import suppress
from importlib import import_module
from types import LazyImportType

OURS = ("earwitness.", "listen.", "scoring.")
# What these load takes seconds, and only a worker uses it.
LEFT_TO_WORKERS = ("scoring.metrics.builtin.", "scoring.audio.workers.cluster")
# The pages, and what libraries load by themselves at their first use.
FIRST = ("earwitness.urls", "matplotlib.backends.backend_svg")


def preload() -> None:
    for name in FIRST:
        import_module(name)
    done: set[str] = set()
    while names := {name for name in list(sys.modules) if name.startswith(OURS)} - done:
        for name in sorted(names):
            if not name.startswith(LEFT_TO_WORKERS):
                _resolve_lazy_imports(name)
        done |= names


def _resolve_lazy_imports(module: str) -> None:
    for value in list(vars(sys.modules[module]).values()):
        if type(value) is LazyImportType:
            with suppress(ModuleNotFoundError):  # an extra that is not installed, or another system's module
                value.resolve()
