"""How long trials take."""

import math
from collections.abc import Iterable

# Reading, replaying and answering. With it, 107 trials on 4 s clips take the usual 20 minutes.
ANSWER_SECONDS = 4.5


def minutes_needed(audio: Iterable[float]) -> int:
    """For trials with these seconds of audio."""
    return math.ceil(sum(seconds + ANSWER_SECONDS for seconds in audio) / 60)
