from unittest.mock import patch

import numpy as np
import pyloudnorm
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from listen.design import loudness
from listen.design.loudness import Level, level, matched, played_lufs
from listen.design.trials import Audio, whole
from tests.design.makers import audio

levels = st.builds(Level, st.floats(-69, 0), st.floats(0.001, 4))


def match(a, b, target):
    """The two gains, the two loudnesses as played, and the gap, for clips that measure so."""
    with patch.object(loudness, "_measure", lambda clip, frames: {"a": a, "b": b}[clip.name]):
        *clips, gap = matched(whole(audio("a")), whole(audio("b")), target)
        return [clip.gain for clip in clips], list(map(played_lufs, clips)), gap


@given(levels, levels, st.sampled_from(["b", "mean"]))
def test_a_matched_pair_is_equally_loud_and_lowered_only_as_far_as_clipping_needs(a, b, target):
    gains, played, gap = match(a, b, target)
    peak = max(a.peak * gains[0], b.peak * gains[1])
    goal = b.lufs if target == "b" else (a.lufs + b.lufs) / 2
    assert (played[0], gap) == pytest.approx((played[1], 0), abs=1e-9)
    assert peak <= 1 + 1e-12
    assert peak == pytest.approx(1) or played[1] == pytest.approx(goal, abs=1e-9)


@given(levels, levels)
def test_a_pair_as_rendered_keeps_its_gap(a, b):
    gains, _, gap = match(a, b, "own")
    assert gains[0] == gains[1] == pytest.approx(min(1, 1 / max(a.peak, b.peak)))
    assert gap == pytest.approx(abs(a.lufs - b.lufs), abs=1e-9)


def test_a_clip_too_quiet_to_measure_stays_as_it_is_and_its_gap_is_reported():
    assert match(Level(None, 0.0001), Level(-20, 0.5), "b") == ([1, 1], [-70, -20], 50)


def test_a_long_clip_is_gated_as_a_whole(tmp_path):
    """Its loud part comes minutes after its start, and is all that passes the gate."""
    samples = np.random.default_rng(0).normal(0, 0.002, 8000 * 280).astype(np.float32)
    samples[-80000:-16000] *= 100
    soundfile.write(path := tmp_path / "long.wav", samples, 8000, "FLOAT")
    measured = level(whole(Audio("long", "long", path, 8000, len(samples))))
    assert measured.lufs == pytest.approx(pyloudnorm.Meter(8000).integrated_loudness(samples) + 3.01, abs=0.2)
    assert measured.peak == abs(samples).max()
