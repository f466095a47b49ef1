"""What the sampled contract adds to a result."""

from dataclasses import dataclass, field
from typing import Any

from scoring.contract.results import CandidateResult, Rung, SweepResult
from scoring.contract.sampled.limits import Limits


@dataclass(frozen=True, kw_only=True)
class SampledRung(Rung):
    """One clip against the mean of its prompt's zero clips. It has no `identity`."""

    prompt: str = ""
    style: float | None = None  # its mean distance from them, over theirs from each other
    signature: list[int] = field(default_factory=list)  # by which a later copy of it is known


@dataclass(frozen=True, kw_only=True)
class SampledCandidate(CandidateResult):
    rungs: list[SampledRung] = field(default_factory=list)  # type: ignore[assignment]
    end_effect: dict[str, float] | None = None  # `effect`, before it is divided by scale over unit
    p: dict[str, float] | None = None  # at each end, the share of shuffles that match it
    seeds_needed: int | None = None  # to settle an effect that looks real, but missed G6


@dataclass(frozen=True)
class Style:
    """How styles are compared."""

    shifts: list[list[float]]  # each pole's, which are the concept itself, and are left out of distances
    spread: float  # the zero clips' mean distance from each other, within prompts
    seeds: str  # which zero clips those were


@dataclass(frozen=True, kw_only=True)
class SampledResult(SweepResult):
    limits: Limits
    style: Style | None = None
    zero_clips: list[SampledRung] = field(default_factory=list)  # each against the rest of its prompt's

    def to_freeze(self) -> dict[str, Any]:
        return vars(self.style) if self.style else {}
