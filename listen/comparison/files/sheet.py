"""A file of metrics as it was read, before its rows are matched to a study."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from listen.comparison.values import MOST_METRICS
from listen.stats.agreement.tiers import Direction
from listen.stats.two_way import Floats
from scoring.inputs.errors import InputError

LARGEST_VALUE = 1e100


class Subject(NamedTuple):
    """What a row's values are for. The fields that its file does not have are empty."""

    line: int
    run: str = ""
    side: str = ""
    system: str = ""
    item: str = ""
    clip: str = ""

    def __str__(self) -> str:
        return repr("/".join(filter(None, [self.system, self.item, self.clip])) or self.run)


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str  # the file's
    subjects: list[Subject]
    columns: dict[str, Floats]  # for each metric, a value for each subject: NaN if empty, and maybe infinite
    directions: dict[str, Direction] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    is_named_for_file: bool = False  # its one column has no title of its own
    is_partial: bool = False  # other files may hold the same metrics for other clips

    def __post_init__(self) -> None:
        if not self.columns:
            raise InputError(f"{self.name} has no column of numbers. Give each metric a column.", *self.notes)
        if len(self.columns) > MOST_METRICS:
            raise InputError(f"{self.name} has more than the limit of {MOST_METRICS} metrics.")
        for name, values in self.columns.items():
            for place in np.flatnonzero(np.isfinite(values) & (np.abs(values) > LARGEST_VALUE)):
                raise self.error(
                    self.subjects[place], f"value is beyond the limit of {LARGEST_VALUE:g} in {name}."
                )

    @cached_property
    def names_clips(self) -> bool:
        return any(subject.item or subject.clip for subject in self.subjects)

    def error(self, subject: Subject, problem: str) -> InputError:
        return InputError(f"{self.name}, line {subject.line}: {problem}")
