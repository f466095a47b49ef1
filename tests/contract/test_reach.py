import numpy as np
import pytest

from scoring.contract.judging.reach import Point, Reach, reach


def test_the_reach_is_where_identity_first_falls_to_keep():
    points = [Point(-1, 0.0, -4), Point(1, 0.75, 1), Point(2, 0.25, 3), Point(3, 0.9, 9)]
    assert reach(points, 0.5) == {"plus": Reach(1.5, 2, 0.5), "minus": Reach(0.5, 2, 0.5)}


def test_a_ladder_that_keeps_the_song_is_read_at_its_end():
    assert reach([Point(-2, 0.8, 1), Point(-1, 0.9, -1)], 0.5) == {"minus": Reach(2, -1, 0.8)}


def test_relabelling_the_scales_changes_no_effect():
    random = np.random.default_rng(0)
    for _ in range(50):
        measured = list(zip(random.uniform(0, 1, 4), random.normal(size=4), strict=True))
        ladders = (np.sort(random.uniform(0.1, 20, 4)) for _ in range(2))
        first, second = (
            reach([Point(scale, *each) for scale, each in zip(scales, measured, strict=True)], 0.5)["plus"]
            for scales in ladders
        )
        assert first.effect == pytest.approx(second.effect)
