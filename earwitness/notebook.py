"""A data folder's studies, from a script or a notebook. The folder is the one that the commands use."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

lazy import django
lazy from django.apps import apps

from listen.comparison.findings.rows import MetricFigures, MetricPoint
lazy from earwitness.database import migrate_if_needed
lazy from listen.comparison.adding import add_metrics, stated_directions
lazy from listen.comparison.ranking import rank_metrics
lazy from listen.comparison.uploads import MetricFile
lazy from listen.models import Study
lazy from scoring.actor import command_line_actor
lazy from scoring.command import find
lazy from scoring.terminal import progress_bar


@dataclass(frozen=True)
class MetricReport:
    metrics: list[MetricFigures]  # in order of rank
    points: list[MetricPoint]
    ceiling: float | None
    system_ceiling: float | None
    left_out: dict[str, list[str]]  # by metric: why each row or clip gave no value
    cautions: list[str]


def compare(
    study: int,
    *files: str | Path,
    compute: Sequence[str] = (),
    reference: str | None = None,
    higher: Sequence[str] = (),
    lower: Sequence[str] = (),
    scheduler: str | None = None,
) -> MetricReport:
    """What `earwitness compare` does. Raises InputError where the command refuses."""
    _open_data_folder()
    row = find(Study.objects.all(), study)
    with progress_bar("Computing") as progress:
        add_metrics(
            row,
            actor=command_line_actor(),
            files=[MetricFile(Path(file), str(file)) for file in files],
            compute=_names(compute),
            reference=reference,
            directions=stated_directions(_names(higher), _names(lower)),
            progress=progress,
            scheduler=scheduler,
        )
    ranking = rank_metrics(row)
    return MetricReport(
        ranking.figures(),
        ranking.points(),
        ranking.ears.ceiling,
        ranking.ears.system_ceiling,
        {name: each.metric.unmatched for name, each in ranking.findings.items() if each.metric.unmatched},
        ranking.turnout.cautions,
    )


def _names(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _open_data_folder() -> None:
    if not apps.ready:
        os.environ["DJANGO_SETTINGS_MODULE"] = "earwitness.settings"
        # Jupyter runs each cell inside an event loop, which Django mistakes for async code.
        os.environ.setdefault("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        django.setup()
        migrate_if_needed()
