"""The scoring contract's constants. Changing one changes scores, so it takes a new CONTRACT_VERSION."""

CONTRACT_VERSION = 1

# The smallest change that a listener notices: a natural log of a ratio, but decibels for width.
AUDIBLE_STEPS = {
    "rms": 0.345,
    "centroid": 0.182,
    "hi4k": 0.405,
    "flatness": 0.405,
    "crest": 0.182,
    "width": 2.0,
    "flux": 0.223,
}
FEATURES = tuple(AUDIBLE_STEPS)
IDENTITY_SERIES = ("onset", "envelope", "chroma")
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

# Sweeps

MAX_CLIPS = 200_000
MAX_SEEDS = 200  # in each set, and for each pole's onboard ladders
MIN_COMPARE_SEEDS = 3
USUAL_TOP_SCALES = (0.25, 4)  # a ladder that ends outside these must state its unit
MIN_DURATION_SHARE = 0.9

# The score

HALF_SCORE_EFFECT = 2  # audible steps per unit

# Gates

G0_ALPHA = 0.05
G0_SEEDS_PER_POLE = 3
G0_TIE = 1e-9
G0_EXACT_SPANS = 16
G0_FLIPS = 100_000

SILENCE_RATIO = 0.02  # of the zero clip's rms
SILENCE_DBFS = -60

LEVEL_LIMITS_DB = (8, 14)  # the median seed, and the worst
LEVEL_AXIS_LIMITS_DB = (12, 18)

MIN_RHO = 0.8
MIN_SIGN_SHARE = 2 / 3

# Real sliders that keep the song sit near 0.92 at their ends, and another song near 0.17.
IDENTITY_MEDIAN = 0.9
IDENTITY_FLOOR = 0.5

GUARD_SEED_FACTOR = 2

MIN_POOL = 4
SAME_RENDER_STEPS = 0.005  # two clips that differ by less in every feature are one render
NULL_PERCENTILE = 95
NULL_ASSIGNMENTS = 200_000
MIN_EFFECT = 0.25  # a generator that normalizes its output has no seed noise in level

RANDOM_SEED = 0  # of G0's flips and the null's assignments, where there are too many to take them all

# Pairing

PAIRED_LEVEL_DB = 0.5
PAIRED_IDENTITY = 0.95
PAIRED_AGREEMENT = 0.8

# Policy

SAME_DIRECTION_COSINE = 0.9  # later onboard ladders that agree less with the frozen direction get a note
GOODHART_BATCHES = 3
