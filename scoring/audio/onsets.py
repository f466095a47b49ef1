"""Onsets, picked as `librosa.onset.onset_detect` picks them with its default settings.

librosa compiles its picker on first use, for far longer than scoring does. A test holds the two equal.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

PEAK_SECONDS = 0.03  # a peak tops this much of its past, and the next waits as long
AVERAGE_SECONDS = 0.1  # on each side
PROMINENCE = 0.07  # over that average, in a series scaled to run from 0 to 1


def pick_onsets(series: NDArray[np.floating], *, rate: int, hop: int) -> NDArray[np.int64]:
    """Positions in `series`."""
    strength = series.astype(np.float64) - series.min()
    if not strength.any():
        return np.zeros(0, dtype=np.int64)
    strength /= strength.max()
    wait, reach = int(PEAK_SECONDS * rate // hop), int(AVERAGE_SECONDS * rate // hop)
    past = sliding_window_view(np.pad(strength, (wait, 0)), wait + 1)
    around = sliding_window_view(np.pad(strength, reach, constant_values=np.nan), 2 * reach + 1)
    is_peak = (strength == past.max(axis=1)) & (strength >= np.nanmean(around, axis=1) + PROMINENCE)
    onsets: list[int] = []
    for peak in np.flatnonzero(is_peak).tolist():
        if not onsets or peak > onsets[-1] + wait:
            onsets.append(peak)
    return np.array(onsets, dtype=np.int64)
