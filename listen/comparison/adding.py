"""Adding metrics to a study. The command, the page, its jobs and Python all come here."""

from collections.abc import Mapping, Sequence

from listen.comparison.built_in import MEANINGS
from listen.comparison.sheets import Direction
from listen.comparison.uploads import MetricFile, read_uploads
from listen.comparison.values import Origin, named_apart, store_metrics
from listen.models import Condition, Study
from listen.results.systems import compares_systems
from scoring.actor import Actor
from scoring.audio.measures import Progress
from scoring.inputs.errors import InputError, suggestion
lazy from listen.comparison.computing import compute_on_study

USUAL_METRICS = ("sisdr", "logmel", "spectrum")  # which need no other package


def add_metrics(
    study: Study,
    *,
    actor: Actor,
    files: Sequence[MetricFile] = (),
    compute: Sequence[str] = (),
    directions: Mapping[str, Direction | None] | None = None,
    required: Sequence[str] = (),
    progress: Progress | None = None,
    scheduler: str | None = None,
) -> list[str]:
    """Stores all of them or none, and returns their names. Each `required` name must then be a metric's."""
    metrics = read_uploads(study, files)
    if compute:
        metrics += compute_on_study(study, compute, progress=progress, scheduler=scheduler)
    taken: dict[str, Origin] = {
        name: "computed" if computed else "uploaded"
        for name, computed in study.metrics.values_list("name", "computed")
    }
    if study.conditions.exclude(batch_number=None).exists():
        taken |= dict.fromkeys(MEANINGS, "built in")
    metrics = named_apart(metrics, taken)
    known = [*taken, *(metric.name for metric in metrics)]
    for name in (*required, *(directions or ())):
        if name not in known:
            raise InputError(f"Study {study.pk} has no metric {name!r}.{suggestion(name, known)}")
    if metrics or directions:
        store_metrics(study, metrics, directions or {}, actor)
    return [metric.name for metric in metrics]


def stated_directions(higher: Sequence[str], lower: Sequence[str]) -> dict[str, Direction | None]:
    for name in set(higher) & set(lower):
        raise InputError(f"{name!r} is said to be better both when higher and when lower. Keep one.")
    return {**dict.fromkeys(higher, "higher"), **dict.fromkeys(lower, "lower")}


def name_reference(study: Study, name: str) -> None:
    """For a study of systems that was made without one. Its answers cannot be had again."""
    systems = {each.name: each for each in study.conditions.all()} if compares_systems(study) else {}
    if name not in systems:
        raise InputError(f"reference: study {study.pk} has no system {name!r}.{suggestion(name, systems)}")
    others = study.conditions.filter(role=Condition.Role.REFERENCE).exclude(name=name)
    if other := others.first():
        raise InputError(f"reference: study {study.pk} already has one, {other.name}.")
    study.conditions.filter(name=name).update(role=Condition.Role.REFERENCE)
