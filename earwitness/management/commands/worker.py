import os
import signal
import sys
import threading
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from typing import Any

from earwitness.jobs.worker import BEAT_SECONDS, Worker
from scoring.audio.workers.local import give_way
from scoring.command import BaseCommand


class Command(BaseCommand):
    help = "Run background jobs. Any number of workers may share one database and one clips folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--until-stdin-closes", action="store_true", help="stop with the parent process")
        parser.add_argument("--beat-seconds", type=float, default=BEAT_SECONDS, help=SUPPRESS)

    def handle(self, *, until_stdin_closes: bool, beat_seconds: float, **options: Any) -> None:
        # Listeners' requests go first. Not by much: they also wait for the worker's database locks.
        give_way()
        worker = Worker()

        def stop_with_parent(pipe: int) -> None:
            while os.read(pipe, 1):
                pass
            worker.stopping.set()

        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: worker.stopping.set())
        if until_stdin_closes:
            threading.Thread(target=stop_with_parent, args=(_take_stdin(),), daemon=True).start()
        try:
            worker.run(beat_seconds=beat_seconds)
        finally:
            # An orderly exit would wait for the measuring threads of a task that was handed back.
            os._exit(0)


def _take_stdin() -> int:
    """Move standard input to another descriptor, and leave nothing in its place.

    On Windows, NumPy and SciPy look at standard input as they load, and hang while a thread waits to read it
    (https://github.com/numpy/numpy/issues/24290).
    """
    pipe = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return pipe
