"""A concept's batches in order, each told through its best candidate."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from scoring.models import Candidate, Concept

GOODHART_BATCHES = 3
# Over those batches. Any slider that grows a little stronger uses a little more of some limit.
GOODHART_RISE, GOODHART_MARGIN_LOST = 0.01, 0.2


@dataclass(frozen=True)
class HistoryPoint:
    """It has no best candidate if none passed, or all that did were refuted."""

    batch: int
    name: str
    created: datetime
    revision: int | None  # its number
    best: str | None
    score: float | None
    margins: dict[str, float]
    goodhart: list[str]  # the gates whose margins shrank while the best score rose, up to this batch


def history(concept: Concept) -> list[HistoryPoint]:
    """Oldest first."""
    leaders = Candidate.objects.filter(batch__concept=concept).leaders()
    best = {row[0]: row[1:] for row in leaders.values_list("batch_id", "name", "score", "margins")}
    batches = concept.batches.order_by("pk").values_list("pk", "name", "created", "revision__number")
    points = []
    # Scores compare only within a revision, and a batch with no best candidate does not end a walk.
    runs: dict[int | None, list[HistoryPoint]] = {}
    for pk, name, created, revision in batches:
        leader, score, margins = best.get(pk, (None, None, {}))
        point = HistoryPoint(pk, name, created, revision, leader, score, margins, [])
        if leader is not None:
            runs.setdefault(revision, []).append(point)
            point = replace(point, goodhart=_goodhart_gates(runs[revision][-GOODHART_BATCHES:]))
        points.append(point)
    return points


def _goodhart_gates(run: list[HistoryPoint]) -> list[str]:
    scores = [point.score or 0 for point in run]
    if len(run) < GOODHART_BATCHES or not _falls(scores[::-1], by=GOODHART_RISE):
        return []
    shared = set.intersection(*(set(point.margins) for point in run))
    margins = {gate: [point.margins[gate] for point in run] for gate in sorted(shared)}
    return [gate for gate, room in margins.items() if _falls(room, by=GOODHART_MARGIN_LOST * room[0])]


def _falls(values: list[float], *, by: float) -> bool:
    """At every step, and by this much in all."""
    return all(later < earlier for earlier, later in pairwise(values)) and values[0] - values[-1] >= by
