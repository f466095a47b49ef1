"""Whether a finished session can be trusted, judged from its controls."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from listen.methods.damage import BROKEN, DAMAGE

Controls = Mapping[str, Sequence[int]]  # for each kind of control: how many were passed, and out of how many


class Answered(NamedTuple):
    """One response, with what its trial was for."""

    trial: int
    method: str
    role: str
    original: int | None  # the trial that a repeat repeats
    expected: int | None
    value: float


def count_controls(answers: Iterable[Answered]) -> Controls:
    """A kind of control that the study goes without is left out, and so is not held against anyone."""
    ratings, others = list[Answered](), list[Answered]()
    for answer in answers:
        (ratings if answer.method == DAMAGE.name else others).append(answer)
    first = {answer.trial: answer.value for answer in others}
    outcomes = {
        "broken": [each.value == BROKEN for each in ratings if each.role == "broken"],
        "untouched": [each.value != BROKEN for each in ratings if each.role in ("zero", "reference")],
        "references": [each.value == each.expected for each in others if each.role == "reference"],
        "repeats": [each.value == first[each.original] for each in others if each.original in first],
    }
    return {kind: (sum(passed), len(passed)) for kind, passed in outcomes.items() if passed}


def void_reason(controls: Controls) -> str:
    """The kind of control that voids the session, if any does."""
    caught, broken = controls.get("broken", (0, 0))
    accepted, untouched = controls.get("untouched", (0, 0))
    return "broken" if caught < broken else "untouched" if accepted < untouched / 2 else ""


def flags(controls: Controls) -> list[str]:
    """The kinds of control that raise a doubt, but leave the session counted."""
    return [
        kind
        for kind in ("references", "repeats")
        if kind in controls and controls[kind][0] <= controls[kind][1] / 2
    ]
