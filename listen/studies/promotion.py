"""Promoting candidates, which makes the short study that keeps their score honest."""

import hashlib
from collections.abc import Sequence

from django.db import IntegrityError, transaction

from listen.design.candidates import LOW_SHARE, Contender, is_low, named, sentinel_low_scorers, with_ladders
from listen.design.sliders import PROMOTED_TRIALS, sentinel_study
from listen.models import Sentinel, Study
from listen.notes import note
from listen.studies import candidates
from listen.studies.manage import add_listener
from listen.studies.options import Setup
from listen.studies.proposal import Proposal
from scoring.actor import Actor
from scoring.concepts.policy import require_approved
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError
from scoring.models import Batch
from scoring.webhook import notify


@unless_deleted
def promote(
    batch: Batch, *, actor: Actor, names: Sequence[str] | None = None, simulated: bool = False
) -> Sentinel:
    """The one sentinel of this batch and these candidates, made if there is none yet."""
    contenders = candidates.contenders(batch, scored_only=True)
    promoted = _promoted(batch, contenders, names)
    # A simulated sentinel is closed to people, so it must not stand in for theirs.
    key = hashlib.sha256(repr((sorted(c.id for c in promoted), simulated)).encode()).hexdigest()
    existing = Sentinel.objects.filter(batch=batch, promoted_key=key)
    if sentinel := existing.first():
        return _with_link(sentinel)
    try:
        return _create(batch, key, promoted, contenders, actor=actor, simulated=simulated)
    except IntegrityError:
        if sentinel := existing.first():  # another request was quicker
            return sentinel
        raise


def _promoted(batch: Batch, contenders: list[Contender], names: Sequence[str] | None) -> list[Contender]:
    batch.require_concept()
    if not batch.rules.has_gates:
        raise InputError(f"Batch {batch.pk} is stored for listening only, with no gates to pass.")
    require_approved(batch)
    fit = list(batch.candidates.promotable().order_by("rank").values_list("pk", flat=True))
    if not names:
        if not fit:
            raise InputError(f"Batch {batch.pk} has no candidate that passed and was not refuted.")
        return [contender for contender in contenders if contender.id == fit[0]]
    chosen = named(contenders, names)
    if unfit := [_why_unfit(contender) for contender in chosen if contender.id not in fit]:
        raise InputError(*unfit)
    if len(chosen) > PROMOTED_TRIALS:
        raise InputError(f"A sentinel can ask about {PROMOTED_TRIALS} candidates at most. Promote fewer.")
    return chosen


def _why_unfit(contender: Contender) -> str:
    if contender.status == "passed":
        return f"{contender.name} was refuted in confirmation, so it cannot be promoted."
    gates = f" ({', '.join(contender.failed)})" if contender.failed else ""
    return f"{contender.name} is {contender.status}{gates}. Only a passed candidate can be promoted."


def _create(
    batch: Batch,
    key: str,
    promoted: list[Contender],
    contenders: list[Contender],
    *,
    actor: Actor,
    simulated: bool,
) -> Sentinel:
    score = min(contender.score or 0 for contender in promoted)
    rest = with_ladders([contender for contender in contenders if contender not in promoted])
    low = _low_scorers(batch, rest, score)
    discriminates = any(is_low(contender, score) for contender in low)
    setup = Setup()
    design = sentinel_study(promoted, low, seed=setup.seed)
    if not discriminates:
        design.notes.append(note("no low scorer"))
    elif low[0].batch != batch.pk:
        design.notes.append(note("borrowed", batch=low[0].batch))
    title = f"{batch.name}: {', '.join(contender.name for contender in promoted)}"
    proposal = Proposal(design, setup, Study.Kind.SENTINEL, title)
    with transaction.atomic():
        study = proposal.store(actor, simulated=simulated)
        sentinel = Sentinel.objects.create(
            batch=batch, study=study, promoted_key=key, discriminates=discriminates
        )
        sentinel.promoted.set(contender.id for contender in promoted)
        if not simulated:
            notify(
                "sentinel", f"A sentinel waits for a listener. Promoted in {title}.", f"/studies/{study.pk}/"
            )
    return sentinel


def _low_scorers(batch: Batch, own: list[Contender], promoted_score: float) -> list[Contender]:
    """The batch's own; else those of the latest earlier batch that has any; else the lowest that it has."""
    lowest = sentinel_low_scorers(own, promoted_score)
    if any(is_low(contender, promoted_score) for contender in lowest) or not batch.revision_id:
        return lowest
    earlier = Batch.objects.filter(
        revision=batch.revision_id, pk__lt=batch.pk, candidates__score__lt=LOW_SHARE * promoted_score
    )
    for lender in earlier.distinct().order_by("-pk").iterator():
        contenders = candidates.contenders(lender, scored_only=True)
        offered = [c for c in with_ladders(contenders) if is_low(c, promoted_score)]
        if offered:
            return sentinel_low_scorers(offered, promoted_score)
    return lowest


def _with_link(sentinel: Sentinel) -> Sentinel:
    """Its only listener may have been erased."""
    if not sentinel.study.listeners.exists():
        add_listener(sentinel.study)
    return sentinel
