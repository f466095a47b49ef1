import pytest

from listen.stats.validity import Response, judge


def ratings(role, *choices):
    return [Response(0, "damage", role, None, choice, None) for choice in choices]


def references(*right):
    return [Response(0, "direction", "reference", None, "a", correct) for correct in right]


def repeats(*pairs):
    return [
        response
        for number, (first, second) in enumerate(pairs, 1)
        for response in (
            Response(number, "direction", "test", None, "a", first),
            Response(100 + number, "direction", "repeat", number, "a", second),
        )
    ]


CAUGHT = ratings("broken", "broken", "broken")


def test_a_careful_session_is_valid_and_unflagged():
    answers = CAUGHT + ratings("zero", "fine") + references(True, True, False) + repeats((True, True))
    assert judge(answers) == ("", [])


@pytest.mark.parametrize("rating", ["fine", "degraded"])
def test_one_missed_broken_control_voids(rating):
    assert judge(ratings("broken", "broken", rating)).void_reason == "Missed 1 of 2 broken controls."


def test_it_takes_over_half_of_the_untouched_clips_rated_broken_to_void():
    half = CAUGHT + ratings("zero", "broken", "degraded") + ratings("reference", "broken", "fine")
    assert not judge(half).void_reason
    assert "3 of 5 untouched" in judge(half + ratings("zero", "broken")).void_reason


def test_broken_slider_clips_void_nothing():
    assert not judge(CAUGHT + ratings("test", "broken", "broken") + ratings("zero", "fine")).void_reason


def test_half_of_the_references_or_repeats_is_flagged_but_valid():
    validity = judge(references(True, False) + repeats((False, False), (True, False)))
    assert validity == ("", ["Only 1 of 2 reference trials right.", "Only 1 of 2 repeats consistent."])


def test_a_study_without_controls_is_not_held_to_them():
    assert judge([Response(1, "abx", "test", None, "a", False)]) == ("", [])
