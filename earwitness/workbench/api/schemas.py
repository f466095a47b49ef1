"""The shapes of the API's requests and replies. Those of batches are in `scoring.batches.schemas`."""

from datetime import datetime
from typing import Annotated, Literal

from django.conf import settings
from django.urls import reverse
from ninja import Schema
from pydantic import BaseModel, ConfigDict, Field, model_validator

from earwitness.jobs.listing import MAX_FILES
from earwitness.models.jobs import JobState
from listen.models import Sentinel

SHA256_PATTERN = r"^[0-9a-f]{64}$"
Sha256 = Annotated[str, Field(pattern=SHA256_PATTERN)]
Files = Annotated[dict[str, Sha256], Field(max_length=MAX_FILES, fail_fast=True)]
Name = Annotated[str, Field(max_length=200)]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, from_attributes=True)


class Payload(Shape):
    @model_validator(mode="before")
    @classmethod
    def _first_unknown_key(cls, data: object) -> object:
        """pydantic would word an error for each, however many there are."""
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"{key[:60]!r} is not known. The keys are: {', '.join(cls.model_fields)}")
        return data


class Refusal(Shape):
    problems: list[str]
    """Each names a file or a field, and the fix."""


class TokenName(Shape):
    name: str


class Hashes(Payload):
    hashes: list[Sha256] = Field(max_length=MAX_FILES, fail_fast=True)


class SweepFiles(Payload):
    sweep: str = Field(min_length=1, examples=["sweep.yaml"])
    """The sweep file's path, among `files`."""
    files: Files
    """Each file's SHA-256, by its relative path."""


class Surveying(Schema):
    pattern: str = Field("", examples=["{seed}/{variant}/alpha_{scale}.wav"])
    zeros: str = ""
    measure: str = ""
    step: str = ""
    keep: str = ""
    may_move: str = Field("", examples=["onset,envelope"])
    intended: str = Field("", examples=["centroid=1"])
    level_axis: bool = False
    plus: str = ""
    minus: str = ""
    name: str = ""


class Confirming(Payload):
    name: Name
    sweep: str = ""
    """The sweep file's path. Without one, `files` are bare folders of renders."""
    files: Files = {}
    """Later renders. Without any, the clips that came with the batch are used."""


class Promoting(Payload):
    names: list[Name] = Field([], max_length=100)
    """By default, the best candidate that passed and was not refuted."""


class JobJson(Shape):
    job: int = Field(validation_alias="pk")
    state: JobState
    """`refused`: fix the input, unless it was cancelled. `failed`: the server's fault."""
    step: str
    """`unpacking`, `checking` or `measuring`, which `done` and `total` count through."""
    done: int
    total: int
    lacks_worker: bool
    """It waits, and no worker is running."""
    problems: list[str]
    notes: list[str]
    """Such as which of the files were passed over."""
    needs_revision: bool
    """It was refused because it differs from its concept's frozen measurement."""
    batch: int | None = Field(validation_alias="batch_id")
    confirmation: int | None = Field(validation_alias="confirmation_id")


class BatchSummary(Shape):
    batch: int
    sweep: str
    concept: str | None
    """A survey has none."""
    created: datetime


class SentinelJson(Schema):
    study: int = Field(validation_alias="study_id")
    batch: int = Field(validation_alias="batch_id")
    concept: str = Field(validation_alias="batch.concept.name")
    promoted: list[str]
    trials: int = Field(validation_alias="study.trial_count")
    simulated: bool = Field(validation_alias="study.simulated")
    link: str = Field(description="Opens the listening session, after a researcher's login.")

    @staticmethod
    def resolve_promoted(sentinel: Sentinel) -> list[str]:
        return [candidate.name for candidate in sentinel.promoted.all()]

    @staticmethod
    def resolve_link(sentinel: Sentinel) -> str:
        return settings.PUBLIC_URL + reverse("take-sentinel", args=[sentinel.study_id])


class CountJson(Shape):
    correct: int = Field(validation_alias="hits")
    trials: int


class ReadingJson(Shape):
    study: int
    batch: int
    finished: datetime
    promoted: CountJson
    low_scorers: CountJson
    evidence: float


class SentinelStateJson(Shape):
    concept: str
    state: Literal["ok", "watch", "alarm"]
    simulated: bool
    evidence: float
    """`watch` from 2, and `alarm` from 4."""
    promoted: CountJson
    low_scorers: CountJson
    fisher_p: float | None
    sentinels: list[ReadingJson] = Field(validation_alias="readings")
