"""What a concept freezes, so that later batches cannot choose how they are graded."""

from dataclasses import dataclass, field
from typing import Any

from scoring.contract.measuring.concept_measures import measure_identity
from scoring.contract.results import Axis, Gate, SweepResult
from scoring.contract.sweep import Sweep
from scoring.renders.names import seed_order


@dataclass(frozen=True)
class Measurement:
    settings: dict[str, Any]  # by their keys in the sweep file
    axis: Axis
    null_e95: float | None
    extras: dict[str, Any] = field(default_factory=dict)  # whatever else its contract holds later batches to

    @classmethod
    def of(cls, spec: Sweep, result: SweepResult) -> Measurement | None:
        """None unless a candidate passed, since settings that pass nothing are not worth holding to."""
        if result.axis and any(each.status == "passed" for each in result.candidates):
            noise = result.null.e95 if result.null else None
            return cls(settings(spec, result.contract), result.axis, noise, result.to_freeze())
        return None

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Measurement:
        axis = Axis(**data["axis"] | {"gate": Gate(**data["axis"]["gate"])})
        return cls(data["settings"], axis, data["null_e95"], data.get("extras", {}))

    def differences(self, spec: Sweep, version: int) -> list[str]:
        """From a sweep that this version of its contract is to score."""
        brought = settings(spec, version)
        changed = [key for key, value in brought.items() if value != self.settings.get(key)]
        if "contract" in changed:  # then the other settings do not even mean the same
            changed = ["host" if self.settings.get("host", spec.host) != spec.host else "contract"]
        return [f"{key} is {brought[key]}, but was frozen as {self.settings.get(key)}." for key in changed]


def settings(spec: Sweep, version: int) -> dict[str, Any]:
    """In one spelling, so that order and defaults make no difference."""
    intended = {feature: 1 if sign > 0 else -1 for feature, sign in spec.axis.intended.items() if sign}
    return {
        "contract": version,
        "host": spec.host,
        "axis.measure": measure_identity(spec.axis),
        "axis.step": spec.axis.step,
        "axis.intended": intended,
        "axis.level_axis": spec.axis.level_axis,
        "axis.keep": spec.axis.keep,
        "axis.may_move": sorted(spec.axis.waived),
        "axis.must_not_move": spec.axis.must_not_move,
        "seeds.compare": sorted(spec.seeds.compare, key=seed_order),
        "seeds.holdout": sorted(spec.seeds.holdout, key=seed_order),
        "seeds.null": sorted(spec.seeds.null, key=seed_order),
        "prompts": spec.prompt_groups,
        "scales": spec.scales,
        "range": spec.top,
        "unit": spec.unit,
        "render.duration": spec.render.duration,
        "render.over_scale": spec.over_scale,
        "render.long_duration": spec.render.long_duration,
    }
