"""Which frames of a dataset's episodes are critical, going by a judge's annotations.

Dumps count frames from 0 and judges from 1, so frame f predicts the judge's frames f + 1 to f + steps.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, TypeAdapter, ValidationError, model_validator

from scoring.inputs.errors import InputError
from scoring.inputs.files import MEGABYTE, read_bytes
from scoring.repool.dumpset import MAX_INDEX
from scoring.repool.panel import COMPLEMENT, CRITICAL, UNCOVERED, Integers, overlapping
from scoring.repool.times import latest

MAX_JSON_BYTES = 100 * MEGABYTE
EPISODE_ROOM = 2 * MAX_INDEX
STAMP_FILE, JUDGMENTS_FILE = "meta/judge_annotations.json", "meta/judgments.json"
NO_STAMP = "the dataset has no stamp"
NO_RECORD = "no judgment of the episode matches the stamp"
MALFORMED = "the episode's latest judgment is malformed"

Index = Annotated[int, Field(ge=0, lt=MAX_INDEX)]
_INDEX: TypeAdapter[int] = TypeAdapter(Index)
Episode = tuple[str, int]  # repo_id, episode_index
Records = dict[int, list[dict[str, Any]]]  # by episode, in the file's order


class Subgoal(BaseModel):
    until_frame: Index


class FrameAnnotation(BaseModel):
    frame: Index
    holding: Any
    events: list[Any] | None


class Judgment(BaseModel):
    subgoals: list[Subgoal] = Field(min_length=1)
    frame_annotations: list[FrameAnnotation] = Field(min_length=1)

    @model_validator(mode="after")
    def _frames_rise(self) -> Self:
        for frames in [s.until_frame for s in self.subgoals], [a.frame for a in self.frame_annotations]:
            if any(later <= earlier for earlier, later in pairwise(frames)):
                raise ValueError("frames must rise")
        return self

    def critical_spans(self) -> list[tuple[int, int]]:
        """A frame is critical when its window meets one of these, ends included."""
        notes = self.frame_annotations
        return [
            *((subgoal.until_frame, subgoal.until_frame) for subgoal in self.subgoals[:-1]),
            *((a.frame, b.frame) for a, b in pairwise(notes) if a.holding != b.holding),
            *((note.frame, note.frame) for note in notes if note.events),
        ]


@dataclass(frozen=True)
class JudgedFrames:
    pools: Integers
    episodes: Integers  # numbered across all datasets
    uncovered: dict[str, int]


def frame_pools(
    datasets: Path, repos: NDArray[np.str_], episodes: Integers, frames: Integers, *, steps: int
) -> JudgedFrames:
    numbering: dict[tuple[str, int], int] = {}
    keys = zip(repos.tolist(), episodes.tolist(), strict=True)
    numbers = np.array([numbering.setdefault(key, len(numbering)) for key in keys])
    sizes = np.bincount(numbers).tolist()

    # The episodes lie end to end on one line, so that one search serves them all.
    spans: list[tuple[int, int]] = []
    is_covered = np.zeros(len(numbering), dtype=bool)
    uncovered: Counter[str] = Counter()
    for key, judgment in _judgments(datasets, numbering):
        number = numbering[key]
        if isinstance(judgment, str):
            uncovered[judgment] += sizes[number]
        else:
            is_covered[number], start = True, number * EPISODE_ROOM
            spans += ((start + first, start + last) for first, last in judgment.critical_spans())
    places = numbers * EPISODE_ROOM + frames
    is_critical = overlapping(places + 1, places + steps, spans)
    pools = np.select([is_critical, is_covered[numbers]], [CRITICAL, COMPLEMENT], UNCOVERED)
    return JudgedFrames(pools, numbers, dict(uncovered))


def _judgments(datasets: Path, wanted: Iterable[Episode]) -> Iterator[tuple[Episode, Judgment | str]]:
    """Each episode's judgment, or why it has none."""
    for repo, group in groupby(sorted(wanted), key=lambda episode: episode[0]):
        folder = _dataset_folder(datasets, repo)
        records = _stamped_records(folder)
        for _, index in group:
            judgment = NO_STAMP if records is None else _latest_judgment(records[index], folder, index)
            yield (repo, index), judgment


def _dataset_folder(datasets: Path, repo: str) -> Path:
    path = PurePosixPath(repo.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or not repo.isprintable():
        raise InputError(f"The dumps' repo_id {repo[:100]!r} does not name a folder inside {datasets}.")
    return datasets / path


def _stamped_records(folder: Path) -> Records | None:
    """The records that the dataset's stamp vouches for, or None if it has no stamp."""
    stamp, judgments = _read_object(folder / STAMP_FILE), _read_object(folder / JUDGMENTS_FILE)
    prompt, model = stamp.get("prompt_hash"), stamp.get("model_filter")
    if model is None:
        model = next(iter(_list(stamp.get("models"))), None)
    if prompt is None or model is None:
        return None
    records: Records = defaultdict(list)
    for record in _list(judgments.get("judgments")):
        if isinstance(record, dict) and (record.get("prompt_hash"), record.get("model")) == (prompt, model):
            records[_episode_of(record, folder)].append(record)
    return records


def _episode_of(record: dict[str, Any], folder: Path) -> int:
    try:
        return _INDEX.validate_python(record.get("episode_index"))
    except ValidationError:
        # Skipping it could let an outdated judgment pass for its episode's latest.
        raise InputError(
            f"{folder / JUDGMENTS_FILE}: a record's episode_index is {record.get('episode_index')!r:.60}. "
            "Give it a whole number, or remove the record."
        ) from None


def _latest_judgment(records: list[dict[str, Any]], folder: Path, episode: int) -> Judgment | str:
    if not records:
        return NO_RECORD
    try:
        record = records[latest([record.get("judged_at") for record in records])]
    except ValueError as error:
        raise InputError(f"{folder / JUDGMENTS_FILE}, episode {episode}: judged_at {error}") from error
    try:
        return Judgment.model_validate(record.get("judgment"))
    except ValidationError:
        return MALFORMED


def _read_object(path: Path) -> dict[str, Any]:
    """A JSON file's top-level object, which is empty where there is no such file."""
    try:
        data = json.loads(read_bytes(path, name=str(path), limit=MAX_JSON_BYTES))
    except InputError as error:
        if isinstance(error.__cause__, FileNotFoundError):
            return {}
        raise
    except RecursionError:
        raise InputError(f"{path} is nested too deeply to be read. Is it the right file?") from None
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON in UTF-8: {error}. Repair it.") from error
    if not isinstance(data, dict):
        raise InputError(f"{path} should hold one JSON object, in braces. Is it the right file?")
    return data


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
