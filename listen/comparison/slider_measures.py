"""The metrics that a study of sliders has from the start, because scoring measured them."""

from collections.abc import Iterator
from statistics import median

from listen.comparison.values import Entry, MetricValues
from listen.models import Trial
from listen.results.verdicts import StudyVerdicts
from scoring.audio.constants import FEATURES
from scoring.models import Candidate

MEANINGS = {
    "score": "the candidate's score",
    "effect": "each side's effect",
    "along": "steps along the concept",
    **{f"{feature} delta": "signed by side" for feature in FEATURES},
}
HIGHER_IS_BETTER = ("score", "effect", "along")  # which way a feature should move depends on the concept


def built_in_metrics(verdicts: StudyVerdicts) -> list[MetricValues]:
    measured: dict[str, list[Entry]] = {name: [] for name in MEANINGS}
    for ears in verdicts.conditions:
        for heard in ears.tests:
            for name, value in _measures(ears.candidate, heard.trial) if ears.candidate else ():
                if value is not None:
                    measured[name].append((heard.trial.pk, value))
    return [
        MetricValues(
            name, "built in", entries, MEANINGS[name], "higher" if name in HIGHER_IS_BETTER else None
        )
        for name, entries in measured.items()
        if entries
    ]


def _measures(candidate: Candidate, trial: Trial) -> Iterator[tuple[str, float | None]]:
    yield "score", candidate.score
    yield "effect", getattr(candidate, f"effect_{trial.side}")
    sign = 1 if trial.side == "plus" else -1
    rungs = [rung for rung in candidate.detail["rungs"] if sign * rung["scale"] > 0]
    end = max((abs(rung["scale"]) for rung in rungs), default=0)
    played = trial.stimuli.all()[0].name
    # A `listen` seed is never measured, so its clip takes the median of the compare seeds.
    own = [rung for rung in rungs if rung.get("clip") == played]
    if alike := own or [rung for rung in rungs if abs(rung["scale"]) == end]:
        if along := [rung["along"] for rung in alike if rung["along"] is not None]:
            yield "along", sign * median(along)
        for feature in FEATURES:
            yield f"{feature} delta", sign * median(rung["deltas"][feature] for rung in alike)
