"""What someone may say about a survey. Everything has a default."""

from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from scoring.contract.sweep import AxisSettings, Name
from scoring.renders.names import MAX_LABEL, check_name

Label = Annotated[str, Field(max_length=MAX_LABEL), AfterValidator(check_name)]
KEEP = 0.5


class SurveySettings(AxisSettings):
    """A sweep's `axis`, with where the clips are and what to call things."""

    keep: float = Field(KEEP, gt=0, lt=1)
    pattern: str = ""
    zeros: str = ""
    name: Name = ""
    plus: Label = ""
    minus: Label = ""

    @property
    def axis(self) -> AxisSettings:
        return AxisSettings.model_construct(**{key: getattr(self, key) for key in AxisSettings.model_fields})

    @field_validator("may_move", mode="before")
    @classmethod
    def _words(cls, value: object) -> object:
        """As a command line or a form gives them: `onset,envelope`."""
        return _split(value) or None if isinstance(value, str | list) else value

    @field_validator("intended", mode="before")
    @classmethod
    def _signs(cls, value: object) -> object:
        """Likewise: `centroid=1 flux=-1`."""
        if isinstance(value, str | list):
            return dict(word.partition("=")[::2] for word in _split(value))
        return value


def _split(words: str | list[object]) -> list[str]:
    return (words if isinstance(words, str) else " ".join(map(str, words))).replace(",", " ").split()
