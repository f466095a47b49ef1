"""Computing metrics on stored clips."""

from collections.abc import Iterable, Sequence
from contextlib import closing, nullcontext
from pathlib import Path

from django.conf import settings

from scoring.audio.measures import Progress, Value
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.cluster import cluster_workers
from scoring.audio.workers.evaluation import Evaluation, evaluate
from scoring.audio.workers.sources import Source
from scoring.metrics import Metric
from scoring.models import Clip


def compute_values(
    metrics: Sequence[Metric],
    pairs: Iterable[tuple[Clip, Clip | None]],
    *,
    progress: Progress | None = None,
    scheduler: str | None = None,
) -> dict[tuple[str, str, str | None], Value | str]:
    """For each metric's name, clip's hash and reference's: the value, or the reason that there is none."""
    wanted = {
        (metric.name, clip.hash, reference.hash if reference else None): Evaluation.of(
            metric, _source(clip), _source(reference) if reference else None
        )
        for clip, reference in pairs
        for metric in metrics
    }
    cluster = cluster_workers(scheduler, Path(settings.CLIPS_ROOT)) if scheduler else nullcontext()
    with closing(Cache(Path(settings.CACHE_ROOT))) as cache, cluster as workers:
        values = evaluate(wanted.values(), cache, workers, progress)
    return {key: values[evaluation] for key, evaluation in wanted.items()}


def _source(clip: Clip) -> Source:
    return Source(clip.hash, clip.path, is_ours=True)
