"""API calls that promote, and read what the sentinels say.

A token never gets a listener's link. The optimizer knows every clip, so with one it could answer its own
sentinel, always rightly, and no alarm would ever ring.
"""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from ninja import Router

from earwitness.workbench.api import schemas
from earwitness.workbench.api.calls import Call, replies
from listen.models import Sentinel
from listen.sentinels.status import ConceptState, concept_states, pending_sentinels
from listen.studies import manage, promotion
from scoring.models import Batch, Concept

router = Router()


@router.post("/batches/{batch}/promote", response=replies(schemas.Sentinel))
def promote(request: Call, batch: int, payload: schemas.Promoting = schemas.Promoting()) -> dict[str, Any]:  # noqa: B008
    """Makes the batch's sentinel. Asking again for the same candidates returns the same one."""
    found = get_object_or_404(Batch, pk=batch)
    return _describe(promotion.promote(found, actor=request.auth.actor, names=payload.names))


@router.get("/sentinels/pending", response=replies(list[schemas.Sentinel]))
def list_pending_sentinels(request: Call, simulated: bool = False) -> list[dict[str, Any]]:
    """Those that still wait for a listener, oldest first."""
    pending = pending_sentinels().filter(study__simulated=simulated)
    return [_describe(sentinel) for sentinel in pending.prefetch_related("promoted")]


@router.get("/sentinels/states", response=replies(list[schemas.SentinelState]))
def list_sentinel_states(request: Call, simulated: bool = False) -> list[dict[str, Any]]:
    """Every concept's evidence. Simulated listeners' is kept apart from people's."""
    states = {state.concept: state for state in concept_states() if state.simulated == simulated}
    return [
        _named(states.get(pk, ConceptState(pk, simulated)), name)
        for pk, name in Concept.objects.order_by("name").values_list("pk", "name")
    ]


@router.get("/alarms", response=replies(list[schemas.SentinelState]))
def list_alarms(request: Call, simulated: bool = False) -> list[dict[str, Any]]:
    """The concepts whose score no longer picks what people hear. Only a researcher can clear an alarm."""
    return [state for state in list_sentinel_states(request, simulated) if state["state"] == "alarm"]


def _named(state: ConceptState, name: str) -> dict[str, Any]:
    figures = ("state", "simulated", "evidence", "promoted", "low_scorers", "fisher_p", "readings")
    return {"concept": name, **{key: getattr(state, key) for key in figures}}


def _describe(sentinel: Sentinel) -> dict[str, Any]:
    return {
        "study": sentinel.study_id,
        "batch": sentinel.batch_id,
        "concept": sentinel.batch.require_concept().name,
        "promoted": [candidate.name for candidate in sentinel.promoted.all()],
        "trials": sentinel.study.trial_count,
        "simulated": sentinel.study.simulated,
        "link": settings.PUBLIC_URL + reverse("take-sentinel", args=[sentinel.study_id]),
    }


@require_safe
def take(request: HttpRequest, study: int) -> HttpResponse:
    """Where a token's link leads a researcher: to the test, or to its sessions if no link is left."""
    links = manage.usable_links(get_object_or_404(Sentinel, study=study).study)
    return redirect(links[0] if links else reverse("study", args=[study]))
