"""A study's answers, verdicts and metrics as files. The tables are tidy, and safe in a spreadsheet."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urlencode

from listen.design.candidates import SIDES
from listen.methods.method import PAIR
from listen.models import Response, Session, Study, Trial
from listen.results import comparison, disagreements
from listen.results.eligibility import standings
from scoring.outputs.spreadsheets import csv_text

# Column -> field. A listener's link is a secret, and is never exported.
SESSION_COLUMNS = {
    "listener": "listener__number",
    "label": "listener__label",
    "external_id": "listener__external_id",
    "attempt": "attempt",
    "parameters": "listener__parameters",
}
TRIAL_COLUMNS = [
    *("trial", "condition", "method", "role", "side", "seed", "question"),
    *("a", "b", "a_hash", "b_hash", "expected"),
]
PRESENTATION_FIELDS = ("session", "position", "trial", "order", "milliseconds", "plays", "created")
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
    trials = study.trials.select_related("condition").prefetch_related("stimuli").in_bulk()
    asked = {pk: _trial_cells(trial) for pk, trial in trials.items()}
    fields = [f"presentation__{name}" for name in PRESENTATION_FIELDS]
    responses = Response.objects.filter(presentation__session__listener__study=study).order_by(*fields[:2])
    checks = Counter[int]()
    for session, position, pk, order, ms, plays, created, value in responses.values_list(
        *fields, "value"
    ).iterator():
        trial = trials[pk]
        if trial.role == Trial.Role.CHECK:
            checks[session] += 1
        elif session in about:
            correct = trial.method.is_correct(value, trial.expected)
            shown = (position + 1 - checks[session], int(order == [1, 0]))
            said = (trial.method.spelled(value), None if correct is None else int(correct), ms)
            yield (*about[session], *asked[pk], *shown, *said, " ".join(map(str, plays)), created.isoformat())


def _trial_cells(trial: Trial) -> tuple[Any, ...]:
    a, b, *_ = [*((each.name, each.clip_id) for each in trial.stimuli.all()), ("", None), ("", None)]
    condition = trial.condition and trial.condition.name
    expected = "" if trial.expected is None else PAIR[trial.expected]
    about = (trial.pk, condition, trial.method.name, trial.role, trial.side, trial.seed, trial.question)
    return (*about, a[0], b[0], a[1], b[1], expected)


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
