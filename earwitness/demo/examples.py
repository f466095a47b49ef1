"""The files that the tutorials work on. All audio is synthesized, and all listeners are simulated."""

from itertools import product
from pathlib import Path

import numpy as np

from earwitness.demo import surveys, sweeps, systems
from scoring.inputs.errors import InputError
from scoring.outputs.files import write_whole
from scoring.outputs.spreadsheets import csv_text

LISTENERS = 15
ITEMS = [f"song-{song}" for song in range(1, systems.SONGS + 1)]
CLIPS = list(product(systems.QUALITY, ITEMS))


def write_examples(folder: Path) -> dict[Path, str]:
    """Each thing that was written, and what it is."""
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise InputError(f"{folder} is already there. Name a new folder, so that nothing is overwritten.")
    written = {
        surveys.write_renders(folder / "renders"): "four sliders on five songs, to survey",
        sweeps.write_first(folder): "a sweep of honest and cheating sliders, to score",
        systems.write_systems(folder / "codecs"): "six songs, clean and through six stand-ins for codecs",
    }
    random = np.random.default_rng(1)
    quality = np.array([systems.QUALITY[system] for system, _ in CLIPS])
    is_coded = quality < 1
    quality += is_coded * random.normal(0, 0.05, len(CLIPS))
    ratings, metrics = folder / "simulated-ratings.csv", folder / "my-metrics.csv"
    write_whole(ratings, _ratings(quality, is_coded, random))
    write_whole(metrics, _metrics(quality, random))
    return written | {ratings: "MUSHRA ratings of the codecs", metrics: "three made-up metrics for them"}


def _ratings(quality: np.ndarray, is_coded: np.ndarray, random: np.random.Generator) -> str:
    rows = []
    for listener in range(1, LISTENERS + 1):
        errors = is_coded * random.normal(random.normal(0, 0.05), 0.08, len(CLIPS))
        ratings = np.clip(100 * (quality + errors), 0, 100).round().astype(int)
        rows += [
            (f"simulated-{listener}", *clip, rating) for clip, rating in zip(CLIPS, ratings, strict=True)
        ]
    return csv_text(["listener", "system", "item", "rating"], rows)


def _metrics(quality: np.ndarray, random: np.random.Generator) -> str:
    columns = {
        "predicted_mos": 1 + 4 * quality + random.normal(0, 0.15, len(CLIPS)),
        "embedding_distance": 2 - 1.5 * quality + random.normal(0, 0.3, len(CLIPS)),
        "dice_roll": random.integers(1, 7, len(CLIPS)),
    }
    values = np.column_stack(list(columns.values())).round(3).tolist()
    return csv_text(
        ["system", "item", *columns], [(*clip, *row) for clip, row in zip(CLIPS, values, strict=True)]
    )
