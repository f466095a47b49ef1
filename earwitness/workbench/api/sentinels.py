"""API calls that promote, and read what the sentinels say.

A token never gets a listener's link. The optimizer knows every clip, so with one it could answer its own
sentinel, always rightly, and no alarm would ever ring.
"""

from typing import Any

from django.shortcuts import get_object_or_404
from ninja import Router

from earwitness.workbench.api import schemas
from earwitness.workbench.api.calls import Call, replies
from listen.models import Sentinel
from listen.sentinels.status import ConceptState, concept_states, pending_sentinels
from listen.studies import promotion
from scoring.models import Batch, Concept

router = Router()


@router.post("/batches/{batch}/promote", response=replies(schemas.SentinelJson))
def promote(request: Call, batch: int, payload: schemas.Promoting = schemas.Promoting()) -> Sentinel:  # noqa: B008
    """Makes the batch's sentinel. Asking again for the same candidates returns the same one."""
    found = get_object_or_404(Batch, pk=batch)
    return promotion.promote(found, actor=request.auth.actor, names=payload.names)


@router.get("/sentinels/pending", response=replies(list[schemas.SentinelJson]))
def list_pending_sentinels(request: Call, simulated: bool = False) -> list[Sentinel]:
    """Those that still wait for a listener, oldest first."""
    pending = pending_sentinels().filter(study__simulated=simulated)
    return list(pending.prefetch_related("promoted"))


@router.get("/sentinels/states", response=replies(list[schemas.SentinelStateJson]))
def list_sentinel_states(request: Call, simulated: bool = False) -> list[dict[str, Any]]:
    """Every concept's evidence. Simulated listeners' is kept apart from people's."""
    states = {state.concept: state for state in concept_states() if state.simulated == simulated}
    return [
        _named(states.get(pk, ConceptState(pk, simulated)), name)
        for pk, name in Concept.objects.order_by("name").values_list("pk", "name")
    ]


@router.get("/alarms", response=replies(list[schemas.SentinelStateJson]))
def list_alarms(request: Call, simulated: bool = False) -> list[dict[str, Any]]:
    """The concepts whose score no longer picks what people hear. Only a researcher can clear an alarm."""
    return [state for state in list_sentinel_states(request, simulated) if state["state"] == "alarm"]


def _named(state: ConceptState, name: str) -> dict[str, Any]:
    figures = ("state", "simulated", "evidence", "promoted", "low_scorers", "fisher_p", "readings")
    return {"concept": name, **{key: getattr(state, key) for key in figures}}
