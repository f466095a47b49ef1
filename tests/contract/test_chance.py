"""G0's sign flips and G6's null, against plain enumeration."""

import math
from itertools import product
from statistics import median

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

from scoring.contract.axis import flip_p
from scoring.contract.constants import AUDIBLE_STEPS, FEATURES
from scoring.contract.null import find_null

ALONG_WIDTH = dict.fromkeys(FEATURES, 0.0) | {"width": 1.0}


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


def null_of(widths, compare):
    pool = [{"width": width} for width in widths]
    return find_null(pool[:compare], pool[compare:], ALONG_WIDTH)


@given(st.lists(st.floats(-20, 0), min_size=4, max_size=6), st.integers(3, 4))
def test_the_null_takes_every_assignment(widths, compare):
    pulls = [
        [
            abs(other - widths[seed]) / AUDIBLE_STEPS["width"]
            for index, other in enumerate(widths)
            if index != seed
        ]
        for seed in range(compare)
    ]
    effects = [median(assignment) for assignment in product(*pulls)]
    null = null_of(widths, compare)
    assert (null.n, null.e95) == (len(effects), pytest.approx(np.percentile(effects, 95)))


def test_a_large_null_is_sampled_repeatably():
    widths = [-0.7 * index for index in range(12)]
    assert null_of(widths, 8).n == 200_000
    assert null_of(widths, 8) == null_of(widths, 8)


def test_three_songs_make_no_null():
    assert null_of([-1, -2, -3], 3) is None
