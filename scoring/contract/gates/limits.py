"""Limits of both gated contracts. Changing one changes verdicts, so it takes a new VERSION of each."""

G0_ALPHA = 0.05
G0_SEEDS_PER_POLE = 3
SAME_DIRECTION_COSINE = 0.9  # later onboard ladders that agree less with the frozen direction get a note

SILENCE_RATIO = 0.02  # of the zero clip's rms

LEVEL_LIMITS_DB = (8, 14)  # the median seed, and the worst
LEVEL_AXIS_LIMITS_DB = (12, 18)

MIN_RHO = 0.8

GUARD_LIMITS = {
    "flatness": 0.3,
    "hi4k": 1.0,
    "crest": 0.4,
    "air": 0.6,
    "fill": 0.5,
    "shape": 0.25,
    "flicker": 0.15,
    "roughness": 0.2,
}
GUARD_SEED_FACTOR = 2

MIN_EFFECT = 0.25  # a generator that normalizes its output has no seed noise in level
