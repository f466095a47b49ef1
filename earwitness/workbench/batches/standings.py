"""What a batch's page and its report share."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from earwitness.workbench.batches.leaderboard import summaries
from earwitness.workbench.batches.parts import part_for
from listen.sentinels.status import concept_states
from scoring.concepts.policy import approval, notes_of
from scoring.contract.printing import direction_in_words
from scoring.models import Batch
from scoring.screens import brief_screens, leaderboard_screen


@dataclass(frozen=True)
class ChartAddresses:
    """In a template, `charts.null` is the address of the chart of that name."""

    batch: Batch

    def __getitem__(self, name: str) -> str:
        return reverse("batch-chart", args=[self.batch.pk, name])


def context(batch: Batch) -> dict[str, Any]:
    axis = batch.overall.axis
    states = concept_states(batch.concept) if batch.concept else []
    promoted = batch.candidates.unrefuted().filter(sentinels__study__simulated=False)
    return {
        "batch": batch,
        "spec": batch.spec,
        "overall": batch.overall,
        "direction": axis and axis.direction and direction_in_words(axis.direction),
        "notes": notes_of(batch),
        "has_gates": batch.rules.has_gates,
        "gate_titles": batch.rules.gate_titles,
        "approval": approval(batch),
        "drifting": [state for state in states if state.state != "ok"],
        "screens": list(brief_screens().filter(batch=batch)),
        "screen": leaderboard_screen(batch),
        "charts": ChartAddresses(batch),
        "summary": summaries([batch])[0],
        "promoted": set(promoted.values_list("pk", flat=True)),
        **part_for(batch, "context").batch_context(batch),
    }
