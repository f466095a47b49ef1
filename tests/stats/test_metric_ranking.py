"""The statistics that test metrics against ears, on plain arrays. All listeners here are simulated."""

import itertools

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import stats

from listen.stats.agreement.by_system import over_systems, pairs_in_order, within_systems
from listen.stats.agreement.ceiling import ceiling
from listen.stats.agreement.coefficients import correlate
from listen.stats.agreement.grid import EarGrid, Shuffle, clip_grid
from listen.stats.agreement.resampling import resampled_rho, resamples
from listen.stats.agreement.strength import Agreement, agreements, lead
from listen.stats.agreement.tiers import place_metrics
from listen.stats.counts import Count


def grid_of(ears, shuffle=Shuffle.ROWS):
    ears = np.reshape(np.array(ears, float), (len(ears), -1))
    row, column = np.nonzero(~np.isnan(ears))
    return EarGrid(row, column, ears[row, column], shuffle)


def agree(ears, values, shuffle=Shuffle.ROWS):
    return agreements(grid_of(ears, shuffle), {"it": np.ravel(values).astype(float)})[0].get("it")


def effects(random, item, system, sizes):
    """A number for each clip: its system's, plus its item's, plus its own."""
    parts = (random.normal(size=system.max() + 1)[system], random.normal(size=item.max() + 1)[item])
    return np.dot(sizes, [*parts, random.normal(size=len(item))])


def rated_study(random, items=10, systems=5, kept=0.9):
    """Clips with gaps among them, each rated by 2 to 8 listeners, who differ in how kind they are."""
    item, system = np.nonzero(random.random((items, systems)) < kept)
    quality = effects(random, item, system, [1, 0.6, 0.6])
    kindness = random.normal(0, 0.5, 12)
    panels = [random.choice(12, random.integers(2, 9), replace=False) for _ in quality]
    ears = [
        np.mean(q + kindness[who] + random.normal(0, 0.5, len(who)))
        for q, who in zip(quality, panels, strict=True)
    ]
    return clip_grid(item, system, np.array(ears)), item, system, quality


@given(st.lists(st.tuples(st.integers(-40, 40), st.integers(0, 9)), min_size=5, max_size=60))
def test_the_three_correlations_are_scipys(rows):
    values, ears = np.transpose(rows)
    assume(np.ptp(values) and np.ptp(ears))
    found = correlate(values / 7, ears * 1e90, None)
    theirs = [test(values, ears).statistic for test in (stats.spearmanr, stats.pearsonr, stats.kendalltau)]
    assert (found.n, found.rho, found.r, found.tau) == pytest.approx((len(rows), *theirs))


def test_p_is_exact_over_every_order_of_whole_candidates():
    values, ears = np.random.default_rng(0).integers(0, 8, (2, 5, 2))
    orders = itertools.permutations(range(5))
    every = np.array(
        [stats.spearmanr(values[list(order)].ravel(), ears.ravel()).statistic for order in orders]
    )
    assert agree(ears, values).p == pytest.approx(
        2 * np.mean(every * np.sign(every[0]) >= abs(every[0]) - 1e-12)
    )


def test_resampling_draws_whole_rows_and_ranks_them_afresh():
    values, ears = np.random.default_rng(1).integers(0, 9, (2, 9, 2))
    drawn = np.array([np.repeat(np.arange(9), times.astype(int)) for times in resamples(9, 18).T])
    x, y = (stats.rankdata(each[drawn].reshape(-1, 18), axis=1) for each in (values, ears))
    expected = stats.pearsonr(x, y, axis=1).statistic
    assert resampled_rho(grid_of(ears), values.ravel()) == pytest.approx(expected, abs=1e-5)


def test_intervals_cover_the_rho_of_all_items():
    random, levels = np.random.default_rng(2), np.array([-1, -0.2, 0.3, 1])

    def draw(items):
        ears = levels + random.normal(size=(items, 1)) + random.normal(0, 0.7, (items, 4))
        return ears, (ears + random.normal(size=(items, 1)) + random.normal(size=(items, 4))).ravel()

    ears, values = draw(20_000)
    truth, covered = stats.spearmanr(ears.ravel(), values).statistic, []
    for _ in range(200):
        ears, values = draw(14)
        low, high = Agreement(grid_of(ears), values, 1).correlation.interval
        covered.append(low <= truth <= high)
    assert 0.92 <= np.mean(covered) <= 0.985


def random_metrics_in_studies(count, **size):
    """For each study, the placings of 24 metrics that have levels of their own for systems and for items."""
    random = np.random.default_rng(3)
    kinds = [[0, 0, 1], [1, 0, 0], [0, 1, 0.1], [1, 1, 1], [1, 0, 0.3], [2, 1, 0.5]] * 4
    for _ in range(count):
        grid, item, system, _ = rated_study(random, **size)
        metrics = {str(n): effects(random, item, system, kind) for n, kind in enumerate(kinds)}
        yield place_metrics(agreements(grid, metrics)[0], {}).values()


