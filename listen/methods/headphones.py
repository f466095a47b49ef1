"""The headphone check: which of three noises hides a tone?

The tone is a Huggins pitch. One ear gets white noise, and the other the same noise with a narrow band
turned by 180 degrees. Neither channel holds a tone, so loudspeakers, which mix them, mostly hide it.
It follows Milne and others (2021), doi:10.3758/s13428-020-01514-0: an example, then six trials, each heard
once.

Its block has one trial, which a plan lists once for each step. Stimulus 0 hides the tone. The noises are made
for each step, and are not stored.
"""

from collections.abc import Sequence
from random import Random

lazy import numpy as np
lazy from numpy.typing import NDArray

from listen.methods.method import Choice, Order, Pick, gettext_noop

RATE = 44100
SECONDS = 1
CENTRE_HZ = 600
HALF_WIDTH = 0.06
ROUND = 6  # trials, all of which must be right
# One round turns away a fifth of those who do wear headphones, so a second is offered.
ROUNDS = 2
# Noise is harsher than music, so it stays under the loudness of the clip that the volume was set on.
UNDER_SAMPLE_LU = 3
LOUDEST_LUFS = -20
UNIT_NOISE_LUFS = 6.1  # of white noise with an rms of 1 in both ears


class HeadphoneCheck(Pick):
    def arrange(self, stimuli: int, swapped: bool, rng: Random) -> list[int]:
        return rng.sample(range(len(self.labels)), len(self.labels))

    def lengths(self, seconds: Sequence[float], order: Order, expected: int | None) -> list[float]:
        return [SECONDS] * len(self.labels)


HEADPHONES = HeadphoneCheck(
    name="headphones",
    title="headphone check",
    question=gettext_noop("Which noise hides a faint tone?"),
    instructions=gettext_noop(
        "This test needs headphones, so it begins with a short check. First listen to the examples below. "
        "Then you will hear three noises, once each. One of them has that faint, steady tone in it. "
        "Find it six times out of six."
    ),
    advice=gettext_noop("The noises play only once."),
    labels=("1", "2", "3"),
    choices=tuple(
        map(Choice, (gettext_noop("Choose 1"), gettext_noop("Choose 2"), gettext_noop("Choose 3")))
    ),
    swaps=False,
    stage=0,
)
SECOND_TRY = gettext_noop(
    "That was not six out of six, so here is one more try. Wear both sides of your headphones, and turn off "
    "any mono or spatial audio setting. Listen for a faint, steady tone inside one of the noises."
)


def one_round(trial: int, rng: Random) -> list[tuple[int, list[int]]]:
    """As a session's plan lists it."""
    return [(trial, HEADPHONES.arrange(0, False, rng)) for _ in range(ROUND)]


def passed(results: Sequence[bool]) -> bool:
    return bool(results) and len(results) % ROUND == 0 and all(results[-ROUND:])


def failed(results: Sequence[bool]) -> bool:
    return len(results) == ROUNDS * ROUND and not passed(results)


def noise(seed: int, has_tone: bool, sample_lufs: float) -> NDArray[np.float32]:
    """One of a trial's noises, as (frames, 2)."""
    rms = 10 ** ((min(sample_lufs - UNDER_SAMPLE_LU, LOUDEST_LUFS) - UNIT_NOISE_LUFS) / 20)
    left = np.random.default_rng(seed).normal(scale=rms, size=RATE * SECONDS)
    spectrum = np.fft.rfft(left)
    if has_tone:
        spectrum[np.abs(np.fft.rfftfreq(len(left), 1 / RATE) - CENTRE_HZ) <= CENTRE_HZ * HALF_WIDTH] *= -1
    return np.column_stack([left, np.fft.irfft(spectrum, len(left))]).astype(np.float32)
