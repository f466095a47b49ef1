"""A study's answers, verdicts and metrics as files. The tables are tidy, and safe in a spreadsheet."""

import json
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urlencode

from listen.design.candidates import SIDES
from listen.models import Answer, Session, Study
from listen.results import comparison, disagreements
from listen.results.eligibility import standings
from scoring.batches.exports import csv_text

# Column -> field. A listener's link is a secret, and is never exported.
SESSION_COLUMNS = {
    "listener": "listener__number",
    "label": "listener__label",
    "external_id": "listener__external_id",
    "attempt": "attempt",
    "parameters": "listener__parameters",
}
TRIAL_COLUMNS = {
    "trial": "pk",
    "condition": "condition__name",
    **{name: name for name in ("method", "role", "side", "seed", "question")},
    "a": "a_name",
    "b": "b_name",
    "a_hash": "a",
    "b_hash": "b",
    "expected": "expected",
}
ANSWER_COLUMNS = [
    *("study", "simulated", "session", "standing", *SESSION_COLUMNS, *TRIAL_COLUMNS),
    *("position", "swapped", "choice", "correct", "response_ms", "plays", "answered"),
]


def answers_csv(study: Study) -> str:
    """One row an answer, whether or not its session counts."""
    return csv_text(ANSWER_COLUMNS, _answer_rows(study))


def answers_json(study: Study) -> str:
    """A list of the same rows, one to a line."""
    rows = (json.dumps(dict(zip(ANSWER_COLUMNS, row, strict=True))) for row in _answer_rows(study))
    return "[\n" + ",\n".join(rows) + "\n]\n"


def verdicts_csv(study: Study) -> str:
    """One row a condition."""
    data = disagreements.describe(study)
    about = {key: data[key] for key in ("study", "simulated", "provisional")}
    rows = [about | _verdict_row(row) for row in data["candidates"]]
    return csv_text(list(rows[0]), (list(row.values()) for row in rows))


def _answer_rows(study: Study) -> Iterator[tuple[Any, ...]]:
    standing = standings(study)
    sessions = Session.objects.filter(listener__study=study).values_list("pk", *SESSION_COLUMNS.values())
    # Each session and trial is read once, and not once for each of its answers.
    about = {
        pk: (study.pk, study.simulated, pk, standing[pk].value, *who, urlencode(parameters))
        for pk, *who, parameters in sessions
        if pk in standing
    }
    trials = {row[0]: row for row in study.trials.values_list(*TRIAL_COLUMNS.values())}
    answers = Answer.objects.filter(session__listener__study=study).order_by("session", "position")
    fields = (
        "session",
        "trial",
        "position",
        "swapped",
        "choice",
        "correct",
        "response_ms",
        "plays",
        "created",
    )
    for session, trial, position, swapped, choice, correct, ms, plays, created in answers.values_list(
        *fields
    ).iterator():
        if session in about:
            answer = (position + 1, int(swapped), choice, None if correct is None else int(correct), ms)
            yield (*about[session], *trials[trial], *answer, " ".join(map(str, plays)), created.isoformat())


def _verdict_row(row: dict[str, Any]) -> dict[str, Any]:
    low, high = row["interval"] or (None, None)
    pairs, pooled = row["pairs"] or {}, row["pooled"] or {}
    plain = ("name", "method", "batch", "status", "score", "correct", "trials", "listeners", "p", "verdict")
    return {
        **{key: row[key] for key in plain},
        "interval_low": low,
        "interval_high": high,
        **{key: "; ".join(row[key]) for key in ("failed", "marks", "disagreements")},
        **{
            f"{side}_{key}": row["sides"].get(side, {}).get(key)
            for side in SIDES
            for key in ("effect", "correct", "trials", "damage")
        },
        **{f"pairs_{key}": pairs.get(key) for key in ("distinct", "mostly_correct")},
        **{f"pooled_{key}": pooled.get(key) for key in ("correct", "trials", "studies")},
    }


def _json(data: object) -> str:
    return json.dumps(data, indent=2, allow_nan=False) + "\n"


EXPORTS: dict[str, Callable[[Study], str]] = {
    "answers.csv": answers_csv,
    "answers.json": answers_json,
    "verdicts.csv": verdicts_csv,
    "verdicts.json": lambda study: _json(disagreements.describe(study)),
    "metrics.json": lambda study: _json(comparison.describe(study)),
}
