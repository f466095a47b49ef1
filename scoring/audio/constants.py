"""What a clip may be, and the constants of the spectral pass. Changing one changes scores."""

# Raise it with any change to what is decoded or measured, and cached measures are worked out again.
PASS_VERSION = 3

# Clips

MIN_RATE, MAX_RATE = 8_000, 192_000
MAX_CHANNELS = 2
MIN_SECONDS, MAX_SECONDS = 1, 600
MIN_PLAYED_SECONDS = 0.2  # a clip that is only played, and not scored, may be this short
LENGTH_TOLERANCE_SECONDS = 0.05  # between a clip and its zero clip

# Measures

FEATURES = ("rms", "centroid", "hi4k", "flatness", "crest", "width", "flux")
IDENTITY_SERIES = ("onset", "envelope", "chroma")
GUARDS = ("flatness", "hi4k", "crest", "air", "fill", "shape", "flicker", "roughness")

FRAME_SECONDS = 0.046  # rounded to a power of two samples
HOPS_PER_FRAME = 4
BLOCKS_PER_FRAME = 16
AUDIBLE_HZ = (20, 20_000)
TREBLE_HZ = 4_000
AIR_HZ = 14_000
MEL_BANDS = 64
MEL_TOP_HZ = 16_000
CHROMA_SECONDS = 0.5
MAX_LAG_FRAMES = 4
SPAN_POWER = 0.01  # of the clip's mean; its span runs from the first frame this loud to the last
SPAN_NARROWING = 0.1  # the most of its zero clip's span that a clip's own can take from each end
SPAN_MARGIN_FRAMES = 4  # those that overlap a silent edge
MIN_SPAN_SECONDS = 0.5
CREST_PERCENTILE = 99
FILL_PERCENTILE = 10
BUZZ_HZ = (30, 150)
MODULATION_HZ = (0.3, 160)

# Floors. All but the first are relative to the clip, so that a change of gain moves rms alone.
ABSOLUTE_FLOOR = 1e-9  # rms and flux
SPECTRUM_FLOOR = 0.03  # flatness, onset and chroma; without it, 16-bit rounding reads as hiss
POWER_FLOOR = 1e-4  # width and envelope
HI4K_FLOOR = 1e-4
TREBLE_FLOOR = 1e-3  # the treble series, which fill and flicker read
SHARE_FLOOR = 0.03  # air and fill
