"""What scoring returns. Batches store these as JSON, so a field may be added, but not renamed.

Every number is finite; one that could not be measured is None. Maps of features, guards and identity
series are keyed by the contract's names for them.
"""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

T = TypeVar("T")
GateState = Literal["pass", "fail", "missing"]
# `unscored` is a candidate of a `host: lm` batch, which is stored for listening only.
Status = Literal["passed", "vetoed", "incomplete", "unscored"]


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

    seed: int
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


@dataclass(frozen=True)
class Axis:
    """The concept's direction, and the G5 limits that its onboard ladders allow."""

    direction: dict[str, float] | None
    p: float | None
    p_paired: float | None  # with each seed's two spans flipped together
    guard_limits: dict[str, float]
    gate: Gate


@dataclass(frozen=True)
class Null:
    """The effects of pseudo-candidates, which only change the seed."""

    n: int
    e95: float
    percentiles: list[float]  # the 0th to the 100th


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


@dataclass(frozen=True)
class CandidateResult:
    name: str
    role: str
    status: Status
    failed: list[str] = field(default_factory=list)
    rank: int | None = None
    score: float | None = None
    effect: dict[str, float] | None = None  # plus, minus
    guards: dict[str, float] = field(default_factory=dict)  # each guard's largest median over the ladder
    gates: list[Gate] = field(default_factory=list)
    rungs: list[Rung] = field(default_factory=list)  # compare seeds, at each non-zero scale of the ladder
    pairing: Pairing | None = None
    problems: list[str] = field(default_factory=list)  # why it is incomplete
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class SweepResult:
    sweep: str
    contract: int
    axis: Axis | None
    null: Null | None
    retrain_floor: float | None
    candidates: list[CandidateResult]  # in the sweep file's order
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Check:
    """A gate, run again for confirmation on clips that played no part in ranking."""

    where: str  # such as "holdout seeds" or "long render, 12 to 16 s"
    gate: Gate


@dataclass(frozen=True)
class ConfirmResult:
    status: Literal["confirmed", "refuted", "incomplete"]
    checks: list[Check]


def to_json(result: object) -> Any:
    """As `dataclasses.asdict`, at a tenth of the cost."""
    return json.loads(json.dumps(result, default=vars, allow_nan=False))


_adapters: dict[type, Any] = {}


def from_json(kind: type[T], data: object) -> T:
    from pydantic import TypeAdapter

    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    result: T = _adapters[kind].validate_python(data)
    return result
