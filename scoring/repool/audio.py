"""A scored sweep as a panel: each analysis frame's effect, at both ladder ends on every compare seed."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from scoring.audio.decoding.files import read_audio
from scoring.audio.spectral.framewise import FrameMeasures, frame_deltas, frame_measures
from scoring.audio.spectral.onsets import pick_onsets
from scoring.audio.workers.local import cores, keep_freed_memory
from scoring.contract.files.opening import open_sweep
from scoring.contract.judging.space import AUDIBLE_STEPS
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import SILENCE_DBFS, local_measurer
from scoring.contract.scorer import score_layout
from scoring.inputs.errors import InputError
from scoring.repool.engine import evaluate
from scoring.repool.labels import read_labels
from scoring.repool.panel import (
    COMPLEMENT,
    CRITICAL,
    UNCOVERED,
    Floats,
    Integers,
    Panel,
    Pool,
    Series,
    overlapping,
)
from scoring.repool.registration import Registration
from scoring.repool.results import ScreenResult
from scoring.repool.sweeps import FRAME_FEATURES, register_sweep

SILENT, UNLABELLED = f"the zero clip is under {SILENCE_DBFS} dBFS", "the seed has no label file"
MAX_THREADS = 4  # each holds a whole clip
Locate = Callable[[str], Path]  # a clip, from what the registration calls it


@dataclass(frozen=True)
class Song:
    """One seed's frames, which both ladder ends share."""

    pools: Integers
    blocks: Integers
    uncovered: Counter[str]
    effects: dict[str, Floats]  # by row: (ends, frames), NaN past the end of a clip that is a little short


def repool_sweep(
    path: Path | str, *, labels: Iterable[Path | str] = (), frozen: Measurement | None = None
) -> ScreenResult:
    """Score a sweep and screen it, with Audacity label files or else on onsets, and store nothing."""
    spans = read_labels(map(Path, labels))
    layout = open_sweep(path)
    result, evidence = score_layout(layout, local_measurer(None), frozen)
    ladders = {slot: found for slot, found in evidence.usable.items() if slot.kind == "ladder"}
    clips = {(slot.variant, slot.seed, slot.scale): str(layout.shelf.path(slot)) for slot in ladders}
    seconds = max((found.clip.seconds for found in ladders.values()), default=0)
    return repool_audio(
        register_sweep(result.sweep, layout.spec, result, clips, spans, seconds=seconds), Path
    )


def repool_audio(registration: Registration, locate: Locate) -> ScreenResult:
    inputs = registration.inputs
    if inputs.get("order") != "leaderboard":
        raise InputError("It was registered for another order than the leaderboard's. Run a new screen.")
    keep_freed_memory()
    songs = [_measure_song(song, inputs, locate) for song in inputs["songs"]]
    series = {name: _series([song.effects[name] for song in songs]) for name in songs[0].effects}
    episodes = _both_ends([np.full(len(song.pools), number) for number, song in enumerate(songs)])
    panel = Panel(
        rows=registration.rows,
        series=series,
        pools=_both_ends([song.pools for song in songs]),
        episodes=episodes,
        # The two ends of a ladder are one song, so a block holds the same half second of both.
        blocks=_both_ends([song.blocks for song in songs]) * len(songs) + episodes,
        uncovered=dict(sum((song.uncovered for song in songs), Counter())),
        sides=np.concatenate([np.repeat([0, 1], len(song.pools)) for song in songs]),
    )
    return evaluate(panel, registration.thresholds)


def critical_frames(registration: Registration, locate: Locate) -> Pool:
    """Read from the zero clips alone."""
    rows = []
    for song in registration.inputs["songs"]:
        zero = _measure(locate(song["zero"]))
        pools, _ = _pools(zero, song, registration.inputs)
        for frame in np.flatnonzero(pools == CRITICAL).tolist():
            start = frame * zero.hop
            rows.append(
                (song["seed"], frame, round(start / zero.rate, 6), round((start + zero.size) / zero.rate, 6))
            )
    return Pool(("seed", "frame", "start_seconds", "end_seconds"), rows)


def _measure(path: Path) -> FrameMeasures:
    return frame_measures(*read_audio(path))


def _measure_song(song: Mapping[str, Any], inputs: Mapping[str, Any], locate: Locate) -> Song:
    zero = _measure(locate(song["zero"]))
    frames = len(zero.features["rms"])

    def effects_of(row: str) -> Floats:
        own_zero, *ends = song["clips"][row]
        base = zero if own_zero == song["zero"] else _measure(locate(own_zero))
        effects = np.full((len(ends), frames), np.nan)
        for values, clip, scale, discount in zip(
            effects, ends, inputs["ends"], song["discounts"][row], strict=True
        ):
            along = _along(_measure(locate(clip)), base, inputs["direction"])[:frames]
            values[: len(along)] = along * discount * inputs["unit"] / scale
        return effects

    with ThreadPoolExecutor(min(cores(), MAX_THREADS)) as threads:
        effects = dict(zip(song["clips"], threads.map(effects_of, song["clips"]), strict=True))
    pools, uncovered = _pools(zero, song, inputs)
    blocks = (_starts(zero) / (inputs["block_seconds"] * zero.rate)).astype(np.int64)
    return Song(pools, blocks, uncovered, effects)


def _along(clip: FrameMeasures, zero: FrameMeasures, direction: Mapping[str, float]) -> Floats:
    deltas = frame_deltas(clip, zero)
    return np.asarray(sum(direction[name] * deltas[name] / AUDIBLE_STEPS[name] for name in FRAME_FEATURES))


def _pools(
    zero: FrameMeasures, song: Mapping[str, Any], inputs: Mapping[str, Any]
) -> tuple[Integers, Counter[str]]:
    starts, ends = _starts(zero), len(inputs["ends"])
    if inputs["onset_seconds"] is not None:
        # The onset series starts with the change into frame 1.
        onsets = starts[pick_onsets(zero.onset, rate=zero.rate, hop=zero.hop) + 1]
        spans = np.column_stack([onsets, onsets + inputs["onset_seconds"] * zero.rate])
        is_critical = overlapping(starts, starts, spans)
    elif song["labels"] is not None:
        is_critical = overlapping(
            starts, starts + zero.size - 1, np.rint(np.array(song["labels"]) * zero.rate)
        )
    else:
        return np.full(len(starts), UNCOVERED), Counter({UNLABELLED: ends * len(starts)})
    is_silent = zero.features["rms"] < 10 ** (SILENCE_DBFS / 20)
    pools = np.select([is_silent, is_critical], [UNCOVERED, CRITICAL], COMPLEMENT)
    return pools, Counter({SILENT: ends * int(is_silent.sum())})


def _starts(zero: FrameMeasures) -> Integers:
    """Each frame's first sample."""
    return np.arange(len(zero.features["rms"])) * zero.hop


def _both_ends(by_song: list[Integers]) -> Integers:
    return np.concatenate([np.tile(values, 2) for values in by_song])


def _series(by_song: list[Floats]) -> Series:
    values = np.concatenate([effects.ravel() for effects in by_song])
    is_there = ~np.isnan(values)
    return Series(np.where(is_there, values, 0), is_there.astype(np.int64))
