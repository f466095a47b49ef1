"""G0: whether the prompts alone move the audio one way, and which way that is."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

import numpy as np
from numpy.typing import NDArray

from scoring.contract import constants
from scoring.contract.effect import steps
from scoring.contract.evidence import Evidence
from scoring.contract.findings import Finding, judge, missing
from scoring.contract.ladders import read_ladders
from scoring.contract.layout import Shelf
from scoring.contract.results import Axis, Gate, Rung
from scoring.contract.sweep import AxisSettings
from scoring.inputs.errors import InputError
from scoring.renders.names import ONBOARD_KINDS, Slot

Array = NDArray[np.float64]
FLIPS_AT_ONCE = 8192


def onboard_zeros(shelf: Shelf) -> list[Slot]:
    """The zero clip of every onboard ladder of which anything was rendered, or promised by the manifest."""
    kinds = ONBOARD_KINDS.values()
    zeros = sorted({slot.at(0) for slot in [*shelf.files, *shelf.promised] if slot.kind in kinds})
    if len(zeros) > len(kinds) * constants.MAX_SEEDS:
        raise InputError(f"There are over {constants.MAX_SEEDS} onboard ladders a pole. Keep fewer.")
    return zeros


def top_scale(shelf: Shelf) -> float:
    """One scale for all ladders, so that one that stops short is missed, and not read as a weak span."""
    return max([1.0, *(slot.scale or 0 for slot in shelf.files if slot.kind in ONBOARD_KINDS.values())])


def ask_onboard(evidence: Evidence) -> None:
    top = top_scale(evidence.shelf)
    for zero in onboard_zeros(evidence.shelf):
        evidence.ask(zero)
        evidence.ask(zero.at(top), zero)
    for slot in evidence.shelf.files:
        if slot.kind in ONBOARD_KINDS.values() and slot.scale not in (0, top):
            evidence.ask(slot, slot.at(0), level_only=True)


def find_axis(evidence: Evidence, settings: AxisSettings) -> Axis:
    zeros, top = onboard_zeros(evidence.shelf), top_scale(evidence.shelf)
    poles, lacking = [], []
    for kind in ONBOARD_KINDS.values():
        ladders = read_ladders(evidence, [zero for zero in zeros if zero.kind == kind], [top], None)
        poles.append(list(ladders))
        lacking += ladders.lacking()
    pos, neg = poles
    if not (lacking or (pos and neg)):
        lacking = [_what_to_render(evidence.shelf)]
    intended = _unit(np.sign([settings.intended.get(feature, 0) for feature in constants.FEATURES]))
    if lacking:
        return Axis(_named(intended), None, None, _guard_limits(poles), missing("G0", lacking))

    spans = np.array([steps(rung.deltas) for rung in pos + neg]) * np.repeat(
        [[1], [-1]], [len(pos), len(neg)], 0
    )
    if intended is None and not settings.level_axis:
        spans[:, constants.FEATURES.index("rms")] = 0
    direction = _unit(spans.mean(axis=0)) if intended is None else intended
    tested = spans if intended is None else spans @ intended[:, None]
    seeds = np.array([rung.seed for rung in pos + neg])
    paired = np.array([tested[seeds == seed].sum(axis=0) for seed in sorted(set(seeds.tolist()))])
    p = flip_p(tested)
    alongs = np.zeros(len(spans)) if direction is None else spans @ direction
    gate = _gate(p, alongs, pos, neg, evidence.shelf)
    return Axis(_named(direction), p, flip_p(paired), _guard_limits(poles), gate)


def flip_p(spans: Array) -> float:
    """The share of sign flips of the spans (rows) whose sum is at least as long as the sum observed."""
    count = len(spans)
    if count <= constants.G0_EXACT_SPANS:
        flips = (np.arange(2**count)[:, None] >> np.arange(count) & 1).astype(np.int8)
    else:
        generator = np.random.default_rng(constants.RANDOM_SEED)
        flips = generator.integers(2, size=(constants.G0_FLIPS, count), dtype=np.int8)
    observed = np.linalg.norm(spans.sum(axis=0)) - constants.G0_TIE
    reached = sum(
        np.count_nonzero(
            np.linalg.norm((1 - 2 * flips[start : start + FLIPS_AT_ONCE]) @ spans, axis=1) >= observed
        )
        for start in range(0, len(flips), FLIPS_AT_ONCE)
    )
    return int(reached) / len(flips)


def _gate(p: float, alongs: Array, pos: list[Rung], neg: list[Rung], shelf: Shelf) -> Gate:
    worst = (pos + neg)[int(alongs.argmin())].clip
    subject = "The chance of the onboard ladders agreeing this well by luck"
    gate = judge("G0", [Finding("p", subject, p, "at most", constants.G0_ALPHA, worst)])
    advice = "Fix the prompts: no training can make up for them."
    if min(len(pos), len(neg)) < constants.G0_SEEDS_PER_POLE:
        if gate.state == "pass":
            return missing("G0", [_what_to_render(shelf)])
        advice = _what_to_render(shelf)
    if gate.state == "fail":
        return replace(gate, reason=f"{gate.reason} {advice}")
    if (mean := float(alongs.mean())) <= 0:
        reason = f"The onboard ladders move {-mean:.3g} audible steps against axis.intended. {advice}"
        return Gate("G0", "fail", reason, "sign", mean, 0, -1, worst)
    return gate


def _what_to_render(shelf: Shelf) -> str:
    folder = shelf.root.name(shelf.path(Slot(ONBOARD_KINDS["pos"], "", 0, 0)).parent.parent)
    return (
        f"G0 takes {constants.G0_SEEDS_PER_POLE} seeds a pole or more. "
        f"Render *_zero and *_plus1 into {folder}/pos-seed<k> and {folder}/neg-seed<k>."
    )


def _guard_limits(poles: Sequence[Sequence[Rung]]) -> dict[str, float]:
    """A concept may honestly be noisy or saturated, so a limit rises to what the prompts alone do."""
    return {
        guard: max([limit, *(median(rung.guards[guard] for rung in pole) for pole in poles if pole)])
        for guard, limit in constants.GUARD_LIMITS.items()
    }


def _unit(vector: Array) -> Array | None:
    length = float(np.linalg.norm(vector))
    return vector / length if length else None


def _named(direction: Array | None) -> dict[str, float] | None:
    return None if direction is None else dict(zip(constants.FEATURES, (direction + 0).tolist(), strict=True))
