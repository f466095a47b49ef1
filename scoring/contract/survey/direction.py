"""Which way the concept lies. Each song is judged by the others' direction, so none vouches for itself."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from scoring.contract.judging.reach import Array
from scoring.contract.judging.space import Parts, intended_direction, steps, unit_direction
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.survey.settings import SurveySettings
from scoring.contract.sweep import SPECTRUM
from scoring.renders.names import Seed, Slot


@dataclass(frozen=True)
class Directions:
    overall: Parts | None
    by_song: Mapping[Seed | None, Parts | None]


def step_sizes(evidence: Evidence, zeros: list[Slot], settings: SurveySettings) -> tuple[Parts, str]:
    """One step of each part of the measure, and what to call it."""
    measure = evidence.concept_measure
    if not (measure.is_audible or settings.step) and len({zero.seed for zero in zeros}) < 2:
        return evidence.step_sizes(zeros, 1), f"units of {measure.name}"  # one song has no sd
    words = "audible steps" if measure.is_audible else f"steps of {measure.name}"
    return evidence.step_sizes(zeros, settings.step), words


def steps_taken(evidence: Evidence, rungs: list[Slot], sizes: Parts) -> dict[Slot, Parts]:
    """By those clips that have a value in the measure."""
    changes = {slot: _change(evidence, slot) for slot in rungs}
    return {slot: steps(change, sizes) for slot, change in changes.items() if change}


def _change(evidence: Evidence, slot: Slot) -> Parts:
    """The comparison's deltas were taken at the zero clip's sample rate, where the clip has another."""
    comparison = evidence.usable[slot].comparison
    is_spectrum = evidence.concept_measure.name == SPECTRUM
    return comparison.deltas if comparison and is_spectrum else evidence.change(slot, slot.at(0))


def find_directions(
    taken: Mapping[Slot, Parts], sizes: Parts, ignored: tuple[str, ...], signs: Parts
) -> Directions:
    """`ignored` parts play no part in a measured direction. `signs` state one instead."""
    sums: dict[Seed | None, Array] = {}
    for slot, parts in taken.items():
        moved = np.array([0 if part in ignored else parts[part] for part in sizes]) * np.sign(slot.scale or 0)
        sums[slot.seed] = sums.get(slot.seed, 0) + moved
    if not signs and len(sums) == 1 and len(sizes) == 1:
        signs = dict.fromkeys(sizes, 1)
    if signs:
        stated = intended_direction(signs, sizes)
        return Directions(stated, dict.fromkeys(sums, stated))
    if len(sums) < 2:
        return Directions(None, {})
    total = np.sum(list(sums.values()), axis=0)
    others = {song: unit_direction(total - own, sizes) for song, own in sums.items()}
    return Directions(unit_direction(total, sizes), others)
