"""How long trials take."""

import math
from collections.abc import Iterable

from listen.design.methods import METHODS

# Reading, replaying and answering. With it, 107 trials on 4 s clips take the usual 20 minutes.
ANSWER_SECONDS = 4.5


def audio_seconds(method: str, expected: str, a: float, b: float) -> float:
    """One hearing of a trial whose clips play for `a` and `b` seconds."""
    return sum(a if slot == "a" else b for slot in METHODS[method].slots(expected, swapped=False))


def minutes_needed(audio: Iterable[float]) -> int:
    """For trials with these seconds of audio."""
    return math.ceil(sum(seconds + ANSWER_SECONDS for seconds in audio) / 60)
