"""What a survey adds to a result. Its `effect` is read at the `reach`. A side with no clips has neither."""

from dataclasses import dataclass, field

from scoring.contract.judging.reach import Point
from scoring.contract.paired.results import PairedResult
from scoring.contract.results import CandidateResult

NAME, VERSION = "survey", 1


@dataclass(frozen=True)
class Objection:
    """A gate that would fail, at the smallest scale of one side where it does."""

    gate: str
    check: str
    scale: float
    within_reach: bool
    reason: str


@dataclass(frozen=True, kw_only=True)
class SurveyedCandidate(CandidateResult):
    songs: int = 0
    curve: list[Point] = field(default_factory=list)
    heard_at: dict[str, float] = field(default_factory=dict)  # each side's scale nearest its reach
    effect_interval: tuple[float, float] | None = None  # of the weaker side's effect
    ranks: tuple[int, int] | None = None  # the best and the worst that the songs leave open
    right_way: float | None = None  # the share of its clips that moved toward their pole
    rho: float | None = None  # of scale with the mean `along`
    deltas: dict[str, dict[str, float]] = field(default_factory=dict)  # medians at each end of the ladder
    objections: list[Objection] = field(default_factory=list)

    @property
    def weaker_side(self) -> str | None:
        return min(self.effect, key=self.effect.__getitem__) if self.effect else None

    @property
    def weaker_effect(self) -> float | None:
        return min(self.effect.values()) if self.effect else None


@dataclass(frozen=True, kw_only=True)
class SurveyResult(PairedResult):
    """Its `limits` are those that its objections come from. If it `rearranges`, there is no reach."""

    measure: str
    step_words: str  # what an effect is counted in
    keep: float
    may_move: list[str]
    songs: int
    direction: dict[str, float] | None  # over all songs; each song is judged by the others'
    right_way: float | None
    draft: str  # a sweep file for these renders
