"""The sampled contract's version and own limits. Changing one changes verdicts, so it takes a new VERSION."""

from collections.abc import Mapping
from dataclasses import dataclass

from scoring.contract.gates import limits as shared
from scoring.contract.judging.findings import GATE_TITLES as PAIRED_TITLES
from scoring.contract.sweep import AxisSettings

NAME, VERSION = "sampled", 1
GATE_TITLES = PAIRED_TITLES | {"G4": "same style", "G6": "beats a re-roll"}

MIN_SEEDS = 8
ADVISED_SEEDS = 24  # on fewer, honest sliders often miss a limit by chance
MIN_ZEROS = 3  # of each prompt
MAX_REPLAYS = 0.25  # the share of a set's clips that may repeat a song
ONBOARD_SEEDS = 8  # that `plan` asks for; G0 takes fewer, but seldom passes on them

GUARDS = ("flatness", "hi4k", "crest", "air", "fill", "roughness")
GUARD_LIMITS = {guard: shared.GUARD_LIMITS[guard] for guard in GUARDS}
ONBOARD_FACTOR = 1.25  # the prompts' own medians are noisy too, so a limit rises further than they do

# The effect leaves out this share of the clips at each extreme. The worst clip that it keeps is the "tail".
TRIMMED = 0.2


@dataclass(frozen=True, kw_only=True)
class Limits:
    """What one batch's gates hold it to. It is stored with the batch, and outlasts these defaults."""

    median_level_db: float
    clip_level_db: float  # beyond the loudest or the quietest of the prompt's zero clips
    min_rho: float = shared.MIN_RHO
    style: float = 1.5  # times the zero clips' mean distance from each other
    tail_style: float = 1.6  # times that of the zero clips' own tail
    variety: float = 0.5
    replay_distance: float = 0.1  # of that same distance: a clip that is nearer to another replays it
    replays: float = MAX_REPLAYS  # above the zero clips' own share
    looping: float = 0.3
    tail_looping: float = 0.4
    ending: float = 0.8
    tail_ending: float = 0.6
    guards: dict[str, float]  # on the median, without the waived ones
    guard_tail_factor: float = shared.GUARD_SEED_FACTOR
    must_not_move: dict[str, float]
    min_effect: float = shared.MIN_EFFECT
    alpha: float = 0.05

    @property
    def tail_guards(self) -> dict[str, float]:
        return {guard: self.guard_tail_factor * limit for guard, limit in self.guards.items()}

    @classmethod
    def of(cls, axis: AxisSettings, guards: Mapping[str, float]) -> Limits:
        median_level, clip_level = shared.LEVEL_AXIS_LIMITS_DB if axis.level_axis else shared.LEVEL_LIMITS_DB
        return cls(
            median_level_db=median_level,
            clip_level_db=clip_level,
            guards={guard: guards[guard] for guard in GUARDS if guard not in axis.waived},
            must_not_move=axis.must_not_move,
        )
