"""The chart of effect against identity, for surveys and scored batches. Slow to import."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from django.db.models import QuerySet
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from earwitness.workbench.charts import GRID, MUTED, SERIES, framed
from scoring.contract.judging.reach import NEVER, SIDES, Point, outward, reach
from scoring.models import Candidate
from scoring.outputs.text import shortened

NAMED_LINES = 12
STYLES = [(colour, dashes) for dashes in ("-", "--") for colour in SERIES]
WIDTH, HEIGHT = 5.6, 4.0
KEY_INCHES, LETTER_INCHES = 0.75, 0.062  # beside the axes: a line's sample and effect, and its name
NAME_SPACING = 0.078  # of the axes' height

Path = list[tuple[float, float]]  # identity and effect, from the zero clip on


class Line(NamedTuple):
    name: str
    whole: Path
    reached: Path  # as far as its reach, where its dot is
    colour: str
    dashes: str


def tradeoff_chart(
    candidates: QuerySet[Candidate], side: str, *, keep: float | None, other_songs: float | None, unit: str
) -> Figure | None:
    """One side of each ladder. The candidates come best first. None if there is nothing to draw.

    Each line starts at the zero clip, on the left, and has a dot at its reach.
    With no `keep`, the dot is at the ladder's end.
    """
    stored = candidates.values_list("name", "detail__curve")
    ladders = {name: outward((Point(**point) for point in curve or ()), side) for name, curve in stored}
    if not any(point.along is not None for ladder in ladders.values() for point in ladder):
        return None
    letters = max(len(shortened(name)) for name in ladders)
    figure, axes = framed(WIDTH, HEIGHT, left=0.6, right=KEY_INCHES + LETTER_INCHES * letters)
    lines = [
        Line(name, *_paths(ladder, side, keep), colour if place < NAMED_LINES else GRID, dashes)
        for place, ((name, ladder), (colour, dashes)) in enumerate(zip(ladders.items(), cycle(STYLES)))
        if ladder
    ]
    _draw_lines(axes, lines[::-1])  # the best on top
    lowest = min(point.identity for ladder in ladders.values() for point in ladder)
    axes.set_xlim(1.02, min(0, lowest, other_songs or 0) - 0.03)
    axes.axhline(0, color=MUTED, linewidth=0.8)
    _mark_level(axes, keep, "compared here", "--")
    _mark_level(axes, other_songs, "different songs", ":")
    _name_dots(axes, [line for line in lines if line.colour != GRID])
    axes.set(xlabel="Identity: 1 is the same song", ylabel=f"Effect, in {unit}")
    return figure


def _paths(ladder: list[Point], side: str, keep: float | None) -> tuple[Path, Path]:
    """The whole ladder, and the part of it up to its reach."""
    path = [(1.0, 0.0), *((point.identity, SIDES[side] * (point.along or 0)) for point in ladder)]
    end = reach(ladder, NEVER if keep is None else keep)[side]
    inside = sum(abs(point.scale) < end.scale for point in ladder)
    return path, [*path[: inside + 1], (end.identity, end.effect or 0)]


def _draw_lines(axes: Axes, lines: Sequence[Line]) -> None:
    """Faint beyond the reach, which plays no part in the ranking. All at once, because `plot` is slow."""
    # Lists, because matplotlib reads a tuple of two as one colour or one pattern of dashes.
    _, wholes, reached, colours, dashes = map(list, zip(*lines, strict=True))
    axes.add_collection(LineCollection(wholes, colors=colours, linestyles=dashes, linewidths=0.9, alpha=0.35))
    axes.add_collection(LineCollection(reached, colors=colours, linestyles=dashes))
    x, y, shades = zip(*((*point, line.colour) for line in lines for point in line.whole), strict=True)
    axes.scatter(x, y, s=9, color=shades, linewidths=0, alpha=0.35, zorder=2)
    x, y = zip(*(path[-1] for path in reached), strict=True)
    axes.scatter(x, y, s=36, color=colours, linewidths=0, zorder=3)


def _mark_level(axes: Axes, identity: float | None, label: str, dashes: str) -> None:
    if identity is not None:
        axes.axvline(identity, color=MUTED, linestyle=dashes, linewidth=1)
        axes.text(
            identity, 1.02, label, transform=axes.get_xaxis_transform(), ha="center", color=MUTED, size=8
        )


def _name_dots(axes: Axes, lines: list[Line]) -> None:
    """A column of names and effects on the right, in the order of the dots' heights."""
    lines = sorted(lines, key=lambda line: -line.reached[-1][1])
    heights = [0.98 - row * NAME_SPACING for row in range(len(lines))]
    samples = LineCollection(
        [[(1.03, height), (1.09, height)] for height in heights],
        colors=[line.colour for line in lines],
        linestyles=[line.dashes for line in lines],
        transform=axes.transAxes,
        clip_on=False,
    )
    axes.add_collection(samples, autolim=False)
    for line, height in zip(lines, heights, strict=True):
        label = f"{line.reached[-1][1]:.2f}  {shortened(line.name)}"
        axes.text(1.11, height, label, transform=axes.transAxes, va="center", size=8)
