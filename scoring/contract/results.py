"""What scoring returns. Batches store these as JSON, so a field may be added, but not renamed.

Every number is finite; one that could not be measured is None. Maps of features, guards and identity
series are keyed by the contract's names for them.
"""

import json
import math
from dataclasses import dataclass, field
from typing import Any, Literal

lazy from pydantic import TypeAdapter

from scoring.renders.names import Seed

GateState = Literal["pass", "fail", "missing"]
# The last two are for batches that meet no gates: one that is stored for listening only, and a survey.
Status = Literal["passed", "vetoed", "incomplete", "unscored", "surveyed"]
ConfirmStatus = Literal["confirmed", "refuted", "incomplete"]

DB_PER_NEPER = 20 / math.log(10)


@dataclass(frozen=True)
class Gate:
    """One gate's outcome, told through the check that came nearest to its limit, or went furthest past it."""

    name: str  # "G0" to "G7"
    state: GateState
    reason: str  # one sentence with the value and limit, or what to render
    check: str = ""
    value: float | None = None
    limit: float | None = None
    margin: float | None = None  # the room left, as a share of the limit; negative past it
    worst_clip: str | None = None  # its path in the sweep


@dataclass(frozen=True)
class Rung:
    """One clip against the zero clip of its seed."""

    seed: Seed
    scale: float
    deltas: dict[str, float]
    identity: dict[str, float]
    guards: dict[str, float]
    along: float | None
    pull: float | None
    clip: str = ""  # its path in the sweep
    rms: float = 0
    zero_rms: float = 0
    downmix_rms: float | None = None  # this and the gap are for the record, and never scored
    downmix_gap_db: float | None = None

    @property
    def level_change_db(self) -> float:
        return self.deltas["rms"] * DB_PER_NEPER


@dataclass(frozen=True)
class Axis:
    """The concept's direction, and the G5 limits that its onboard ladders allow."""

    direction: dict[str, float] | None
    p: float | None
    p_paired: float | None  # with each seed's two spans flipped together
    guard_limits: dict[str, float]
    gate: Gate
    measure: str = "spectrum"
    steps: dict[str, float] = field(default_factory=dict)  # one step of each part of the measure
    audible: bool = True  # false if a step is a standard deviation, or the sweep's own choice

    @property
    def step_words(self) -> str:
        return "audible steps" if self.audible else f"steps of {self.measure}"


@dataclass(frozen=True)
class Null:
    """The effects of pseudo-candidates, which only change the seed."""

    n: int
    e95: float
    percentiles: list[float] = field(default_factory=list)  # the 0th to the 100th


@dataclass(frozen=True)
class Difference:
    """A candidate minus the baseline, over the compare seeds."""

    mean: float
    sd: float
    agreement: float  # the share of seeds with the mean's sign


@dataclass(frozen=True)
class Pairing:
    verdict: Literal["better", "worse", "tie"] | None  # needs a passed candidate and a retrain floor
    differences: dict[str, Difference]  # effect, along_plus, along_minus, rms_plus, rms_minus


@dataclass(frozen=True, kw_only=True)
class CandidateResult:
    name: str
    role: str
    status: Status
    failed: list[str] = field(default_factory=list)
    rank: int | None = None
    score: float | None = None
    interval: tuple[float, float] | None = None  # the score's, where its contract gives one
    ties: list[str] = field(default_factory=list)  # the passed candidates whose intervals overlap it
    effect: dict[str, float] | None = None  # plus and minus, per unit of scale
    reach: dict[str, float] | None = None  # on each side, the scale at which identity falls to `axis.keep`
    guards: dict[str, float] = field(default_factory=dict)  # each guard's largest median over the ladder
    gates: list[Gate] = field(default_factory=list)
    rungs: list[Rung] = field(default_factory=list)  # compare seeds, at each non-zero scale in the range
    pairing: Pairing | None = None
    problems: list[str] = field(default_factory=list)  # why it is incomplete
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class SweepResult:
    """A contract may add fields of its own, in a subclass."""

    sweep: str
    contract: int  # its version
    contract_name: str
    axis: Axis | None = None
    null: Null | None = None
    retrain_floor: float | None = None
    candidates: list[CandidateResult] = field(default_factory=list)  # in the sweep file's order
    rearranges: bool = False  # each render is another arrangement, so a study deals the seeds out
    listen_seeds: list[Seed] = field(default_factory=list)  # those that were checked, and a study may play
    notes: list[str] = field(default_factory=list)

    def to_freeze(self) -> dict[str, Any]:
        """What a concept freezes of it, beside its axis and its null."""
        return {}


@dataclass(frozen=True)
class Check:
    """A gate, run again for confirmation on clips that played no part in ranking."""

    where: str  # such as "holdout seeds" or "long render, 12 to 16 s"
    gate: Gate


@dataclass(frozen=True)
class ConfirmResult:
    status: ConfirmStatus
    checks: list[Check]
    notes: list[str] = field(default_factory=list)


def to_json(result: object) -> Any:
    """As `dataclasses.asdict`, at a tenth of the cost."""
    return json.loads(json.dumps(result, default=vars, allow_nan=False))


_adapters: dict[type, Any] = {}


def from_json[T](kind: type[T], data: object) -> T:
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    result: T = _adapters[kind].validate_python(data)
    return result
