import tracemalloc
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.inputs.errors import InputError
from scoring.repool.bootstrap import pair_estimates
from scoring.repool.engine import evaluate
from scoring.repool.panel import COMPLEMENT, CRITICAL, UNCOVERED, Panel, Series
from scoring.repool.registration import Row, Thresholds
from scoring.repool.wording import MAX_MAIN_PAIRS, main_pairs

QUICK = Thresholds(draws=300)


def make_panel(*levels, roles=(), critical=600, complement=400, uncovered=0, noise=0.5, seed=0):
    """Rows r0, r1, ..., each with a (critical, elsewhere) level, and truthfully published."""
    random = np.random.default_rng(seed)
    pools = np.repeat([CRITICAL, COMPLEMENT, UNCOVERED], [critical, complement, uncovered])
    weights = random.integers(1, 9, len(pools))
    rows, series = [], {}
    for number, level in enumerate(levels):
        values = np.where(pools == CRITICAL, *level) + noise * random.standard_normal(len(pools))
        role = roles[number] if roles else "ranked"
        rows.append(Row(f"r{number}", role, np.average(values, weights=weights), "here"))
        series[f"r{number}"] = Series(values, weights)
    return Panel(rows, series, pools, episodes=np.arange(len(pools)) // 20)


def verdicts(result):
    return {(pair.a, pair.b): pair.verdict for pair in result.pairs}


def failed(result):
    return [check.name for check in result.checks if not check.passed]


def test_pools_are_weighted_means():
    series = Series(np.array([1.0, 4, 10, 20, 99]), np.array([2, 1, 1, 4, 0]))
    pools = np.array([CRITICAL, CRITICAL, COMPLEMENT, UNCOVERED, CRITICAL])
    result = evaluate(Panel([Row("a", published=12)], {"a": series}, pools, np.arange(5)))
    (row,) = result.rows
    assert (row.overall, row.critical, row.complement, row.uncovered) == (12, 2, 10, 20)
    assert (result.coverage, result.critical_frames) == (0.8, 3)


@given(st.lists(st.tuples(st.floats(-1e3, 1e3), st.integers(1, 300), st.integers(0, 2)), min_size=1))
def test_the_pools_recombine_exactly(frames):
    values, weights, pools = map(np.array, zip(*frames, strict=True))
    result = evaluate(Panel([Row("a")], {"a": Series(values, weights)}, pools, pools))
    (row,) = result.rows
    means = {CRITICAL: row.critical, COMPLEMENT: row.complement, UNCOVERED: row.uncovered}
    total = sum(mean * weights[pools == pool].sum() for pool, mean in means.items() if mean is not None)
    assert total / weights.sum() == pytest.approx(np.average(values, weights=weights), abs=1e-9)
    assert "recombination" not in failed(result)


def test_frames_in_no_pool_fail_recombination():
    panel = make_panel((5, 4), (6, 5))
    panel.pools[-10:] = 7
    assert failed(evaluate(panel, QUICK)) == ["recombination"]


def test_an_order_that_holds():
    result = evaluate(make_panel((5, 4), (6, 5), (7, 6)), QUICK)
    assert result.outcome == "holds"
    assert [(pair.verdict, pair.adjacent) for pair in result.pairs] == [
        ("holds", x) for x in (True, False, True)
    ]


def test_higher_may_be_better():
    assert evaluate(make_panel((6, 5), (5, 4)), QUICK).outcome == "holds"


def test_a_planted_flip_is_found():
    result = evaluate(make_panel((4, 2), (6, 3), (5.7, 5)), QUICK)
    assert result.outcome == "reorder"
    assert verdicts(result) == {("r0", "r1"): "holds", ("r0", "r2"): "holds", ("r1", "r2"): "reorder"}
    assert "r1 and r2" in result.summary
    flip = result.pairs[2]
    assert flip.ci[0] < -0.3 < flip.ci[1] < 0 < flip.published_gap
    assert flip.complement_ci[0] < 2 < flip.complement_ci[1]


def test_noise_is_called_a_flip_only_as_often_as_the_interval_allows():
    outcomes = [
        evaluate(make_panel((5, 3), (5, 5), complement=50, seed=n), QUICK).outcome for n in range(200)
    ]
    assert outcomes.count("reorder") <= 10  # 2.5% of 200 is 5
    assert outcomes.count("inconclusive") >= 180


def test_an_inconclusive_screen_names_its_pairs():
    result = evaluate(make_panel((3, 2), (5, 3), (5, 5)), QUICK)
    assert (result.outcome, result.summary.endswith("order of r1 and r2.")) == ("inconclusive", True)


def test_rows_published_as_equal_have_no_order_to_lose():
    panel = make_panel((6, 3), (5, 4.5), noise=0)
    rows = [replace(row, published=4.8) for row in panel.rows]
    result = evaluate(replace(panel, rows=rows), replace(QUICK, published_tolerance=1))
    assert verdicts(result) == {("r0", "r1"): "ambiguous"}


def test_one_ranked_row_proves_nothing():
    result = evaluate(make_panel((5, 4), (6, 5), roles=["ranked", "descriptive"]), QUICK)
    assert (result.outcome, result.pairs) == ("inconclusive", [])


def test_replicates_set_the_null_scale_and_get_no_verdicts():
    levels = (5, 4), (5.1, 4), (6, 5), (7, 6), (7.3, 6), (7.1, 6), (20, 20)
    roles = ["ranked"] * 3 + ["replicate"] * 3 + ["descriptive"]
    result = evaluate(make_panel(*levels, roles=roles, noise=0), QUICK)
    assert result.null_scale == pytest.approx(0.3)
    marked = {(pair.a, pair.b): pair.inside_null for pair in result.pairs}
    assert marked == {("r0", "r1"): True, ("r0", "r2"): False, ("r1", "r2"): False}


def test_a_row_without_frames_is_listed_and_its_neighbours_become_adjacent():
    panel = make_panel((5, 4), (6, 5))
    panel.rows.insert(1, Row("lost", published=5.2))
    result = evaluate(panel, QUICK)
    assert [(row.name, row.repoolable) for row in result.rows] == [
        ("r0", True),
        ("lost", False),
        ("r1", True),
    ]
    assert [(pair.a, pair.b, pair.adjacent) for pair in result.pairs] == [("r0", "r1", True)]


@pytest.mark.parametrize(("error", "expected"), [(4.9e-4, []), (5.1e-4, ["published"]), (-1, ["published"])])
def test_a_wrong_published_number_leaves_numbers_and_no_verdicts(error, expected):
    panel = make_panel((5, 4), (6, 5))
    panel.rows[1] = replace(panel.rows[1], published=panel.rows[1].published + error)
    result = evaluate(panel, QUICK)
    assert failed(result) == expected
    assert result.pairs[0].ci[0] < 1 < result.pairs[0].ci[1]
    assert (result.outcome, result.pairs[0].verdict) == (
        ("descriptive", None) if expected else ("holds", "holds")
    )
    assert ("r1 pools to" in result.summary) == bool(expected)


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ((500, 300, 200), []),
        ((500, 299, 201), ["coverage"]),
        ((499, 301, 200), ["critical frames"]),
        ((0, 0, 100), ["coverage", "critical frames"]),
    ],
)
def test_coverage_and_critical_frames_have_floors(sizes, expected):
    sizes = dict(zip(("critical", "complement", "uncovered"), sizes, strict=True))
    result = evaluate(make_panel((5, 4), (6, 5), **sizes), QUICK)
    assert failed(result) == expected
    assert result.outcome == ("descriptive" if expected else "holds")


