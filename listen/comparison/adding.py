"""Adding metrics to a study. The command, the page, its jobs and Python all come here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.db import transaction

from listen.comparison.slider_measures import MEANINGS
from listen.comparison.uploads import MetricFile, read_uploads
from listen.comparison.values import MOST_METRICS, MetricValues, Origin
from listen.models import Condition, Study, StudyMetric
from listen.results.screening import screen_panel
from listen.results.systems import compares_systems, system_clips
from listen.stats.agreement.tiers import Direction
from scoring.actor import Actor
from scoring.audio.measures import Progress
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError, suggestion
lazy from listen.comparison.computed import compute_on_study

USUAL_METRICS = ("sisdr", "logmel", "spectrum")  # which need no other package
LONGEST_NAME = 100
MOST_LISTED = 2_000  # of one metric's unused rows; a file may be about many more clips than were rated

Directions = Mapping[str, Direction | None]  # by metric; None reads it from the data


@unless_deleted
def add_metrics(
    study: Study,
    *,
    actor: Actor,
    files: Sequence[MetricFile] = (),
    compute: Sequence[str] = (),
    reference: str | None = None,
    directions: Directions | None = None,
    required: Sequence[str] = (),
    progress: Progress | None = None,
    scheduler: str | None = None,
) -> list[str]:
    """Stores all of them or none, and returns their names. Each `required` name must then be a metric's.

    A `reference` is for a study of systems that was made without one, and is stored along with them.
    """
    if reference:
        _check_reference(study, reference)
    metrics = read_uploads(study, files) if files else []
    measured = system_clips(study) if compute else {}
    if compute:
        metrics += compute_on_study(study, compute, reference, progress=progress, scheduler=scheduler)
    taken = _origins(study)
    metrics = [_named_apart(metric, taken) for metric in metrics]
    known = [*taken, *(metric.name for metric in metrics)]
    for name in (*required, *(directions or ())):
        if name not in known:
            raise InputError(f"Study {study.pk} has no metric {name!r}.{suggestion(name, known)}")
    if metrics or directions or reference:
        with transaction.atomic():
            study.lock()
            if measured and not measured.items() <= system_clips(study).items():
                raise InputError(f"Study {study.pk}'s clips have just been replaced. Compute again.")
            if reference:
                _name_reference(study, reference)
            _store(study, metrics, directions or {}, actor)
    return [metric.name for metric in metrics]


def stated_directions(higher: Sequence[str], lower: Sequence[str]) -> Directions:
    if both := set(higher) & set(lower):
        raise InputError(f"{min(both)!r} is said to be better both when higher and when lower. Keep one.")
    return {**dict.fromkeys(higher, "higher"), **dict.fromkeys(lower, "lower")}


def _check_reference(study: Study, name: str) -> None:
    systems = list(study.conditions.values_list("name", flat=True)) if compares_systems(study) else []
    if name not in systems:
        raise InputError(f"reference: study {study.pk} has no system {name!r}.{suggestion(name, systems)}")
    if (other := study.reference) and other.name != name:
        raise InputError(f"reference: study {study.pk} already has one, {other.name}.")


def _name_reference(study: Study, name: str) -> None:
    """In MUSHRA it is the hidden reference too, by which the listeners are now screened."""
    _check_reference(study, name)  # another request may have named one meanwhile
    study.conditions.filter(name=name).update(role=Condition.Role.REFERENCE)
    study.revise_notes(dropping="unscreened")
    screen_panel(study.pk)


def _origins(study: Study) -> dict[str, Origin]:
    """Of the metrics that the study has, by name."""
    stored = study.metrics.values_list("name", "computed")
    origins: dict[str, Origin] = {name: "computed" if computed else "uploaded" for name, computed in stored}
    if study.conditions.exclude(batch_number=None).exists():
        origins |= dict.fromkeys(MEANINGS, "built in")
    return origins


def _named_apart(metric: MetricValues, taken: dict[str, Origin]) -> MetricValues:
    """A metric replaces one of its name and origin. Beside one of another origin, its name says its own."""
    if not metric.name.isprintable() or not 0 < len(metric.name) <= LONGEST_NAME:
        raise InputError(
            f"{metric.name[:40]!r}: give each metric a name of up to {LONGEST_NAME} printable characters."
        )
    clashes = taken.setdefault(metric.name, metric.origin) != metric.origin
    return replace(metric, name=f"{metric.name} ({metric.origin})") if clashes else metric


def _store(study: Study, metrics: Sequence[MetricValues], directions: Directions, actor: Actor) -> None:
    """A direction that was stated earlier outlives the values that it was stated for."""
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
