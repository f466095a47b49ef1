import numpy as np
import pytest
from scipy import stats

from listen.stats.power import findable_difference, item_advice, power
from listen.stats.ratings import rate
from listen.stats.two_way import Sample
from listen.stats.verdicts import weigh
from tests.stats.panels import choose, leans


def test_one_listener_at_80_percent_certifies_62_percent_of_the_time():
    assert power(0.8, 11, 1, repeats=1) == pytest.approx(stats.binom.sf(8, 11, 0.8))
    assert power(0.2, 11, 1, two_sided=True) == pytest.approx(stats.binom.cdf(1, 11, 0.2), abs=1e-4)


@pytest.mark.parametrize(("listeners", "items"), [(2, 6), (3, 6), (4, 6), (12, 10), (60, 6), (150, 12)])
def test_power_is_how_often_simulated_studies_certify(listeners, items):
    random = np.random.default_rng(3)
    who, what = np.repeat(np.arange(listeners), 10), np.arange(10 * listeners) % items
    lean = 0.5 if listeners > 3 else 0
    answers = choose(random, 0.5 + leans(random, 1500, who, what, lean, lean))
    above = weigh(Sample(answers, who, what), two_sided=False).above
    certified = np.mean(above.agreed & (above.p <= 0.05))
    assert power(answers.mean(), 10, listeners, items=items) == pytest.approx(certified, abs=0.05)


def test_a_crowd_on_few_pairs_is_advised_to_add_pairs():
    assert power(0.6, 11, 1000, items=6, repeats=1) < 0.65
    assert "only 6 different pairs of clips. With 12," in item_advice(0.6, 11, 200, items=6, repeats=1)
    assert "speaks only for those clips" in item_advice(0.9, 11, 10, items=3)
    assert "Add listeners" in item_advice(0.55, 11, 4, items=6)
    assert item_advice(0.9, 11, 10, items=6) == item_advice(0.6, 11, 1, items=1) == ""


def test_a_rating_study_finds_the_difference_in_its_plan_about_four_times_in_five():
    random = np.random.default_rng(5)
    who, what = np.divmod(np.arange(15 * 12), 12)
    gap = findable_difference(100, systems=2, listeners=15, items=12, ratings=180)

    def ratings(level):
        noise = leans(random, 1, who, what, 6, 9)[0] + random.normal(0, 21, 180)
        return Sample(level + noise, who, what)

    found = [rate({"x": ratings(gap), "y": ratings(0)}).differences[0].established for _ in range(200)]
    assert np.mean(found) == pytest.approx(0.8, abs=0.08)
    assert findable_difference(4, systems=5, listeners=1, items=1, ratings=1) is None
