"""What a study may play of a batch."""

import math
from collections.abc import Sequence
from pathlib import Path

from scoring.audio.measures import Measured, Request
from scoring.clips.store import Intake
from scoring.contract.judging.space import AUDIBLE_STEPS, project, steps
from scoring.contract.measuring.concept_measures import Computed, ConceptMeasure, Spectrum
from scoring.contract.sweep import SPECTRUM
from scoring.inputs.errors import InputError
from scoring.models import Batch
from scoring.renders.names import Seed


def playable_seeds(batch: Batch, *, scored_only: bool = False) -> list[Seed]:
    """Holdout seeds are kept for confirming, and `listen` seeds count only if scoring checked their clips."""
    return [*batch.spec.seeds.compare, *(() if scored_only else batch.overall.listen_seeds)]


def clarities(batch: Batch, pairs: Sequence[tuple[Path, Path]]) -> list[float]:
    """For each pair of stored clips, plus then minus, the steps between them along the concept.

    With no direction that can be measured here, it is the audible steps in anything but level.
    """
    axis = None if batch.spec.axis.table else batch.overall.axis
    direction = axis.direction if axis else None
    measure: ConceptMeasure = (
        Computed(axis.measure) if axis and direction and axis.measure != SPECTRUM else Spectrum()
    )
    requests = {path: Request(path, metrics=measure.metrics) for pair in pairs for path in pair}
    with Intake() as intake:  # for its cache of measures
        outcomes = intake.measure(requests.values())
    values = {}
    for path, request in requests.items():
        if not isinstance(outcome := outcomes[request], Measured):
            raise InputError(
                f"A stored clip of batch {batch.pk} is missing or altered. Run `earwitness doctor`."
            )
        values[path] = measure.read(outcome, path)

    def clarity(plus: Path, minus: Path) -> float:
        high, low = values[plus], values[minus]
        if isinstance(high, str) or isinstance(low, str):
            return 0
        change = measure.change(high, low)
        if axis and direction:
            return project(steps(change, axis.steps or AUDIBLE_STEPS), direction)[0]
        return math.hypot(*steps({**change, "rms": 0}).values())

    return [clarity(*pair) for pair in pairs]
