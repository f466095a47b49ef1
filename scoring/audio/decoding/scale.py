"""Clips whose samples were saved at the wrong scale. They play far too loud, or cannot be heard."""

import math

from scoring.audio.measures import ClipInfo

# A float render may pass full scale by a few decibels. This is 24 dB over it.
HIGHEST_PEAK = 16
INT16_FULL_SCALE = 2**15
INT16_IN_INT32_PEAK = 2**-16  # half of the smallest step that a 16-bit file has


def wrong_scale(clip: ClipInfo) -> str | None:
    """What is wrong and its likely cause, to follow the file's name. Digital silence has no scale."""
    if clip.peak > HIGHEST_PEAK:
        bits = 16 if clip.peak < 2 * INT16_FULL_SCALE else 24 if clip.peak < 2**24 else 32
        return (
            f"has samples up to {clip.peak:,.0f}, where full scale is 1. Most likely, int{bits} values were "
            f"saved as floats. Divide them by {2 ** (bits - 1)}, or save them as int{bits}."
        )
    if 0 < clip.peak <= INT16_IN_INT32_PEAK:
        return (
            f"peaks at {20 * math.log10(clip.peak):.0f} dBFS, which is too quiet to hear. Most likely, int16 "
            "values were saved in an int32 file. Save them as int16."
        )
    return None
