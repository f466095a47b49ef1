"""What each contract adds to a batch's page and report, in `workbench/contracts/<name>/`.

`context.py` has `batch_context` and `candidate_context`. `charts.py` has BATCH_CHARTS and CANDIDATE_CHARTS,
which draw a figure by name. The templates are `contracts/<name>/page.html` and `report.html`.
"""

from importlib import import_module
from types import ModuleType
from typing import Literal

from scoring.models import Batch


def part_for(batch: Batch, part: Literal["context", "charts"]) -> ModuleType:
    return import_module(f"earwitness.workbench.contracts.{batch.contract}.{part}")
