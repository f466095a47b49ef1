"""What a screen commits to before it reads a number: its rule, its rows and its thresholds."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Role = Literal["ranked", "baseline", "replicate", "descriptive"]
# An audio batch's baseline is on the leaderboard, and is also what its `floor` variants replicate.
RANKED: tuple[Role, ...] = ("ranked", "baseline")
REPLICATES: tuple[Role, ...] = ("replicate", "baseline")


@dataclass(frozen=True)
class Thresholds:
    published_tolerance: float = 5e-4
    recombination_tolerance: float = 1e-6
    min_coverage: float = 0.8
    min_critical_frames: int = 500
    confidence: float = 0.95
    draws: int = 10_000
    seed: int = 0


@dataclass(frozen=True)
class Row:
    name: str
    role: Role = "ranked"
    published: float | None = None  # in an audio batch, the weaker side's effect, which sets the score
    origin: str = ""  # where its frames come from; empty when it cannot be re-pooled
    score: float | None = None  # an audio candidate's, as is its status
    status: str = ""


@dataclass(frozen=True)
class Registration:
    name: str
    source: Literal["dumps", "audio"]
    rule: str  # which frames are critical, in words
    rows: list[Row]
    inputs: dict[str, Any]  # whatever else the source needs, as JSON
    thresholds: Thresholds = field(default_factory=Thresholds)

    @property
    def hash(self) -> str:
        """SHA-256 of the meaning, so that a comment or a line ending changes nothing."""
        return hashlib.sha256(json.dumps(asdict(self), sort_keys=True).encode()).hexdigest()
