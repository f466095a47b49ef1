"""`axis.measure`: the numbers in which a concept's direction, effect and score are worked out."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from scoring.audio.measures import Evaluable, Measured, deltas
from scoring.contract.judging.space import AUDIBLE_STEPS, Parts
from scoring.contract.sweep import SPECTRUM, AxisSettings
from scoring.inputs.errors import InputError
from scoring.renders.shelf import Shelf
lazy from scoring.metrics.registry import find_metric
lazy from scoring.metrics.tables import read_measure_table

CONSTANT = 1e-9  # a part whose sd is under this share of its size differs only by rounding


class ConceptMeasure(ABC):
    name: str
    step: float | None = None  # None: `axis.step`, or else each part's sd over the zero clips
    is_audible = False  # whether a step is about the least that a listener notices
    metrics: tuple[Evaluable, ...] = ()  # what to ask for with each clip
    level_parts: tuple[str, ...] = ()  # left out of a direction, unless loudness is the concept

    @abstractmethod
    def read(self, measured: Measured, path: Path) -> Parts | str:
        """A clip's value, or why it has none, in words that follow its name."""

    def change(self, value: Parts, zero: Parts) -> Parts:
        return {part: value[part] - zero[part] for part in zero}

    def step_sizes(self, songs: Sequence[Parts], step: float | None) -> dict[str, float]:
        """One step of each part, from one zero clip of each song. A part that never varies is left out."""
        if step and self.step:
            raise InputError(f"axis.step: {self.name} has a step of its own. Leave axis.step out.")
        if size := step or self.step:
            return dict.fromkeys(songs[0], size)
        table = np.array([[song[part] for part in songs[0]] for song in songs])
        spreads = table.std(axis=0, ddof=len(songs) > 1)
        varies = spreads > CONSTANT * np.abs(table).max(axis=0)
        if not varies.any():
            raise InputError(
                f"One step of {self.name} is its standard deviation over the zero clips, but it is the same "
                "in all of them. Set axis.step."
            )
        return {part: float(sd) for part, sd, keep in zip(songs[0], spreads, varies, strict=True) if keep}


class Spectrum(ConceptMeasure):
    """The seven features, which the spectral pass gives for every clip."""

    name, is_audible, level_parts = SPECTRUM, True, ("rms",)

    def read(self, measured: Measured, path: Path) -> Parts:
        return measured.features

    def change(self, value: Parts, zero: Parts) -> Parts:
        return deltas(value, zero)

    def step_sizes(self, songs: Sequence[Parts], step: float | None) -> dict[str, float]:
        return dict(AUDIBLE_STEPS)


class Computed(ConceptMeasure):
    """A metric of the registry: one that is built in, or an installed plug-in."""

    def __init__(self, name: str) -> None:
        self.metric = metric = find_metric(name)
        self.length = 0  # of its values, once there is one
        if metric.needs_reference:
            raise InputError(
                f"{name} compares a clip with a reference, so it cannot be a concept's measure. "
                "Choose one that describes a clip by itself, such as timbre, pace or pitch."
            )
        self.name, self.step, self.is_audible, self.metrics = name, metric.step, bool(metric.step), (metric,)

    def read(self, measured: Measured, path: Path) -> Parts | str:
        if (value := measured.values.get(self.name)) is None:
            return measured.failures[self.name]
        self.length = self.length or len(value)
        if len(value) != self.length:
            return f"has {len(value):,} numbers in {self.name}, and other clips have {self.length:,}."
        numbered = [f"{self.name}{number}" for number in range(1, len(value) + 1)]
        unnamed = numbered if len(value) > 1 else [self.name]
        parts = self.metric.parts if len(self.metric.parts) == len(value) else unnamed
        return dict(zip(parts, value, strict=True))

    def change(self, value: Parts, zero: Parts) -> Parts:
        return dict(zip(zero, self.metric.change((*value.values(),), (*zero.values(),)), strict=True))


class Supplied(ConceptMeasure):
    """Values that were computed elsewhere, and brought as a CSV file."""

    def __init__(self, path: Path, shelf: Shelf) -> None:
        self.name = path.name
        self.table = read_measure_table(path, name=shelf.root.name(path))
        self.starts = (shelf.folder, shelf.root.folder, path.parent)  # where a clip's path may start

    def read(self, measured: Measured, path: Path) -> Parts | str:
        names = [os.path.relpath(path, start) for start in self.starts if start.drive == path.drive]
        value = next(filter(None, map(self.table.value, [*names, str(path)])), None)
        if value is None:
            return f"has no numbers in {self.name}. Add a row whose `clip` is its path."
        return dict(zip(self.table.parts, value, strict=True))


def open_measure(axis: AxisSettings, shelf: Shelf) -> ConceptMeasure:
    """Raises InputError for one that is not installed, or a file that cannot be read."""
    if axis.table:
        return Supplied(shelf.root.locate(axis.table, field="axis.measure"), shelf)
    return Spectrum() if axis.measure == SPECTRUM else Computed(axis.measure)


def measure_identity(axis: AxisSettings) -> str:
    """What is frozen of it. A file may move, but a plug-in's new version may give other numbers."""
    if axis.table:
        return "a CSV file"
    if axis.measure == SPECTRUM:
        return SPECTRUM
    return f"{axis.measure}, version {Computed(axis.measure).metric.version}"
