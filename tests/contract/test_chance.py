"""Sign flips and the null, against plain enumeration and a known error rate."""

import math
from itertools import product
from statistics import median

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

from scoring.contract.gates.flips import flip_p, one_sided_flip_p
from scoring.contract.paired.null import find_null


@given(st.lists(st.tuples(st.integers(-5, 5), st.integers(-5, 5)), min_size=1, max_size=7))
def test_p_is_the_share_of_flips_that_reach_as_far(spans):
    def length(signs):
        return math.hypot(*np.dot(signs, spans))

    observed = length([1] * len(spans))
    reached = [length(signs) >= observed - 1e-9 for signs in product((1, -1), repeat=len(spans))]
    assert flip_p(np.array(spans, float)) == np.mean(reached)


def test_many_spans_are_flipped_at_random_but_repeatably():
    spans = np.array([[1.0]] * 14 + [[-1.0]] * 6)
    assert flip_p(spans) == flip_p(spans) == pytest.approx(2 * binom.cdf(6, 20, 0.5), abs=0.004)


def test_spans_that_no_sampled_flip_reaches_have_a_p_above_zero():
    assert flip_p(np.ones((40, 1))) == one_sided_flip_p([1] * 40) == 1e-5


@pytest.mark.parametrize(
    ("values", "p"), [([1, 2, 3, 4, 5], 1 / 32), ([-1, 2, 3, 4, 5], 2 / 32), ([-1, -2, -3, -4, -5], 1)]
)
def test_only_movement_the_right_way_is_beyond_luck(values, p):
    assert one_sided_flip_p(values) == p


@pytest.mark.parametrize("seeds", [5, 8])
def test_songs_that_move_at_random_pass_an_end_once_in_twenty_at_most(seeds):
    generator = np.random.default_rng(1)
    alongs = generator.standard_t(3, (2000, seeds)) * generator.lognormal(0, 1, seeds)
    assert 0.02 < np.mean([one_sided_flip_p(each) <= 0.05 for each in alongs]) < 0.058


@given(st.lists(st.lists(st.floats(-9, 9), min_size=2, max_size=4), min_size=3, max_size=4))
def test_the_null_takes_every_assignment(pulls):
    effects = [median(map(abs, assignment)) for assignment in product(*pulls)]
    null = find_null(pulls)
    assert (null.n, null.e95) == (len(effects), pytest.approx(np.percentile(effects, 95)))


def test_a_large_null_is_sampled_repeatably():
    pulls = [[1] * 6 + [3] * 6] * 9
    null = find_null(pulls)
    assert (null.n, null.percentiles[45], null.percentiles[55]) == (200_000, 1, 3)
    assert null == find_null(pulls)
