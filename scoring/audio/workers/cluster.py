"""Measuring on a Dask cluster, whose workers read the clips from the shared clip folder."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

lazy from distributed import Client, KilledWorker

from scoring.audio.constants import PASS_VERSION
from scoring.audio.workers.local import keep_freed_memory
from scoring.inputs.errors import InputError

CONNECT_SECONDS = 10


@contextmanager
def cluster_workers(scheduler: str, shared: Path) -> Iterator[Executor]:
    """`shared` is a folder that every worker must see, at the same path."""
    if not find_spec("distributed"):
        raise InputError("--scheduler needs Dask. Install earwitness with its `cluster` extra.")
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {scheduler}. Give the address that `dask scheduler` printed, "
            "such as tcp://10.0.0.5:8786."
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError as error:
            raise InputError(f"The cluster has no workers. Start some: dask worker {scheduler}") from error
        reports = client.run(_report, shared, on_error="return")
        found = (_problem(worker, report, shared) for worker, report in reports.items())
        if problems := list(filter(None, found)):
            raise InputError(*problems)
        try:
            yield client.get_executor(pure=False)
        except (CancelledError, KilledWorker) as error:
            raise InputError(
                f"The Dask cluster at {scheduler} failed while measuring, and nothing was stored. "
                "Read its logs, and score again: what it had measured is not measured twice."
            ) from error


def _report(shared: Path) -> tuple[int, bool]:
    """Runs once on each worker."""
    keep_freed_memory()
    return PASS_VERSION, shared.is_dir()


def _problem(worker: str, report: tuple[int, bool] | Exception, shared: Path) -> str | None:
    if isinstance(report, Exception) or report[0] != PASS_VERSION:
        return f"The Dask worker {worker} does not have this version of earwitness. Install it there."
    if not report[1]:
        return (
            f"The Dask worker {worker} cannot see {shared}. "
            "Set EARWITNESS_CLIPS to a folder that every machine has at the same path."
        )
    return None
