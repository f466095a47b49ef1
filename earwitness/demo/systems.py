"""Stand-ins for audio codecs: six songs, each clean and with six kinds of loss."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from scoring.synth.filters import Audio, filtered, rms
from scoring.synth.sliders import Take
from scoring.synth.sweeps import write_clip

REFERENCE = "original"
SONGS, SECONDS, RATE = 6, 4, 44100


def _coded(bits: float, hertz: int) -> Callable[[Take], Audio]:
    """Rounded to a number of bits, and then cut off above a frequency."""

    def code(take: Take) -> Audio:
        step = 8 * rms(take.audio) / 2**bits
        return filtered(np.round(take.audio / step) * step, take.rate, lambda each: 1.0 * (each < hertz))

    return code


# Each system, and how good the simulated listeners find it, from 0 to 1.
SYSTEMS: dict[str, tuple[Callable[[Take], Audio], float]] = {
    REFERENCE: (lambda take: take.audio, 1),
    "fine": (_coded(9, 16_000), 0.88),
    "soft": (_coded(9, 12_000), 0.78),
    "grainy": (_coded(5.5, 16_000), 0.62),
    "narrow": (_coded(8, 9_000), 0.66),
    "muffled": (_coded(6, 5_000), 0.45),
    "coarse": (_coded(3.5, 11_000), 0.28),
}
QUALITY = {name: quality for name, (_, quality) in SYSTEMS.items()}


def write_systems(folder: Path) -> Path:
    for name, (code, _) in SYSTEMS.items():
        for song in range(1, SONGS + 1):
            write_clip(folder / name / f"song-{song}.wav", code(Take(song, SECONDS, RATE)), RATE)
    return folder
