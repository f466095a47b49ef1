"""What to tell a researcher when the settings, and not the sliders, may be what stands in the way."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from scoring.audio.constants import IDENTITY_SERIES
from scoring.contract.measuring.ladders import Ladders
from scoring.contract.paired.gates import Standard, identity_gate
from scoring.contract.paired.limits import G6_FLIP_SEEDS, Limits
from scoring.contract.paired.results import PairedCandidate
from scoring.contract.sweep import MIN_KEEP, AxisSettings, Sweep

ALIKE = 0.1  # identities this close are not told apart
KEEPS = [hundredths / 100 for hundredths in range(95, round(100 * MIN_KEEP) - 1, -5)]


def noise_advice(candidates: Sequence[PairedCandidate], standard: Standard) -> Iterator[str]:
    seeds, noise = standard.spec.seeds, standard.limits.seed_noise
    passed = [each for each in candidates if each.status == "passed"]
    drowned = any(
        gate.state == "fail" and gate.check == "seed noise" for each in candidates for gate in each.gates
    )
    if drowned and not passed:
        yield (
            "Songs from different prompts differ far more than a good slider moves them. If these are such "
            f"songs, group their seeds under `prompts`, or compare on {G6_FLIP_SEEDS} seeds or more, so that "
            "G6 can use sign flips."
        )
    if len(seeds.holdout) < G6_FLIP_SEEDS and not all(each.beats(noise) for each in passed):
        yield (
            f"To be confirmed, a candidate that passed G6 by sign flips needs {G6_FLIP_SEEDS} holdout seeds. "
            f"The sweep has {len(seeds.holdout)}."
        )


def identity_advice(
    candidates: Sequence[PairedCandidate], spec: Sweep, other_songs: float | None
) -> list[str]:
    """Nothing, unless no candidate passed and G4 vetoed most of them."""
    rendered = [each for each in candidates if each.rungs]
    vetoed = [each for each in rendered if "G4" in each.failed]
    if 2 * len(vetoed) <= len(rendered) or any(each.status == "passed" for each in rendered):
        return []
    nearest = max(min(abs(scale) for scale in spec.rungs if scale * sign > 0) for sign in (1, -1))
    at_ends, at_nearest = (max(_identity(each, top) for each in vetoed) for top in (spec.top, nearest))
    whom = (
        "every candidate" if len(vetoed) == len(rendered) else f"{len(vetoed)} of {len(rendered)} candidates"
    )
    found = f"G4 vetoes {whom}. The best of them keeps an identity of {at_ends:.2f} over the range"
    found += (
        "." if other_songs is None else f", where the same song has 1 and different songs {other_songs:.2f}."
    )
    if other_songs is not None and at_nearest <= other_songs + ALIKE:
        return [
            f"{found} Even the smallest scales are no more alike than different songs. If the generator "
            "samples a new arrangement each time, set `host: lm`; no `axis.keep` or `range` fits."
        ]
    options = " ".join(_options(vetoed, spec, nearest))
    return [
        f"{found} The slider does not make other songs, so `host: lm` does not fit. "
        + (options or "No `axis.keep` or `range` fits these rungs either: render smaller scales.")
    ]


def _identity(candidate: PairedCandidate, top: float) -> float:
    return min((point.identity for point in candidate.curve if abs(point.scale) <= top), default=-1)


def _options(candidates: Sequence[PairedCandidate], spec: Sweep, nearest: float) -> Iterator[str]:
    """From the strictest settings that let any candidate through, to the first that let half through."""
    enough, best = len(candidates) / 2, 0
    for top, moving in _loosenings(candidates, spec, nearest):
        counts = {}
        for keep in [spec.axis.keep, *(keep for keep in KEEPS if keep < spec.axis.keep)]:
            axis = spec.axis.model_copy(update={"keep": keep, "may_move": [*spec.axis.waived, *moving]})
            counts[keep] = sum(_passes(each, top, axis) for each in candidates)
        keep = max(counts, key=lambda keep: (min(counts[keep], enough), keep))
        if counts[keep] > best:
            best, waived = counts[keep], ", ".join(sorted({*spec.axis.waived, *moving}))
            settings = [
                *[f"`range: {top:g}`"] * (top < spec.top),
                *[f"`axis.keep: {keep:g}`"] * (keep < spec.axis.keep),
                *[f"`axis.may_move: [{waived}]`, if the concept should move that"] * bool(moving),
            ]
            yield f"G4 would pass {best} of them with {' and '.join(settings)}."
        if best >= enough:
            return


def _loosenings(
    candidates: Sequence[PairedCandidate], spec: Sweep, nearest: float
) -> Iterator[tuple[float, list[str]]]:
    """Each range from the widest down, and then the narrowest with the least kept series waived."""
    for top in sorted({abs(scale) for scale in spec.rungs if abs(scale) >= nearest}, reverse=True):
        yield top, []
    rungs = [rung for each in candidates for rung in each.rungs]
    kept = [series for series in IDENTITY_SERIES if series not in spec.axis.waived]
    kept.sort(key=lambda series: fmean(rung.identity[series] for rung in rungs))
    for count in range(1, len(kept)):
        yield nearest, kept[:count]


def _passes(candidate: PairedCandidate, top: float, axis: AxisSettings) -> bool:
    ladders = Ladders.of(rung for rung in candidate.rungs if abs(rung.scale) <= top)
    return bool(ladders.rungs) and identity_gate(ladders, Limits.of(axis)).state == "pass"
