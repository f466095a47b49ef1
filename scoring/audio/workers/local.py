"""Where clips are measured on this machine.

Threads are the default, because they work in any program. Processes are faster, but only a program that
owns its process can start them safely: the command line does, with `start_processes`.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module

MAX_WORKERS = 32  # reading and hashing the files cannot feed more
NICENESS = 5  # much more, and measuring would all but stop on a machine that is busy training
# scipy.fft imports these, and what they import in turn is over half of its loading time.
UNUSED_BY_FFT = ("numpy.f2py", "numpy.testing", "unittest", "scipy.fft._fftlog")

_processes: ProcessPoolExecutor | None = None


def cores() -> int:
    """Those that this process may use, or PYTHON_CPU_COUNT."""
    return min(os.process_cpu_count() or 1, MAX_WORKERS)


def start_processes() -> None:
    """Measure in processes from now on. Call it first of all, before any thread or connection exists."""
    global _processes
    give_way()
    import_module("scoring.audio.workers.tasks")  # once, for every forked process
    # Forking is much the fastest start, and is safe on Linux while there is no other thread.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with suppress(OSError, NotImplementedError):  # some containers have no semaphores, and get threads
        pool = ProcessPoolExecutor(cores(), context, initializer=_prepare_process)
        for _ in range(cores()):
            pool.submit(int)  # a pool starts its processes only when it has work for them
        _processes = pool


def load_libraries() -> None:
    """All that measuring needs. Call it while there is no other thread."""
    import_module("scoring.audio.workers.tasks")
    sys.set_lazy_imports_filter(lambda importer, *_: importer.startswith(UNUSED_BY_FFT))
    sys.set_lazy_imports("all")
    try:
        import_module("scipy.fft")
    finally:
        sys.set_lazy_imports("normal")
        sys.set_lazy_imports_filter(None)


@contextmanager
def local_workers() -> Iterator[Executor]:
    global _processes
    keep_freed_memory()
    if _processes:
        try:
            yield _processes
        except BrokenExecutor:
            _processes = None  # it is too late to fork others, so a worker goes on with threads
            raise
    else:
        with ThreadPoolExecutor(cores()) as threads:
            yield threads


def keep_freed_memory() -> None:
    """Stop glibc from returning each clip's arrays to the system, only to fault them in again for the next.

    It keeps blocks as large as the largest that it has seen freed, up to 32 MB (see M_MMAP_THRESHOLD in
    mallopt(3)). These pages are never touched, so this costs nothing elsewhere.
    """
    bytes(30_000_000)


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    give_way()
    load_libraries()  # unless the parent has, which it does only if it expects work
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    keep_freed_memory()
    gc.freeze()
    gc.enable()  # the command turns it off while it loads


def give_way() -> None:
    """The command to a server with listeners, and then each worker to the command that feeds it."""
    if sys.platform != "win32":
        os.nice(NICENESS)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
