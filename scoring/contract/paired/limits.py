"""The paired contract's version and own limits. Changing one changes verdicts, so it takes a new VERSION."""

from collections.abc import Mapping
from dataclasses import dataclass

from scoring.audio.constants import IDENTITY_SERIES
from scoring.contract.gates import limits as shared
from scoring.contract.judging.space import HALF_SCORE_EFFECT
from scoring.contract.sweep import AxisSettings

NAME, VERSION = "paired", 2

MIN_SIGN_SHARE = 2 / 3

SEED_SLACK = 0.4  # how far one seed's identity may fall below `axis.keep`
WAIVED_FLOOR = 0.4  # with a series waived, the rest must still tell one song from another

MIN_POOL, MIN_PROMPT_POOL = 4, 3  # zero clips for a null: in all, and of each compare seed's prompt
NULL_PERCENTILE = 95
G6_ALPHA = 0.05
G6_FLIP_SEEDS = 5  # the fewest whose sign flips can reach G6_ALPHA

PAIRED_LEVEL_DB = 0.5
PAIRED_IDENTITY = 0.95
PAIRED_AGREEMENT = 0.8
LISTEN_FACTOR = 3  # how many times as much as any scored clip a `listen` clip may change its song
SAME_SONG = 0.9  # two zero clips with this identity are one song, whatever `axis.keep` is


@dataclass(frozen=True)
class Limits:
    """What one batch's gates hold it to. It is stored with the batch, and outlasts the constants above."""

    median_level_db: float
    seed_level_db: float
    min_rho: float
    min_sign_share: float
    median_identity: dict[str, float]  # by series, without the waived ones
    seed_identity: dict[str, float]
    guards: dict[str, float]  # on the median, without the waived ones
    guard_seed_factor: float
    must_not_move: dict[str, float]
    min_effect: float
    seed_noise: float | None  # the null's 95th percentile, or the frozen one if that is higher
    flip_seeds: int | None  # from this many seeds on, sign flips can stand in for the null
    half_score_effect: float

    @classmethod
    def of(
        cls,
        axis: AxisSettings,
        guards: Mapping[str, float] = shared.GUARD_LIMITS,
        seed_noise: float | None = None,
    ) -> Limits:
        median_level, seed_level = shared.LEVEL_AXIS_LIMITS_DB if axis.level_axis else shared.LEVEL_LIMITS_DB
        kept = [series for series in IDENTITY_SERIES if series not in axis.waived]
        floor = max(round(axis.keep - SEED_SLACK, 9), WAIVED_FLOOR * (len(kept) < len(IDENTITY_SERIES)))
        return cls(
            median_level_db=median_level,
            seed_level_db=seed_level,
            min_rho=shared.MIN_RHO,
            min_sign_share=MIN_SIGN_SHARE,
            median_identity=dict.fromkeys(kept, axis.keep),
            seed_identity=dict.fromkeys(kept, floor),
            guards={guard: guards[guard] for guard in shared.GUARD_LIMITS if guard not in axis.waived},
            guard_seed_factor=shared.GUARD_SEED_FACTOR,
            must_not_move=axis.must_not_move,
            min_effect=shared.MIN_EFFECT,
            seed_noise=seed_noise,
            flip_seeds=G6_FLIP_SEEDS,
            half_score_effect=HALF_SCORE_EFFECT,
        )
