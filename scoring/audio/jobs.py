"""One clip's measurement: all that runs in a worker, be it a thread, a process or another machine."""

from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from scoring.audio.analysis import Analysis, analyse, level_analysis
from scoring.audio.comparison import compare
from scoring.audio.constants import LENGTH_TOLERANCE_SECONDS, MIN_SECONDS
from scoring.audio.files import AudioFile
from scoring.audio.formats import ClipError
from scoring.audio.framing import framing
from scoring.audio.measures import ClipInfo, Comparison, Measured
from scoring.audio.scan import Signal, scan_levels
from scoring.audio.sources import Source


@dataclass(frozen=True)
class Job:
    """A Request, with its files pinned to their bytes."""

    clip: Source
    zero: Source | None
    level_only: bool
    window: float | None
    banks: Path | None  # a folder for the filter banks

    @property
    def key(self) -> str:
        """Jobs with the same key have the same result."""
        return f"{self.clip.hash} {self.zero and self.zero.hash} {self.level_only} {self.window}"


@dataclass(frozen=True)
class Fault:
    reason: str
    in_zero: bool = False


def run_all(jobs: list[Job]) -> list[Measured | Fault]:
    return [run(job) for job in jobs]


def run(job: Job) -> Measured | Fault:
    level_only = job.level_only or job.window is not None
    try:
        zero = _analyse_zero(job.zero, level_only, job.banks) if job.zero else None
    except ClipError as error:
        return Fault(str(error), in_zero=True)
    try:
        info, analysis = zero if zero and job.clip == job.zero else _analyse(job.clip, level_only, job.banks)
        if zero:
            _check_match(info, zero[0])
        if zero and job.zero and job.window is not None:
            frames = min(info.frames, zero[0].frames)
            return Measured(info, windows=_windows(job.clip, job.zero, frames, job.window, job.banks))
    except ClipError as error:
        return Fault(str(error))
    if level_only:
        return Measured(info)
    return Measured(info, dict(analysis.features), compare(analysis, zero[1]) if zero else None)


def _analyse(source: Source, level_only: bool, banks: Path | None) -> tuple[ClipInfo, Analysis]:
    file = AudioFile(source.path)
    signal = _signal(file)
    found = level_analysis(scan_levels(signal)) if level_only else analyse(signal, framing(file.rate, banks))
    source.finish()
    rms = found.features["rms"]
    return ClipInfo(source.hash, file.rate, file.channels, found.frames, rms, found.downmix_rms), found


# Every clip of a seed is compared with the same zero clip.
_analyse_zero = lru_cache(maxsize=16)(_analyse)


def _signal(file: AudioFile, start: int = 0, stop: int | None = None) -> Signal:
    return Signal(file.rate, partial(file.pieces, start, stop), file.exponent(start, stop))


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


def _windows(clip: Source, zero: Source, frames: int, seconds: float, banks: Path | None) -> list[Comparison]:
    if seconds < MIN_SECONDS:
        raise ClipError(f"cannot be measured in windows under {MIN_SECONDS} s. Raise the sweep's duration.")
    files = AudioFile(clip.path), AudioFile(zero.path)
    layout = framing(files[0].rate, banks)
    length = round(seconds * layout.rate)
    windows = [
        compare(*(analyse(_signal(file, start, start + length), layout) for file in files))
        for start in range(0, frames - length + 1, length)
    ]
    clip.finish()
    zero.finish()
    return windows
