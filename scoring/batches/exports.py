"""A batch's scores as files."""

import json
from collections.abc import Callable

from scoring.batches.schemas import batch_json
from scoring.models import Batch
from scoring.outputs.spreadsheets import csv_text

CANDIDATE_COLUMNS = ("name", "role", "status", "rank", "score", "effect_plus", "effect_minus")


def scores_json(batch: Batch) -> str:
    return json.dumps(batch_json(batch, rungs=True), indent=2, allow_nan=False) + "\n"


def scores_csv(batch: Batch) -> str:
    """One row a candidate."""
    rows = [
        {
            "batch": batch.pk,
            **{field: getattr(each, field) for field in CANDIDATE_COLUMNS},
            "against_baseline": each.result.pairing and each.result.pairing.verdict,
            "confirmation": each.confirmation_status,
            **batch.rules.columns(each.result),
            **{f"reach_{side}": (each.result.reach or {}).get(side) for side in ("plus", "minus")},
        }
        for each in batch.candidates.prefetch_related("confirmations")
    ]
    return csv_text(list(rows[0]), (list(row.values()) for row in rows))


def metric_csv(batch: Batch) -> str:
    """Each side's effect, as the `run,side,value` file that `earwitness compare` reads."""
    effects = batch.candidates.values_list("name", "effect_plus", "effect_minus")
    rows = [row for name, plus, minus in effects for row in ((name, "plus", plus), (name, "minus", minus))]
    return csv_text(["run", "side", "value"], (row for row in rows if row[-1] is not None))


EXPORTS: dict[str, Callable[[Batch], str]] = {
    "scores.json": scores_json,
    "scores.csv": scores_csv,
    "metric.csv": metric_csv,
}
