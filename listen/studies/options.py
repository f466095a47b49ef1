"""What a researcher decides about a study, apart from its clips."""

import secrets
from collections.abc import Mapping
from typing import Annotated, Self, TypeVar

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from pydantic import Field, StringConstraints, field_validator, model_validator

from scoring.inputs.documents import Document, validate

MAX_LISTENERS = 10_000
MAX_PERSONAL_LINKS = 1_000  # at one go
MAX_CONSENT = 20_000  # characters
USUAL_ACCURACY = 80  # percent
MAX_ROUNDS = 100
MAX_MINUTES = 180

Text = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00]*$")]


class Setup(Document):
    title: Text = Field("", max_length=200)
    as_rendered: bool = False  # leave loudness unmatched
    seed: int = Field(default_factory=lambda: secrets.randbits(62), ge=0, lt=2**63)
    # How many the verdicts wait for. Each gets a personal link, unless the study is open.
    listeners: int = Field(1, ge=1, le=MAX_LISTENERS)
    accuracy: int = Field(USUAL_ACCURACY, gt=50, le=100)  # the true one, that power is worked out for
    open: bool = False
    cap: int | None = Field(None, ge=1, le=10 * MAX_LISTENERS)
    id_parameter: Text = Field("", max_length=100)
    consent: Text = Field("", max_length=MAX_CONSENT)
    completion_code: Text = Field("", max_length=200)
    completion_url: Text = Field("", max_length=500)
    headphone_check: bool = False

    @property
    def has_open_link(self) -> bool:
        """A cap or an id parameter means nothing without one."""
        return self.open or self.cap is not None or bool(self.id_parameter)

    @field_validator("id_parameter")
    @classmethod
    def _plain_name(cls, name: str) -> str:
        if not all(letter.isascii() and (letter.isalnum() or letter in "_-.") for letter in name):
            raise ValueError("give the parameter's name alone, such as PROLIFIC_PID or workerId.")
        return name

    @field_validator("completion_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        try:
            if url:
                URLValidator(schemes=["http", "https"])(url)
        except ValidationError as error:
            raise ValueError("give a whole web address, starting with https://.") from error
        return url

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.has_open_link and "listeners" not in self.model_fields_set:
            raise ValueError(
                "an open link needs its planned listeners (--listeners N). Only the first N valid sessions "
                "count, and that number cannot be raised afterwards."
            )
        if self.cap is not None and self.cap < self.listeners:
            raise ValueError(
                f"a cap of {self.cap} would keep out some of the {self.listeners} planned listeners. "
                "Raise it, with room for those who drop out."
            )
        if not self.has_open_link and self.listeners > MAX_PERSONAL_LINKS:
            raise ValueError(f"over {MAX_PERSONAL_LINKS:,} listeners need an open link, not personal ones.")
        return self


class PairSetup(Setup):
    method: str | None = None  # for the rows that name none
    rounds: int = Field(1, ge=1, le=MAX_ROUNDS)  # how often each pair is asked
    minutes: int | None = Field(None, ge=1, le=MAX_MINUTES)  # each listener's time budget


S = TypeVar("S", bound=Setup)


def read_setup(values: Mapping[str, object], model: type[S]) -> S:
    """From a form's or a command's values, among which may be others. None means not given."""
    return validate({key: values.get(key) for key in model.model_fields}, model, name="Study settings")
