from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.design.order import listener_order
from listen.design.subsets import listener_share, within_minutes, workload
from listen.design.systems import Material, system_study
from listen.methods import SYSTEM_METHODS
from tests.design.makers import audio, cards

pytestmark = pytest.mark.usefixtures("unmeasured")


def designed(method, systems, items):
    clips = {f"i{i}": {f"s{s}": audio(f"s{s}/i{i}") for s in range(systems)} for i in range(items)}
    return system_study(Material(clips, "s0"), method, {}, seed=systems)


def lineup(trial):
    return tuple(clip.system.name for clip in trial.stimuli)


def unevenness(things, count):
    times = sorted(Counter(things).values())
    return times[-1] - (times[0] if len(times) == count else 0)


@pytest.mark.parametrize(
    ("method", "tests"), [("mos", 15), ("dcr", 15), ("cmos", 12), ("mushra", 3), ("preference", 30)]
)
def test_five_systems_meet_on_each_item_once_after_practice_that_plays_them_all(method, tests):
    design = designed(method, 5, 3)
    asked = [(frozenset(lineup(trial)), trial.item) for trial in design.trials if trial.role == "test"]
    assert len(asked) == len(set(asked)) == tests
    assert all(
        clip.audio.name == f"{clip.system.name}/{t.item}" for t in design.trials[:tests] for clip in t.stimuli
    )
    heard = [design.trials[id] for id, _ in listener_order(cards(design), Random(0))]
    practice = heard[: -tests - 5]
    assert [trial.role for trial in heard[:-5]] == ["practice"] * len(practice) + ["test"] * tests
    assert {system for trial in practice for system in lineup(trial)} == {"s0", "s1", "s2", "s3", "s4"}


@given(
    st.sampled_from(list(SYSTEM_METHODS)),
    st.integers(2, 8),
    st.integers(1, 24),
    st.integers(5, 12),
    st.integers(1, 20),
)
def test_a_time_budget_deals_systems_and_items_evenly(method, systems, items, minutes, listeners):
    design = within_minutes(designed(method, systems, items), minutes)
    assert workload(design).minutes <= minutes
    lineups = len({lineup(trial) for trial in design.trials if trial.role == "test"})
    everything, heard = cards(design), []
    for listener in range(1, listeners + 1):
        share = listener_share(everything, design.subset, listener)
        hand = [design.trials[card.id] for card in share if card.role == "test"]
        assert len(share) == workload(design).trials
        assert unevenness(map(lineup, hand), lineups) <= 1
        assert unevenness((trial.item for trial in hand), items) <= 2
        heard += hand
    assert unevenness(heard, lineups * items) <= 1
    assert unevenness(map(lineup, heard), lineups) <= 1
    assert unevenness((trial.item for trial in heard), items) <= 1


@given(st.integers())
def test_in_cmos_each_system_comes_second_half_the_time(seed):
    design = designed("cmos", 5, 6)
    steps = [(design.trials[id], order) for id, order in listener_order(cards(design), Random(seed))]
    second = Counter(lineup(trial)[1] for trial, order in steps if trial.role == "test" and order == [0, 1])
    assert second == {"s1": 3, "s2": 3, "s3": 3, "s4": 3}


def test_in_mushra_the_open_reference_stays_first_and_any_clip_may_be_anywhere():
    design = designed("mushra", 4, 30)
    orders = [order for id, order in listener_order(cards(design), Random(0)) if len(order) > 1]
    assert {order[0] for order in orders} == {0}
    assert all({order[place] for order in orders} == {1, 2, 3, 4} for place in range(1, 5))
