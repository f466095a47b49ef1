"""MUSHRA, after ITU-R BS.1534-3: an open reference, and hidden clips that are each rated from 0 to 100.

Stimulus 0 is the open reference. Among the others are the reference again, and anchors made from it.
"""

from collections.abc import Sequence
from random import Random

from listen.methods.method import Choice, Mark, Order, Rating, gettext_noop
from listen.methods.mos import QUALITIES
from scoring.inputs.errors import InputError

TOP = 100
MOST_HIDDEN = 11
HEARD_SECONDS = 3  # of every clip, or the whole of a shorter one
SECONDS_A_SLIDER = 6  # going back to the reference, and setting it


class Mushra(Rating):
    @property
    def scale(self) -> tuple[float, float]:
        return 0, TOP

    def labels_for(self, order: Order) -> tuple[str, ...]:
        return (*self.labels, *map(str, range(1, len(order))))

    def arrange(self, stimuli: int, swapped: bool, rng: Random) -> list[int]:
        return [0, *rng.sample(range(1, stimuli), stimuli - 1)]

    def least_seconds(self, lengths: Sequence[float]) -> float:
        return sum(min(length, HEARD_SECONDS) for length in lengths)

    def usual_seconds(self, seconds: Sequence[float], expected: int | None) -> float:
        return super().usual_seconds(seconds, expected) + SECONDS_A_SLIDER * (len(seconds) - 1)

    def marks(self, order: Order, sent: int | Sequence[int]) -> list[Mark]:
        hidden = order[1:]
        if isinstance(sent, int) or len(sent) != len(hidden):
            raise InputError(f"ratings: give one for each of this trial's {len(hidden)} hidden clips.")
        if min(sent) < 0 or max(sent) != TOP:
            raise InputError(f"ratings: each is from 0 to {TOP}, and at least one must be {TOP}.")
        return list(map(Mark, hidden, sent, strict=True))

    def answer_for(self, qualities: Sequence[float]) -> int | Sequence[int]:
        hidden = qualities[1:]
        return [TOP if quality == max(hidden) else round(TOP * quality) for quality in hidden]


MUSHRA = Mushra(
    name="mushra",
    title="MUSHRA",
    summary="switch among all systems, and rate each from 0 to 100",
    question=gettext_noop("How is the quality of each clip, compared with the reference?"),
    instructions=gettext_noop(
        "You will hear a reference and several numbered clips, and can switch among them as they play. "
        "Rate each numbered clip from 0 to 100. One of them is the reference itself, "
        "so at least one must get 100."
    ),
    widget="sliders",
    labels=(gettext_noop("Reference"),),
    choices=tuple(map(Choice, QUALITIES)),
    padded=True,
    lineups=lambda systems, reference: [(reference, *systems)],
    needs_reference=True,
    anchored=True,
    most_systems=MOST_HIDDEN,
)
