"""Registering the screen of a scored sweep, which needs no audio."""

import math
from collections.abc import Mapping

from scoring.contract.results import CandidateResult, SweepResult
from scoring.contract.sweep import Sweep
from scoring.inputs.errors import InputError
from scoring.renders.names import Seed
from scoring.repool.labels import Labels
from scoring.repool.registration import Registration, Role, Row

FRAME_FEATURES = ("rms", "centroid", "hi4k", "flatness", "width")  # the ones that a single frame has
ONSET_SECONDS = 0.1
BLOCK_SECONDS = 0.5
ONSET_RULE = (
    f"A frame is critical when it starts within {ONSET_SECONDS * 1000:g} ms after an onset of the zero clip."
)
LABEL_RULE = "A frame is critical when it overlaps a label on the zero clip."
ORIGIN = "both ladder ends on each compare seed"

Clips = Mapping[tuple[str, Seed | None, float | None], str]  # (variant, seed, scale) -> its hash, or its path


def register_sweep(
    name: str, sweep: Sweep, result: SweepResult, clips: Clips, labels: Labels | None, *, seconds: float
) -> Registration:
    """`seconds` is the length of the longest clip."""
    if not is_screenable(sweep, result):
        raise InputError(
            f"{name} cannot be screened. The screen compares each frame with the zero clip's, so "
            "it needs a sweep that is scored song by song, with the measure `spectrum`."
        )
    direction = _frame_direction(name, result)
    seeds, ends = sweep.seeds.compare, tuple(sorted(sweep.ends.values()))
    _check_labels(labels or {}, list(seeds), seconds)

    def is_whole(candidate: CandidateResult) -> bool:
        wanted = [(candidate.name, seed, scale) for seed in seeds for scale in (0, *ends)]
        return candidate.score is not None and all(key in clips for key in wanted)

    whole = {candidate.name: candidate for candidate in result.candidates if is_whole(candidate)}
    if not whole:
        raise InputError(f"{name} has no scored candidate, so there is no order to test.")
    rows = [
        Row(c.name, _role(c, sweep), _effect(c), ORIGIN if c.name in whole else "", c.score, c.status)
        for c in sorted(
            result.candidates, key=lambda c: (c.rank or math.inf, c.score is None, -(c.score or 0))
        )
    ]
    songs = [
        {
            "seed": seed,
            "zero": clips[sweep.baseline, seed, 0],
            "clips": {row: [clips[row, seed, scale] for scale in (0, *ends)] for row in whole},
            "discounts": {row: [_discount(c, seed, end) for end in ends] for row, c in whole.items()},
            "labels": labels.get(seed) if labels else None,
        }
        for seed in seeds
    ]
    inputs = {
        "direction": direction,
        "unit": sweep.unit,
        "ends": ends,
        "order": "leaderboard",
        "onset_seconds": None if labels else ONSET_SECONDS,
        "block_seconds": BLOCK_SECONDS,
        "songs": songs,
    }
    return Registration(name, "audio", LABEL_RULE if labels else ONSET_RULE, rows, inputs)


def is_screenable(sweep: Sweep, result: SweepResult) -> bool:
    return result.contract_name == "paired" and sweep.axis.measure == "spectrum"


def _effect(candidate: CandidateResult) -> float | None:
    return min(candidate.effect.values()) if candidate.effect else None


def _discount(candidate: CandidateResult, seed: Seed, scale: float) -> float:
    """The score discounts a clip that moves in other directions too, so its frames are discounted alike."""
    rungs = (rung for rung in candidate.rungs if (rung.seed, rung.scale) == (seed, scale))
    return next((rung.pull / rung.along for rung in rungs if rung.pull and rung.along), 1.0)


def _role(candidate: CandidateResult, sweep: Sweep) -> Role:
    if candidate.name == sweep.baseline:
        return "baseline"
    return "replicate" if candidate.role == "floor" else "ranked"


def _frame_direction(name: str, result: SweepResult) -> dict[str, float]:
    if not result.axis or not result.axis.direction:
        raise InputError(f"{name} has no direction and no scores, so there is no order to test.")
    direction = {feature: result.axis.direction.get(feature, 0.0) for feature in FRAME_FEATURES}
    length = math.hypot(*direction.values())
    if length < 1e-9:
        raise InputError(
            f"{name} cannot be screened: its direction is all crest and flux, which no single frame has."
        )
    return {feature: value / length for feature, value in direction.items()}


def _check_labels(labels: Labels, seeds: list[Seed], seconds: float) -> None:
    for seed, spans in labels.items():
        if seed not in seeds:
            known = ", ".join(map(str, seeds))
            raise InputError(
                f"There are labels for seed {seed}, but the compare seeds are {known}. Rename the file."
            )
        if late := [start for start, _ in spans if start > seconds]:
            raise InputError(
                f"Seed {seed} has a label at {late[0]:g} s, but the zero clips end by {seconds:g} s. "
                "Label that seed's zero clip alone, with times in seconds."
            )
