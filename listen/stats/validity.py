"""Whether a finished session can be trusted, judged from its controls."""

from collections.abc import Iterable, Sequence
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


def judge(responses: Iterable[Response]) -> Validity:
    """A study that goes without some kind of control is not held to that kind."""
    answers = list(responses)
    ratings = [answer for answer in answers if answer.method == "damage"]
    choices = [answer for answer in answers if answer.method != "damage"]
    return Validity(_void_reason(ratings), _flags(choices))


def _void_reason(ratings: Sequence[Response]) -> str:
    caught = [rating.choice == "broken" for rating in ratings if rating.role == "broken"]
    if not all(caught):
        return f"Missed {caught.count(False)} of {len(caught)} broken controls."
    rejected = [rating.choice == "broken" for rating in ratings if rating.role in ("zero", "reference")]
    if sum(rejected) > len(rejected) / 2:
        return f"Rated {sum(rejected)} of {len(rejected)} untouched clips broken, as with the sound off."
    return ""


def _flags(choices: Sequence[Response]) -> list[str]:
    outcome = {choice.trial: choice.correct for choice in choices}
    checks = {
        "reference trials right": [bool(choice.correct) for choice in choices if choice.role == "reference"],
        "repeats consistent": [
            choice.correct == outcome[choice.original] for choice in choices if choice.original in outcome
        ],
    }
    return [
        f"Only {sum(passed)} of {len(passed)} {what}."
        for what, passed in checks.items()
        if passed and sum(passed) <= len(passed) / 2
    ]
