"""Making a study of the candidates of scored batches."""

from collections.abc import Sequence

from django.utils import translation

from listen.design.candidates import default_choice, named
from listen.design.sliders import full_study
from listen.models import Study
from listen.studies import candidates
from listen.studies.options import Setup
from listen.studies.proposal import Proposal
from scoring.actor import Actor
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError
from scoring.models import Batch

MAX_CANDIDATES = 100


@unless_deleted
def propose_sliders(batches: Sequence[Batch], names: Sequence[str] | None, setup: Setup) -> Proposal:
    """Without `names`, each batch gives its default six. A name may be narrowed to a batch, as `3:cos`."""
    with translation.override(setup.language):  # the questions are worded here, around the concept's labels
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
    title = " + ".join(dict.fromkeys(batch.name for batch in batches if batch.pk in heard))
    return Proposal(design, setup, Study.Kind.FULL, title)


def create_study(
    batches: Sequence[Batch],
    *,
    actor: Actor,
    names: Sequence[str] | None = None,
    simulated: bool = False,
    setup: Setup | None = None,
) -> Study:
    return propose_sliders(batches, names, setup or Setup()).store(actor, simulated=simulated)