@pytest.mark.parametrize(
    ("count", "items", "systems"),
    [
        (50, 8, 5),
        *(pytest.param(500, *size, marks=pytest.mark.services) for size in [(5, 4), (10, 3), (16, 7)]),
    ],
)
def test_among_24_random_metrics_one_is_significant_in_at_most_6_percent_of_studies(count, items, systems):
    studies = random_metrics_in_studies(count, items=items, systems=systems)
    assert np.mean([any(each.p <= 0.05 or each.follows for each in study) for study in studies]) <= 0.06


@pytest.mark.parametrize("shuffle", [Shuffle.ROWS, Shuffle.ROWS_AND_SIGNS])
def test_the_same_holds_for_candidates_and_for_preferences(shuffle):
    random, chances, claims = np.random.default_rng(4), [], []
    for _ in range(50):
        asked = random.integers(20, 80, (12, 2))
        ears = random.binomial(asked, random.uniform(0.45, 1, (12, 1))) / asked
        values = random.normal(size=(24, 12, 1)) + random.normal(0, 0.1, (24, 12, 2))
        if shuffle is Shuffle.ROWS_AND_SIGNS:
            ears[:, 1], values[:, :, 1] = 1 - ears[:, 0], -values[:, :, 0]
        found, _ = agreements(grid_of(ears, shuffle), {str(n): each.ravel() for n, each in enumerate(values)})
        chances += [each.p for each in found.values()]
        claims.append(any(each.direction for each in place_metrics(found, {}).values()))
    assert np.mean(claims) <= 0.06
    assert 0.03 < np.mean(np.array(chances) <= 0.05) < 0.06


def test_a_metric_that_drives_the_answers_is_ranked_first_whichever_way_it_runs():
    random = np.random.default_rng(5)
    for _ in range(5):
        grid, item, system, quality = rated_study(random, items=20)
        metrics = {str(n): effects(random, item, system, [1, 1, 1]) for n in range(22)}
        metrics |= {"blurred": quality + random.normal(0, 1.5, len(item)), "driver": -quality}
        placed = place_metrics(agreements(grid, metrics)[0], {})
        assert [name for name, each in placed.items() if each.tier == "best"] == ["driver"]
        assert (placed["driver"].rank, placed["driver"].direction) == (1, "lower")


def test_equally_good_metrics_share_the_best_group():
    random, kept = np.random.default_rng(6), []
    for _ in range(8):
        grid, item, _, quality = rated_study(random, items=20)
        metrics = {str(n): quality + random.normal(0, 0.5, len(item)) for n in range(8)}
        kept += [each.tier == "best" for each in place_metrics(agreements(grid, metrics)[0], {}).values()]
    assert np.mean(kept) >= 0.95


def test_a_known_direction_is_kept_and_a_metric_that_runs_against_it_is_never_best():
    random = np.random.default_rng(7)
    grid, item, _, quality = rated_study(random, items=20)
    noise = random.normal(size=len(item))
    metrics = {"up": quality, "down": -quality, "wrong": -quality, "noise": noise, "stated": noise}
    placed = place_metrics(
        agreements(grid, metrics)[0], {"up": "higher", "wrong": "higher", "stated": "lower"}
    )
    assert {name: (each.rank, each.tier, each.direction) for name, each in placed.items()} == {
        "up": (1, "best", "higher"),
        "down": (1, "best", "lower"),
        "noise": (3, "not established", None),
        "stated": (3, "not established", "lower"),
        "wrong": (5, "backwards", "higher"),
    }


def test_a_metric_that_only_orders_four_systems_is_set_apart_from_noise_and_from_those_that_follow():
    random = np.random.default_rng(11)
    item, system = (each.ravel() for each in np.indices((8, 4)))
    ears = system + random.normal(0, 0.4, 32)
    level = system + random.normal(0, 0.01, 32)
    metrics = {"noise": random.normal(size=32), "wrong": level, "level": -level, "driver": ears}
    placed = place_metrics(agreements(clip_grid(item, system, ears), metrics)[0], {"wrong": "lower"})
    assert [(name, each.tier, each.direction, each.p <= 0.05) for name, each in placed.items()] == [
        ("driver", "best", "higher", True),
        ("level", "too few systems", None, False),
        ("wrong", "not established", "lower", False),
        ("noise", "not established", None, False),
    ]


