"""What the paired contract adds to a result."""

from dataclasses import dataclass, field

from scoring.contract.judging.reach import Point
from scoring.contract.paired.limits import Limits
from scoring.contract.results import CandidateResult, SweepResult


@dataclass(frozen=True, kw_only=True)
class PairedCandidate(CandidateResult):
    end_effect: dict[str, float] | None = None  # `effect`, before it is divided by scale over unit
    curve: list[Point] = field(default_factory=list)  # the whole ladder, also outside the range

    def beats(self, seed_noise: float | None) -> bool:
        return seed_noise is not None and min((self.end_effect or {}).values(), default=0) > seed_noise


@dataclass(frozen=True, kw_only=True)
class PairedResult(SweepResult):
    limits: Limits
    other_songs: float | None = None  # the identity of one compare seed's zero clip with another's
