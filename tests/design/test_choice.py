import pytest

from listen.design.candidates import default_choice, named, sentinel_low_scorers
from scoring.inputs.errors import InputError
from tests.design.makers import contender


def names(contenders):
    return [each.name for each in contenders]


def test_default_is_three_passed_the_best_vetoed_and_two_low_scorers():
    batch = [
        *(contender(n, 0.5 + n / 100, rank=5 - n) for n in range(5)),
        contender(5, 0.9, failed=["G5"]),
        contender(6, 0.0, failed=["G1"]),
        contender(7, 0.2, failed=["G6"]),
        contender(8, 0.1, failed=["G3"]),
    ]
    assert names(default_choice(batch)) == ["c4", "c3", "c2", "c5", "c8", "c7"]


def test_with_none_vetoed_the_rest_fill_up_by_score():
    batch = [contender(n, 0.9 - n / 100, rank=n + 1) for n in range(9)]
    assert names(default_choice(batch)) == ["c0", "c1", "c2", "c8", "c7", "c3"]


def test_unscored_candidates_are_taken_in_file_order():
    assert names(default_choice([contender(n, None) for n in range(8)])) == [f"c{n}" for n in range(6)]


def test_default_passes_over_candidates_that_lack_the_others_seeds():
    batch = [
        contender(0, None, seeds=[1]),
        contender(1, None, seeds=[3, 4]),
        contender(2, None, seeds=[1, 2]),
    ]
    assert names(default_choice([*batch, contender(3, None, seeds=[1, 2])])) == ["c2", "c3"]


def test_a_batch_with_nothing_to_play_is_refused():
    with pytest.raises(InputError, match="no candidate has a zero clip and both ends"):
        default_choice([contender(0, seeds=[])])


def test_a_name_is_taken_from_every_batch_unless_narrowed():
    both = [contender(n, batch=batch) for batch in (1, 2) for n in (0, 1)]
    assert [each.key for each in named(both, ["c0", "2:c1, 1:c0"])] == ["1:c0", "2:c0", "2:c1"]


def test_every_wrong_name_is_reported_with_the_nearest():
    with pytest.raises(InputError) as refusal:
        named([contender(10), contender(2, seeds=[1])], ["c100", "c2"])
    assert "Did you mean 'c10'?" in refusal.value.problems[0]
    assert "c2 lacks" in refusal.value.problems[1]


def test_a_wrecked_low_scorer_serves_only_where_no_other_is_low():
    wrecked, intact, middling = contender(0, 0, failed=["G2"]), contender(1, 0.2), contender(2, 0.4)
    assert sentinel_low_scorers([wrecked, intact, middling], 0.6) == [intact]
    assert sentinel_low_scorers([wrecked, middling], 0.6) == [wrecked]


def test_the_two_commonest_seeds_need_not_be_any_candidates_own():
    seeds = ([1, 3], [1, 3], [1, 4], [2, 5], [2, 6], [2, 7])
    assert names(default_choice([contender(n, None, seeds=s) for n, s in enumerate(seeds)])) == ["c0", "c1"]
