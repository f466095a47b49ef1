"""A study that is designed but not yet made. Its plan is shown from the same design that is then stored."""

from contextlib import nullcontext
from dataclasses import replace

from listen.design.controls import HEADPHONE_TRIAL
from listen.design.levels import within_reach
from listen.design.subsets import within_minutes
from listen.design.trials import Design
from listen.models import Study
from listen.studies.options import Setup
from listen.studies.records import store_study
from scoring.actor import Actor
from scoring.clips.store import Intake
from scoring.deletions import unless_deleted
from scoring.models import Batch


class Proposal:
    """`title` serves where the researcher gave none. `intake` holds any clips that are not stored yet."""

    def __init__(
        self, design: Design, setup: Setup, kind: Study.Kind, title: str, intake: Intake | None = None
    ) -> None:
        checked = replace(design, trials=design.trials + [HEADPHONE_TRIAL] * setup.headphone_check)
        self.design = within_reach(within_minutes(checked, setup.minutes))
        self.setup, self._kind, self._title, self._intake = setup, kind, title, intake

    def store(self, actor: Actor, *, simulated: bool = False) -> Study:
        batches = [Batch(pk=condition.batch) for condition in self.design.conditions if condition.batch]
        return unless_deleted(self._store)(batches, actor, simulated)

    def _store(self, batches: list[Batch], actor: Actor, simulated: bool) -> Study:
        hashes = {clip.audio.hash for trial in self.design.trials for clip in trial.stimuli}
        with self._intake.keep(hashes) if self._intake else nullcontext():
            return store_study(
                self.design, self.setup, kind=self._kind, title=self._title, actor=actor, simulated=simulated
            )
