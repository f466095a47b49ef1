from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.design.candidates import Reference
from listen.design.sliders import full_study, sentinel_study
from listen.design.subsets import listener_share, within_minutes, workload
from listen.notes import worded
from scoring.inputs.errors import InputError
from tests.design.makers import audio, cards, contender, references

pytestmark = pytest.mark.usefixtures("unmeasured")


def kinds(design):
    return Counter((trial.method, trial.role) for trial in design.trials)


def test_six_candidates_make_107_trials_and_20_minutes():
    design = full_study([contender(n) for n in range(6)], {1: references()}, seed=0)
    assert kinds(design) == {
        ("direction", "practice"): 1,
        ("direction", "test"): 60,
        ("direction", "repeat"): 60,  # of which a listener is dealt one for each candidate
        ("direction", "reference"): 4,
        ("damage", "test"): 24,
        ("damage", "zero"): 6,
        ("damage", "reference"): 4,
        ("damage", "broken"): 2,
    }
    load = workload(design)
    assert (load.trials, load.minutes, {q.tests + q.repeats for q in load.judged.values()}) == (107, 20, {11})
    assert sorted(trial.stimuli[0].gain for trial in design.trials if trial.role == "broken") == [0, 0.04]


@given(st.integers(1, 8), st.integers(2, 12), st.integers())
def test_each_end_meets_its_own_zero_clip_evenly_over_the_seeds(size, seeds, seed):
    chosen = [contender(n, seeds=range(seeds)) for n in range(size)]
    design = full_study(chosen, {1: references()}, seed=seed)
    for candidate, condition in zip(chosen, design.conditions, strict=True):
        tests = [
            t for t in design.trials if (t.condition, t.method, t.role) == (condition, "direction", "test")
        ]
        for trial in tests:
            ladder = candidate.ladders[trial.seed]
            assert [clip.audio for clip in trial.stimuli] == [ladder.ends[trial.side], ladder.zero]
            assert trial.expected == {"plus": 0, "minus": 1}[trial.side]
        assert Counter(trial.side for trial in tests) == {"plus": 5, "minus": 5}
        for sides in (["plus"], ["minus"], ["plus", "minus"]):
            uses = [sum(t.seed == each and t.side in sides for t in tests) for each in range(seeds)]
            assert max(uses) - min(uses) <= 1


@given(st.integers(10, 25), st.integers(), st.sampled_from([None, 3, 60]))
def test_a_language_models_seeds_are_dealt_out_and_nobody_hears_one_twice(seeds, seed, minutes):
    candidate = replace(contender(0, seeds=range(seeds)), rearranges=True)
    design = within_minutes(full_study([candidate], {1: []}, seed=seed), minutes)
    everything, hearings = cards(design), Counter()
    for listener in range(1, 2 * seeds + 1):
        share = [design.trials[card.id] for card in listener_share(everything, design.subset, listener)]
        tests = [(t.seed, t.side) for t in share if (t.method, t.role) == ("direction", "test")]
        assert len({seed for seed, _ in tests}) == len(tests) <= 10
        hearings.update(tests)
    assert len(hearings) == 2 * seeds
    assert len(set(hearings.values())) == 1


def test_damage_uses_the_same_two_seeds_for_all_and_their_zero_clips_in_turn():
    chosen = [contender(0), contender(1, seeds=[2, 3]), contender(2)]
    ratings = [t for t in full_study(chosen, {1: []}, seed=0).trials if t.method == "damage"]
    assert Counter((t.side, t.seed) for t in ratings if t.role == "test") == {
        (side, seed): 3 for side in ("plus", "minus") for seed in (2, 3)
    }
    assert [t.seed for t in ratings if t.role == "zero"] == [2, 3, 2]


def test_candidates_with_no_two_seeds_in_common_are_refused():
    with pytest.raises(InputError, match="the same two"):
        full_study([contender(0, seeds=[1, 2]), contender(1, seeds=[2, 3])], {1: []}, seed=0)


def test_without_references_the_study_goes_without_and_says_so():
    design = full_study([contender(0)], {1: []}, seed=0)
    assert workload(design).trials == 18
    assert "without practice and reference trials" in worded(design.notes)[0]


def test_no_length_tells_one_clip_from_another():
    candidate = contender(0)
    candidate.ladders[1].ends["plus"] = audio("short", seconds=3.97)
    long = [Reference(1, audio("p", seconds=9), audio("m", seconds=8, rate=48000))]
    design = full_study([candidate], {1: long}, seed=0)
    assert all(t.stimuli[0].seconds == t.stimuli[-1].seconds <= 4 for t in design.trials)
    assert {trial.seconds for trial in design.trials if trial.method == "damage"} == {3.97}


def test_batches_keep_their_own_questions_and_share_the_references():
    chosen = [contender(0, batch=1), contender(0, batch=2)]
    design = full_study(chosen, {1: references(), 2: references()}, seed=0)
    assert {(t.condition.name, t.question) for t in design.trials if t.role == "repeat"} == {
        ("c0 (batch 1)", "Q1"),
        ("c0 (batch 2)", "Q2"),
    }
    asked = Counter(t.question for t in design.trials if t.role == "reference" and t.method == "direction")
    assert asked == {"Q1": 2, "Q2": 2}


@given(st.integers(1, 6), st.integers(0, 2), st.integers())
def test_a_sentinel_is_always_twelve_trials(promoted, low, seed):
    top, bottom = [contender(n) for n in range(promoted)], [contender(n, 0.1, batch=2) for n in range(low)]
    design = sentinel_study(top, bottom, seed=seed)
    tests = Counter((t.condition.low_scorer, t.side) for t in design.trials if t.method == "direction")
    each_side = {False: 3, True: 2} if low else {False: 5}
    assert tests == {(is_low, side): n for is_low, n in each_side.items() for side in ("plus", "minus")}
    assert [trial.role for trial in design.trials if trial.method == "damage"] == ["zero", "broken"]
    assert {trial.question for trial in design.trials if trial.method == "direction"} == {"Q1"}
    assert (len(design.conditions), workload(design).minutes) == (promoted + low, 3)
