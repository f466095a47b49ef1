"""Running a study: its listeners, exclusions, and closing it."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone

from listen.models import Listener, Presentation, Response, Session, Study
from listen.results.screening import screen_panel
from listen.sentinels.status import weigh_evidence
from listen.studies.dealing import plan_for
from listen.studies.options import MAX_PERSONAL_LINKS
from listen.studies.scrubbing import scrub_on_commit
from scoring.actor import Actor
from scoring.clips.store import free_clips
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError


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
    study.lock()
    if external_id and (known := study.listeners.filter(external_id=external_id).first()):
        return known
    number = (study.listeners.aggregate(last=Max("number"))["last"] or 0) + 1
    return study.listeners.create(
        number=number, label=label, external_id=external_id, parameters=dict(parameters or {}), joined=joined
    )


@unless_deleted
@transaction.atomic
def add_links(study: Study, labels: Sequence[str], *, spare: bool = False) -> list[Listener]:
    """A personal link for each label, which may be empty.

    Links first refill the places that have been vacated. Each further one adds to the
    planned listeners, unless it is a spare for someone who dropped out.
    """
    study.lock()
    _require_running(study)
    if len(labels) > MAX_PERSONAL_LINKS or any(len(label) > 200 for label in labels):
        raise InputError(f"Add at most {MAX_PERSONAL_LINKS:,} links at once, named in up to 200 characters.")
    if not spare and plan_follows_links(study):
        study.planned_listeners += max(0, len(labels) - max(0, _vacancies(study)))
        study.save(update_fields=["planned_listeners"])
        screen_panel(study.pk)
    return [add_listener(study, label=label) for label in labels]


def plan_follows_links(study: Study) -> bool:
    """An open study's number was stated, and a sentinel has one listener.

    A plan that was ever met never changes, or a researcher could add listeners until the verdict pleased.
    """
    return not (study.open_token or study.kind == Study.Kind.SENTINEL or study.closed or _was_met(study))


def _was_met(study: Study) -> bool:
    """Excluding a session afterwards does not undo it."""
    valid = study.listeners.filter(sessions__finished__isnull=False, sessions__void_reason="")
    return study.plan_met or valid.distinct().count() >= study.planned_listeners


def _remember_plan(study: Study) -> None:
    """Before the panel shrinks. In MUSHRA, one listener's going can get others screened out too."""
    if _was_met(study):
        study.plan_met = True
        study.save(update_fields=["plan_met"])


def _vacancies(study: Study) -> int:
    """Places in the plan that nobody holds: a void or excluded session, or a refusal, gives its place up."""
    in_play = Q(sessions=None, declined=None) | Q(sessions__void_reason="", sessions__excluded_reason="")
    return study.planned_listeners - study.listeners.filter(in_play).distinct().count()


@unless_deleted
def rename_study(study: Study, title: str) -> None:
    title = " ".join(title.split())
    if not 0 < len(title) <= 200 or "\0" in title:
        raise InputError("Give the study a title of up to 200 characters.")
    study.title = title
    study.save(update_fields=["title"])


@unless_deleted
def delete_study(study: Study) -> None:
    """With its listeners and answers, and the clips that nothing else uses."""
    if study.kind == Study.Kind.SENTINEL:
        raise InputError(f"Study {study.pk} is the record of a promotion, and goes only with its batch.")
    with transaction.atomic():
        study.lock()
        list(study.trials.select_for_update(of=["self"]).values("pk"))  # an answer in flight ends first
        hashes = set(study.trials.values_list("stimuli__clip", flat=True))
        # From the leaves up, or Django would read every response to see whether it may go.
        Response.objects.filter(presentation__trial__block__study=study).delete()
        Presentation.objects.filter(trial__block__study=study).only("pk").delete()
        study.delete()
        scrub_on_commit()
    free_clips(filter(None, hashes))


@unless_deleted
def close_study(study: Study) -> None:
    """Take no more answers, and fix the verdicts on those who have finished. It cannot be undone."""
    Study.objects.filter(pk=study.pk, closed=None).update(closed=timezone.now())
    study.refresh_from_db()
    screen_panel(study.pk)


@unless_deleted
@transaction.atomic
def exclude_session(session: Session, *, actor: Actor, reason: str) -> None:
    """Keep the session, but count it for nothing. The first reason given stands."""
    if not reason.strip():
        raise InputError("Give the reason for excluding the session. It is kept with the answers.")
    unexcluded = Session.objects.filter(pk=session.pk, excluded_reason="")
    unexcluded.update(excluded_reason=reason.strip(), excluded_by=actor.name[:200])
    session.refresh_from_db()
    _remember_plan(session.listener.study)
    _panel_changed(session.listener.study_id)


@unless_deleted
@transaction.atomic
def offer_retake(listener: Listener) -> Session:
    """After a void session, the listener's link opens a new one in a fresh order."""
    listener.study.lock()
    _require_running(listener.study)
    last = listener.latest_session()
    if not (last and last.void_reason):
        raise InputError(f"{listener.name}'s latest session is not void, so there is nothing to retake.")
    return listener.sessions.create(attempt=last.attempt + 1, plan=plan_for(listener, last.attempt + 1))


@transaction.atomic
def erase_listener(listener: Listener) -> None:
    """Delete the listener's link, ids, sessions and answers for good.

    Until somebody has finished, a personal link that was never used gives up its place in the plan, unless a
    spare can take it. Later it would let a researcher end the study at a verdict that pleased.
    """
    study, is_unused = listener.study, not listener.sessions.exists()
    study.lock()
    _remember_plan(study)
    listener.delete()
    scrub_on_commit()
    _panel_changed(study.pk)
    has_results = study.listeners.filter(sessions__finished__isnull=False).exists()
    if is_unused and not has_results and _vacancies(study) > 0 and plan_follows_links(study):
        study.planned_listeners = max(1, study.planned_listeners - 1)
        study.save(update_fields=["planned_listeners"])


def usable_links(study: Study) -> list[str]:
    """Those that start a session, or resume one."""
    if study.open_link:
        return [study.open_link]
    unfinished = Q(sessions=None) | Q(sessions__finished=None, sessions__excluded_reason="")
    return [listener.link for listener in study.listeners.filter(unfinished, declined=None).distinct()]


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


def _panel_changed(study: int) -> None:
    screen_panel(study)
    weigh_evidence(study)


def _require_running(study: Study) -> None:
    if not study.takes_listeners:
        state = "for simulated listeners" if study.simulated else "closed"
        raise InputError(f"Study {study.pk} is {state}. Make a new study.")
