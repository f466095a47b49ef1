"""The figures that a report's methods are filled from. Its templates hold the sentences."""

from typing import Any

from django.db.models import Count

from earwitness.workbench.batches import standings
from earwitness.workbench.concepts.measurements import direction_in_words, guard_limits_in_words, listing
from listen.stats.verdicts import ALPHA, MANY_LISTENERS
from scoring.contract import constants
from scoring.models import Batch, Clip, Confirmation


def context(batch: Batch) -> dict[str, Any]:
    rates = Clip.objects.filter(renders__batch=batch).order_by("rate").values_list("rate", flat=True)
    shared = {
        "kilohertz": listing(rate / 1000 for rate in rates.distinct()),
        "scales": listing(batch.spec.scales),
        "alpha": ALPHA,
        "many_listeners": MANY_LISTENERS,
    }
    return shared | _scoring(batch) if batch.axis else shared


def _scoring(batch: Batch) -> dict[str, Any]:
    standard = standings.standard(batch)
    attempts = Confirmation.objects.filter(candidate__batch=batch)
    return {
        "contract": constants,
        "standard": standard,
        "direction": standard.axis.direction and direction_in_words(standard.axis.direction),
        "guard_limits": guard_limits_in_words(standard.axis.guard_limits, batch.spec.axis.waived),
        "tried": attempts.aggregate(times=Count("pk"), candidates=Count("candidate", distinct=True)),
    }
