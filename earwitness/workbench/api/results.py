"""API calls that read batches and confirmations. Their JSON is the commands' own, as it stands."""

from typing import Annotated, Any

from django.http import JsonResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Router

from earwitness.workbench.api import schemas
from earwitness.workbench.api.calls import Call, replies
from scoring.batches.schemas import BatchJson, ConfirmationJson, batch_json, confirmation_json
from scoring.models import Batch, Confirmation

router = Router()
PAGE = 100


@router.get("/batches", response=replies(list[schemas.BatchSummary]))
def list_batches(
    request: Call, concept: Annotated[str, Query(pattern="^[^\\x00]*$")] = "", before: int = 0
) -> list[dict[str, Any]]:
    """The newest 100. For the next 100, give the last one's number as `before`."""
    rows = Batch.objects.order_by("-pk")
    if concept:
        rows = rows.filter(concept__name__iexact=concept)
    if before:
        rows = rows.filter(pk__lt=before)
    fields = rows.values_list("pk", "name", "concept__name", "created")[:PAGE]
    return [dict(zip(schemas.BatchSummary.model_fields, row, strict=True)) for row in fields]


@router.get("/batches/{batch}", response=replies(BatchJson))
def read_batch(request: Call, batch: int, rungs: bool = False) -> JsonResponse:
    """What `earwitness score --json` prints. With `rungs`, also every clip's measures."""
    return JsonResponse(batch_json(get_object_or_404(Batch, pk=batch), rungs=rungs))


@router.get("/confirmations/{confirmation}", response=replies(ConfirmationJson))
def read_confirmation(request: Call, confirmation: int) -> JsonResponse:
    """What `earwitness confirm --json` prints."""
    return JsonResponse(confirmation_json(get_object_or_404(Confirmation, pk=confirmation)))
