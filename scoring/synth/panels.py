"""A synthetic panel of prediction dumps with judged episodes, whose critical frames are known."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

STAMP = {"prompt_hash": "5eed", "model_filter": "simulated-judge"}
EPISODES_PER_DATASET = 4
EPISODE_LENGTH = 12  # in windows
# Where the judge's marks fall in every episode, in windows: subgoals' ends, a change of hold, an event.
SUBGOAL_ENDS, HOLD_CHANGE, EVENT = (2, 7, 9), (3, 6), 11


@dataclass(frozen=True)
class Model:
    """A model's mean absolute error on critical frames, and on all the others."""

    critical: float
    elsewhere: float
    role: str = "ranked"


@dataclass(frozen=True)
class Size:
    frames: int = 2400
    steps: int = 10
    dims: int = 3
    frames_per_episode: int = 12
    judged: float = 1  # the share of episodes that have a judgment


USUAL = Size(frames=25_800, steps=50, dims=6)
# `smooth` is published second on the strength of the easy frames, and is third on the critical ones.
FLIPPED = {
    "teacher": Model(5.4, 4.2),
    "smooth": Model(6.4, 3.4),
    "student": Model(6.0, 5.0),
    "small": Model(6.9, 5.6),
    "seed-0": Model(7.9, 6.8, "replicate"),
    "seed-1": Model(8.0, 6.9, "replicate"),
    "copy-state": Model(12.5, 9.0, "descriptive"),
}


def write_demo_panel(folder: Path) -> Path:
    """The screen file of a panel with a flip, replicates, a few unjudged episodes and a row with no dump."""
    size = Size(frames=6000, judged=0.96)
    return write_panel(
        folder, FLIPPED, size, name="simulated-robot-policies", without_dump={"ensemble": 4.61}
    )


def write_panel(
    folder: Path,
    models: Mapping[str, Model],
    size: Size = Size(),
    *,
    name: str = "panel",
    without_dump: Mapping[str, float] | None = None,
) -> Path:
    """Write `<model>.npz` for each model, the datasets and the screen file, which is returned."""
    random = np.random.default_rng(0)
    shared = _frames(size, random)
    _write_datasets(folder / "datasets", size)
    is_critical = critical_frames(shared["frame_index"], size.steps)
    counted = shared["valid"] & shared["core"][:, None]
    rows: list[dict[str, Any]] = [
        {"name": row, "published": value} for row, value in (without_dump or {}).items()
    ]
    for row, model in models.items():
        level = np.where(is_critical, model.critical, model.elsewhere) * random.gamma(25, 1 / 25, size.frames)
        noise = random.random(shared["truth"].shape, dtype=np.float32) * 4 - 2  # its mean magnitude is 1
        prediction = shared["truth"] + noise * level[:, None, None].astype(np.float32)
        np.savez(folder / f"{row}.npz", **shared, **{f"pred:{row}": prediction})
        published = round(float(np.abs(prediction - shared["truth"])[counted].mean(dtype=np.float64)), 4)
        rows.append(
            {
                "name": row,
                "dump": f"{row}.npz",
                "key": f"pred:{row}",
                "published": published,
                "role": model.role,
            }
        )
    document = {
        "screen": name,
        "datasets": "datasets",
        "rows": sorted(rows, key=lambda row: row["published"]),
    }
    path = folder / "screen.yaml"
    path.write_text(yaml.safe_dump(document, sort_keys=False, default_flow_style=None), encoding="utf-8")
    return path


def critical_frames(frames: NDArray[np.int64], steps: int) -> NDArray[np.bool_]:
    """The planted truth, found frame by frame and not as the screen finds it."""
    first, last = (end * steps for end in HOLD_CHANGE)
    marked = [*(end * steps for end in SUBGOAL_ENDS), *range(first, last + 1), EVENT * steps]
    return np.asarray(np.isin(frames[:, None] + np.arange(1, steps + 1), marked).any(axis=1))


def record(episode: int, judgment: object) -> dict[str, Any]:
    """An entry of `judgments.json` that matches STAMP."""
    return {
        "episode_index": episode,
        "model": STAMP["model_filter"],
        "prompt_hash": STAMP["prompt_hash"],
        "judged_at": "2026-01-31T09:30:00Z",
        "judgment": judgment,
    }


@contextmanager
def change_dump(path: Path) -> Iterator[dict[str, Any]]:
    """The dump's arrays, which are saved again afterwards."""
    with np.load(path) as dump:
        arrays = dict(dump)
    yield arrays
    np.savez(path, **arrays)


def _frames(size: Size, random: np.random.Generator) -> dict[str, Any]:
    index = np.arange(size.frames)
    episode = index // size.frames_per_episode
    length = EPISODE_LENGTH * size.steps
    frame = random.integers(0, length, size.frames)
    return {
        "truth": random.random((size.frames, size.steps, size.dims), dtype=np.float32) * 200 - 100,
        "valid": frame[:, None] + np.arange(size.steps) < length,
        "core": index % 3 != 2,
        "index": index,
        "repo_id": np.strings.add("lab/arm-", (episode // EPISODES_PER_DATASET).astype(str)),
        "episode_index": episode % EPISODES_PER_DATASET,
        "frame_index": frame,
    }


def _write_datasets(folder: Path, size: Size) -> None:
    episodes = -(-size.frames // size.frames_per_episode)
    for first in range(0, episodes, EPISODES_PER_DATASET):
        meta = folder / f"lab/arm-{first // EPISODES_PER_DATASET}" / "meta"
        meta.mkdir(parents=True, exist_ok=True)
        judged = [n for n in range(EPISODES_PER_DATASET) if first + n < size.judged * episodes]
        records = [record(episode, _judgment(size.steps)) for episode in judged]
        (meta / "judge_annotations.json").write_text(json.dumps(STAMP))
        (meta / "judgments.json").write_text(json.dumps({"judgments": records}))


def _judgment(steps: int) -> dict[str, Any]:
    grasp, lift = HOLD_CHANGE
    notes = [(1, False, []), (grasp, False, []), (lift, True, []), (EVENT, True, ["slip"])]
    return {
        "subgoals": [{"until_frame": end * steps} for end in (*SUBGOAL_ENDS, EPISODE_LENGTH)],
        "frame_annotations": [
            {"frame": at * steps, "holding": holding, "events": events} for at, holding, events in notes
        ],
    }
