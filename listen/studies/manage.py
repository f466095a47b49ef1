"""Running a study: its listeners and their plans, exclusions, and closing it."""

from collections.abc import Mapping, Sequence
from random import Random

from django.db import transaction
from django.db.models import Count, Max
from django.utils import timezone

from listen.design.order import Outline, listener_order
from listen.design.subsets import listener_share
from listen.models import Listener, Session, Study
from listen.results.eligibility import counted_sessions, is_provisional
from listen.sentinels.status import weigh_evidence
from listen.studies.options import MAX_PERSONAL_LINKS
from scoring.actor import Actor
from scoring.inputs.errors import InputError


def plan_for(listener: Listener, attempt: int) -> list[tuple[int, list[int]]]:
    """A session's plan: the same whenever it is asked for, and another for each listener and attempt."""
    study = listener.study
    columns = ("pk", "block__method", "role", "condition", "original", "expected", "item", Count("stimuli"))
    trials = [Outline(*row) for row in study.trials.values_list(*columns, "block__position").order_by("pk")]
    rng = Random(f"{study.seed}/{listener.number}/{attempt}")
    return listener_order(listener_share(trials, study.subset, listener.number), rng)


@transaction.atomic
def add_listener(
    study: Study,
    *,
    label: str = "",
    external_id: str = "",
    parameters: Mapping[str, str] | None = None,
    joined: bool = False,
) -> Listener:
    """The next listener, or the one who already has this external id. The plan stays as it is."""
    _lock(study)
    if external_id and (known := study.listeners.filter(external_id=external_id).first()):
        return known
    number = (study.listeners.aggregate(last=Max("number"))["last"] or 0) + 1
    return study.listeners.create(
        number=number, label=label, external_id=external_id, parameters=dict(parameters or {}), joined=joined
    )


@transaction.atomic
def add_links(study: Study, labels: Sequence[str], *, spare: bool = False) -> list[Listener]:
    """A personal link for each label, which may be empty.

    Each adds one to the planned listeners, unless it is a spare for someone who dropped out. A plan that has
    been met never grows, or a researcher could add listeners until the verdict pleased.
    """
    _lock(study)
    _require_running(study)
    if len(labels) > MAX_PERSONAL_LINKS or any(len(label) > 200 for label in labels):
        raise InputError(f"Add at most {MAX_PERSONAL_LINKS:,} links at once, named in up to 200 characters.")
    if not spare and plan_follows_links(study):
        study.planned_listeners += len(labels)
        study.save(update_fields=["planned_listeners"])
    return [add_listener(study, label=label) for label in labels]


def plan_follows_links(study: Study) -> bool:
    """An open study's number was stated, a sentinel has one listener, and fixed verdicts stay fixed."""
    if study.open_token or study.kind == Study.Kind.SENTINEL:
        return False
    return is_provisional(study, counted_sessions([study]).count())


def close_study(study: Study) -> None:
    """Take no more answers, and fix the verdicts on those who have finished. It cannot be undone."""
    Study.objects.filter(pk=study.pk, closed=None).update(closed=timezone.now())
    study.refresh_from_db()


@transaction.atomic
def exclude_session(session: Session, *, actor: Actor, reason: str) -> None:
    """Keep the session, but count it for nothing. The first reason given stands."""
    if not reason.strip():
        raise InputError("Give the reason for excluding the session. It is kept with the answers.")
    unexcluded = Session.objects.filter(pk=session.pk, excluded_reason="")
    unexcluded.update(excluded_reason=reason.strip(), excluded_by=actor.name[:200])
    session.refresh_from_db()
    weigh_evidence(session.listener.study_id)


@transaction.atomic
def offer_retake(listener: Listener) -> Session:
    """After a void session, the listener's link opens a new one in a fresh order."""
    _lock(listener.study)
    _require_running(listener.study)
    last = listener.sessions.order_by("attempt").last()
    if not (last and last.void_reason):
        raise InputError(f"{listener.name}'s latest session is not void, so there is nothing to retake.")
    return listener.sessions.create(attempt=last.attempt + 1, plan=plan_for(listener, last.attempt + 1))


@transaction.atomic
def erase_listener(listener: Listener) -> None:
    """Delete the listener's link, ids, sessions and answers for good.

    A personal link that was never used gives up its place in the plan, unless a spare link can take it.
    """
    study, is_unused = listener.study, not listener.sessions.exists()
    _lock(study)
    listener.delete()
    weigh_evidence(study.pk)
    is_short = study.listeners.count() < study.planned_listeners
    if is_unused and is_short and study.planned_listeners > 1 and plan_follows_links(study):
        study.planned_listeners -= 1
        study.save(update_fields=["planned_listeners"])


def usable_links(study: Study) -> list[str]:
    """Those that start a session, or resume one."""
    if study.open_link:
        return [study.open_link]
    # A listener with no session has no finishing time either.
    return [listener.link for listener in study.listeners.filter(sessions__finished=None).distinct()]


def describe(study: Study) -> dict[str, object]:
    links = [listener.link for listener in study.listeners.filter(joined=False)]
    return {
        "study": study.pk,
        "title": study.title,
        "kind": study.kind,
        "simulated": study.simulated,
        "trials": study.trial_count,
        "minutes": study.minutes,
        "conditions": list(study.conditions.values_list("name", flat=True)),
        "planned_listeners": study.planned_listeners,
        "link": next(iter(usable_links(study) or links), None),
        "links": links,
        "notes": study.notes,
    }


def _lock(study: Study) -> None:
    """Wait for others who are changing this study, and read what they changed."""
    study.refresh_from_db(from_queryset=Study.objects.select_for_update(no_key=True))


def _require_running(study: Study) -> None:
    if not study.takes_listeners:
        state = "for simulated listeners" if study.simulated else "closed"
        raise InputError(f"Study {study.pk} is {state}. Make a new study.")
