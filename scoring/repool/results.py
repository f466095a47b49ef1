"""What a screen returns. It is stored as JSON, so a field may be added, with a default, but not renamed.

Every number is finite; one that does not exist, such as the mean of an empty pool, is None.
"""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["holds", "reorder", "inconclusive", "descriptive"]
Verdict = Literal["holds", "reorder", "ambiguous"]
Interval = list[float]  # low, high


@dataclass(frozen=True)
class Check:
    name: Literal["published", "recombination", "coverage", "critical frames"]
    passed: bool
    detail: str  # a sentence with the value and its limit


@dataclass(frozen=True)
class PooledRow:
    name: str
    role: str
    repoolable: bool
    published: float | None
    score: float | None  # an audio candidate's, as is its status
    status: str
    overall: float | None = None
    critical: float | None = None
    complement: float | None = None
    uncovered: float | None = None
    first_step: dict[str, float | None] | None = None  # the same four, of a prediction's first step alone


@dataclass(frozen=True)
class Pair:
    """Row `b`, the later in the published order, minus row `a`."""

    a: str
    b: str
    adjacent: bool
    published_gap: float
    delta: float | None  # on the critical pool
    ci: Interval | None
    episode_ci: Interval | None  # from resampling whole episodes, or whole songs
    verdict: Verdict | None  # None when the screen is descriptive
    inside_null: bool
    complement_delta: float | None
    complement_ci: Interval | None


@dataclass(frozen=True)
class ScreenResult:
    outcome: Outcome
    summary: str  # the outcome in a sentence, naming its pairs or its failed checks
    frames: int
    coverage: float
    critical_frames: int
    complement_frames: int
    uncovered: dict[str, int]  # why -> how many frames
    null_scale: float | None
    checks: list[Check]
    rows: list[PooledRow]  # in published order
    pairs: list[Pair]
    notes: list[str]
    null_scale_overall: float | None = None  # the same gap as `null_scale`, on all frames
