"""Metrics' values, worked out once for each clip and version, where a crash or a hang costs one value."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import lru_cache, partial

from scoring.audio.decoding.files import AudioFile
from scoring.audio.decoding.formats import ClipError
from scoring.audio.measures import Evaluable, NoValue, Progress, Value
from scoring.audio.waveform import Waveform
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.isolation import ChildDiedError, call_in_child, stop_idle_children
from scoring.audio.workers.local import cores
from scoring.audio.workers.sources import Source

TIME_LIMIT_AUDIO_SECONDS = 10  # a metric's time limit is for this much audio, and grows with a longer clip


@dataclass(frozen=True)
class Evaluation:
    metric: Evaluable
    clip: Source
    reference: Source | None = None

    @classmethod
    def of(cls, metric: Evaluable, clip: Source, reference: Source | None) -> Evaluation:
        return cls(metric, clip, reference if metric.needs_reference else None)

    @property
    def key(self) -> str:
        """Evaluations with the same key have the same value."""
        return f"{self.metric.key} {self.clip.hash} {self.reference and self.reference.hash}"


def evaluate(
    evaluations: Iterable[Evaluation],
    cache: Cache,
    cluster: Executor | None = None,
    progress: Progress | None = None,
) -> dict[Evaluation, Value | str]:
    """Each one's value, or the reason that it has none. `progress` counts those that were not cached."""
    found: dict[Evaluation, Value | NoValue] = {}
    by_clip: defaultdict[Source, list[Evaluation]] = defaultdict(list)  # so that each is decoded once
    for each in dict.fromkeys(evaluations):
        if known := cache.value(each.key):
            found[each] = known
        else:
            by_clip[each.clip].append(each)
    cached, total = len(found), sum(map(len, by_clip.values()))
    with ExitStack() as stack:
        stack.callback(stop_idle_children)
        workers = cluster or stack.enter_context(ThreadPoolExecutor(cores()))
        futures = [workers.submit(_evaluate_in_child, parcel) for parcel in by_clip.values()]
        stack.callback(lambda: [future.cancel() for future in futures])
        for parcel, future in zip(by_clip.values(), futures, strict=True):
            for each, value in zip(parcel, future.result(), strict=True):
                found[each] = value
                cache.add_value(each.key, value)
            if progress:
                progress(len(found) - cached, total)
    return _of_one_length(found)


def _of_one_length(found: dict[Evaluation, Value | NoValue]) -> dict[Evaluation, Value | str]:
    """A vector cannot be compared with its metric's others unless it has their usual length."""
    counts = Counter(
        (each.metric.name, len(value)) for each, value in found.items() if isinstance(value, tuple)
    )
    usual = dict(sorted(counts, key=lambda kind: (counts[kind], kind)))
    values: dict[Evaluation, Value | str] = {}
    for each, value in found.items():
        name = each.metric.name
        if isinstance(value, NoValue):
            values[each] = value.reason
        elif len(value) != usual[name]:
            values[each] = f"has {len(value)} numbers from {name}, where other clips have {usual[name]}."
        else:
            values[each] = value
    return values


def _evaluate_in_child(parcel: list[Evaluation]) -> list[Value | NoValue]:
    clip = parcel[0].clip
    try:
        file = AudioFile(clip.path)
        patience = max(1, file.frames / file.rate / TIME_LIMIT_AUDIO_SECONDS)
        values = [_survive(each, each.metric.time_limit * patience) for each in parcel]
        for source in filter(None, {clip, *(each.reference for each in parcel)}):
            source.finish()
    except ClipError as error:
        return [NoValue(str(error))] * len(parcel)
    return values


def _survive(each: Evaluation, seconds: float) -> Value | NoValue:
    try:
        return call_in_child(partial(_evaluate_here, each), seconds=seconds)
    except ChildDiedError as error:
        return NoValue(f"has no value, because {each.metric.name} {error}.")


def _evaluate_here(each: Evaluation) -> Value | NoValue:
    return each.metric.evaluate(_waveform(each.clip), _waveform(each.reference) if each.reference else None)


@lru_cache(maxsize=2)
def _waveform(source: Source) -> Waveform:
    return Waveform(source.path)
