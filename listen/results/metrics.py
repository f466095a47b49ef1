"""Metrics to test against a study's answers: those that scoring measured, and those that a researcher brings.

Every metric comes down to a value for each trial that it covers.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import IO

from listen.methods.damage import DAMAGE
from listen.models import Metric, Study, Trial
from listen.results.eligibility import TESTS
from listen.results.metric_rows import FORMS, match
from listen.results.verdicts import StudyVerdicts
from scoring.actor import Actor
from scoring.contract.constants import FEATURES
from scoring.inputs.errors import InputError
from scoring.inputs.tables import read_table
from scoring.models import Candidate

BUILT_IN = {
    "score": "the candidate's score",
    "effect": "each side's effect",
    "along": "audible steps along the concept",
    **{f"{feature} delta": "signed by side" for feature in FEATURES},
}
LONGEST_NAME = 100
MOST_UPLOADS = 50


@dataclass(frozen=True)
class MetricValues:
    name: str
    meaning: str
    values: dict[int, float]  # by trial id
    upload: int | None = None  # its Metric's id
    unmatched: list[str] = field(default_factory=list)


def metrics_of(verdicts: StudyVerdicts) -> list[MetricValues]:
    """The uploaded ones, newest first, then the built-in ones that were measured."""
    measured: dict[str, dict[int, float]] = {name: {} for name in BUILT_IN}
    for ears in verdicts.conditions:
        if ears.candidate:
            for heard in ears.tests:
                for name, value in _measures(ears.candidate, heard.trial):
                    if value is not None:
                        measured[name][heard.trial.pk] = value
    uploads = [
        MetricValues(row.name, f"uploaded by {row.brought_by}", dict(row.values), row.pk, row.unmatched)
        for row in verdicts.study.metrics.order_by("-created")
    ]
    return uploads + [
        MetricValues(name, BUILT_IN[name], values) for name, values in measured.items() if values
    ]


def add_metric(
    study: Study, source: Path | IO[bytes], *, file_name: str, name: str = "", actor: Actor
) -> Metric:
    metric = read_metric(study, source, file_name=file_name, name=name, actor=actor)
    store_metrics([metric])
    return metric


def read_metric(
    study: Study, source: Path | IO[bytes], *, file_name: str, name: str = "", actor: Actor
) -> Metric:
    """A metric CSV matched to the study's trials, unsaved, under the file's name unless given another."""
    table = read_table(source, *FORMS, name=file_name)
    name = _usable_name(study, name.strip() or Path(file_name).stem)
    tests = study.trials.filter(role__in=TESTS).exclude(block__method=DAMAGE.name).prefetch_related("stimuli")
    values, unmatched = match(
        table, list(tests.select_related("condition__candidate").defer("condition__candidate__detail"))
    )
    if not values:
        known = ", ".join(study.conditions.values_list("name", flat=True)[:10])
        raise InputError(
            f"No row of {file_name} matches study {study.pk}, which has {known}.", *unmatched[:5]
        )
    return Metric(
        study=study, name=name, values=sorted(values.items()), unmatched=unmatched, brought_by=actor.name
    )


def store_metrics(metrics: Sequence[Metric]) -> None:
    """All or none. Each replaces its study's metric of the same name."""
    if len({metric.name for metric in metrics}) < len(metrics):
        raise InputError("Two of these files have the same name, and a metric takes its file's. Rename one.")
    Metric.objects.bulk_create(
        metrics,
        update_conflicts=True,
        unique_fields=["study", "name"],
        update_fields=["values", "unmatched", "brought_by", "created"],
    )


def _usable_name(study: Study, name: str) -> str:
    if not name.isprintable() or not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"name: give the metric a name of up to {LONGEST_NAME} printable characters.")
    name = f"{name} (uploaded)" if name in BUILT_IN else name
    if study.metrics.exclude(name=name).count() >= MOST_UPLOADS:
        raise InputError(
            f"Study {study.pk} has the limit of {MOST_UPLOADS} uploaded metrics. Remove one first."
        )
    return name


def _measures(candidate: Candidate, trial: Trial) -> Iterator[tuple[str, float | None]]:
    yield "score", candidate.score
    yield "effect", getattr(candidate, f"effect_{trial.side}")
    sign = 1 if trial.side == "plus" else -1
    rungs = candidate.detail["rungs"]
    end = max((sign * rung["scale"] for rung in rungs), default=0)
    at_end = [rung for rung in rungs if sign * rung["scale"] == end > 0]
    # A `listen` seed is never measured, so its clip takes the median of the compare seeds.
    if own := [rung for rung in at_end if rung["seed"] == trial.seed] or at_end:
        if own[0]["along"] is not None:
            yield "along", sign * median(rung["along"] for rung in own)
        for feature in FEATURES:
            yield f"{feature} delta", sign * median(rung["deltas"][feature] for rung in own)
