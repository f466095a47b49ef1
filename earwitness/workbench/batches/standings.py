"""What a batch's page and its report share: where the candidates stand, against noise and the baseline."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

from earwitness.workbench.batches.leaderboard import ranked, summaries
from scoring.concepts.policy import captions_approved
from scoring.contract.findings import GATE_TITLES
from scoring.contract.gates import Standard
from scoring.contract.results import Axis, Difference, Pairing, from_json
from scoring.models import Batch, Candidate
from scoring.screens import brief_screens, leaderboard_screen

PAIRED_ROWS = 12


class Paired(NamedTuple):
    name: str
    verdict: str | None
    effect: Difference


def context(batch: Batch) -> dict[str, Any]:
    screens = list(brief_screens().filter(batch=batch))
    return {
        "batch": batch,
        "spec": batch.spec,
        "is_scored": batch.host != "lm",
        "gate_titles": GATE_TITLES,
        "g0": batch.axis and batch.axis["gate"],
        "noise_limit": noise_limit(batch),
        "paired": paired(batch),
        "captions_approved": captions_approved(batch),
        "screens": screens,
        "screen": leaderboard_screen(batch),
        "summary": summaries([batch])[0],
        "promoted": set(batch.sentinels.filter(study__simulated=False).values_list("promoted", flat=True)),
    }


def scored(batch: Batch) -> QuerySet[Candidate]:
    return ranked(batch.candidates.exclude(score=None)).defer("detail")


def standard(batch: Batch) -> Standard:
    return Standard(batch.spec, from_json(Axis, batch.axis), None)


def noise_limit(batch: Batch) -> float | None:
    """G6's, which the frozen measurement may hold above this batch's own null. None if G6 judged nobody."""
    gates = (gate for candidate in scored(batch)[:1] for gate in candidate.result.gates)
    return next((gate.limit for gate in gates if gate.name == "G6"), None)


def paired(batch: Batch) -> list[Paired]:
    """The best passed candidates. A vetoed one's effect is not worth comparing."""
    passed = ranked(batch.candidates.filter(status="passed")).exclude(name=batch.spec.baseline)
    rows = passed.values_list("name", "detail__pairing")[:PAIRED_ROWS]
    pairings = [(name, from_json(Pairing, pairing)) for name, pairing in rows if pairing]
    return [Paired(name, pairing.verdict, pairing.differences["effect"]) for name, pairing in pairings]
