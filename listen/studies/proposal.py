"""A study that is designed, and storing it. Its plan is shown from the same design that is then stored."""

from contextlib import nullcontext
from dataclasses import replace
from itertools import zip_longest

from django.db import transaction

from listen.design.controls import HEADPHONE_TRIAL
from listen.design.levels import within_reach
from listen.design.subsets import within_minutes, workload
from listen.design.trials import ConditionDraft, Design, TrialDraft
from listen.methods import METHODS
from listen.models import Block, Condition, Listener, Stimulus, Study, Trial
from listen.models.studies import new_token
from listen.studies.options import Setup
from scoring.actor import Actor
from scoring.clips.store import Intake
from scoring.deletions import unless_deleted
from scoring.models import Batch

# Fields that a row takes as they are: a study's from its setup, and a trial's from its draft.
SETTINGS = {"id_parameter", "consent", "language", "instructions", "questionnaire"} | {
    f"{ending}_{part}" for ending in ("completion", "screen_out", "no_consent") for part in ("code", "url")
}
COPIED = ("role", "item", "question", "hint", "text", "side", "seed", "expected")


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
            return self._store_rows(actor, simulated)

    @transaction.atomic
    def _store_rows(self, actor: Actor, simulated: bool) -> Study:
        """The study, with its trials and its links."""
        design, setup = self.design, self.setup
        load = workload(design)
        study = Study.objects.create(
            title=setup.title or self._title[:200],
            kind=self._kind,
            loudness_matched=design.loudness_matched,
            seed=design.seed,
            planned_listeners=setup.listeners,
            subset=design.subset,
            trial_count=load.trials,
            minutes=load.minutes,
            simulated=simulated,
            note_codes=design.notes,
            created_by=actor.name[:200],
            open_token=new_token() if setup.has_open_link else None,
            listener_cap=setup.cap,
            **setup.model_dump(include=SETTINGS),
        )
        study.batches.set({condition.batch for condition in design.conditions if condition.batch})
        _store_trials(study, design, _store_conditions(study, design))
        if not setup.has_open_link:
            Listener.objects.bulk_create(
                Listener(study=study, number=number, label=name or "")
                for number, name in zip_longest(range(1, setup.listeners + 1), setup.names)
            )
        return study


def _store_conditions(study: Study, design: Design) -> dict[ConditionDraft, Condition]:
    rows = {
        draft: Condition(
            study=study,
            name=draft.name,
            candidate_id=draft.candidate,
            batch_number=draft.batch,
            role=draft.role,
            method=draft.method,
            low_scorer=draft.low_scorer,
            level_gap=0,
        )
        for draft in design.conditions
    }
    for trial in design.trials:
        for condition in trial.conditions:
            row = rows[condition]
            row.level_gap = max(row.level_gap or 0, trial.level_gap)
    Condition.objects.bulk_create(rows.values())
    return rows


def _store_trials(study: Study, design: Design, conditions: dict[ConditionDraft, Condition]) -> None:
    blocks = {
        name: Block(
            study=study, method=name, settings=design.settings.get(name, {}), position=METHODS[name].stage
        )
        for name in dict.fromkeys(draft.method for draft in design.trials)
    }
    Block.objects.bulk_create(blocks.values())
    rows: dict[TrialDraft, Trial] = {}
    # A repeat can name its original only once that has an id.
    for wave in ([d for d in design.trials if not d.original], [d for d in design.trials if d.original]):
        for draft in wave:
            rows[draft] = Trial(
                block=blocks[draft.method],
                condition=conditions[draft.condition] if draft.condition else None,
                original=rows[draft.original] if draft.original else None,
                **{name: getattr(draft, name) for name in COPIED},
            )
        Trial.objects.bulk_create(rows[draft] for draft in wave)
    Stimulus.objects.bulk_create(
        Stimulus(
            trial=row,
            index=index,
            condition=conditions[clip.system] if clip.system else None,
            clip_id=clip.audio.hash,
            name=clip.audio.name,
            gain=clip.gain,
            frames=clip.frames,
        )
        for draft, row in rows.items()
        for index, clip in enumerate(draft.stimuli)
    )
