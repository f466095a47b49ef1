"""A metric's values on a study, wherever they came from, and keeping those that cannot be derived again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from django.db import transaction

from listen.comparison.sheets import MOST_METRICS, Direction
from listen.models import Study, StudyMetric
from scoring.actor import Actor
from scoring.inputs.errors import InputError

LONGEST_NAME = 100
MOST_LISTED = 2_000  # of one metric's unused rows; a file may be about many more clips than were rated

Origin = Literal["built in", "uploaded", "computed"]
# In a study of systems: a system's id, a value and an item. Else: a trial's id and a value, and in a
# preference also whose value it is, where that is known: "a", "b", "a less b" or "both".
Entry = Sequence[Any]


@dataclass(frozen=True)
class MetricValues:
    name: str
    origin: Origin
    entries: Sequence[Entry]
    meaning: str = ""
    direction: Direction | None = None  # which values should go with better ratings, or more right answers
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


def named_apart(metrics: Sequence[MetricValues], taken: Mapping[str, Origin]) -> list[MetricValues]:
    """A metric replaces one of its name and origin. Beside one of another origin, its name says its own."""
    taken, named = dict(taken), []
    for metric in metrics:
        if not metric.name.isprintable() or not 0 < len(metric.name) <= LONGEST_NAME:
            raise InputError(
                f"{metric.name[:40]!r}: give each metric a name of up to {LONGEST_NAME} printable characters."
            )
        clashes = taken.setdefault(metric.name, metric.origin) != metric.origin
        named.append(replace(metric, name=f"{metric.name} ({metric.origin})") if clashes else metric)
    return named


@transaction.atomic
def store_metrics(
    study: Study, metrics: Sequence[MetricValues], directions: Mapping[str, Direction | None], actor: Actor
) -> None:
    """All or none. A direction that was stated earlier outlives the values that it was stated for."""
    stated = dict(study.metrics.values_list("name", "direction"))
    if len(stated.keys() | {metric.name for metric in metrics}) > MOST_METRICS:
        raise InputError(
            f"Study {study.pk} would pass the limit of {MOST_METRICS} metrics. Remove some first."
        )
    rows = [
        StudyMetric(
            study=study,
            name=metric.name,
            values=metric.entries,
            unmatched=_shortened(metric.unmatched),
            direction=metric.direction or stated.get(metric.name, ""),
            computed=metric.origin == "computed",
            summary=metric.meaning,
            brought_by=actor.name,
        )
        for metric in metrics
    ]
    StudyMetric.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["study", "name"],
        update_fields=["values", "unmatched", "direction", "computed", "summary", "brought_by", "created"],
    )
    for name, direction in directions.items():
        if not study.metrics.filter(name=name).update(direction=direction or ""):
            raise InputError(f"{name!r} is built in, so its direction cannot be changed.")


def _shortened(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], f"And {more:,} more."] if more > 0 else lines
