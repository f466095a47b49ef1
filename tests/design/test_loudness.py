import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.design.loudness import Gains, Level, pair_gains

levels = st.builds(Level, st.floats(-69, 0), st.floats(0.001, 4))


def played(level, gain):
    return level.lufs + 20 * math.log10(gain)


@given(levels, levels, st.sampled_from(["b", "mean"]))
def test_a_matched_pair_is_equally_loud_and_lowered_only_as_far_as_clipping_needs(a, b, target):
    gains = pair_gains(a, b, target)
    peak = max(a.peak * gains.a, b.peak * gains.b)
    goal = b.lufs if target == "b" else (a.lufs + b.lufs) / 2
    assert played(a, gains.a) == pytest.approx(played(b, gains.b), abs=1e-9)
    assert peak <= 1 + 1e-12
    assert peak == pytest.approx(1) or played(b, gains.b) == pytest.approx(goal, abs=1e-9)


@given(levels, levels)
def test_a_pair_as_rendered_keeps_its_gap(a, b):
    gains = pair_gains(a, b, "own")
    assert gains.a == gains.b == pytest.approx(min(1, 1 / max(a.peak, b.peak)))
    assert gains.gap == pytest.approx(abs(a.lufs - b.lufs))


def test_a_clip_too_quiet_to_measure_stays_as_it_is_and_its_gap_is_reported():
    assert pair_gains(Level(None, 0.0001), Level(-20, 0.5), "b") == Gains(1, 1, gap=50)
