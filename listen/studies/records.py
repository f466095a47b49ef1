"""A design, stored as a study."""

from django.db import transaction

from listen.design.subsets import workload
from listen.design.trials import ConditionDraft, Design, TrialDraft
from listen.models import Condition, Listener, Study, Trial
from listen.models.studies import new_token
from listen.studies.options import Setup
from scoring.actor import Actor


@transaction.atomic
def store_study(
    design: Design,
    setup: Setup,
    *,
    kind: Study.Kind,
    title: str,
    actor: Actor,
    simulated: bool = False,
) -> Study:
    """With its trials and its links. `title` serves where the researcher gave none."""
    load = workload(design)
    study = Study.objects.create(
        title=setup.title or title[:200],
        kind=kind,
        loudness_matched=design.loudness_matched,
        seed=design.seed,
        planned_listeners=setup.listeners,
        subset=design.subset,
        trial_count=load.trials,
        minutes=load.minutes,
        simulated=simulated,
        notes=design.notes,
        created_by=actor.name[:200],
        open_token=new_token() if setup.has_open_link else None,
        listener_cap=setup.cap,
        id_parameter=setup.id_parameter,
        consent=setup.consent,
        completion_code=setup.completion_code,
        completion_url=setup.completion_url,
        headphone_check=setup.headphone_check,
    )
    study.batches.set({condition.batch for condition in design.conditions if condition.batch})
    _store_trials(study, design.trials, _store_conditions(study, design))
    if not setup.has_open_link:
        Listener.objects.bulk_create(Listener(study=study, number=n + 1) for n in range(setup.listeners))
    return study


def _store_conditions(study: Study, design: Design) -> dict[ConditionDraft, Condition]:
    rows = {
        draft: Condition(
            study=study,
            name=draft.name,
            candidate_id=draft.candidate,
            batch_number=draft.batch,
            method=draft.method,
            low_scorer=draft.low_scorer,
            level_gap=0,
        )
        for draft in design.conditions
    }
    for trial in design.trials:
        if trial.condition:
            row = rows[trial.condition]
            row.level_gap = max(row.level_gap or 0, trial.level_gap)
    Condition.objects.bulk_create(rows.values())
    return rows


def _store_trials(
    study: Study, drafts: list[TrialDraft], conditions: dict[ConditionDraft, Condition]
) -> None:
    rows: dict[TrialDraft, Trial] = {}
    # A repeat can name its original only once that has an id.
    for wave in ([d for d in drafts if not d.original], [d for d in drafts if d.original]):
        for draft in wave:
            rows[draft] = _trial(study, draft)
            rows[draft].condition = conditions[draft.condition] if draft.condition else None
            rows[draft].original = rows[draft.original] if draft.original else None
        Trial.objects.bulk_create(rows[draft] for draft in wave)


def _trial(study: Study, draft: TrialDraft) -> Trial:
    fields: dict[str, object] = {}
    for name, slot in (("a", draft.a), ("b", draft.b)):
        if slot:
            fields |= {
                f"{name}_id": slot.audio.hash,
                f"{name}_name": slot.audio.name,
                f"{name}_gain": slot.gain,
                f"{name}_frames": slot.frames,
            }
    copied = ("method", "role", "question", "hint", "side", "seed", "expected")
    return Trial(study=study, **fields, **{name: getattr(draft, name) for name in copied})
