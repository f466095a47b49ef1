"""Computing metrics on files, with no Django and no storage."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from scoring.audio.decoding.formats import ClipError
from scoring.audio.measures import Progress, Value
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.evaluation import Evaluation, evaluate
from scoring.audio.workers.sources import Source, in_place
from scoring.metrics.metric import Metric

Key = tuple[str, Path, Path | None]


def compute_metrics(
    metrics: Sequence[Metric],
    pairs: Iterable[tuple[Path, Path | None]],
    *,
    cache: Path | None = None,
    progress: Progress | None = None,
) -> dict[Key, Value | str]:
    """For each metric's name, clip and reference: the value, or the reason that there is none.

    Values are remembered in this process, or in `cache` if that folder is given.
    """
    results: dict[Key, Value | str] = {}
    wanted: dict[Key, Evaluation] = {}
    with closing(Cache(cache)) as known:
        for path, reference in pairs:
            try:
                sources = _pinned(path, reference, known)
            except ClipError as error:
                results |= {(metric.name, path, reference): str(error) for metric in metrics}
            else:
                wanted |= {(each.name, path, reference): Evaluation.of(each, *sources) for each in metrics}
        values = evaluate(wanted.values(), known, progress=progress)
    return results | {key: values[evaluation] for key, evaluation in wanted.items()}


def _pinned(path: Path, reference: Path | None, cache: Cache) -> tuple[Source, Source | None]:
    clip = in_place(Path(path).absolute(), cache)
    try:
        return clip, in_place(Path(reference).absolute(), cache) if reference else None
    except ClipError as error:
        raise ClipError(f"has a reference that {error}") from error
