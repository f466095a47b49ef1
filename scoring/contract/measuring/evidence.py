"""Asking for clips to be measured, and knowing afterwards which are usable and why the others are not."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from scoring.audio.constants import ABSOLUTE_FLOOR
from scoring.audio.measures import Evaluable, Measured, Measurer, Outcomes, Problem, Progress, Request
from scoring.contract.files.opening import Layout
from scoring.contract.judging.space import Parts
from scoring.contract.measuring.concept_measures import ConceptMeasure, Spectrum, open_measure
from scoring.inputs.errors import InputError
from scoring.renders.names import Slot
from scoring.renders.shelf import Shelf
lazy from scoring.audio.workers.pipeline import measure

SILENCE_DBFS = -60
MIN_DURATION_SHARE = 0.9


def local_measurer(progress: Progress | None, cache: Path | str | None = None) -> Measurer:
    return partial(measure, progress=progress, cache=Path(cache) if cache else None)


def decibels(ratio: float) -> float:
    return 20 * math.log10(max(ratio, ABSOLUTE_FLOOR))


def is_silent(rms: float) -> bool:
    return decibels(rms) < SILENCE_DBFS


@dataclass(frozen=True)
class Kept:
    """A usable clip, as a batch stores it."""

    slot: Slot
    name: str
    hash: str
    fingerprint: str  # of its samples


class Evidence:
    """First `ask` for everything, then `measure` once, so that every core has work."""

    def __init__(
        self, shelf: Shelf, concept_measure: ConceptMeasure | None = None, metrics: tuple[Evaluable, ...] = ()
    ) -> None:
        """`metrics` are asked for with every clip that is measured in full, beside the concept's measure."""
        self.shelf, self.concept_measure = shelf, concept_measure or Spectrum()
        self._metrics = (*self.concept_measure.metrics, *metrics)
        self.usable: dict[Slot, Measured] = {}
        self.problems: dict[Slot, str] = {}
        self.absences: set[str] = set()  # the problems that a render would solve
        self.values: dict[Slot, Parts] = {}  # in the concept's measure
        self.unmeasured: dict[Slot, str] = {}  # why a usable clip has none
        self.song_pairs: list[Parts] = []  # the identities of different songs with each other
        self._asked: dict[Slot, tuple[Request, float]] = {}

    @classmethod
    def of(cls, layout: Layout) -> Evidence:
        return cls(layout.shelf, open_measure(layout.spec.axis, layout.shelf))

    def ask(
        self,
        slot: Slot,
        zero: Slot | None = None,
        *,
        seconds: float = 0,
        level_only: bool = False,
        window: float | None = None,
        loose: bool = False,
    ) -> None:
        """`seconds` is how long the clip should be. The rest is as in a Request."""
        paths = self.shelf.files.get(slot, [])
        if not paths:
            self.problems[slot] = self.shelf.absence(slot)
            self.absences.add(self.problems[slot])
        elif len(paths) > 1:
            rivals = " and ".join(self.shelf.root.name(path) for path in paths)
            self.problems[slot] = f"{rivals} claim the same seed and scale. Keep one."
        else:
            zero_path = self.shelf.path(zero) if zero in self._asked and zero else None
            metrics = () if level_only or window else self._metrics
            self._asked[slot] = Request(paths[0], zero_path, level_only, window, loose, metrics), seconds

    def measure(self, measurer: Measurer, also: Iterable[Request] = ()) -> Outcomes:
        outcomes = measurer([*(request for request, _ in self._asked.values()), *also])
        for slot, (request, seconds) in self._asked.items():
            outcome = outcomes[request]
            if isinstance(outcome, Problem):
                self.problems[slot] = f"{self.shelf.root.name(outcome.path)} {outcome.reason}"
            elif fault := _fault(slot, outcome, seconds):
                self.problems[slot] = f"{self.shelf.name(slot)} {fault}"
            else:
                self.usable[slot] = outcome
                if not (request.level_only or request.window):
                    self._read_value(slot, outcome)
        return outcomes

    def _read_value(self, slot: Slot, measured: Measured) -> None:
        value = self.concept_measure.read(measured, self.shelf.root.folder / self.shelf.name(slot))
        if isinstance(value, str):
            self.unmeasured[slot] = f"{self.shelf.name(slot)} {value}"
        else:
            self.values[slot] = value

    def change(self, slot: Slot, zero: Slot) -> Parts:
        """In the concept's measure. Empty if either clip has no value in it."""
        if slot in self.values and zero in self.values:
            return self.concept_measure.change(self.values[slot], self.values[zero])
        return {}

    def why_unmeasured(self, slots: Iterable[Slot]) -> list[str]:
        return [self.unmeasured[slot] for slot in slots if slot in self.unmeasured]

    def step_sizes(self, zeros: Sequence[Slot], step: float | None) -> dict[str, float]:
        """One step of each part of the concept's measure. Zero clips that are one song count once."""
        songs = {
            self.usable[zero].clip.fingerprint: self.values[zero] for zero in zeros if zero in self.values
        }
        if not songs and (reasons := self.why_unmeasured(zeros)):
            raise InputError(f"No zero clip has a value in {self.concept_measure.name}. {reasons[0]}")
        return self.concept_measure.step_sizes(list(songs.values()), step)

    def require_parts(self, sizes: Parts) -> None:
        """A file of values may have lost a column since its steps were frozen."""
        found = {part for value in self.values.values() for part in value}
        if found and (lost := [part for part in sizes if part not in found]):
            raise InputError(
                f"{self.concept_measure.name} has no {lost[0]!r}, which is part of the concept's frozen "
                "direction. Put it back, or have a researcher revise the concept."
            )

    def reject(self, slot: Slot, reason: str) -> None:
        self.usable.pop(slot, None)
        self.problems[slot] = f"{self.shelf.name(slot)} {reason}"

    def faults(self, slots: Iterable[Slot]) -> list[str]:
        """What is wrong with those of these clips that were rendered."""
        return [self.problems[slot] for slot in slots if slot in self.problems and slot in self.shelf.files]

    def kept(self) -> list[Kept]:
        """The usable clips. A rung whose zero clip is not usable has nothing to be played against."""
        return [
            Kept(slot, self.shelf.name(slot), measured.clip.hash, measured.clip.fingerprint)
            for slot, measured in self.usable.items()
            if not slot.scale or slot.at(0) in self.usable
        ]


def _fault(slot: Slot, measured: Measured, seconds: float) -> str:
    clip = measured.clip
    if clip.seconds < MIN_DURATION_SHARE * seconds:
        share = f"{MIN_DURATION_SHARE:.0%} of the {seconds:g} s"
        return f"is {clip.seconds:.2f} s long, under {share} that `render` asks for. Render it again."
    if slot.scale == 0 and is_silent(clip.rms):
        return f"is silent (under {SILENCE_DBFS} dBFS), and a zero clip must not be. Render it again."
    return ""
