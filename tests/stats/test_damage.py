from collections import Counter

import pytest

from listen.stats.damage import judge_end

WORDS = {"f": "fine", "d": "degraded", "b": "broken"}


def clip(ratings, zero):
    return tuple(Counter(WORDS[letter] for letter in letters) for letters in (ratings, zero))


@pytest.mark.parametrize(
    ("first", "second", "damaged"),
    [
        (("d", "f"), ("d", "f"), True),
        (("d", "f"), ("f", "f"), False),
        (("d", "d"), ("d", "f"), False),  # that seed is rough with the slider off, too
        (("b", "d"), ("f", "f"), True),
        (("b", "b"), ("f", "f"), False),
        (("bff", "fff"), ("bff", "fff"), False),  # one harsh listener is outvoted
        (("ddf", "ffd"), ("bdf", "fff"), True),
    ],
)
def test_an_end_is_damaged_when_both_clips_are_worse_or_one_is_broken(first, second, damaged):
    assert judge_end([clip(*first), clip(*second)]) == ("damaged" if damaged else "no damage found")
