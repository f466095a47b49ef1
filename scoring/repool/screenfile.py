"""The YAML file that describes a screen of prediction dumps."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from scoring.inputs.documents import Document
from scoring.repool.registration import Registration, Row

MAX_ROWS = 200
MAX_VALUE = 1e100  # far below where a sum of frames would overflow
RULE = (
    "Frame f predicts the window from f + 1 to f + steps. It is critical when that window holds the end of a "
    "subgoal other than the last, overlaps a change in what is held, or holds an annotated event."
)

Name = Annotated[str, Field(min_length=1, max_length=200)]
AnyCase = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


class DumpRow(Document):
    name: Name
    published: float = Field(gt=-MAX_VALUE, lt=MAX_VALUE)
    dump: str = ""
    key: str = ""
    role: Annotated[Literal["ranked", "replicate", "descriptive"], AnyCase] = "ranked"

    @model_validator(mode="after")
    def _dump_and_key(self) -> Self:
        if bool(self.dump) != bool(self.key):
            raise ValueError("give both `dump` and `key` (the prediction's name in it), or neither.")
        return self


class ScreenFile(Document):
    screen: Name
    datasets: str
    rows: list[DumpRow] = Field(max_length=MAX_ROWS)

    @model_validator(mode="after")
    def _usable_rows(self) -> Self:
        if repeated := [name for name, count in Counter(row.name for row in self.rows).items() if count > 1]:
            raise ValueError(f"rows: the name {repeated[0]!r} stands twice. Give each row its own.")
        if not any(row.dump for row in self.rows):
            raise ValueError("rows: none has a `dump`, so there is nothing to pool.")
        return self

    def registration(self) -> Registration:
        rows = [
            Row(row.name, row.role, row.published, f"{row.key} in {row.dump}" if row.dump else "")
            for row in self.rows
        ]
        return Registration(self.screen, "dumps", RULE, rows, {"datasets": self.datasets})


def resolve(folder: Path, written: str) -> Path:
    """A path as the file gives it, which may have been written on Windows."""
    return folder / written.replace("\\", "/")
