"""The demo's sweeps. Each candidate is named for what it really does."""

from pathlib import Path

import yaml

from scoring.synth import sliders
from scoring.synth.sliders import honest
from scoring.synth.sweeps import CONCEPT, Recipe, write_sweep

RECIPE = Recipe(listen=(4, 5))
CAPTIONS = {"plus": "glossy, polished studio pop", "minus": "dusty, worn cassette pop"}

FIRST = {
    "plain": honest(5.5),
    "plain-retrained": honest(5.7),
    "strong": honest(7.5),
    "fades-in-long-clips": sliders.late_collapse,
    "fits-its-seeds": sliders.seed_fitted,
    "adds-hiss": sliders.thin_hiss,
    "swaps-the-song": sliders.another_song,
    "turns-it-down": sliders.level_collapse,
    "does-nothing": honest(0.2),
}
CONFIRMED = ("strong", "fades-in-long-clips", "fits-its-seeds")

# Decibels of treble at each end. The simulated listeners hear these, and know nothing of the scores.
TREBLE = {
    "tilt-0.3": 0.3,
    "tilt-1": 1,
    "tilt-1.6": 1.6,
    "tilt-2.5": 2.5,
    "tilt-4": 4,
    "tilt-6": 6,
    "tilt-9": 9,
}


def write_first(folder: Path) -> Path:
    return write_sweep(
        folder / "honest-and-cheating",
        FIRST,
        RECIPE,
        confirmable=CONFIRMED,
        floors=["plain-retrained"],
        concept=CONCEPT | {"captions": CAPTIONS},
    )


def write_second(folder: Path) -> Path:
    graded = {name: honest(decibels) for name, decibels in reversed(TREBLE.items())}
    return write_sweep(folder / "faint-to-strong", graded, RECIPE, concept=CONCEPT | {"captions": CAPTIONS})


def write_reworded(sweep: Path) -> Path:
    """The same renders under a changed caption, which waits for sign-off."""
    concept = CONCEPT | {"captions": CAPTIONS | {"plus": "glossy, sparkling studio pop"}}
    document = yaml.safe_load(sweep.read_bytes()) | {"sweep": "reworded-caption", "concept": concept}
    path = sweep.with_name("reworded.yaml")
    path.write_text(yaml.safe_dump(document, sort_keys=False), encoding="utf-8")
    return path
