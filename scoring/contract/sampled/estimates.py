"""A set's movement from the zero clips', what a re-roll would give, and what other seeds might.

Every mean here is trimmed along the concept, so that neither a lucky seed nor a wild one can move it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from scoring.contract.judging.reach import Array
from scoring.contract.sampled.limits import TRIMMED

SHUFFLES, RESAMPLES = 2000, 1000
RANDOM_SEED = 0
INTERVAL = (0.025, 0.975)
POWER = 0.8  # with which more seeds should settle an effect
TIE = 1e-9


@dataclass(frozen=True)
class Moves:
    """Some clips' steps from the mean of their prompts' zero clips."""

    steps: Array  # (clips, parts)
    prompts: NDArray[np.str_]  # (clips,)


def tail(values: Sequence[float]) -> float:
    """The highest value that trimming would keep."""
    return sorted(values)[-1 - int(TRIMMED * len(values))]


def zero_tail(values: Sequence[float]) -> float:
    """One clip further out than `tail`, so that small sets of one kind seldom differ by much in theirs."""
    return sorted(values)[-max(1, int(TRIMMED * len(values)))]


def movement(moves: Moves, zeros: Moves, direction: Array) -> Array:
    """The clips' mean steps, less the zero clips', whose own trimmed mean is not quite 0. Shape (parts,)."""
    ours, theirs = (_mean(each.steps, direction, np.ones((1, len(each.steps)))) for each in (moves, zeros))
    moved: Array = (ours - theirs)[0]
    return moved


def pull(steps: Array, direction: Array) -> Array:
    """`along`, discounted by the steps taken elsewhere. The last axis holds the parts."""
    along = steps @ direction
    off = np.linalg.norm(steps - along[..., None] * direction, axis=-1)
    pulls: Array = along / np.maximum(1, off)
    return pulls


def shuffle_test(moves: Moves, zeros: Moves, direction: Array) -> tuple[float, float]:
    """The share of shuffles within prompts that go as far in `direction`, and how many sds out the clips are.

    If the slider only re-rolls, its clips and the zero clips are alike, so the test is exact.
    """
    alongs = np.concatenate([moves.steps, zeros.steps]) @ direction
    _, prompts = np.unique(np.concatenate([moves.prompts, zeros.prompts]), return_inverse=True)
    alongs -= (np.bincount(prompts, alongs) / np.bincount(prompts))[prompts]
    is_clip = np.tile(np.arange(len(alongs)) < len(moves.steps), (SHUFFLES, 1))
    random = np.random.default_rng(RANDOM_SEED)
    for members in (prompts == prompt for prompt in range(prompts.max() + 1)):
        is_clip[1:, members] = random.permuted(is_clip[1:, members], axis=1)  # the first row is the real one
    gaps = (_mean(alongs[:, None], np.ones(1), is_clip) - _mean(alongs[:, None], np.ones(1), ~is_clip))[:, 0]
    return float(np.mean(gaps >= gaps[0] - TIE)), float(gaps[0] / (gaps.std() or 1))


def seeds_needed(seeds: int, sds: float, alpha: float) -> int | None:
    """For an effect that is as it looks, and now stands `sds` out."""
    wanted = NormalDist().inv_cdf(1 - alpha) + NormalDist().inv_cdf(POWER)
    return max(seeds + 1, math.ceil(seeds * (wanted / sds) ** 2)) if sds > 0 else None


def weaker_interval(ends: Sequence[Moves], zeros: Moves, direction: Array, factors: Array) -> Array:
    """Of the weaker end's effect, from resampling seeds. `factors` turn each end's pull into its effect."""
    random = np.random.default_rng(RANDOM_SEED)
    seeds, songs = (
        random.multinomial(n, [1 / n] * n, RESAMPLES) for n in (len(ends[0].steps), len(zeros.steps))
    )
    base = _mean(zeros.steps, direction, songs)
    pulls = np.array([pull(_mean(end.steps, direction, seeds) - base, direction) for end in ends])
    # Resampling adds noise off the concept, which discounts every pull. So centre them on the real ones.
    real = np.array([pull(movement(end, zeros, direction), direction) for end in ends])
    pulls += (real - np.median(pulls, axis=1))[:, None]
    interval: Array = np.quantile((pulls * factors[:, None]).min(axis=0), INTERVAL).clip(0)
    return interval


def _mean(steps: Array, direction: Array, counts: NDArray[np.generic]) -> Array:
    """A trimmed mean for each row of `counts`, which says how often to take each clip: (rows, parts)."""
    order = np.argsort(steps @ direction, kind="stable")
    running = np.cumsum(counts[:, order], axis=1, dtype=np.float64)
    total = running[0, -1]
    cut = int(TRIMMED * total)
    weights = np.diff(running.clip(cut, total - cut), axis=1, prepend=cut)
    means: Array = weights @ steps[order] / (total - 2 * cut)
    return means
