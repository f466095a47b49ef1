"""Making a study of the candidates of scored batches."""

from collections.abc import Sequence
from dataclasses import replace

from listen.design.candidates import default_choice, named
from listen.design.controls import HEADPHONE_TRIAL
from listen.design.sliders import full_study
from listen.design.trials import Design
from listen.models import Study
from listen.studies import candidates
from listen.studies.options import Setup
from listen.studies.records import store_study
from scoring.actor import Actor
from scoring.inputs.errors import InputError
from scoring.models import Batch

MAX_CANDIDATES = 100


def design_study(batches: Sequence[Batch], names: Sequence[str] | None, setup: Setup) -> Design:
    """Without `names`, each batch gives its default six. A name may be narrowed to a batch, as `3:cos`."""
    offered = {batch: candidates.contenders(batch) for batch in batches}
    if names:
        chosen = named([contender for group in offered.values() for contender in group], names)
    else:
        chosen = [contender for group in offered.values() for contender in default_choice(group)]
    if len(chosen) > MAX_CANDIDATES:
        raise InputError(f"A study takes at most {MAX_CANDIDATES} candidates, not {len(chosen)}. Split it.")
    heard = {contender.batch for contender in chosen}
    references = {batch.pk: candidates.references(batch) for batch in offered if batch.pk in heard}
    design = full_study(chosen, references, as_rendered=setup.as_rendered, seed=setup.seed)
    return replace(design, trials=design.trials + [HEADPHONE_TRIAL] * setup.headphone_check)


def create_study(
    batches: Sequence[Batch],
    *,
    actor: Actor,
    names: Sequence[str] | None = None,
    simulated: bool = False,
    setup: Setup | None = None,
) -> Study:
    setup = setup or Setup()
    design = design_study(batches, names, setup)
    heard = {condition.batch for condition in design.conditions}
    title = " + ".join(dict.fromkeys(batch.name for batch in batches if batch.pk in heard))
    return store_study(design, setup, kind=Study.Kind.FULL, title=title, actor=actor, simulated=simulated)
