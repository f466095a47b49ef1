"""Onsets, picked as `librosa.onset.onset_detect` picks them with its default settings.

librosa compiles its picker on first use, for far longer than scoring does. A test holds the two equal.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

PEAK_SECONDS = 0.03  # a peak tops this much of its past, and the next waits as long
AVERAGE_SECONDS = 0.1  # on each side
PROMINENCE = 0.07  # over that average


def pick_onsets(
    series: NDArray[np.floating], *, rate: int, hop: int, normalize: bool = True
) -> NDArray[np.int64]:
    """Positions in `series`. With `normalize`, it is first scaled to run from 0 to 1."""
    strength = series.astype(np.float64)
    if normalize:
        strength = (strength - strength.min()) / (np.ptp(strength) or 1)
    wait, reach = int(PEAK_SECONDS * rate // hop), int(AVERAGE_SECONDS * rate // hop)
    past = sliding_window_view(np.pad(strength, (wait, 0)), wait + 1)
    window, middle = np.ones(2 * reach + 1), slice(reach, reach + len(strength))
    average = np.convolve(strength, window)[middle] / np.convolve(np.ones_like(strength), window)[middle]
    is_peak = (strength == past.max(axis=1)) & (strength >= average + PROMINENCE)
    onsets: list[int] = []
    for peak in np.flatnonzero(is_peak).tolist():
        if not onsets or peak > onsets[-1] + wait:
            onsets.append(peak)
    return np.array(onsets, dtype=np.int64)
