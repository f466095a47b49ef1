"""The questions that a researcher asks each listener after the last trial."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from scoring.inputs.documents import Document, read_document

MOST_QUESTIONS = 30
MOST_CHOICES = 300  # a list of countries fits

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Kind = Annotated[Literal["choice", "number", "text"], BeforeValidator(lambda kind: str(kind).lower())]


class Question(Document):
    name: Name  # its column in the export
    ask: Words
    type: Kind
    choices: Annotated[list[Words], Field(max_length=MOST_CHOICES)] = []
    min: float | None = None
    max: float | None = None
    optional: bool = False

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.type == "choice" and not 2 <= len(set(self.choices)) == len(self.choices):
            raise ValueError("a choice needs two or more `choices`, all different.")
        if self.type != "choice" and self.choices:
            raise ValueError("only a question with `type: choice` takes `choices`.")
        if self.type != "number" and (self.min, self.max) != (None, None):
            raise ValueError("only a question with `type: number` takes `min` and `max`.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("`min` is above `max`. Swap them.")
        return self


class Questionnaire(Document):
    questions: Annotated[list[Question], Field(min_length=1, max_length=MOST_QUESTIONS)]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        counts = Counter(question.name for question in self.questions)
        if repeated := [repr(name) for name, count in counts.items() if count > 1]:
            raise ValueError(
                f"more than one question is named {', '.join(repeated)}. Give each its own name."
            )
        return self


def read_questionnaire(path: Path) -> list[dict[str, Any]]:
    """As a study stores it."""
    return [question.model_dump() for question in read_document(path, Questionnaire).questions]
