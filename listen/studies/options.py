"""What a researcher decides about a study, apart from its clips."""

import secrets
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, Self

from django.conf import settings
from django.core import exceptions
from django.core.validators import URLValidator
from pydantic import Field, StringConstraints, ValidationError, field_validator, model_validator

from listen.methods import PAIR_METHODS, SYSTEM_METHODS
from scoring.inputs.documents import Document
from scoring.inputs.errors import InputError

MAX_LISTENERS = 10_000
MAX_PERSONAL_LINKS = 1_000  # at one go
MAX_PROSE = 20_000  # characters of consent, or of instructions
USUAL_ACCURACY = 80  # percent
MAX_ROUNDS = 100
MAX_MINUTES = 180
MAX_TRIALS = 20_000
MAX_TRIALS_UNSHARED = 2_000  # for one listener: several hours
LANGUAGES = dict(settings.LANGUAGES)

Text = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00]*$")]
Code = Annotated[Text, Field(max_length=200)]
Address = Annotated[Text, Field(max_length=500)]


def new_seed() -> int:
    return secrets.randbits(62)


class Setup(Document):
    title: Text = Field("", max_length=200)
    as_rendered: bool = False  # leave loudness unmatched
    seed: int = Field(default_factory=new_seed, ge=0, lt=2**63)
    # How many the verdicts wait for. Each gets a personal link, unless the study is open.
    listeners: int = Field(1, ge=1, le=MAX_LISTENERS)
    names: list[Code] = []  # of the first personal links
    accuracy: int = Field(USUAL_ACCURACY, gt=50, le=100)  # the true one, that power is worked out for
    open: bool = False
    cap: int | None = Field(None, ge=1, le=10 * MAX_LISTENERS)
    id_parameter: Text = Field("", max_length=100)
    consent: Text = Field("", max_length=MAX_PROSE)
    completion_code: Code = ""
    completion_url: Address = ""
    screen_out_code: Code = ""
    screen_out_url: Address = ""
    no_consent_code: Code = ""
    no_consent_url: Address = ""
    headphone_check: bool = False
    minutes: int | None = Field(None, ge=1, le=MAX_MINUTES)  # each listener's time budget
    language: str = "en"
    instructions: Text = Field("", max_length=MAX_PROSE)
    questionnaire: list[dict[str, Any]] = []

    @property
    def has_open_link(self) -> bool:
        """A cap or an id parameter means nothing without one."""
        return self.open or self.cap is not None or bool(self.id_parameter)

    @field_validator("language")
    @classmethod
    def _translated(cls, language: str) -> str:
        return _one_of(LANGUAGES, language)

    @field_validator("id_parameter")
    @classmethod
    def _plain_name(cls, name: str) -> str:
        if not all(letter.isascii() and (letter.isalnum() or letter in "_-.") for letter in name):
            raise ValueError("give the parameter's name alone, such as PROLIFIC_PID or workerId.")
        return name

    @field_validator("completion_url", "screen_out_url", "no_consent_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        try:
            if url:
                URLValidator(schemes=["http", "https"])(url)
        except exceptions.ValidationError as error:
            raise ValueError("give a whole web address, starting with https://.") from error
        return url

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.has_open_link and "listeners" not in self.model_fields_set:
            raise ValueError(
                "an open link needs a number of planned listeners. Only that many valid sessions count, "
                "and the number cannot be raised afterwards."
            )
        if self.names and self.has_open_link:
            raise ValueError(
                "names are for personal links, and an open link has none. Leave one of them out."
            )
        if len(self.names) > self.listeners:
            raise ValueError(
                f"there are {len(self.names)} names, but {self.listeners} planned. Plan for all."
            )
        if self.cap is not None and self.cap < self.listeners:
            raise ValueError(
                f"a cap of {self.cap} would keep out some of the {self.listeners} planned listeners. "
                "Raise it."
            )
        if not self.has_open_link and self.listeners > MAX_PERSONAL_LINKS:
            raise ValueError(f"over {MAX_PERSONAL_LINKS:,} listeners need an open link, not personal ones.")
        return self


class SharedSetup(Setup):
    """Of a study of clips that the researcher brings, whose trials can be shared out among listeners."""

    rounds: int = Field(1, ge=1, le=MAX_ROUNDS)  # how often each trial is asked

    def too_many(self, tests: int) -> list[str]:
        """The problem with a study of this size, if there is one."""
        if (trials := tests * self.rounds) > MAX_TRIALS:
            return [
                f"That makes {trials:,} trials, past the limit of {MAX_TRIALS:,}. Use fewer clips or rounds."
            ]
        if trials > MAX_TRIALS_UNSHARED and self.minutes is None:
            return [
                f"That makes {trials:,} trials, and one listener can take {MAX_TRIALS_UNSHARED:,} at most. "
                "Give a time budget in minutes, to share them out."
            ]
        return []


class PairSetup(SharedSetup):
    method: str | None = None  # for the rows that name none

    @field_validator("method")
    @classmethod
    def _for_pairs(cls, method: str | None) -> str | None:
        return method and _one_of(PAIR_METHODS, method)


class SystemSetup(SharedSetup):
    method: str = Field("", validate_default=True)
    reference: Text = ""
    question: Text = Field("", max_length=500)
    words: list[Annotated[Text, Field(min_length=1, max_length=100)]] = []
    ties: bool = False

    @field_validator("method")
    @classmethod
    def _for_systems(cls, method: str) -> str:
        return _one_of(SYSTEM_METHODS, method)

    @property
    def block_settings(self) -> dict[str, object]:
        return self.model_dump(include={"question", "words", "ties"}, exclude_defaults=True)


def _one_of(choices: Collection[str], choice: str) -> str:
    if choice not in choices:
        raise ValueError(f"choose one of {', '.join(choices)}.")
    return choice


def read_setup[S: Setup](values: Mapping[str, object], model: type[S], label: Callable[[str], str]) -> S:
    """From a form's or a command's values. None means not given. `label` names a field to its user."""
    given = {key: values.get(key) for key in model.model_fields}
    if given["listeners"] is None and isinstance(names := given["names"], list):
        given["listeners"] = len(names) or None
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise InputError(*(_worded(problem, label) for problem in error.errors())) from error


def _worded(problem: Mapping[str, Any], label: Callable[[str], str]) -> str:
    where = label(problem["loc"][0]) if problem["loc"] else "Settings"
    return f"{where}: {problem['msg'].removeprefix('Value error, ').removeprefix('Input ').rstrip('.')}."
