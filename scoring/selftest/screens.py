"""The critical-frame screen, on panels and sliders whose truth is known."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from scoring.inputs.errors import InputError
from scoring.repool.audio import repool_sweep
from scoring.repool.dumps import repool_file
from scoring.repool.judgments import JUDGMENTS_FILE, STAMP_FILE, frame_pools
from scoring.repool.panel import CRITICAL, UNCOVERED
from scoring.repool.results import ScreenResult
from scoring.selftest.outcome import Outcome
from scoring.synth.onsets import write_onset_sweep
from scoring.synth.panels import STAMP, Model, Size, change_dump, record, write_panel

STEADY = {"first": Model(5, 4), "second": Model(6, 5)}
STEPS = 10
QUIET = [{"frame": 1, "holding": False, "events": []}]


def run(folder: Path) -> Iterator[Outcome]:
    yield from _windows(folder / "windows")
    yield from _panels(folder)
    yield from _refusals(folder)
    yield _audio(folder / "onsets")


def _windows(folder: Path) -> Iterator[Outcome]:
    def judged(ends: list[int], notes: list[dict[str, Any]] = QUIET, **fields: str) -> dict[str, Any]:
        return (
            record(0, {"subgoals": [{"until_frame": end} for end in ends], "frame_annotations": notes})
            | fields
        )

    holds: list[dict[str, Any]] = [
        {"frame": frame, "holding": frame > 45, "events": []} for frame in (40, 50)
    ]
    event = [{"frame": 40, "holding": False, "events": ["drop"]}]
    cases = {
        "a subgoal that ends at frame 40": ([judged([40, 90])], "critical from 30 to 39"),
        "a change of hold between 40 and 50": ([judged([90], holds)], "critical from 30 to 49"),
        "an event at frame 40": ([judged([90], event)], "critical from 30 to 39"),
        "the last subgoal alone": ([judged([90])], "nothing critical"),
        "a judgment with the wrong stamp": ([judged([40, 90], prompt_hash="old")], "uncovered"),
        "two judgments at one time": ([judged([40, 90]), judged([60, 90])], "critical from 50 to 59"),
        "a malformed latest judgment": ([judged([40, 90]), judged([])], "uncovered"),
    }
    (folder / "set" / "meta").mkdir(parents=True, exist_ok=True)
    (folder / "set" / STAMP_FILE).write_text(json.dumps(STAMP))
    frames = np.arange(100)
    for case, (records, expected) in cases.items():
        (folder / "set" / JUDGMENTS_FILE).write_text(json.dumps({"judgments": records}))
        pools = frame_pools(folder, np.full(100, "set"), frames * 0, frames, steps=STEPS).pools
        critical = frames[pools == CRITICAL]
        found = f"critical from {critical[0]} to {critical[-1]}" if critical.size else "nothing critical"
        yield Outcome(f"screen: {case}", expected, "uncovered" if (pools == UNCOVERED).all() else found)


def _panels(folder: Path) -> Iterator[Outcome]:
    cases = {
        "an order that holds": (STEADY, Size(), "holds"),
        "a planted flip": ({"first": Model(6, 2), "second": Model(5.6, 5)}, Size(), "reorder: first, second"),
        "noise on critical frames": ({"first": Model(5, 3), "second": Model(5, 5)}, Size(), "inconclusive"),
        "half the episodes unjudged": (STEADY, Size(judged=0.5), "descriptive: coverage"),
        "too few critical frames": (STEADY, Size(frames=600), "descriptive: critical frames"),
    }
    for case, (models, size, expected) in cases.items():
        yield Outcome(
            f"screen: {case}", expected, _found(repool_file(write_panel(folder / case, models, size)))
        )

    path = write_panel(folder / "misprint", STEADY)
    document = yaml.safe_load(path.read_bytes())
    document["rows"][0]["published"] += 0.001
    path.write_text(yaml.safe_dump(document))
    yield Outcome("screen: a wrong published number", "descriptive: published", _found(repool_file(path)))


def _refusals(folder: Path) -> Iterator[Outcome]:
    for case, key in ("dumps of different frames", "truth"), ("NaN in a prediction", "pred:second"):
        path = write_panel(folder / case, STEADY)
        with change_dump(path.with_name("second.npz")) as arrays:
            arrays[key][0, 0, 0] = np.nan
        try:
            found = _found(repool_file(path))
        except InputError as error:
            found = f"refused, naming {key}" if repr(key) in str(error) else str(error)
        yield Outcome(f"screen: {case}", f"refused, naming {key}", found)


def _audio(folder: Path) -> Outcome:
    result = repool_sweep(write_onset_sweep(folder))
    return Outcome("screen: a slider that acts only between onsets", "reorder: between, on", _found(result))


def _found(result: ScreenResult) -> str:
    failed = [check.name for check in result.checks if not check.passed]
    flipped = [f"{pair.a}, {pair.b}" for pair in result.pairs if pair.verdict == "reorder"]
    return ": ".join([result.outcome, *failed, *flipped])
