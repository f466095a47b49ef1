"""Calling a function in a child process, so that a crash or a hang costs that one call.

multiprocessing cannot do this here. Its pools lose every call when one process dies, it runs a script's
main module again, and it refuses to start from a Dask worker or a data loader, which are daemons.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, cast

lazy import cloudpickle

lazy from scoring.audio.workers.local import give_way, keep_freed_memory

# There is a child for each core, so more threads in each would only fight.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")
WATCHDOG_STATUS = 1
EXIT_SECONDS = 2

_idle: list[subprocess.Popen[bytes]] = []


class ChildDiedError(Exception):
    """The message says how, and follows the name of what was running: "crashed"."""


def call_in_child[Result](function: Callable[[], Result], *, seconds: float) -> Result:
    """For use by any thread. The child stays for the next call, with what it has loaded."""
    call = cloudpickle.dumps((function, seconds))  # pickle cannot send a lambda, or a notebook's function
    try:
        child = _idle.pop()
    except IndexError:
        child = _start()
    assert child.stdin and child.stdout  # noqa: PT018
    started = time.monotonic()
    try:
        child.stdin.write(call)
        child.stdin.flush()
        result = pickle.load(child.stdout)
    except (OSError, EOFError, pickle.UnpicklingError) as error:
        _stop(child)
        hung = child.returncode == WATCHDOG_STATUS and time.monotonic() - started >= seconds
        raise ChildDiedError(f"was stopped after {seconds:.0f} s" if hung else "crashed") from error
    _idle.append(child)
    return cast(Result, result)


def stop_idle_children() -> None:
    """Each may first exit by itself. Killed, a library such as numba or torch leaks a lock, and warns."""
    children = []
    with suppress(IndexError):
        while True:
            children.append(child := _idle.pop())
            cast(IO[bytes], child.stdin).close()
    deadline = time.monotonic() + EXIT_SECONDS
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.wait(deadline - time.monotonic())
        _stop(child)


def _start() -> subprocess.Popen[bytes]:
    # It imports what this process would, and -P keeps the current folder from adding to that.
    variables = ONE_THREAD | os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))}
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=variables)


def _stop(child: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), child:  # which closes its pipes, and waits for it
        child.kill()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it with no traceback
    give_way()
    keep_freed_memory()
    # Whatever a library prints or reads must keep clear of the calls and their results.
    calls, results, nowhere = (
        os.fdopen(os.dup(0), "rb"),
        os.fdopen(os.dup(1), "wb"),
        os.open(os.devnull, os.O_RDWR),
    )
    os.dup2(nowhere, 0)
    os.dup2(2, 1)
    while calls.peek(1):
        function, seconds = pickle.load(calls)
        # This watchdog needs no help from the interpreter, so it also ends a loop inside a C library.
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        result = function()
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(result, results)
        results.flush()


if __name__ == "__main__":
    _serve()
