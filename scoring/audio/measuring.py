"""Answering requests: pin each file to its bytes, then measure each distinct job once, on all cores."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

from scoring.audio.cache import Cache
from scoring.audio.formats import ClipError
from scoring.audio.jobs import Fault, Job, run_all
from scoring.audio.measures import Measured, Outcomes, Problem, Progress, Request
from scoring.audio.sources import Source, in_place
from scoring.audio.workers import cores, local_workers

MAX_PARCEL, PARCELS_A_CORE = 8, 16
# Reading stays only a little ahead of measuring, so that few copies are in memory at once.
FILES_AHEAD_A_CORE, PARCELS_AHEAD_A_CORE = 16, 4


def measure(
    requests: Iterable[Request], *, progress: Progress | None = None, banks: Path | None = None
) -> Outcomes:
    """Measure files where they lie. Nothing is written, unless `banks` is a folder for the filter banks."""
    with local_workers() as workers:
        return Pipeline(workers, in_place, progress=progress, banks=banks).measure(requests)


@dataclass(frozen=True)
class Pipeline:
    workers: Executor
    pin: Callable[[Path], Source]  # called from several threads; raises ClipError
    cache: Cache | None = None
    progress: Progress | None = None
    banks: Path | None = None
    recall: Callable[[Path], Source | None] | None = None  # tried before `pin`, and too quick for a thread
    is_local: bool = True  # a cluster has more cores than this machine, and takes all jobs at once

    def measure(self, requests: Iterable[Request]) -> Outcomes:
        wanted = list(dict.fromkeys(requests))
        board = _Board(self, len(wanted))
        readers = ThreadPoolExecutor(cores() + 2)  # they often wait for the disk
        try:
            for request, job in self._jobs(wanted, readers):
                board.add(request, job)
                board.send(at_least=board.parcel_size)
                board.collect(leaving=PARCELS_AHEAD_A_CORE * cores() if self.is_local else len(wanted))
            board.send(at_least=1)
            board.collect(leaving=0)
        finally:
            board.cancel()
            readers.shutdown(cancel_futures=True)
        return {request: board.outcomes[request] for request in wanted}

    def _jobs(self, requests: list[Request], readers: Executor) -> Iterator[tuple[Request, Job | Problem]]:
        """Each as soon as its own files are pinned, so that measuring overlaps with reading."""
        paths = dict.fromkeys(path for request in requests for path in (request.zero, request.path) if path)
        unread = iter(paths)
        pinned: dict[Path, Source | Future[Source | Problem]] = {}
        needed: set[Path] = set()
        for request in requests:
            needed |= {request.path, request.zero or request.path}
            for path in islice(unread, len(needed) + FILES_AHEAD_A_CORE * cores() - len(pinned)):
                known = self.recall and self.recall(path.absolute())
                pinned[path] = known or readers.submit(self._pin, path)
            clip = _awaited(pinned[request.path])
            zero = _awaited(pinned[request.zero]) if request.zero else None
            if isinstance(clip, Problem):
                yield request, clip
            elif isinstance(zero, Problem):
                yield request, zero
            else:
                yield request, Job(clip, zero, request.level_only, request.window, self.banks)

    def _pin(self, path: Path) -> Source | Problem:
        try:
            return self.pin(path.absolute())
        except ClipError as error:
            return Problem(path, str(error))


def _awaited(pinned: Source | Future[Source | Problem]) -> Source | Problem:
    return pinned.result() if isinstance(pinned, Future) else pinned


class _Board:
    """The state of one call: which jobs are running, and which requests wait for each."""

    def __init__(self, pipeline: Pipeline, total: int) -> None:
        self.pipeline, self.total = pipeline, total
        self.outcomes: Outcomes = {}
        self.results: dict[str, Measured | Fault] = {}
        self.waiting: dict[str, list[Request]] = {}
        self.unsent: list[Job] = []
        self.running: dict[Future[list[Measured | Fault]], list[Job]] = {}
        self.finished: SimpleQueue[Future[list[Measured | Fault]]] = SimpleQueue()
        # Each parcel of jobs costs a round trip, but every worker needs many for all to end together.
        self.parcel_size = max(1, min(MAX_PARCEL, total // (PARCELS_A_CORE * cores())))

    def add(self, request: Request, job: Job | Problem) -> None:
        cache = self.pipeline.cache
        if isinstance(job, Problem):
            self._answer(request, job)
        elif job.key in self.waiting:
            self.waiting[job.key].append(request)
        elif known := self.results.get(job.key) or (cache and cache.measures(job.key)):
            self._answer(request, known)
        else:
            self.waiting[job.key] = [request]
            self.unsent.append(job)

    def send(self, *, at_least: int) -> None:
        if len(self.unsent) >= at_least:
            future = self.pipeline.workers.submit(run_all, self.unsent)
            self.running[future], self.unsent = self.unsent, []
            future.add_done_callback(self.finished.put)

    def collect(self, *, leaving: int) -> None:
        """Take the parcels that have finished, and wait for more while over `leaving` are running."""
        while len(self.running) > leaving or not self.finished.empty():
            future = self.finished.get()
            for job, result in zip(self.running.pop(future), future.result(), strict=True):
                self._finish(job.key, result)

    def _finish(self, key: str, result: Measured | Fault) -> None:
        self.results[key] = result
        if self.pipeline.cache and isinstance(result, Measured):
            self.pipeline.cache.add_measures(key, result)
        for request in self.waiting.pop(key):
            self._answer(request, result)

    def cancel(self) -> None:
        for future in self.running:
            future.cancel()

    def _answer(self, request: Request, result: Measured | Fault | Problem) -> None:
        if isinstance(result, Fault):
            result = Problem(request.zero if result.in_zero and request.zero else request.path, result.reason)
        self.outcomes[request] = result
        if self.pipeline.progress:
            self.pipeline.progress(len(self.outcomes), self.total)
