"""Pictures of a clip's spectrogram, from the STFT that scoring reads. Slow to import.

Every picture has the same frequency axis and the same scale of decibels, so any two can be compared.
"""

import io
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import Colormap, LinearSegmentedColormap
from numpy.typing import NDArray
from PIL import Image

from earwitness.workbench.batches.ladders import CHANGE_DB, TOP_HZ
from scoring.audio.decoding.files import AudioFile, Samples
from scoring.audio.spectral.framing import frame_size
from scoring.audio.spectral.scan import Signal, power_spectrogram
from scoring.models import Clip

ROWS = 200
UNPOOLED_SECONDS = 6  # a longer clip has more frames than a picture has room for
FLOOR_DB, TOP_DB = -115, -15
QUIETER_TO_LOUDER = LinearSegmentedColormap.from_list(
    "change", ["#a9d8ff", "#2f7fd1", "#0b0f11", "#d1652f", "#ffd9a0"]
)

Picture = NDArray[np.float64]  # (rows, columns), the lowest frequency first


def level_png(clip: Clip) -> bytes:
    return _png(_levels(clip.path, _step(clip)), FLOOR_DB, TOP_DB, colormaps["magma"])


def change_png(clip: Clip, zero: Clip) -> bytes:
    """Where the clip is louder or quieter than its zero clip, over their common length."""
    ours, theirs = (_levels(each.path, _step(zero)) for each in (clip, zero))
    common = slice(min(ours.shape[1], theirs.shape[1]))
    return _png(ours[:, common] - theirs[:, common], -CHANGE_DB, CHANGE_DB, QUIETER_TO_LOUDER)


def _step(clip: Clip) -> int:
    """How many frames make a column."""
    return math.ceil(clip.seconds / UNPOOLED_SECONDS)


@lru_cache(maxsize=32)
def _levels(clip: Path, step: int) -> Picture:
    """In dB. Rows are evenly spaced in the square root of frequency, as `ladders.FREQUENCY_MARKS` are."""
    signal = Signal.from_file(AudioFile(clip))
    runs = (
        _rows(power, signal.rate) for power in power_spectrogram(signal.pieces(), frame_size(signal.rate))
    )
    # So scaled, a full-scale sine peaks at 1.
    power = np.ldexp(8 * np.concatenate(list(_columns(runs, step))), 2 * signal.exponent)
    decibels: Picture = 10 * np.log10(np.maximum(power.T, 10 ** (FLOOR_DB / 10)))
    return decibels


def _columns(runs: Iterable[NDArray[np.float64]], step: int) -> Iterator[NDArray[np.float64]]:
    """The mean of each `step` frames, taken as they come: a ten-minute clip has too many to keep."""
    spare = np.empty((0, ROWS))
    for run in runs:
        frames = np.concatenate([spare, run])
        whole, spare = np.split(frames, [len(frames) // step * step])
        yield whole.reshape(-1, step, ROWS).mean(axis=1)


def _rows(power: Samples, rate: int) -> NDArray[np.float64]:
    """(frames, bins) -> each row's mean power, (frames, rows). Rows above half the rate stay empty."""
    top_bin = power.shape[1] - 1
    edges = np.rint(np.linspace(0, 1, ROWS + 1) ** 2 * TOP_HZ / (rate / 2) * top_bin).astype(int)
    edges = edges[edges <= top_bin]
    rows = np.add.reduceat(power, edges, axis=1, dtype=np.float64)[:, :-1]
    return np.pad(rows / np.maximum(1, np.diff(edges)), [(0, 0), (0, ROWS - rows.shape[1])])


def _png(picture: Picture, low: float, high: float, colours: Colormap) -> bytes:
    shades = np.rint(np.interp(picture[::-1], (low, high), (0, 255))).astype(np.uint8)
    image = Image.fromarray(shades)
    image.putpalette(colours(np.arange(256), bytes=True)[:, :3].tobytes())
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()
