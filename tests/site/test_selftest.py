from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from scoring.selftest import attacks, language_models, screens
from scoring.selftest.outcome import Outcome


def test_each_attack_trips_its_gate_and_an_honest_slider_passes(tmp_path):
    outcomes = list(attacks.run(tmp_path))
    assert len(outcomes) == len(attacks.ATTACKS) + 2
    assert [outcome.line for outcome in outcomes if not outcome.is_right] == []


def test_a_wrong_outcome_fails_the_command(monkeypatch):
    monkeypatch.setattr(attacks, "run", lambda folder: [Outcome("hiss", "vetoed by G5", "passed")])
    monkeypatch.setattr(language_models, "run", lambda folder: [])
    monkeypatch.setattr(screens, "run", lambda folder: [Outcome("noise", "holds", "holds")])
    out = StringIO()
    with pytest.raises(CommandError, match="1 of 2"):
        call_command("selftest", stdout=out)
    assert "WRONG  hiss: passed, and not vetoed by G5" in out.getvalue()
