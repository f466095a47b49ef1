"""Every stored response of a study as a tidy row, made as it is read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from listen.methods.method import PAIR
from listen.models import Response, Session, Stimulus, Study, Trial
from listen.results.eligibility import standings

RowPart = tuple[Any, ...]  # cells that stand side by side

# A listener's link is a secret, and is never exported.
COLUMNS = (
    *("study", "simulated", "session", "standing", "listener", "label", "external_id", "attempt"),
    *("parameters", "trial", "condition", "method", "role", "side", "seed", "question"),
    *("a", "b", "a_hash", "b_hash", "expected", "position", "swapped", "choice", "correct"),
    *("response_ms", "plays", "answered", "rating", "shown_as"),
    *("system", "system_b", "item", "trial_id", "void_reason", "excluded_reason"),
)
SHOWN = ("session", "position", "trial", "order", "milliseconds", "plays", "created")


def answer_rows(study: Study) -> Iterator[Sequence[Any]]:
    """Whether or not its session counts. Each session and trial is read once, and not for each answer."""
    sessions = _session_cells(study)
    trials = study.trials.select_related("condition").in_bulk()
    asked, indexes = _trial_cells(study, trials)
    shown = [f"presentation__{name}" for name in SHOWN]
    responses = Response.objects.filter(presentation__session__listener__study=study)
    rows = responses.order_by(*shown[:2], "pk").values_list(*shown, "stimulus", "value")
    checks = Counter[int]()
    for session, position, pk, order, milliseconds, plays, created, stimulus, value in rows.iterator():
        trial = trials[pk]
        if trial.role == Trial.Role.CHECK:
            checks[session] += 1
        elif session in sessions:
            (who, reasons), (what, material), method = sessions[session], asked[pk, stimulus], trial.method
            correct = method.is_correct(value, trial.expected)
            yield (
                *who,
                *what,
                position + 1 - checks[session],
                int(order == [1, 0]),
                method.spelled(value),
                None if correct is None else int(correct),
                milliseconds,
                " ".join(map(str, plays)),
                created.isoformat(),
                value if material[0] and stimulus else None,
                order.index(indexes[stimulus]) + 1 if order and stimulus else None,
                *material,
                *reasons,
            )


def _session_cells(study: Study) -> dict[int, tuple[RowPart, RowPart]]:
    standing = standings(study)
    cells = {}
    for session in Session.objects.filter(listener__study=study).select_related("listener").defer("plan"):
        if session.pk in standing:  # or else it began a moment ago
            listener = session.listener
            about = (study.pk, study.simulated, session.pk, standing[session.pk].value)
            who = (listener.number, listener.label, listener.external_id, session.attempt)
            reasons = (session.why_void, session.excluded_reason)
            cells[session.pk] = (*about, *who, urlencode(listener.parameters)), reasons
    return cells


def _trial_cells(
    study: Study, trials: dict[int, Trial]
) -> tuple[dict[tuple[int, int | None], tuple[RowPart, RowPart]], dict[int, int]]:
    """By trial and rated stimulus, which is None for a pick; and each stimulus's index.

    A rated clip is `a`, and the reference that it was rated against is `b`.
    """
    clips: dict[int, dict[int, RowPart]] = {pk: {} for pk in trials}
    indexes = {}
    fields = ("trial", "pk", "index", "name", "clip", "condition__name")
    for trial, pk, index, *clip in Stimulus.objects.filter(trial__block__study=study).values_list(*fields):
        clips[trial][pk], indexes[pk] = tuple(clip), index
    cells: dict[tuple[int, int | None], tuple[RowPart, RowPart]] = {}
    for pk, own in clips.items():
        trial, in_order = trials[pk], list(own.values())
        if trial.method.is_rating:
            for stimulus, clip in own.items():
                against = in_order[:1] if indexes[stimulus] and study.kind != Study.Kind.IMPORTED else []
                cells[pk, stimulus] = _about(trial, [clip, *against])
        else:
            cells[pk, None] = _about(trial, in_order)
    return cells, indexes


def _about(trial: Trial, clips: list[RowPart]) -> tuple[RowPart, RowPart]:
    names, hashes, systems = zip(*[*clips, ("", None, None), ("", None, None)][:2], strict=True)
    about = (trial.pk, trial.condition and trial.condition.name, trial.method.name, trial.role)
    expected = "" if trial.expected is None else PAIR[trial.expected]
    return (
        (*about, trial.side, trial.seed, trial.question, *names, *hashes, expected),
        (*systems, trial.item, trial.label),
    )
