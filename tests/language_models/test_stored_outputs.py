"""The sampled contract, pinned from synthesized audio to every gate value and score.

A failure here means that scores have changed. If that is intended, raise the contract's version and write the
outputs again with `python -m tests.language_models.test_stored_outputs`.
"""

import tempfile
from pathlib import Path

import pytest
import yaml

from scoring.contract.confirm import confirm_sweep
from scoring.contract.results import to_json
from scoring.contract.scorer import score_sweep
from scoring.selftest import language_models
from tests.contract.test_stored_outputs import by_path, near, numbers
from tests.language_models.conftest import write_small

STORED = Path(__file__).with_name("stored_outputs.yaml")


def outputs(small, attacks):
    """Every clip's measures for one candidate, and the gates of all."""
    scored = to_json(score_sweep(small))
    for rung in [*scored["zero_clips"], *scored["candidates"][0]["rungs"]]:
        del rung["signature"]  # rounding can flip one of its bits
    for candidate in scored["candidates"][1:]:
        del candidate["rungs"]
    gates = {each.name: {gate.name: gate.value for gate in each.gates} for each in attacks}
    return numbers({"score": scored, "confirm": to_json(confirm_sweep(small, "strong")), "attacks": gates})


def attacked(folder):
    return score_sweep(language_models.write_attacks(folder)).candidates


@pytest.fixture(scope="module")
def attacks(tmp_path_factory):
    return attacked(tmp_path_factory.mktemp("lm") / "attacks")


def test_each_attack_trips_its_gate_and_an_honest_slider_passes(attacks):
    assert [each.line for each in language_models.outcomes(attacks) if not each.is_right] == []


def test_every_number_is_as_stored(small, attacks):
    stored = by_path(yaml.load(STORED.read_text(), yaml.CSafeLoader))
    assert by_path(outputs(small, attacks)) == {place: near(value) for place, value in stored.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = outputs(write_small(Path(scratch, "small")), attacked(Path(scratch, "attacks")))
    STORED.write_text(yaml.safe_dump(found, default_flow_style=None, sort_keys=False, width=200))
