"""Prediction dumps as a panel: each frame's mean absolute error, and its pool."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoring.inputs.documents import read_document
from scoring.inputs.errors import InputError
from scoring.repool.dumpset import DumpSet
from scoring.repool.engine import evaluate
from scoring.repool.judgments import JudgedFrames, frame_pools
from scoring.repool.panel import CRITICAL, Floats, Mask, Panel, Pool, Series
from scoring.repool.results import ScreenResult
from scoring.repool.screenfile import MAX_VALUE, DumpRow, ScreenFile, resolve

CELLS_AT_ONCE = 50_000  # so that the float64 errors stay in the processor's cache


def repool_file(path: Path | str) -> ScreenResult:
    """Run the screen that a file describes, and store nothing."""
    return DumpScreen(Path(path)).run()


class DumpScreen:
    """A screen file whose dumps have the right arrays in the right shapes. Only `run` reads their values."""

    def __init__(self, path: Path) -> None:
        self.file = read_document(path, ScreenFile)
        self.registration = self.file.registration()
        self.datasets = resolve(path.parent, self.file.datasets)
        if not self.datasets.is_dir():
            raise InputError(f"{path}: datasets: there is no folder at {self.datasets}. Check the path.")
        self.rows = [row for row in self.file.rows if row.dump]
        self.dumps = DumpSet(path.parent, self.rows)

    def run(self) -> ScreenResult:
        return evaluate(self.panel(), self.registration.thresholds)

    def critical_frames(self) -> Pool:
        """No prediction is read."""
        core, names, judged = self._judged()
        columns = {"index": self.dumps.shared("index")[core], **names}
        critical = (values[judged.pools == CRITICAL].tolist() for values in columns.values())
        return Pool(list(columns), list(zip(*critical, strict=True)))

    def _judged(self) -> tuple[Mask, dict[str, NDArray[Any]], JudgedFrames]:
        """Which frames are pooled, the arrays that name those, and the pool of each."""
        core = self.dumps.flags("core")
        if not core.any():
            raise InputError(f"{self.rows[0].dump}: `core` marks no frame, so there is nothing to pool.")
        self.dumps.shared("index")
        repos = self.dumps.names("repo_id")[core]
        episodes, frames = (self.dumps.indices(key)[core] for key in ("episode_index", "frame_index"))
        judged = frame_pools(self.datasets, repos, episodes, frames, steps=self.dumps.shape[1])
        return core, {"repo_id": repos, "episode_index": episodes, "frame_index": frames}, judged

    def panel(self) -> Panel:
        # Not beside the threads below: each of its many small reads would wait for them to let go of the GIL.
        core, _, judged = self._judged()
        truth = self.dumps.shared("truth")
        counted = self.dumps.flags("valid") & _finite_steps(truth) & core[:, None]
        with ThreadPoolExecutor(2) as threads:
            jobs = [threads.submit(self._errors, row, truth, counted, core) for row in self.rows]
        errors = {row.name: job.result() for row, job in zip(self.rows, jobs, strict=True)}
        return Panel(
            rows=self.registration.rows,
            series={name: whole for name, (whole, _) in errors.items()},
            first_step={name: first for name, (_, first) in errors.items()},
            pools=judged.pools,
            episodes=judged.episodes,
            uncovered=judged.uncovered,
        )

    def _errors(self, row: DumpRow, truth: NDArray[Any], counted: Mask, core: Mask) -> tuple[Series, Series]:
        """Each core frame's error over all its steps, and on its first step alone."""
        prediction = self.dumps.files[row.dump].read(row.key)
        total, first = _error_sums(prediction, truth, counted)
        if (bad := np.flatnonzero(~(total < MAX_VALUE))).size:
            raise InputError(
                f"{row.dump}: {row.key!r} (row {row.name!r}) is NaN or infinite on a valid step of "
                f"{bad.size:,} core frame(s), first at position {bad[0]}. Dump that model again, or leave "
                "out the row's `dump` and `key`."
            )
        dims = truth.shape[2]
        return (
            _mean_errors(total[core], counted[core].sum(axis=1) * dims),
            _mean_errors(first[core], counted[core, 0] * dims),
        )


def _finite_steps(truth: NDArray[Any]) -> Mask:
    finite = np.isfinite(truth)
    steps = np.ones(truth.shape[:2], dtype=bool)
    # Several times faster than all() along so short an axis.
    steps.flat[np.flatnonzero(~finite) // truth.shape[2]] = False
    return steps


def _error_sums(prediction: NDArray[Any], truth: NDArray[Any], counted: Mask) -> tuple[Floats, Floats]:
    total, first = np.zeros((2, len(truth)))
    frames = np.flatnonzero(counted.any(axis=1))
    at_once = max(1, CELLS_AT_ONCE // truth[0].size)
    for start in range(0, len(frames), at_once):
        block = frames[start : start + at_once]
        # A cell that does not count may hold anything.
        with np.errstate(invalid="ignore", over="ignore"):
            errors = np.abs(np.subtract(prediction[block], truth[block], dtype=np.float64))
            errors[~counted[block]] = 0
            total[block], first[block] = errors.sum(axis=(1, 2)), errors[:, 0].sum(axis=1)
    return total, first


def _mean_errors(sums: Floats, cells: NDArray[Any]) -> Series:
    return Series(sums / np.maximum(cells, 1), cells.astype(np.int64))
