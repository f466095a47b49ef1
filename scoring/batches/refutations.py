"""A refutation follows a candidate's compare clips to every name and batch that has them."""

from typing import Any

from scoring.models import Batch, Candidate, Confirmation

EARLIER = "earlier attempt on these clips: "


def standing_refutation(candidate: Candidate) -> Confirmation | None:
    latest = Confirmation.objects.filter(candidate__fingerprint=candidate.fingerprint).last()
    return latest if latest and latest.status == "refuted" else None


def earlier_failures(refutation: Confirmation) -> list[dict[str, Any]]:
    failed = [check for check in refutation.checks if check["gate"]["state"] == "fail"]
    return [check | {"where": EARLIER + check["where"].removeprefix(EARLIER)} for check in failed]


def spread_refutations(batch: Batch) -> None:
    """Record each one that stands against the batch's clips on every passed candidate that lacks it."""
    tried = Confirmation.objects.values("candidate__fingerprint")
    for candidate in batch.candidates.filter(fingerprint__in=tried).defer("detail"):
        if refutation := standing_refutation(candidate):
            _spread(refutation, candidate.fingerprint)


def _spread(refutation: Confirmation, fingerprint: str) -> None:
    twins = Candidate.objects.filter(fingerprint=fingerprint, status="passed").defer("detail")
    for twin in twins.prefetch_related("confirmations"):
        if twin.confirmation_status != "refuted":
            twin.confirmations.create(
                status="refuted",
                checks=earlier_failures(refutation),
                used_holdout=False,
                asked_by=refutation.asked_by,
            )
