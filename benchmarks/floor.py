"""The least that any scorer must do: decode every clip in a folder and take one float32 STFT, on one core."""

import sys
from pathlib import Path

import numpy as np
import soundfile
from scipy.fft import rfft

SIZE, HOP, RUN = 2048, 512, 32
WINDOW = np.hanning(SIZE).astype(np.float32)


def transform(path: Path) -> None:
    if path.suffix == ".mp3":
        left, *right = soundfile.read(path, dtype="float32", always_2d=True)[0].T
    else:  # 16-bit samples come out several times faster as they are
        left, *right = soundfile.read(path, dtype="int16", always_2d=True)[0].T
    downmix = np.add(left, right[0], dtype=np.float32) if right else left
    frames = np.lib.stride_tricks.sliding_window_view(downmix, SIZE)[::HOP]
    for first in range(0, len(frames), RUN):
        np.abs(rfft(frames[first : first + RUN] * WINDOW))


if __name__ == "__main__":
    bytes(30_000_000)  # as `keep_freed_memory` does for the scorer, or page faults would slow this by a third
    for clip in Path(sys.argv[1]).rglob("*"):
        if clip.suffix in (".wav", ".mp3"):
            transform(clip)
