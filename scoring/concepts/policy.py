"""The optimizer does not grade its own homework: sign-off, and neutral captions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from django.db import transaction
from django.db.models import QuerySet

from scoring.actor import Actor
from scoring.contract.judging.findings import NO_NEUTRAL_CAPTIONS
from scoring.inputs.errors import InputError, suggestion
from scoring.models import Batch, Concept, SignOff
from scoring.renders import names
lazy from scoring.contract.sweep import Sweep

# A superseded batch's wording was approved, and then another's.
Approval = Literal["approved", "waiting", "superseded"]

MAX_NEUTRAL_CAPTIONS = 20
MAX_PROMPT = 10_000


class ResearchersOnly(InputError):
    """A token asked for something that would let the optimizer change how it is graded."""


def require_researcher(actor: Actor, action: str) -> None:
    if actor.is_token:
        raise ResearchersOnly(f"A token cannot {action}. Ask a researcher.")


def find_concept(name: str) -> Concept:
    if concept := Concept.objects.filter(name__iexact=name).first():
        return concept
    advice = suggestion(name, Concept.objects.values_list("name", flat=True))
    raise InputError(f"There is no concept {name!r}.{advice or ' `earwitness concept` lists them.'}")


@dataclass(frozen=True)
class CaptionChange:
    side: str
    approved: str | None  # None: there is no such caption
    brought: str | None


def approval(batch: Batch) -> Approval:
    """Read afresh, since the batch's row may have been read before a sign-off."""
    return _approvals(Batch.objects.filter(pk=batch.pk)).get(batch.pk, "waiting")


def captions_approved(batch: Batch) -> bool:
    """Whether the batch may be promoted."""
    return approval(batch) == "approved"


def require_approved(batch: Batch) -> None:
    if (state := approval(batch)) == "superseded":
        raise InputError(
            f"Batch {batch.pk}'s wording was superseded by a later sign-off, so it cannot be promoted. "
            "Promote a batch that has the concept's approved captions."
        )
    if state == "waiting":
        raise InputError(
            f"Batch {batch.pk} waits for a researcher's sign-off. "
            "Read what it changes on the concept's page, sign it off, and promote again."
        )


def notes_of(batch: Batch) -> list[str]:
    """Its own, and what only its concept's present state can tell."""
    notes: list[str] = batch.notes
    if batch.revision_id and Concept.objects.filter(batches=batch, neutral_captions={}).exists():
        return [*notes, NO_NEUTRAL_CAPTIONS]
    return notes


def caption_diff(batch: Batch) -> list[CaptionChange]:
    """Empty if the captions are approved, and also if a token brought a new concept without any."""
    approved = Concept.objects.get(pk=batch.require_concept().pk).approved_captions or {}
    changes = (
        CaptionChange(side, approved.get(side), batch.captions.get(side)) for side in ("plus", "minus")
    )
    return [change for change in changes if change.approved != change.brought]


def unsigned_batches() -> QuerySet[Batch]:
    """Those that wait for a researcher, newest first."""
    waiting = [pk for pk, state in _approvals(Batch.objects.all()).items() if state == "waiting"]
    return Batch.objects.filter(pk__in=waiting).select_related("concept").order_by("-pk")


def _approvals(batches: QuerySet[Batch]) -> dict[int, Approval]:
    signed: dict[int, list[dict[str, str]]] = {}
    sign_offs = SignOff.objects.filter(concept__in=batches.values("concept"))
    for concept, captions in sign_offs.values_list("concept", "captions"):
        signed.setdefault(concept, []).append(captions)
    rows = batches.exclude(concept=None).values_list(
        "pk",
        "concept",
        "concept__approved_captions",
        "sweep__concept__captions",
        "has_tokens_numbers",
        "has_unread_wording",
    )
    states: dict[int, Approval] = {}
    for pk, concept, approved, captions, has_numbers, is_unread in rows:
        if is_unread:
            states[pk] = "waiting"
        elif approved == (captions or {}):
            states[pk] = "waiting" if has_numbers else "approved"
        else:
            was_signed = approved is not None and (captions or {}) in signed.get(concept, [])
            states[pk] = "superseded" if was_signed else "waiting"
    return states


def is_wording_read(concept: Concept, spec: Sweep) -> bool:
    """Whether a researcher has written or signed off these labels and hints."""
    return bool(_worded_like(spec, concept.batches.filter(has_unread_wording=False)))


def _worded_like(spec: Sweep, batches: QuerySet[Batch]) -> list[int]:
    poles = [spec.concept.plus.model_dump(), spec.concept.minus.model_dump()]
    rows = batches.values_list("pk", "sweep__concept__plus", "sweep__concept__minus")
    return [pk for pk, *theirs in rows if theirs == poles]


@transaction.atomic
def sign_off(batch: Batch, *, actor: Actor) -> None:
    """Make its captions, or its lack of any, the approved ones, and accept its labels, hints and numbers."""
    require_researcher(actor, "sign off captions")
    concept = Concept.objects.select_for_update().get(pk=batch.require_concept().pk)
    if concept.approved_captions != batch.captions:
        SignOff.objects.create(concept=concept, captions=batch.captions, researcher=actor.name)
        concept.approved_captions = batch.captions
        concept.save(update_fields=["approved_captions"])
    Batch.objects.filter(pk=batch.pk).update(has_tokens_numbers=False)
    read = [batch.pk, *_worded_like(batch.spec, concept.batches.filter(has_unread_wording=True))]
    Batch.objects.filter(pk__in=read).update(has_unread_wording=False)
    batch.concept = concept


def set_neutral_captions(concept: Concept, captions: Mapping[str, str], *, actor: Actor) -> None:
    """Replace the prompts, by name, that a winner must also hold on. A name goes into folder names."""
    require_researcher(actor, "set neutral captions")
    if len(captions) > MAX_NEUTRAL_CAPTIONS:
        raise InputError(f"A concept can have at most {MAX_NEUTRAL_CAPTIONS} neutral captions.")
    try:
        tidy = {names.check_folder_name(name): prompt.strip() for name, prompt in captions.items()}
    except ValueError as error:
        raise InputError(f"Neutral captions: {error}") from error
    if len(set(map(names.name_key, tidy))) < len(captions):
        raise InputError(
            "Two neutral captions have the same name. Give each its own, whatever the letter case."
        )
    for name, prompt in tidy.items():
        if not 0 < len(prompt) <= MAX_PROMPT or "\0" in prompt:
            raise InputError(
                f"The neutral caption {name!r} needs a prompt, of up to {MAX_PROMPT:,} characters."
            )
    concept.neutral_captions = tidy
    concept.save(update_fields=["neutral_captions"])
