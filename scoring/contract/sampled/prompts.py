"""Reading each clip against the mean of its prompt's zero clips, since its own is just another song."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from scoring.audio.constants import FEATURES, GUARDS
from scoring.audio.measures import Comparison, Measured, delta
from scoring.contract.files.opening import Layout
from scoring.contract.judging.reach import Array
from scoring.contract.judging.space import Parts
from scoring.contract.measuring.concept_measures import Computed, open_measure
from scoring.contract.measuring.evidence import Evidence
from scoring.metrics.builtin import flaws, signature, style
from scoring.renders.names import CAPTION, ONBOARD_KINDS, Slot

Prompt = tuple[str, str]  # the kind of zero clips, and the prompt's name
EMBEDDING_NUMBERS = 16  # a plug-in with as many describes a clip's whole style
SOUNDING_FLOOR = 1e-3


class PromptEvidence(Evidence):
    """After `anchor`, a clip's `comparison` and `change` are from its prompt's zero clips."""

    def __init__(self, layout: Layout) -> None:
        measure = open_measure(layout.spec.axis, layout.shelf)
        super().__init__(layout.shelf, measure, (style.METRIC, flaws.METRIC, signature.METRIC))
        self.zeros: dict[Prompt, list[Slot]] = {}
        self._prompts = {seed: name for name, seeds in layout.spec.prompts.items() for seed in seeds}
        self._centres: dict[Prompt, tuple[Slot, Parts]] = {}  # a zero clip, and the mean change from it

    def prompt_of(self, slot: Slot) -> Prompt:
        if slot.kind.startswith(CAPTION):
            return slot.kind, slot.kind.removeprefix(CAPTION)
        return "onboard" if slot.kind in ONBOARD_KINDS.values() else "", self._prompts.get(slot.seed or 0, "")

    def anchor(self, zeros: Iterable[Slot]) -> None:
        """Call once all is measured. A zero clip counts if it has a value in the concept's measure."""
        for zero in zeros:
            if zero in self.usable and zero in self.values and self.style(zero) is not None:
                self.zeros.setdefault(self.prompt_of(zero), []).append(zero)
        means = {}
        for prompt, members in self.zeros.items():
            means[prompt] = _mean([_traits(self.usable[zero]) for zero in members])
            changes = [Evidence.change(self, zero, members[0]) for zero in members]
            self._centres[prompt] = members[0], _mean(changes)
        for slot, measured in self.usable.items():
            if mean := means.get(self.prompt_of(slot)):
                self.usable[slot] = replace(measured, comparison=_compare(measured, mean))

    def change(self, slot: Slot, zero: Slot) -> Parts:
        if (prompt := self.prompt_of(slot)) not in self._centres:
            return {}
        first, centre = self._centres[prompt]
        return {part: size - centre[part] for part, size in super().change(slot, first).items()}

    def signature(self, slot: Slot) -> list[int]:
        return list(map(int, self.usable[slot].values.get(signature.METRIC.name, ())))

    def style(self, slot: Slot) -> Array | None:
        """None for a clip that has none, as digital silence does."""
        measure = self.concept_measure
        is_embedding = (
            isinstance(measure, Computed)
            and not measure.metric.shares_pass
            and measure.length >= EMBEDDING_NUMBERS
        )
        value = self.usable[slot].values.get(measure.name if is_embedding else style.METRIC.name)
        return None if value is None else np.array(value)


def _traits(measured: Measured) -> dict[str, float]:
    """On scales where a difference is a delta or a guard. A silent or barely read clip has only its level."""
    features = {"rms": measured.clip.rms} | measured.features
    traits = {name: delta(name, value, 1) for name, value in features.items()}
    if value := measured.values.get(flaws.METRIC.name):
        looping, sounding, air, fill, roughness = value
        traits |= {"air": math.log(air), "fill": math.log(fill), "roughness": roughness, "looping": looping}
        traits["ending"] = math.log(max(sounding, SOUNDING_FLOOR))
    return traits


def _compare(measured: Measured, mean: Parts) -> Comparison:
    changes = dict.fromkeys([*mean, *GUARDS], 0.0)  # two of the guards need the same song, and stay 0
    changes |= {name: value - mean[name] for name, value in _traits(measured).items() if name in mean}
    deltas = {feature: changes[feature] for feature in FEATURES}
    guards = {name: changes[name] for name in (*GUARDS, "looping", "ending")}
    return Comparison(measured.clip.rms, math.exp(mean["rms"]), deltas, {}, guards)


def _mean(rows: Sequence[Parts]) -> dict[str, float]:
    return {name: fmean(row[name] for row in rows) for name in rows[0]}
