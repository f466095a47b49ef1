"""What the page reads off each clip, and which clips are least like the rest of their set."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median, pstdev

from scoring.contract.judging.reach import by_scale
from scoring.contract.sampled.results import SampledResult, SampledRung

ALONG_SDS = 3  # of the zero clips; a clip that far from its set's median is as odd as one at a gate's limit


@dataclass(frozen=True)
class Reading:
    name: str
    read: Callable[[SampledRung], float | None]
    room: float  # the difference from the set's median that counts as much as a gate's whole limit
    unit: str = ""


@dataclass(frozen=True)
class Outlier:
    """A clip, and the reading in which it is furthest from the median of the clips at its scale."""

    rung: SampledRung
    reading: Reading
    value: float
    usual: float

    @property
    def oddness(self) -> float:
        return abs(self.value - self.usual) / self.reading.room


def readings(result: SampledResult) -> dict[str, Reading]:
    limits, alongs = result.limits, [zero.along or 0 for zero in result.zero_clips] or [0]
    found = [
        Reading("along", lambda rung: rung.along, max(ALONG_SDS * pstdev(alongs), 1)),
        Reading("level", lambda rung: rung.level_change_db, limits.median_level_db, " dB"),
        Reading("style", lambda rung: rung.style, limits.style - 1),
        Reading("ending", lambda rung: math.exp(rung.guards["ending"]), 1 - limits.ending),
        Reading("looping", _guard("looping"), limits.looping),
        *(Reading(name, _guard(name), limits.tail_guards[name]) for name in limits.guards),
    ]
    return {reading.name: reading for reading in found}


def outliers_first(rungs: list[SampledRung], result: SampledResult) -> list[Outlier]:
    """Each of these clips and of the zero clips, once."""
    worst: dict[str, Outlier] = {}
    for members in by_scale([*rungs, *result.zero_clips]).values():
        for reading in readings(result).values():
            values = [(rung, value) for rung in members if (value := reading.read(rung)) is not None]
            usual = median(value for _, value in values) if values else 0
            for found in (Outlier(rung, reading, value, usual) for rung, value in values):
                if found.oddness >= worst.setdefault(found.rung.clip, found).oddness:
                    worst[found.rung.clip] = found
    return sorted(worst.values(), key=lambda each: -each.oddness)


def _guard(name: str) -> Callable[[SampledRung], float]:
    return lambda rung: rung.guards[name]
