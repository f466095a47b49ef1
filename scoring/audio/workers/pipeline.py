"""Answering requests: pin each file to its bytes, then measure each distinct task once, on all cores."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from queue import SimpleQueue

from scoring.audio.decoding.formats import ClipError
from scoring.audio.measures import Measured, Outcomes, Problem, Progress, Request
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.evaluation import Evaluation, evaluate
from scoring.audio.workers.head_start import done_ahead
from scoring.audio.workers.local import cores, local_workers
from scoring.audio.workers.sources import Source, in_place, unchanged
from scoring.audio.workers.tasks import Task, TaskFailure, TaskResult, run_all

MAX_PARCEL, PARCELS_A_CORE = 8, 16
# Reading stays only a little ahead of measuring, so that few copies are in memory at once.
FILES_AHEAD_A_CORE, PARCELS_AHEAD_A_CORE = 16, 4


def measure(
    requests: Iterable[Request],
    *,
    progress: Progress | None = None,
    cache: Path | None = None,
) -> Outcomes:
    """Measure files where they lie. Measures are remembered in this process, or in the folder `cache`."""
    with closing(Cache(cache)) as known, local_workers() as workers:
        pin, recall = partial(in_place, cache=known), partial(unchanged, cache=known)
        return Pipeline(workers, pin, recall, known, progress).measure(requests)


@dataclass(frozen=True)
class Pipeline:
    workers: Executor
    pin: Callable[[Path], Source]  # called from several threads; raises ClipError
    recall: Callable[[Path], Source | None]  # tried before `pin`, and too quick for a thread
    cache: Cache
    progress: Progress | None = None
    is_local: bool = True  # a cluster has more cores than this machine, and takes all tasks at once

    def measure(self, requests: Iterable[Request]) -> Outcomes:
        wanted = list(dict.fromkeys(requests))
        board = _Board(self, len(wanted))
        readers = ThreadPoolExecutor(cores() + 2)  # they often wait for the disk
        try:
            for request, task in self._tasks(wanted, readers):
                board.add(request, task)
                board.send(at_least=board.parcel_size)
                board.collect(leaving=PARCELS_AHEAD_A_CORE * cores() if self.is_local else len(wanted))
            board.send(at_least=1)
            board.collect(leaving=0)
        finally:
            board.cancel()
            readers.shutdown(cancel_futures=True)
        outcomes = {request: board.outcomes[request] for request in wanted}
        return outcomes | self._with_values(board.valued)

    def _with_values(self, measured: dict[Request, tuple[Task, Measured]]) -> Outcomes:
        """Metrics that share the pass are in the cache by now, unless the pass itself was."""
        asked = {
            request: [Evaluation.of(metric, task.clip, task.zero) for metric in request.metrics]
            for request, (task, _) in measured.items()
        }
        cluster = None if self.is_local else self.workers
        found = evaluate(chain(*asked.values()), self.cache, cluster, self.progress)
        outcomes: Outcomes = {}
        for request, evaluations in asked.items():
            results = {each.metric.name: found[each] for each in evaluations}
            outcomes[request] = replace(
                measured[request][1],
                values={name: value for name, value in results.items() if not isinstance(value, str)},
                failures={name: reason for name, reason in results.items() if isinstance(reason, str)},
            )
        return outcomes

    def _tasks(self, requests: list[Request], readers: Executor) -> Iterator[tuple[Request, Task | Problem]]:
        """Each as soon as its own files are pinned, so that measuring overlaps with reading."""
        paths = dict.fromkeys(path for request in requests for path in (request.zero, request.path) if path)
        unread, analysed = iter(paths), done_ahead(self.cache)
        pinned: dict[Path, Source | Future[Source | Problem]] = {}
        needed: set[Path] = set()
        for request in requests:
            needed |= {request.path, request.zero or request.path}
            for path in islice(unread, len(needed) + FILES_AHEAD_A_CORE * cores() - len(pinned)):
                known = self.recall(path.absolute())
                pinned[path] = known or readers.submit(self._pin, path)
            clip = _awaited(pinned[request.path])
            zero = _awaited(pinned[request.zero]) if request.zero else None
            if isinstance(clip, Problem):
                yield request, clip
            elif isinstance(zero, Problem):
                yield request, zero
            else:
                yield request, Task.of(request, clip, zero, analysed.get(clip))

    def _pin(self, path: Path) -> Source | Problem:
        try:
            return self.pin(path.absolute())
        except ClipError as error:
            return Problem(path, str(error))


def _awaited(pinned: Source | Future[Source | Problem]) -> Source | Problem:
    return pinned.result() if isinstance(pinned, Future) else pinned


class _Board:
    """The state of one call: which tasks are running, and which requests wait for each."""

    def __init__(self, pipeline: Pipeline, total: int) -> None:
        self.pipeline, self.total = pipeline, total
        self.outcomes: Outcomes = {}
        self.valued: dict[Request, tuple[Task, Measured]] = {}  # those that ask for metrics
        self.results: dict[str, Measured | TaskFailure] = {}
        self.waiting: dict[str, list[Request]] = {}
        self.unsent: list[Task] = []
        self.running: dict[Future[list[TaskResult | TaskFailure]], list[Task]] = {}
        self.finished: SimpleQueue[Future[list[TaskResult | TaskFailure]]] = SimpleQueue()
        # Each parcel of tasks costs a round trip, but every worker needs many for all to end together.
        self.parcel_size = max(1, min(MAX_PARCEL, total // (PARCELS_A_CORE * cores())))

    def add(self, request: Request, task: Task | Problem) -> None:
        if isinstance(task, Problem):
            self._answer(request, task)
        elif task.key in self.waiting:
            self.waiting[task.key].append(request)
        elif known := self.results.get(task.key) or self.pipeline.cache.measures(task.key):
            self._settle(request, task, known)
        else:
            self.waiting[task.key] = [request]
            self.unsent.append(task)

    def send(self, *, at_least: int) -> None:
        if len(self.unsent) >= at_least:
            future = self.pipeline.workers.submit(run_all, self.unsent)
            self.running[future], self.unsent = self.unsent, []
            future.add_done_callback(self.finished.put)

    def collect(self, *, leaving: int) -> None:
        """Take the parcels that have finished, and wait for more while over `leaving` are running."""
        while len(self.running) > leaving or not self.finished.empty():
            future = self.finished.get()
            for task, result in zip(self.running.pop(future), future.result(), strict=True):
                self._finish(task, result)

    def _finish(self, task: Task, result: TaskResult | TaskFailure) -> None:
        self.results[task.key] = result.measured if isinstance(result, TaskResult) else result
        if isinstance(result, TaskResult):
            self.pipeline.cache.add_measures(task.key, result.measured)
            for metric, value in result.values.items():
                self.pipeline.cache.add_value(Evaluation(metric, task.clip).key, value)
        for request in self.waiting.pop(task.key):
            self._settle(request, task, self.results[task.key])

    def cancel(self) -> None:
        for future in self.running:
            future.cancel()

    def _settle(self, request: Request, task: Task, result: Measured | TaskFailure) -> None:
        if isinstance(result, TaskFailure):
            path = request.zero if result.in_zero and request.zero else request.path
            self._answer(request, Problem(path, result.reason))
            return
        if request.metrics:
            self.valued[request] = task, result
        self._answer(request, result)

    def _answer(self, request: Request, outcome: Measured | Problem) -> None:
        self.outcomes[request] = outcome
        if self.pipeline.progress:
            self.pipeline.progress(len(self.outcomes), self.total)
