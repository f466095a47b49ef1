"""Asking for clips to be measured, and knowing afterwards which are usable and why the others are not."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from scoring.audio.constants import ABSOLUTE_FLOOR
from scoring.audio.measures import Measured, Measurer, Outcomes, Problem, Request
from scoring.contract import constants
from scoring.contract.layout import Shelf
from scoring.renders.names import Slot


def decibels(ratio: float) -> float:
    return 20 * math.log10(max(ratio, ABSOLUTE_FLOOR))


def is_silent(rms: float) -> bool:
    return decibels(rms) < constants.SILENCE_DBFS


@dataclass(frozen=True)
class Kept:
    """A usable clip, as a batch stores it."""

    slot: Slot
    name: str
    hash: str


class Evidence:
    """First `ask` for everything, then `measure` once, so that every core has work."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.usable: dict[Slot, Measured] = {}
        self.problems: dict[Slot, str] = {}
        self._asked: dict[Slot, tuple[Request, float]] = {}

    def ask(
        self,
        slot: Slot,
        zero: Slot | None = None,
        *,
        seconds: float = 0,
        level_only: bool = False,
        window: float | None = None,
    ) -> None:
        """`seconds` is how long the clip should be."""
        paths = self.shelf.files.get(slot, [])
        if not paths:
            self.problems[slot] = self.shelf.absence(slot)
        elif len(paths) > 1:
            rivals = " and ".join(self.shelf.root.name(path) for path in paths)
            self.problems[slot] = f"{rivals} claim the same seed and scale. Keep one."
        else:
            zero_path = self.shelf.path(zero) if zero in self._asked and zero else None
            self._asked[slot] = Request(paths[0], zero_path, level_only, window), seconds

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
        return outcomes

    def reject(self, slot: Slot, reason: str) -> None:
        self.usable.pop(slot, None)
        self.problems[slot] = f"{self.shelf.name(slot)} {reason}"

    def faults(self, slots: Iterable[Slot]) -> list[str]:
        """What is wrong with those of these clips that were rendered."""
        return [self.problems[slot] for slot in slots if slot in self.problems and slot in self.shelf.files]

    def kept(self) -> list[Kept]:
        """The usable clips. A rung whose zero clip is not usable has nothing to be played against."""
        return [
            Kept(slot, self.shelf.name(slot), measured.clip.hash)
            for slot, measured in self.usable.items()
            if not slot.scale or slot.at(0) in self.usable
        ]


def _fault(slot: Slot, measured: Measured, seconds: float) -> str:
    clip = measured.clip
    if clip.seconds < constants.MIN_DURATION_SHARE * seconds:
        share = f"{constants.MIN_DURATION_SHARE:.0%} of the {seconds:g} s"
        return f"is {clip.seconds:.2f} s long, under {share} that `render` asks for. Render it again."
    if slot.scale == 0 and is_silent(clip.rms):
        return (
            f"is silent (under {constants.SILENCE_DBFS} dBFS), and a zero clip must not be. Render it again."
        )
    return ""
