"""Batches and confirmations as JSON: what `--json` prints, the API replies, and its reference describes."""

from dataclasses import dataclass, field, replace
from typing import Any

from scoring.concepts import policy
from scoring.contract.results import CandidateResult, ConfirmResult, ConfirmStatus, SweepResult, to_json
from scoring.models import Batch, Confirmation


@dataclass(frozen=True, kw_only=True)
class CandidateJson(CandidateResult):
    confirmation: ConfirmStatus | None = None  # the latest attempt's


@dataclass(frozen=True, kw_only=True)
class Filing:
    """What storing a result adds to it."""

    batch: int
    concept: str | None  # a survey has none
    revision: int | None
    host: str
    captions_approved: bool  # until a researcher signs the batch off, it cannot be promoted


@dataclass(frozen=True, kw_only=True)
class BatchJson(SweepResult, Filing):
    """Its contract may add keys, to the batch and to each candidate."""

    candidates: list[CandidateJson] = field(default_factory=list)  # type: ignore[assignment]


@dataclass(frozen=True, kw_only=True)
class ConfirmationJson(ConfirmResult):
    batch: int
    candidate: str
    attempt: int


def batch_json(batch: Batch, *, rungs: bool = False) -> dict[str, Any]:
    """With `rungs`, it also holds every clip's measures and the null's percentiles."""
    filing = Filing(
        batch=batch.pk,
        concept=batch.concept.name if batch.concept else None,
        revision=batch.revision.number if batch.revision else None,
        host=batch.spec.host,
        captions_approved=policy.captions_approved(batch),
    )
    data: dict[str, Any] = vars(filing) | to_json(replace(batch.overall, notes=policy.notes_of(batch)))
    if not rungs:
        data.pop("zero_clips", None)
        (data["null"] or {}).pop("percentiles", None)
    # They are stored as JSON already, and a wide batch has too many to read and write again.
    data["candidates"] = [
        {key: value for key, value in candidate.detail.items() if rungs or key != "rungs"}
        | {"confirmation": candidate.confirmation_status}
        for candidate in batch.candidates.prefetch_related("confirmations")
    ]
    return data


def confirmation_json(confirmation: Confirmation) -> dict[str, Any]:
    candidate = confirmation.candidate
    attempt = candidate.confirmations.filter(pk__lte=confirmation.pk).count()
    whole = ConfirmationJson(
        **vars(confirmation.result), batch=candidate.batch_id, candidate=candidate.name, attempt=attempt
    )
    data: dict[str, Any] = to_json(whole)
    return data
