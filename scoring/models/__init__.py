from scoring.models.batches import Batch, Candidate, Confirmation, Refutation, Render
from scoring.models.clips import Clip
from scoring.models.concepts import Concept, Revision, SignOff
from scoring.models.screens import Screen

__all__ = [
    "Batch",
    "Candidate",
    "Clip",
    "Concept",
    "Confirmation",
    "Refutation",
    "Render",
    "Revision",
    "Screen",
    "SignOff",
]
