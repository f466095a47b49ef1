"""How much of a ranking would survive other songs, judged by resampling the ones there are."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from scoring.contract.judging.reach import SIDES, Array, at_reach, by_scale
from scoring.contract.results import Rung
from scoring.renders.names import Seed

MIN_SONGS = 4  # for intervals
RESAMPLES = 1000
TAIL = 0.025
RANDOM_SEED = 0


@dataclass(frozen=True)
class Doubt:
    interval: tuple[float, float]  # of the weaker side's effect
    ranks: tuple[int, int]  # the best and the worst that it may have


def doubts(
    ladders: Mapping[str, Sequence[Rung]], songs: Sequence[Seed], waived: Collection[str], keep: float
) -> dict[str, Doubt]:
    """For each variant with enough songs. All meet the same resamples, so a hard song is hard for each."""
    random = np.random.default_rng(RANDOM_SEED)
    drawn = random.multinomial(len(songs), [1 / len(songs)] * len(songs), RESAMPLES).astype(np.float64)
    counts = dict(zip(songs, drawn.T, strict=True))
    names = [name for name, rungs in ladders.items() if len({rung.seed for rung in rungs}) >= MIN_SONGS]
    effects = np.array([_weaker_effects(ladders[name], counts, waived, keep) for name in names])
    found = {}
    for name, own in zip(names, effects, strict=True):
        above, below = (int((wins.mean(axis=1) >= 1 - TAIL).sum()) for wins in (effects > own, effects < own))
        low, high = np.quantile(own, [TAIL, 1 - TAIL]).tolist()
        found[name] = Doubt((low, high), (1 + above, len(ladders) - below))
    return found


def _weaker_effects(
    rungs: Sequence[Rung], counts: Mapping[Seed, Array], waived: Collection[str], keep: float
) -> Array:
    """Shape (resamples,)."""
    outward = by_scale(sorted(rungs, key=lambda rung: abs(rung.scale)))
    series = [name for name in rungs[0].identity if name not in waived]
    effects = []
    for sign in SIDES.values():
        if groups := [group for scale, group in outward.items() if scale * sign > 0]:
            along = [_medians({rung.seed: rung.along for rung in group}, counts) for group in groups]
            identity = [
                np.min([_medians({r.seed: r.identity[name] for r in group}, counts) for name in series], 0)
                for group in groups
            ]
            effects.append(at_reach(sign * np.array(along).T, np.array(identity, np.float64).T, keep))
    weaker: Array = np.min(effects, axis=0)
    return weaker


def _medians(values: Mapping[Seed, float | None], counts: Mapping[Seed, Array]) -> Array:
    """Each resample's median, from how often it drew each song. One that drew none takes them all."""
    known = sorted(((value, seed) for seed, value in values.items() if value is not None), key=lambda x: x[0])
    if not known:
        return np.zeros(RESAMPLES)
    weights = np.array([counts[seed] for _, seed in known])
    running = np.cumsum(weights + ~weights.any(axis=0), axis=0)
    ordered, half = np.array([value for value, _ in known]), running[-1] / 2
    medians: Array = (
        ordered[(running >= half).argmax(axis=0)] + ordered[(running > half).argmax(axis=0)]
    ) / 2
    return medians
