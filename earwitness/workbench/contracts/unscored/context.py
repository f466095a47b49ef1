"""A batch that is stored for listening has only its clips to show."""

from typing import Any

from scoring.models import Batch, Candidate


def batch_context(batch: Batch) -> dict[str, Any]:
    return {}


def candidate_context(candidate: Candidate) -> dict[str, Any]:
    return {}
