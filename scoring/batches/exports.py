"""A batch's scores as files."""

import io
import json
from collections.abc import Callable, Iterable, Sequence

from defusedcsv import csv

from scoring.batches.storing import describe
from scoring.contract.constants import GUARD_LIMITS
from scoring.contract.findings import GATE_TITLES
from scoring.models import Batch


def scores_json(batch: Batch) -> str:
    return json.dumps(describe(batch, rungs=True), indent=2, allow_nan=False) + "\n"


def scores_csv(batch: Batch) -> str:
    """One row a candidate."""
    header = ["batch", "name", "role", "status", "rank", "score", "effect_plus", "effect_minus"]
    header += ["against_baseline", "confirmation", *GATE_TITLES, *(f"{gate}_margin" for gate in GATE_TITLES)]
    rows = []
    for each in batch.candidates.prefetch_related("confirmations"):
        result = each.result
        states = {gate.name: gate.state for gate in result.gates}
        row = [batch.pk, each.name, each.role, each.status, each.rank, each.score]
        row += [each.effect_plus, each.effect_minus, result.pairing and result.pairing.verdict]
        row += [each.confirmation_status, *map(states.get, GATE_TITLES), *map(each.margins.get, GATE_TITLES)]
        rows.append([*row, *map(result.guards.get, GUARD_LIMITS)])
    return csv_text([*header, *GUARD_LIMITS], rows)


def metric_csv(batch: Batch) -> str:
    """Each side's effect, as the `run,side,value` file that `earwitness compare` reads."""
    effects = batch.candidates.filter(score__isnull=False).values_list("name", "effect_plus", "effect_minus")
    rows = [row for name, plus, minus in effects for row in ((name, "plus", plus), (name, "minus", minus))]
    return csv_text(["run", "side", "value"], rows)


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return text.getvalue()


EXPORTS: dict[str, Callable[[Batch], str]] = {
    "scores.json": scores_json,
    "scores.csv": scores_csv,
    "metric.csv": metric_csv,
}
