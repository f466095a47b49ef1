"""Which song a clip is, as 256 bits that a change of level or tone leaves nearly as they are.

The span is cut into 16 slices of time and 16 bands. A bit says whether its cell stands out, from its band's
other slices and its slice's other bands. Unrelated songs agree in about half of the bits.
"""

import numpy as np
from numpy.typing import NDArray

from scoring.audio.waveform import Waveform
from scoring.metrics.metric import Metric, sound_of

SLICES, BANDS = 16, 16
MELS_A_BAND = 3  # the top quarter of the mel bands is left out, because a dull clip has nothing there
BITS = SLICES * BANDS


def compute(clip: Waveform) -> NDArray[np.uint32]:
    sound = sound_of(clip)
    frames = sound.log_mel[sound.span, : BANDS * MELS_A_BAND]
    starts = np.arange(SLICES) * len(frames) // SLICES
    slices = np.add.reduceat(frames, starts) / np.diff(starts, append=len(frames)).clip(1)[:, None]
    cells = slices.reshape(SLICES, BANDS, MELS_A_BAND).sum(axis=2)
    cells = np.argsort(np.argsort(cells, axis=0), axis=0)  # ranks, which no band's gain can change
    cells = cells - cells.mean(axis=1, keepdims=True)
    return np.packbits(cells > np.median(cells, axis=0)).view(">u4")


METRIC = Metric("signature", compute, shares_pass=True, listed=False)
