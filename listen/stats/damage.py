"""Whether an end of a ladder spoils the music, judged on each clip's median rating."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from listen.stats.counts import Count

SEVERITY = {"fine": 0, "degraded": 1, "broken": 2}
DAMAGED = "damaged"
UNDAMAGED = "no damage found"

Ratings = Counter[str]  # how often one clip got each rating


def severity(ratings: Ratings) -> float:
    """The median, from 0 to 2. A clip that nobody rated is taken to be fine."""
    return median([SEVERITY[rating] for rating in ratings.elements()] or [0])


def judge_end(clips: Sequence[tuple[Ratings, Ratings]]) -> str:
    """Judge an end from the ratings of each of its clips, and of that seed's zero clip."""
    medians = [(severity(clip), severity(zero)) for clip, zero in clips]
    all_worse = len(medians) > 1 and all(clip > zero for clip, zero in medians)
    any_broken = any(clip == SEVERITY["broken"] != zero for clip, zero in medians)
    return DAMAGED if all_worse or any_broken else UNDAMAGED


def flagged(ratings: Ratings) -> Count:
    """How many ratings were worse than fine."""
    return Count(ratings.total() - ratings["fine"], ratings.total())
