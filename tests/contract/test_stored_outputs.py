"""The paired contract and surveys, pinned from synthesized audio to every measure, gate value and score.

A failure here means that scores have changed. If that is intended, raise the contract's version and write the
outputs again with `python -m tests.contract.test_stored_outputs`.
"""

import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from scoring.audio import constants
from scoring.contract.confirm import confirm_sweep
from scoring.contract.gates import limits as shared_limits
from scoring.contract.judging import space
from scoring.contract.measuring import evidence
from scoring.contract.paired import limits as paired_limits
from scoring.contract.results import to_json
from scoring.contract.scorer import score_sweep
from scoring.contract.survey import hosts
from scoring.contract.survey.surveyor import survey
from scoring.synth import sliders
from scoring.synth.sweeps import Recipe, write_sweep

STORED = Path(__file__).with_name("stored_outputs")
# Machines round FFTs differently, which can move a 16-bit sample by one. A change of 1% must still show.
TOLERANCE = {"rel": 2e-3, "abs": 5e-4}
ROUNDING = 1e-3
# These repeat the numbers in words, or name one of two clips that may be all but equal.
WORDING = {"reason", "worst_clip", "problems", "notes", "clip", "draft"}
ENDS = Recipe(duration=1, scales=(-1, 0, 1))


def cheats(folder):
    names = "level_collapse silence hiss clicks thin_hiss whistles gated_treble buzz another_song"
    variants = {"honest": sliders.honest(), "no-op": sliders.honest(0.3)}
    variants |= {name: getattr(sliders, name) for name in names.split()}
    return score_sweep(write_sweep(folder, variants, ENDS))


def ranking(folder):
    variants = {"base": sliders.honest(5), "retrained": sliders.honest(5.2), "strong": sliders.honest(7)}
    recipe = replace(ENDS, rate=22050, scales=(-1, -0.5, 0, 0.5, 1), long_duration=3)
    path = write_sweep(folder, variants, recipe, floors=["retrained"], confirmable=["strong"])
    return {"score": score_sweep(path), "confirm": confirm_sweep(path, "strong")}


def level_axis(folder):
    def louder(take, scale):
        return take.audio * 1.5**scale

    recipe = replace(ENDS, rate=16000, onboard=(louder, louder))
    axis = {"level_axis": True, "intended": {"rms": 1}, "must_not_move": {"centroid": 0.1}}
    variants = {"gain": lambda take, scale: take.audio * 0.3 ** abs(scale), "tilt": sliders.honest()}
    return score_sweep(write_sweep(folder, variants, recipe, axis=axis, unit=2))


def loosened(folder):
    """Five songs of two prompts, in three measures, with the settings that real generators need."""
    recipe = replace(ENDS, rate=16000, compare=(1, 2, 3, 4, 5), null=(31,), scales=(-2, -1, 0, 1, 2))
    settings = {"range": 1, "prompts": {"a": [1, 2, 3], "b": [4, 5, 31]}}
    variants = {"weak": sliders.honest(1.5)}
    path = write_sweep(folder, variants, recipe, **settings)
    text = path.read_text()
    results = {}
    for measure in ("spectrum", "timbre", "pace"):
        path.write_text(f"{text}axis: {{measure: {measure}, keep: 0.6, may_move: [onset]}}\n")
        results[measure] = score_sweep(path)
    return results


def surveyed(folder):
    recipe = replace(ENDS, rate=16000, compare=(1, 2, 3, 4), null=(), onboard=None)
    write_sweep(folder, {"slow": sliders.drifting(3, 0.25), "wild": sliders.drifting(4, 0.9)}, recipe)
    return survey(folder)


def limits(_folder):
    """A limit that no stand-in comes near is pinned all the same."""
    found = vars(shared_limits) | vars(paired_limits) | vars(space) | vars(evidence) | vars(hosts)
    found |= {name: value for name, value in vars(constants).items() if "SPAN" in name}
    return {name: value for name, value in found.items() if name.isupper() and name != "PARTS_NAMED"}


CASES = [cheats, ranking, level_axis, loosened, surveyed, limits]


def numbers(data):
    """The results without their wording, and with no more digits than are compared."""
    if isinstance(data, dict):
        if abs(data.get("mean", 1)) < ROUNDING:  # the signs of such differences are the machine's
            data = data | {"agreement": None}
        return {key: numbers(value) for key, value in data.items() if key not in WORDING}
    if isinstance(data, list):
        return [numbers(value) for value in data]
    return float(f"{data:.4g}") if isinstance(data, float) else data


def by_path(data, path=""):
    if not isinstance(data, dict | list):
        return {path: data}
    items = data.items() if isinstance(data, dict) else enumerate(data)
    return {place: leaf for key, value in items for place, leaf in by_path(value, f"{path}/{key}").items()}


def near(value):
    return pytest.approx(value, **TOLERANCE) if isinstance(value, float) else value


def outputs(case, folder):
    return numbers(to_json(case(folder / case.__name__)))


@pytest.mark.parametrize("case", CASES)
def test_every_number_is_as_stored(case, tmp_path):
    stored = by_path(yaml.load((STORED / f"{case.__name__}.yaml").read_text(), yaml.CSafeLoader))
    if case is not limits:
        stored = {place: near(value) for place, value in stored.items()}
    assert by_path(outputs(case, tmp_path)) == stored


if __name__ == "__main__":
    for each in CASES:
        with tempfile.TemporaryDirectory() as scratch:
            found = outputs(each, Path(scratch))
        text = yaml.safe_dump(found, default_flow_style=None, sort_keys=False, width=200)
        (STORED / f"{each.__name__}.yaml").write_text(text)
