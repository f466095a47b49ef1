"""Computing metrics of the registry on a study's own clips."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from listen.comparison.values import BOTH, Entry, MetricValues, lead_entry, tested_trials
from listen.methods.direction import DIRECTION
from listen.models import Condition, Study, Trial
from listen.results.systems import SystemClip, compares_systems, system_clips
from listen.stats.agreement.tiers import Direction
from scoring.audio.measures import Progress, Value
from scoring.clips.values import compute_values
from scoring.inputs.errors import InputError
from scoring.metrics import Metric
from scoring.metrics.registry import find_metric
from scoring.models import Clip

MOST_PARTS = 8  # a longer vector is an embedding, whose numbers mean little one by one
OPPOSITE: dict[Direction | None, Direction | None] = {"higher": "lower", "lower": "higher", None: None}


class _NoValueError(Exception):
    """A sentence that names the clip."""


class _Pair(NamedTuple):
    clip: SystemClip
    other: SystemClip | None  # its reference, or the other clip of its trial
    place: tuple[str, str] | Trial  # a system and an item, or a trial


def computable(study: Study, names: Sequence[str], reference: str | None = None) -> list[Metric]:
    """Raises InputError for a metric that is not installed, or that this study cannot give what it needs."""
    metrics, pairs = [find_metric(name) for name in dict.fromkeys(names)], _pairs(study, reference)
    if not pairs:
        advice = " Import its answers again, along with their clips." * compares_systems(study)
        raise InputError(f"Study {study.pk} has no audio to measure.{advice}")
    needy = [metric.name for metric in metrics if metric.needs_reference]
    if needy and not any(pair.other for pair in pairs):
        raise InputError(
            f"Study {study.pk} has no reference clips, so it cannot have {', '.join(needy)}. "
            "If one of its systems holds the originals, name it as the reference."
        )
    return metrics


def compute_on_study(
    study: Study,
    names: Sequence[str],
    reference: str | None = None,
    *,
    progress: Progress | None = None,
    scheduler: str | None = None,
) -> list[MetricValues]:
    """Unsaved. A metric of a few named numbers gives a result for each."""
    metrics, pairs = computable(study, names, reference), _pairs(study, reference)
    clips = Clip.objects.in_bulk({each.hash for pair in pairs for each in pair[:2] if each})
    compared = [(clips[one.hash], clips[other.hash]) for pair in pairs for one, other in _comparisons(pair)]
    values: dict[tuple[str, str, str | None], Value | str] = {}
    for needs_reference, inputs in ((True, compared), (False, [(clip, None) for clip in clips.values()])):
        if some := [metric for metric in metrics if metric.needs_reference == needs_reference]:
            values |= compute_values(some, inputs, progress=progress, scheduler=scheduler)
    return [each for metric in metrics for each in _Computed(metric, values).results(pairs)]


def _pairs(study: Study, reference: str | None) -> list[_Pair]:
    """`reference` is a system that is about to become the study's."""
    if compares_systems(study):
        roles, clips = dict(study.conditions.values_list("name", "role")), system_clips(study)
        if reference:
            roles[reference] = Condition.Role.REFERENCE
        references = {
            item: clip for (name, item), clip in clips.items() if roles[name] == Condition.Role.REFERENCE
        }
        return [
            _Pair(clip, references.get(item), (name, item))
            for (name, item), clip in sorted(clips.items())
            if not roles[name]
        ]
    heard = {
        trial: [SystemClip(each.clip_id, each.name) for each in trial.stimuli.all() if each.clip_id]
        for trial in tested_trials(study)
    }
    return [_Pair(clips[0], clips[1], trial) for trial, clips in heard.items() if len(clips) > 1]


def _comparisons(pair: _Pair) -> list[tuple[SystemClip, SystemClip]]:
    """Each clip with its reference. In a pair study neither clip is that, so each is in turn."""
    if not pair.other:
        return []
    if isinstance(pair.place, Trial) and pair.place.method.name != DIRECTION.name:
        return [(pair.clip, pair.other), (pair.other, pair.clip)]
    return [(pair.clip, pair.other)]


@dataclass
class _Computed:
    metric: Metric
    values: Mapping[tuple[str, str, str | None], Value | str]

    def __post_init__(self) -> None:
        own = (value for (name, *_), value in self.values.items() if name == self.metric.name)
        size = max((len(value) for value in own if not isinstance(value, str)), default=1)
        self.parts = self.metric.parts if 1 < size == len(self.metric.parts) <= MOST_PARTS else ("",)
        self.is_embedding = size > len(self.parts)
        self.compares = self.metric.needs_reference or self.is_embedding

    def results(self, pairs: Sequence[_Pair]) -> Iterator[MetricValues]:
        entries: dict[str, list[Entry]] = defaultdict(list)
        failures = []
        for pair in pairs:
            try:
                for part, entry in zip(self.parts, self._entries(pair), strict=True):
                    entries[part].append(entry)
            except _NoValueError as reason:
                failures.append(str(reason))
        direction: Direction | None = "lower" if self.is_embedding else self.metric.direction
        if isinstance(trial := pairs[0].place, Trial):
            # The further a clip is from its reference, the more often listeners should tell them apart.
            direction = (
                OPPOSITE[direction] if self.compares else direction if trial.method.two_sided else None
            )
        summary = self.metric.summary + ", as a distance from the reference" * self.is_embedding
        for part in self.parts:
            name = f"{self.metric.name} {part}".strip()
            yield MetricValues(
                name, "computed", entries[part], "" if part else summary, direction, sorted({*failures})
            )

    def _entries(self, pair: _Pair) -> list[Entry]:
        place = pair.place
        if not isinstance(place, Trial):
            numbers = self._compared(pair) if self.compares else self._value(pair.clip)
            return [(place[0], number, place[1]) for number in numbers]
        if self.compares:
            return [(place.pk, number, BOTH) for number in self._compared(pair)]
        assert pair.other
        changes = self.metric.change(self._value(pair.clip), self._value(pair.other))
        if place.method.name == DIRECTION.name:
            return [(place.pk, -change if place.side == "minus" else change) for change in changes]
        return [lead_entry(place, change) for change in changes]

    def _compared(self, pair: _Pair) -> Value:
        if not pair.other:
            raise _NoValueError(f"{pair.clip.name} has no reference.")
        if not self.metric.needs_reference:
            return (math.hypot(*self.metric.change(self._value(pair.clip), self._value(pair.other))),)
        values = [self._value(*each) for each in _comparisons(pair)]
        mean = tuple(sum(numbers) / len(values) for numbers in zip(*values, strict=True))
        return (math.hypot(*mean),) if self.is_embedding else mean

    def _value(self, clip: SystemClip, reference: SystemClip | None = None) -> Value:
        value = self.values[self.metric.name, clip.hash, reference.hash if reference else None]
        if isinstance(value, str):
            raise _NoValueError(f"{clip.name} {value}")
        if len(value) > 1 and not self.is_embedding and len(value) != len(self.parts):
            raise _NoValueError(f"{clip.name} got {len(value)} numbers from {self.metric.name}.")
        return value