def test_a_metric_with_few_points_does_not_pull_weak_ones_into_the_best_group():
    random, ears = np.random.default_rng(12), np.arange(80.0)
    few = np.where(ears % 10, np.nan, ears)
    metrics = {"few": few, "good": ears + random.normal(0, 4, 80), "weak": ears + random.normal(0, 35, 80)}
    placed = place_metrics(agreements(grid_of(ears), metrics)[0], {})
    assert [(name, each.tier) for name, each in placed.items()] == [
        ("few", "best"),
        ("good", "best"),
        ("weak", "weaker"),
    ]


def test_a_lead_is_in_strength_and_on_the_points_that_both_cover():
    random = np.random.default_rng(8)
    ears = np.arange(16.0)
    distance, weak = -ears + random.normal(0, 0.6, 16), random.normal(size=16)
    partial = np.where(ears < 8, distance, np.nan)
    found, _ = agreements(grid_of(ears), {"distance": distance, "weak": weak, "partial": partial})
    assert lead(found["distance"], found["weak"]).interval[0] > 0
    assert lead(found["distance"], found["partial"]).interval == (0, 0)


def test_a_side_that_is_easier_throughout_is_no_evidence_for_a_metric():
    found = agree([[10, 5], [9, 4], [10, 6], [8, 5], [9, 3], [10, 4]], [[2, 1]] * 6)
    assert (found.rho > 0.8, found.p) == (True, 1)


@pytest.mark.parametrize(
    ("ears", "values", "why"),
    [
        ([[1, 2], [3, 4], [5, 6], [7, 8]], range(8), "not 4"),
        ([1, 2, 3, 4, 5], [1] * 5, "same value"),
        ([10] * 5, [1, 2, 3, 4, 5], "answers are the same"),
    ],
)
def test_few_candidates_or_no_spread_give_no_figure(ears, values, why):
    found, reasons = agreements(grid_of(ears), {"it": np.array(values, float)})
    assert (found, why in reasons["it"]) == ({}, True)


def test_one_item_is_enough_where_there_are_many_systems():
    grid = clip_grid(np.zeros(8, int), np.arange(8), np.arange(8.0))
    assert agreements(grid, {"it": np.arange(8.0)})[0]["it"].p < 0.001


def test_a_metric_can_order_the_systems_and_run_backwards_inside_each():
    system, item = np.repeat([0, 3, 7], 4), np.tile(np.arange(4), 3)
    ears, values = 10.0 * system + item, 10.0 * system - item
    over = over_systems(system, item, ears, values)
    assert (over.n, over.rho, over.r, over.tau, *over.interval) == pytest.approx((3, 1, 1, 1, 1, 1))
    assert within_systems(system, ears, values) == pytest.approx({0: -1, 3: -1, 7: -1})
    assert within_systems(system, ears, system.astype(float)) == {}
    assert pairs_in_order(system, values, [(7, 0), (3, 7), (9, 0)]) == Count(1, 2)
    assert over_systems(system[:8], item[:8], ears[:8], values[:8]) is None


def test_a_metric_that_only_orders_many_systems_or_only_their_own_clips_follows_listeners():
    random = np.random.default_rng(10)
    item, system = (each.ravel() for each in np.indices((16, 7)))
    own = random.normal(size=len(item))
    ears = system / 2 + random.normal(0, 0.7, 16)[item] + own
    metrics = {
        "between": system + random.normal(0, 1.5, 16)[item],
        "within": own + np.array([1, -1, 0, 0, 0, -1, 1])[system],
        "both ways": own - system / 2,
    }
    found, _ = agreements(clip_grid(item, system, ears), metrics)
    assert [each.p < 0.01 for each in found.values()] == [True, True, False]


def test_the_ceiling_is_how_well_a_second_panel_would_agree():
    random = np.random.default_rng(9)
    first, second = random.normal(size=400) + random.normal(0, 2.5, (2, 10, 400))
    listener, clip = (each.ravel() for each in np.indices(first.shape))
    between_panels = stats.spearmanr(first.mean(0), second.mean(0)).statistic
    assert ceiling(listener, clip, first.ravel()) == pytest.approx(between_panels, abs=0.07)
    assert ceiling(listener, clip, random.normal(size=4000)) < 0.15
    assert ceiling(listener[:400], clip[:400], first[0]) is None


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(-5, 5), st.integers(0, 10)), min_size=5, max_size=9))
def test_a_metrics_unit_changes_nothing_and_its_sign_only_mirrors(rows):
    values, ears = np.transpose(rows)
    found, flipped = agree(ears, values), agree(ears, 7 - 1e6 * values)
    assume(found)
    low, high = found.correlation.interval
    assert (flipped.rho, flipped.p) == pytest.approx((-found.rho, found.p))
    assert flipped.correlation.interval == pytest.approx((-high, -low), abs=1e-6)
    assert 0 < found.p <= 1
