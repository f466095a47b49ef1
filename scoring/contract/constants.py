"""Being removed."""

from scoring.audio.constants import FEATURES as FEATURES
from scoring.contract.evidence import SILENCE_DBFS as SILENCE_DBFS
from scoring.contract.paired.limits import G0_SEEDS_PER_POLE as G0_SEEDS_PER_POLE
from scoring.contract.paired.limits import MIN_POOL as MIN_POOL
from scoring.contract.space import AUDIBLE_STEPS as AUDIBLE_STEPS
from scoring.contract.sweep import MAX_SEEDS as MAX_SEEDS
from scoring.contract.sweep import MIN_COMPARE_SEEDS as MIN_COMPARE_SEEDS
from scoring.contract.sweep import USUAL_TOP_SCALES as USUAL_TOP_SCALES
