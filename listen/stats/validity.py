"""Whether a finished session can be trusted, judged from its controls."""

from collections.abc import Iterable
from typing import NamedTuple


class Response(NamedTuple):
    """One answer, with what its trial was for."""

    trial: int
    method: str
    role: str
    original: int | None  # the trial that a repeat repeats
    choice: str
    correct: bool | None


class Validity(NamedTuple):
    void_reason: str  # empty for a valid session
    flags: list[str]  # doubts that leave it counted


def controls(responses: Iterable[Response]) -> dict[str, list[bool]]:
    """For each kind of control, whether each was answered as it should be."""
    answers = list(responses)
    ratings = [answer for answer in answers if answer.method == "damage"]
    choices = [answer for answer in answers if answer.method != "damage"]
    outcome = {choice.trial: choice.correct for choice in choices}
    return {
        "broken": [rating.choice == "broken" for rating in ratings if rating.role == "broken"],
        "untouched": [
            rating.choice != "broken" for rating in ratings if rating.role in ("zero", "reference")
        ],
        "references": [bool(choice.correct) for choice in choices if choice.role == "reference"],
        "repeats": [each.correct == outcome[each.original] for each in choices if each.original in outcome],
    }


def judge(responses: Iterable[Response]) -> Validity:
    """A study that goes without some kind of control is not held to that kind."""
    passed = controls(responses)
    flags = [
        f"Only {sum(passed[kind])} of {len(passed[kind])} {what}."
        for kind, what in (("references", "reference trials right"), ("repeats", "repeats consistent"))
        if passed[kind] and sum(passed[kind]) <= len(passed[kind]) / 2
    ]
    return Validity(_void_reason(passed["broken"], passed["untouched"]), flags)


def _void_reason(caught: list[bool], accepted: list[bool]) -> str:
    if not all(caught):
        return f"Missed {caught.count(False)} of {len(caught)} broken controls."
    if (rejected := accepted.count(False)) > len(accepted) / 2:
        return f"Rated {rejected} of {len(accepted)} untouched clips broken, as with the sound off."
    return ""
