"""The optimizer does not grade its own homework: captions, their sign-off, and a concept's history."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet

from scoring.actor import Actor
from scoring.contract.findings import NO_NEUTRAL_CAPTIONS
from scoring.inputs.errors import InputError, suggestion
from scoring.models import Batch, Candidate, Concept, Revision, SignOff
from scoring.renders import names

MAX_NEUTRAL_CAPTIONS = 20
MAX_PROMPT = 10_000
GOODHART_BATCHES = 3
ROUNDING = 1e-6  # a change smaller than this is no rise, and no shrinking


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


def captions_approved(batch: Batch) -> bool:
    """Whether the batch may be promoted."""
    return _approved(batch) == batch.captions


def notes_of(batch: Batch) -> list[str]:
    """Its own, and what only its concept's present state can tell."""
    notes: list[str] = batch.notes
    if batch.revision_id and Concept.objects.filter(batches=batch, neutral_captions={}).exists():
        return [*notes, NO_NEUTRAL_CAPTIONS]
    return notes


def caption_diff(batch: Batch) -> list[CaptionChange]:
    """Empty if the captions are approved, and also if a token brought a new concept without any."""
    approved = _approved(batch) or {}
    changes = (
        CaptionChange(side, approved.get(side), batch.captions.get(side)) for side in ("plus", "minus")
    )
    return [change for change in changes if change.approved != change.brought]


def _approved(batch: Batch) -> dict[str, str] | None:
    # Not through batch.concept, which may have been read before a sign-off.
    approved: dict[str, str] | None
    approved = Concept.objects.values_list("approved_captions", flat=True).filter(batches=batch).first()
    return approved


def unsigned_batches() -> QuerySet[Batch]:
    """Those that wait for a researcher, newest first. Captions that were once approved do not."""
    signed: dict[int, list[dict[str, str]]] = {}
    for concept, captions in SignOff.objects.values_list("concept_id", "captions"):
        signed.setdefault(concept, []).append(captions)
    rows = Batch.objects.exclude(concept=None).values_list(
        "pk", "concept_id", "concept__approved_captions", "sweep__concept__captions"
    )
    waiting = [
        pk
        for pk, concept, approved, captions in rows
        if approved is None or (captions or {}) not in [approved, *signed.get(concept, [])]
    ]
    return Batch.objects.filter(pk__in=waiting).select_related("concept").order_by("-pk")


@transaction.atomic
def sign_off(batch: Batch, *, actor: Actor) -> None:
    """Make this batch's captions, or its lack of any, the concept's approved ones."""
    require_researcher(actor, "sign off captions")
    concept = Concept.objects.select_for_update().get(pk=batch.require_concept().pk)
    if concept.approved_captions != batch.captions:
        SignOff.objects.create(concept=concept, captions=batch.captions, researcher=actor.name)
        concept.approved_captions = batch.captions
        concept.save(update_fields=["approved_captions"])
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


def revisions(concept: Concept) -> QuerySet[Revision]:
    """Oldest first, each with `holdout_uses`: how many candidates have been tried on its holdout seeds."""
    used = Q(batches__candidates__confirmations__used_holdout=True)
    uses = Count("batches__candidates", filter=used, distinct=True) + F("deleted_holdout_uses")
    return concept.revisions.annotate(holdout_uses=uses).order_by("number")


@dataclass(frozen=True)
class HistoryPoint:
    """A batch, told through its best candidate. It has none if no candidate passed."""

    batch: int
    name: str
    created: datetime
    revision: int | None  # its number
    best: str | None
    score: float | None
    margins: dict[str, float]
    goodhart: list[str]  # the gates whose margins shrank while the best score rose, up to this batch


def history(concept: Concept) -> list[HistoryPoint]:
    """Oldest first."""
    leaders = Candidate.objects.filter(batch__concept=concept, rank=1)
    best = {row[0]: row[1:] for row in leaders.values_list("batch_id", "name", "score", "margins")}
    batches = concept.batches.order_by("pk").values_list("pk", "name", "created", "revision__number")
    points = []
    # Scores compare only within a revision, and a batch with no passed candidate does not end a walk.
    runs: dict[int | None, list[HistoryPoint]] = {}
    for pk, name, created, revision in batches:
        leader, score, margins = best.get(pk, (None, None, {}))
        point = HistoryPoint(pk, name, created, revision, leader, score, margins, [])
        if leader is not None:
            runs.setdefault(revision, []).append(point)
            point = replace(point, goodhart=_goodhart_gates(runs[revision][-GOODHART_BATCHES:]))
        points.append(point)
    return points


def _goodhart_gates(run: list[HistoryPoint]) -> list[str]:
    steps = list(pairwise(run))
    if len(run) < GOODHART_BATCHES or any((b.score or 0) <= (a.score or 0) + ROUNDING for a, b in steps):
        return []
    shared = set.intersection(*(set(point.margins) for point in run))
    return [
        gate for gate in sorted(shared) if all(b.margins[gate] < a.margins[gate] - ROUNDING for a, b in steps)
    ]