def test_a_pair_is_the_plain_mean_over_frames_with_a_valid_cell():
    panel = make_panel((5, 4), (6, 5))
    a, b = panel.series.values()
    a.weights[:50], b.values[:50] = 0, 1000
    assert evaluate(panel, QUICK).pairs[0].delta == pytest.approx((b.values - a.values)[50:600].mean())


def test_a_value_that_is_not_a_number_is_refused():
    panel = make_panel((5, 4), (6, 5))
    panel.series["r1"].values[3] = np.nan
    with pytest.raises(InputError, match="'r1'"):
        evaluate(panel, QUICK)


@given(st.integers(2, 4), st.integers(2, 3000), st.integers(1, 70))
def test_the_intervals_are_plain_numpys_with_seed_0(rows, frames, draws):
    values = np.random.default_rng(frames).gamma(2, size=(rows, frames))
    picks = np.random.default_rng(0).integers(0, frames, (draws, frames))
    expected = [np.percentile((b - a)[picks].mean(axis=1), [2.5, 97.5]) for a, b in combinations(values, 2)]
    found = [estimate.ci for estimate in pair_estimates(values, None, Thresholds(draws=draws))]
    np.testing.assert_allclose(found, expected, atol=1e-12)


def test_groups_are_drawn_whole_and_weigh_as_their_frames_do():
    random = np.random.default_rng(1)
    values, groups = random.random((2, 200)), random.integers(0, 12, 200)
    members = [(values[1] - values[0])[groups == group] for group in range(12)]
    draws = np.random.default_rng(0).integers(0, 12, (300, 12))
    means = [np.concatenate([members[group] for group in draw]).mean() for draw in draws]
    (estimate,) = pair_estimates(values, groups, QUICK)
    np.testing.assert_allclose(estimate.ci, np.percentile(means, [2.5, 97.5]))


def test_correlated_frames_widen_the_episode_interval_and_blocks_decide_where_given():
    panel = make_panel((5, 3), (5.2, 5), noise=0.01)
    panel.series["r1"].values[:600] += np.tile([2, -2], 15).repeat(20)
    panel = replace(panel, rows=[replace(row, published=None) for row in panel.rows])
    (pair,) = evaluate(panel, QUICK).pairs
    assert pair.episode_ci[0] < 0 < pair.ci[0]
    assert pair.verdict == "holds"
    assert evaluate(replace(panel, blocks=panel.episodes), QUICK).pairs[0].verdict == "ambiguous"


def test_a_single_episode_gives_no_episode_interval():
    panel = make_panel((5, 4), (6, 5))
    assert evaluate(replace(panel, episodes=panel.episodes * 0), QUICK).pairs[0].episode_ci is None


def test_the_draws_are_not_held_in_memory():
    values = np.random.default_rng(0).random((2, 2000))
    tracemalloc.start()
    pair_estimates(values, None, Thresholds())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5e6  # all the picks would be 160 MB


def test_a_large_panel_shows_its_flips_first_among_the_pairs_that_decide():
    levels = [(n, n) for n in range(68)] + [(70, 68), (69.5, 70)]
    result = evaluate(make_panel(*levels, noise=0), replace(QUICK, draws=2))
    shown = main_pairs(result)
    assert (len(result.pairs), len(shown)) == (70 * 69 // 2, MAX_MAIN_PAIRS)
    assert [(pair.a, pair.b) for pair in shown if pair.verdict == "reorder"] == [("r68", "r69")]
