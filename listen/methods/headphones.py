"""The headphone check: which of three noises hides a tone?

The tone is a Huggins pitch. One ear gets white noise, and the other the same noise with a narrow band
turned by 180 degrees. Neither channel holds a tone, so loudspeakers, which mix them, mostly hide it.
The figures are those of Milne and others (2021), doi:10.3758/s13428-020-01514-0.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from listen.design.methods import Method

RATE = 44100
SECONDS = 1
CENTRE_HZ = 600
HALF_WIDTH = 0.06
ROUND = 6  # trials, all of which must be right
# One round turns away a fifth of those who do wear headphones, so a second is offered.
ROUNDS = 2
# Noise sounds louder than music of the same rms, so it stays 6 dB under the clip that the volume was set on.
SHARE_OF_SAMPLE = 0.5
QUIETEST, LOUDEST = 0.001, 0.05  # -60 and -26 dBFS

METHOD = Method(
    "headphones",
    "headphone check",
    question="Which noise hides a faint tone?",
    instructions="This test needs headphones, so it begins with a short check. You will hear three noises, "
    "and one of them has a faint, steady tone in it. Find it six times out of six.",
    labels=("1", "2", "3"),
    choices=("1", "2", "3"),
    buttons=("1", "2", "3"),
)
STEP_SECONDS = SECONDS * len(METHOD.labels)
SECOND_TRY = (
    "That was not six out of six, so here is one more try. Wear both sides of your headphones, and turn off "
    "any mono or spatial audio setting. Listen for a faint, steady tone inside one of the noises."
)
FAILED = "Failed the headphone check twice."


def passed(results: Sequence[bool]) -> bool:
    return bool(results) and len(results) % ROUND == 0 and all(results[-ROUND:])


def failed(results: Sequence[bool]) -> bool:
    return len(results) == ROUNDS * ROUND and not passed(results)


def left_in_round(results: Sequence[bool]) -> int:
    return 0 if passed(results) else ROUND - len(results) % ROUND


def target(seed: int) -> int:
    """Which of a trial's three noises hides the tone."""
    return seed % len(METHOD.labels)


def noise(seed: int, slot: int, sample_rms: float) -> NDArray[np.float32]:
    """One of a trial's noises, as (frames, 2)."""
    rms = min(max(SHARE_OF_SAMPLE * sample_rms, QUIETEST), LOUDEST)
    left = np.random.default_rng([seed, slot]).normal(scale=rms, size=RATE * SECONDS)
    spectrum = np.fft.rfft(left)
    if slot == target(seed):
        spectrum[np.abs(np.fft.rfftfreq(len(left), 1 / RATE) - CENTRE_HZ) <= CENTRE_HZ * HALF_WIDTH] *= -1
    return np.column_stack([left, np.fft.irfft(spectrum, len(left))]).astype(np.float32)
