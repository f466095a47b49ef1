import numpy as np
import pytest

from listen.stats.counts import Count
from listen.stats.drift import ALARM, accumulate, discrimination_p


def sentinels_to_an_alarm(accuracy, sentinels):
    evidence, alarms = 0, 0
    for right in np.random.default_rng(0).binomial(6, accuracy, sentinels).tolist():
        evidence = accumulate(evidence, Count(right, 6))
        if evidence >= ALARM:
            evidence, alarms = 0, alarms + 1
    return sentinels / alarms


def test_wrong_answers_add_evidence_and_it_never_falls_below_zero():
    assert accumulate(0, Count(3, 6)) == pytest.approx(2.02, abs=0.005)
    assert accumulate(2, Count(6, 6)) == 0


def test_a_healthy_score_rarely_alarms_and_guessing_soon_does():
    assert sentinels_to_an_alarm(0.85, 100_000) == pytest.approx(215, rel=0.15)
    assert sentinels_to_an_alarm(0.5, 10_000) == pytest.approx(2.6, abs=0.1)


def test_one_sentinel_cannot_show_discrimination():
    assert discrimination_p(Count(6, 6), Count(3, 6)) == pytest.approx(1 / 11)
    assert discrimination_p(Count(6, 6), Count()) is None
