import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import softmax

from listen.stats.preferences import Choices, rank
from listen.stats.two_way import Sample
from tests.stats.panels import leans, uneven_design

NAMES = "pqrstuvwxy"


def anonymous(*rows):
    """From (a, b, a's outcome, how often), with no listeners or items."""
    a, b, outcomes = np.repeat([row[:3] for row in rows], [row[3] for row in rows], axis=0).T
    nobody = np.zeros(len(a), dtype=int)
    return Choices(a.astype(int), b.astype(int), Sample(outcomes.astype(float), nobody, nobody))


def simulated(random, strengths, listeners=20, items=12, each=30):
    who, what = uneven_design(random, listeners, items, each)
    a = random.integers(0, len(strengths), len(who))
    b = (a + random.integers(1, len(strengths), len(who))) % len(strengths)
    liked = np.array(strengths)[:, None] + leans(random, len(strengths), who, what, 0.4, 0.5)
    lead = liked[a, np.arange(len(a))] - liked[b, np.arange(len(a))]
    chances = softmax([-lead / 2, np.full(len(a), -0.7), lead / 2], axis=0)
    return Choices(a, b, Sample((random.random(len(a)) > chances.cumsum(0)).sum(0) / 2, who, what))


def figures(choices):
    systems, differences = rank(NAMES, choices).scores
    return np.array([(each.mean, *each.interval, each.wins) for each in systems]), [d.p for d in differences]


def test_two_systems_differ_by_the_log_odds_of_a_win():
    systems, [difference] = rank(NAMES, anonymous((0, 3, 0, 60), (0, 3, 1, 20), (0, 3, 0.5, 15))).scores
    assert [(each.name, each.wins, each.ties, each.losses) for each in systems] == [
        ("s", 60, 15, 20),
        ("p", 20, 15, 60),
    ]
    assert difference.difference == pytest.approx(np.log(3))
    assert np.ptp(difference.interval) / 2 == pytest.approx(1.96 * np.sqrt(1 / 60 + 1 / 20), rel=0.03)


def test_strengths_are_those_of_the_model_as_a_poisson_regression():
    choices = simulated(np.random.default_rng(1), [1, 0.3, -0.2, -1.1])
    pairs = [(a, b) for a in range(4) for b in range(4) if a != b]
    counts, design = [], []
    for place, (a, b) in enumerate(pairs):
        for outcome in (0, 0.5, 1):
            counts.append(np.sum((choices.a == a) & (choices.b == b) & (choices.outcomes.values == outcome)))
            lead = (np.eye(4)[a] - np.eye(4)[b]) * (outcome - 0.5)
            design.append([*lead[1:], outcome == 0.5, *np.eye(len(pairs))[place]])
    expected = np.r_[0, sm.GLM(counts, design, sm.families.Poisson()).fit().params[:3]]
    assert figures(choices)[0][:, 0] == pytest.approx(expected - expected.mean(), abs=1e-6)


@pytest.mark.parametrize("strengths", [[0.5, 0, -0.5], [30, 0, -0.5]])
def test_which_system_was_in_column_a_changes_nothing(strengths):
    random = np.random.default_rng(2)
    a, b, outcomes = choices = simulated(random, strengths)
    swap = random.random(len(a)) < 0.5
    turned = Sample(np.where(swap, 1 - outcomes.values, outcomes.values), outcomes.listeners, outcomes.items)
    swapped = Choices(np.where(swap, b, a), np.where(swap, a, b), turned)
    for before, after in zip(figures(choices), figures(swapped), strict=True):
        assert after == pytest.approx(before)


def test_a_system_that_never_loses_gets_a_finite_lead():
    scores, caveat = rank(NAMES, anonymous((0, 1, 1, 30)))
    assert (caveat, scores.differences[0].established) == ("unbeaten", True)
    assert scores.differences[0].difference == pytest.approx(np.log(30.5 / 0.5))
    assert not rank(NAMES, anonymous((0, 1, 0.5, 30))).scores.differences[0].established


def test_a_reference_that_wins_every_choice_ranks_first_alone():
    choices = simulated(np.random.default_rng(4), [30, 1, 0.6, 0.2, 0, -0.2, -0.6, -1], 10, 8, each=28)
    best = rank(NAMES, choices).scores.systems[0]
    assert (best.name, best.losses, best.ranks) == ("p", 0, (1, 1))


def test_equal_systems_that_meet_only_their_neighbours_seldom_differ():
    def claims(wins):
        rows = [row for a, won in enumerate(wins) for row in [(a, a + 1, 1, won), (a, a + 1, 0, 20 - won)]]
        return any(each.established for each in rank(NAMES, anonymous(*rows)).scores.differences)

    assert np.mean([claims(wins) for wins in np.random.default_rng(5).binomial(20, 0.5, (80, 9))]) <= 0.06


def test_systems_that_nothing_links_are_not_ranked():
    assert rank(NAMES, anonymous((0, 1, 1, 5), (2, 3, 0, 5))) == (([], []), "unlinked")


def test_among_equal_systems_intervals_cover_and_a_difference_is_seldom_claimed():
    random = np.random.default_rng(3)
    studies = [rank(NAMES, simulated(random, [0] * 10, each=60)).scores for _ in range(120)]
    covered = [each.interval[0] < 0 < each.interval[1] for study in studies for each in study.systems]
    assert 0.93 <= np.mean(covered) <= 0.97
    assert np.mean([any(each.established for each in study.differences) for study in studies]) <= 0.06
