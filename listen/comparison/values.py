"""A metric's values on a study, wherever they came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from listen.methods.abx import ABX
from listen.methods.damage import DAMAGE
from listen.models import Study, Trial
from listen.results.eligibility import TESTS
from listen.stats.agreement.tiers import Direction

MOST_METRICS = 200

Origin = Literal["built in", "uploaded", "computed"]
# In a study of systems: a system's name, a value and an item. Else: a trial's id and a value, and in a
# preference also whose value it is, where that is known: "a", "b", or one of these two.
Entry = Sequence[Any]
LEAD, BOTH = "a less b", "both"


@dataclass(frozen=True)
class MetricValues:
    name: str
    origin: Origin
    entries: Sequence[Entry]
    meaning: str = ""
    direction: Direction | None = None
    unmatched: list[str] = field(default_factory=list)  # a sentence for each row or clip that gave no value
    pk: int | None = None


def stored_metrics(study: Study) -> list[MetricValues]:
    """In the order in which they were first stored."""
    return [
        MetricValues(
            row.name,
            "computed" if row.computed else "uploaded",
            row.values,
            row.summary if row.computed else f"uploaded by {row.brought_by}",
            row.direction or None,  # type: ignore[arg-type]
            row.unmatched,
            row.pk,
        )
        for row in study.metrics.all()
    ]


def tested_trials(study: Study) -> list[Trial]:
    """Those of a study of sliders or pairs that take a value."""
    trials = study.trials.filter(role__in=TESTS).exclude(block__method=DAMAGE.name)
    with_names = trials.select_related("condition__candidate").defer("condition__candidate__detail")
    return list(with_names.prefetch_related("stimuli"))


def lead_entry(trial: Trial, lead: float) -> Entry:
    """From clip a's value less b's, how far the metric favours the answer that counts as right."""
    if trial.method.two_sided:
        return trial.pk, lead, LEAD
    if trial.method.name == ABX.name:
        return trial.pk, abs(lead)
    return trial.pk, -lead if trial.expected == 1 else lead
