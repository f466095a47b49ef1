"""The least that any scorer must do: decode every clip in a folder and take one float32 STFT, on one core."""

import sys
from pathlib import Path

import numpy as np
import soundfile
from scipy.fft import rfft

SIZE, HOP, RUN = 2048, 512, 32
WINDOW = np.hanning(SIZE).astype(np.float32)


def transform(path: Path) -> None:
    left, right = soundfile.read(path, dtype="int16")[0].T
    frames = np.lib.stride_tricks.sliding_window_view(np.add(left, right, dtype=np.float32), SIZE)[::HOP]
    for first in range(0, len(frames), RUN):
        np.abs(rfft(frames[first : first + RUN] * WINDOW))


if __name__ == "__main__":
    bytes(30_000_000)  # as `keep_freed_memory` does for the scorer, or page faults would slow this by a third
    for clip in Path(sys.argv[1]).glob("**/*.wav"):
        transform(clip)
