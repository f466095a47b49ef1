import pytest

from listen.methods.attention import Answered, count_controls, flags, void_reason
from listen.notes import doubt

FINE, DEGRADED, BROKEN = range(3)


def ratings(role, *values):
    return [Answered(0, "damage", role, None, None, value) for value in values]


def references(*picks):
    return [Answered(0, "direction", "reference", None, 0, pick) for pick in picks]


def repeats(*pairs):
    return [
        answer
        for number, (first, second) in enumerate(pairs, 1)
        for answer in (
            Answered(number, "direction", "test", None, 0, first),
            Answered(100 + number, "direction", "repeat", number, 0, second),
        )
    ]


def judge(answers):
    controls = count_controls(answers)
    void = void_reason(controls)
    return void and doubt(void, controls), [doubt(flag, controls) for flag in flags(controls)]


CAUGHT = ratings("broken", BROKEN, BROKEN)


def test_a_careful_session_is_valid_and_unflagged():
    assert judge(CAUGHT + ratings("zero", FINE) + references(0, 0, 1) + repeats((0, 0))) == ("", [])


@pytest.mark.parametrize("rating", [FINE, DEGRADED])
def test_one_missed_broken_control_voids(rating):
    assert judge(ratings("broken", BROKEN, rating)) == ("Missed 1 of 2 broken controls.", [])


def test_it_takes_over_half_of_the_untouched_clips_rated_broken_to_void():
    half = CAUGHT + ratings("zero", BROKEN, DEGRADED) + ratings("reference", BROKEN, FINE)
    assert judge(half) == ("", [])
    assert "3 of 5 untouched" in judge(half + ratings("zero", BROKEN))[0]


def test_broken_slider_clips_void_nothing():
    assert judge(CAUGHT + ratings("test", BROKEN, BROKEN) + ratings("zero", FINE)) == ("", [])


def test_half_of_the_references_or_repeats_is_flagged_but_valid():
    judged = judge(references(0, 1) + repeats((1, 1), (0, 1)))
    assert judged == ("", ["Only 1 of 2 reference trials right.", "Only 1 of 2 repeats consistent."])


def test_a_study_without_controls_is_not_held_to_them():
    assert judge([Answered(1, "abx", "test", None, 0, 1)]) == ("", [])
