"""Answering requests: pin each file to its bytes, then measure each distinct job once, on all cores."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from scoring.audio.cache import Cache
from scoring.audio.formats import ClipError
from scoring.audio.jobs import Fault, Job, run
from scoring.audio.measures import Measured, Outcomes, Problem, Progress, Request
from scoring.audio.sources import Source, in_place
from scoring.audio.workers import cores, local_workers


def measure(requests: Iterable[Request], *, progress: Progress | None = None) -> Outcomes:
    """Measure files where they lie. Nothing is written."""
    with local_workers() as workers:
        return Pipeline(workers, in_place, progress=progress).measure(requests)


@dataclass(frozen=True)
class Pipeline:
    workers: Executor
    pin: Callable[[Path], Source]  # called from several threads; raises ClipError
    cache: Cache | None = None
    progress: Progress | None = None

    def measure(self, requests: Iterable[Request]) -> Outcomes:
        wanted = list(dict.fromkeys(requests))
        keys: dict[Request, str] = {}
        outcomes: Outcomes = {}
        results: dict[str, Measured | Fault] = {}
        running: dict[Future[Measured | Fault], str] = {}
        with ExitStack() as cleanup:
            # Readers mostly wait for the disk. Jobs start as soon as their own files are pinned.
            readers = ThreadPoolExecutor(cores() + 2)
            cleanup.callback(readers.shutdown, cancel_futures=True)
            cleanup.callback(lambda: [future.cancel() for future in running])
            started = set()
            for request, job in self._jobs(wanted, readers):
                if isinstance(job, Problem):
                    outcomes[request] = job
                    continue
                key = keys[request] = job.key
                if key in started:
                    continue
                started.add(key)
                if known := self.cache and self.cache.measures(key):
                    results[key] = known
                else:
                    running[self.workers.submit(run, job)] = key
            results |= self._collect(running, Counter(keys.values()), len(wanted))
        outcomes |= {request: _outcome(request, results[key]) for request, key in keys.items()}
        return {request: outcomes[request] for request in wanted}

    def _jobs(self, requests: list[Request], readers: Executor) -> Iterator[tuple[Request, Job | Problem]]:
        paths = dict.fromkeys(path for request in requests for path in (request.zero, request.path) if path)
        pinned = {path: readers.submit(self._pin, path) for path in paths}
        folder = self.cache.folder if self.cache else None
        for request in requests:
            clip, zero = pinned[request.path].result(), request.zero and pinned[request.zero].result()
            if isinstance(clip, Problem):
                yield request, clip
            elif isinstance(zero, Problem):
                yield request, zero
            else:
                yield request, Job(clip, zero, request.level_only, request.window, folder)

    def _pin(self, path: Path) -> Source | Problem:
        try:
            return self.pin(path.absolute())
        except ClipError as error:
            return Problem(path, str(error))

    def _collect(
        self, running: dict[Future[Measured | Fault], str], requests: Counter[str], total: int
    ) -> dict[str, Measured | Fault]:
        results = {}
        done = total - sum(requests[key] for key in running.values())
        self._report(done, total)
        for future in as_completed(running):
            key = running[future]
            result = results[key] = future.result()
            if self.cache and isinstance(result, Measured):
                self.cache.add_measures(key, result)
            done += requests[key]
            self._report(done, total)
        return results

    def _report(self, done: int, total: int) -> None:
        if self.progress:
            self.progress(done, total)


def _outcome(request: Request, result: Measured | Fault) -> Measured | Problem:
    if isinstance(result, Measured):
        return result
    return Problem(request.zero if result.in_zero and request.zero else request.path, result.reason)
