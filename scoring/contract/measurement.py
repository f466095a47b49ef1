"""What a concept freezes, so that later batches cannot choose how they are graded."""

from dataclasses import dataclass
from typing import Any

from scoring.contract.constants import CONTRACT_VERSION
from scoring.contract.results import Axis, Gate, Null, SweepResult
from scoring.contract.sweep import Sweep


@dataclass(frozen=True)
class Measurement:
    settings: dict[str, Any]  # by their keys in the sweep file
    axis: Axis
    null_e95: float

    @classmethod
    def of(cls, spec: Sweep, result: SweepResult) -> "Measurement | None":
        """None unless G0 passed and there is a null."""
        if result.axis and result.axis.gate.state == "pass" and result.null:
            return cls(settings(spec), result.axis, result.null.e95)
        return None

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Measurement":
        axis = Axis(**data["axis"] | {"gate": Gate(**data["axis"]["gate"])})
        return cls(data["settings"], axis, data["null_e95"])


def settings(spec: Sweep) -> dict[str, Any]:
    """In one spelling, so that order and defaults make no difference."""
    intended = {feature: 1 if sign > 0 else -1 for feature, sign in spec.axis.intended.items() if sign}
    return {
        "contract": CONTRACT_VERSION,
        "axis.intended": intended,
        "axis.level_axis": spec.axis.level_axis,
        "axis.may_move": sorted(spec.axis.waived),
        "axis.must_not_move": spec.axis.must_not_move,
        "seeds.compare": sorted(spec.seeds.compare),
        "seeds.holdout": sorted(spec.seeds.holdout),
        "seeds.null": sorted(spec.seeds.null),
        "scales": spec.scales,
        "unit": spec.unit,
        **{f"render.{key}": value for key, value in spec.render},
    }


def differences(frozen: dict[str, Any], spec: Sweep) -> list[str]:
    return [
        f"{key} is {value}, but was frozen as {frozen.get(key)}."
        for key, value in settings(spec).items()
        if value != frozen.get(key)
    ]


def seed_noise(null: Null | None, frozen: Measurement | None) -> float | None:
    """G6's limit. The optimizer renders the null seeds too, so it never falls below the frozen one."""
    return None if null is None else max(null.e95, frozen.null_e95 if frozen else 0)
