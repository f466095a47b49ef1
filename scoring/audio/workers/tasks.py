"""One clip's measurement: all that runs in a worker, be it a thread, a process or another machine."""

from dataclasses import dataclass, field
from threading import Lock

from cachetools import LRUCache

from scoring.audio.constants import LENGTH_TOLERANCE_SECONDS, MIN_SECONDS
from scoring.audio.decoding.files import AudioFile
from scoring.audio.decoding.formats import ClipError, check_length
from scoring.audio.measures import ClipInfo, Comparison, Evaluable, Measured, NoValue, Request, Value
from scoring.audio.spectral.analysis import Analysis, analyse, level_analysis
from scoring.audio.spectral.comparison import compare
from scoring.audio.spectral.scan import Signal, scan_levels
from scoring.audio.waveform import Waveform
from scoring.audio.workers.sources import Source

Analysed = tuple[ClipInfo, Analysis]

# Every clip of a seed is compared with the same zero clip, so each worker keeps those it saw last.
KEPT_BYTES = 48_000_000
_kept: LRUCache[tuple[Source, bool], Analysed] = LRUCache(KEPT_BYTES, lambda analysed: analysed[1].size)
_keeping = Lock()


@dataclass(frozen=True)
class Task:
    """A Request, with its files pinned to their bytes."""

    clip: Source
    zero: Source | None
    level_only: bool
    window: float | None
    loose: bool
    metrics: tuple[Evaluable, ...]  # only those that share the pass, so no worker loads a plug-in
    analysed: Analysed | None = None  # the clip, if the head start got to it

    @classmethod
    def of(cls, request: Request, clip: Source, zero: Source | None, analysed: Analysed | None) -> Task:
        shared = tuple(metric for metric in request.metrics if metric.shares_pass)
        return cls(clip, zero, request.level_only, request.window, request.loose, shared, analysed)

    @property
    def key(self) -> str:
        """Tasks with the same key have the same measures. Metrics' values have keys of their own."""
        return f"{self.clip.hash} {self.zero and self.zero.hash} {self.level_only} {self.window} {self.loose}"


@dataclass(frozen=True)
class TaskResult:
    measured: Measured
    values: dict[Evaluable, Value | NoValue] = field(default_factory=dict)  # of metrics that share the pass


@dataclass(frozen=True)
class TaskFailure:
    reason: str
    in_zero: bool = False


def run_all(tasks: list[Task]) -> list[TaskResult | TaskFailure]:
    return [run(task) for task in tasks]


def run(task: Task) -> TaskResult | TaskFailure:
    level_only = task.level_only or task.window is not None
    try:
        zero = _analysed(task.zero, level_only, keep=True) if task.zero else None
    except ClipError as error:
        return TaskFailure(str(error), in_zero=True)
    try:
        clip = task.analysed or _analysed(task.clip, level_only, keep=not zero)
        if zero and not task.loose:
            _check_match(clip[0], zero[0])
        if zero and task.zero and task.window is not None:
            frames = min(clip[0].frames, zero[0].frames)
            return TaskResult(Measured(clip[0], windows=_windows(task.clip, task.zero, frames, task.window)))
        return TaskResult(Measured(clip[0])) if level_only else _measure(task, clip, zero)
    except ClipError as error:
        return TaskFailure(str(error))


def _measure(task: Task, clip: Analysed, zero: Analysed | None) -> TaskResult:
    info, analysis = clip
    waveform, comparison = Waveform(task.clip.path, analysis), None
    if zero and info.rate != zero[0].rate:
        resampled = Signal.from_samples(waveform.resampled(zero[0].rate), zero[0].rate)
        task.clip.finish()
        comparison = compare(analyse(resampled), zero[1])
    elif zero:
        comparison = compare(analysis, zero[1])
    values = {metric: metric.evaluate(waveform, None) for metric in task.metrics}
    return TaskResult(Measured(info, dict(analysis.features), comparison), values)


def _analysed(source: Source, level_only: bool, *, keep: bool) -> Analysed:
    with _keeping:
        analysed = _kept.get((source, level_only))
    if not analysed:
        analysed = analyse_source(source, level_only=level_only)
        if keep:
            with _keeping:
                _kept[source, level_only] = analysed
    return analysed


def analyse_source(source: Source, *, level_only: bool) -> Analysed:
    file = AudioFile(source.path)
    signal = Signal.from_file(file)
    found = level_analysis(scan_levels(signal)) if level_only else analyse(signal)
    source.finish()
    if not level_only:
        check_length(found.frames, file.rate, shortest=MIN_SECONDS)
    info = ClipInfo(
        hash=source.hash,
        rate=file.rate,
        channels=file.channels,
        frames=found.frames,
        rms=found.features["rms"],
        downmix_rms=found.downmix_rms,
        peak=found.peak,
        fingerprint=found.fingerprint,
    )
    return info, found


def _check_match(clip: ClipInfo, zero: ClipInfo) -> None:
    if clip.rate != zero.rate:
        unlike = f"has a sample rate of {clip.rate:,} Hz, and its zero clip of {zero.rate:,} Hz"
    elif clip.channels != zero.channels:
        unlike = (
            "is mono, and its zero clip stereo" if clip.channels == 1 else "is stereo, and its zero clip mono"
        )
    elif abs(clip.frames - zero.frames) > LENGTH_TOLERANCE_SECONDS * zero.rate:
        unlike = f"is {clip.seconds:.3f} s long, and its zero clip {zero.seconds:.3f} s"
    else:
        return
    raise ClipError(f"{unlike}. Render both with the same settings.")


def _windows(clip: Source, zero: Source, frames: int, seconds: float) -> list[Comparison]:
    if seconds < MIN_SECONDS:
        raise ClipError(f"cannot be measured in windows under {MIN_SECONDS} s. Raise the sweep's duration.")
    files = AudioFile(clip.path), AudioFile(zero.path)
    length = round(seconds * files[0].rate)
    windows = [
        compare(*(analyse(Signal.from_file(file, start, start + length)) for file in files))
        for start in range(0, frames - length + 1, length)
    ]
    clip.finish()
    zero.finish()
    return windows
