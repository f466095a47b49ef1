"""The chart of effect against identity, for surveys and scored batches. Slow to import."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from earwitness.workbench.charts import GRID, MUTED, SERIES, framed
from scoring.contract.judging.reach import SIDES, Point, outward, reach
from scoring.outputs.text import shortened

NAMED_LINES = 12
WIDTH, HEIGHT = 5.6, 4.0
KEY_INCHES, LETTER_INCHES = 0.75, 0.062  # beside the axes: a line's sample and effect, and its name
NAME_SPACING = 0.078  # of the axes' height


def tradeoff_chart(
    curves: Mapping[str, Sequence[Point]],
    side: str,
    *,
    keep: float | None,
    other_songs: float | None,
    unit: str,
) -> Figure | None:
    """One side of each variant's ladder. `curves` is by name, best first. None if there is nothing to draw.

    Each line starts at the zero clip, on the left, and has a dot at its reach.
    With no `keep`, the dot is at the ladder's end.
    """
    ladders = {name: outward(points, side) for name, points in curves.items()}
    if not any(point.along is not None for ladder in ladders.values() for point in ladder):
        return None
    letters = max(len(shortened(name)) for name in ladders)
    figure, axes = framed(WIDTH, HEIGHT, left=0.6, right=KEY_INCHES + LETTER_INCHES * letters)
    marks = []
    styles = cycle((colour, dashes) for dashes in ("-", "--") for colour in SERIES)
    for place, (name, ladder) in enumerate(ladders.items()):
        colour, dashes = next(styles)
        if ladder:
            is_named = place < NAMED_LINES
            style = {
                "color": colour if is_named else GRID,
                "linestyle": dashes,
                "zorder": 3 - place / len(ladders),
            }
            dot = _draw_ladder(axes, ladder, side, keep, style)
            marks += [(dot[1], name, style)] * is_named
    lowest = min(point.identity for ladder in ladders.values() for point in ladder)
    axes.set_xlim(1.02, min(0, lowest, other_songs or 0) - 0.03)
    axes.axhline(0, color=MUTED, linewidth=0.8)
    _mark_level(axes, keep, "compared here", "--")
    _mark_level(axes, other_songs, "different songs", ":")
    _name_dots(axes, marks)
    axes.set(xlabel="Identity: 1 is the same song", ylabel=f"Effect, in {unit}")
    return figure


def _draw_ladder(
    axes: Axes, ladder: list[Point], side: str, keep: float | None, style: dict[str, Any]
) -> tuple[float, float]:
    """Faint beyond its reach, which plays no part in the ranking."""
    path = [(1.0, 0.0), *((point.identity, SIDES[side] * (point.along or 0)) for point in ladder)]
    axes.plot(*zip(*path, strict=True), marker=".", markersize=4, linewidth=0.9, alpha=0.35, **style)
    end = reach(ladder, -1 if keep is None else keep)[side]
    dot = (end.identity, end.effect or 0)
    inside = sum(abs(point.scale) < end.scale for point in ladder)
    axes.plot(*zip(*path[: inside + 1], dot, strict=True), marker="o", markevery=[-1], markersize=5, **style)
    return dot


def _mark_level(axes: Axes, identity: float | None, label: str, dashes: str) -> None:
    if identity is not None:
        axes.axvline(identity, color=MUTED, linestyle=dashes, linewidth=1)
        axes.text(
            identity, 1.02, label, transform=axes.get_xaxis_transform(), ha="center", color=MUTED, size=8
        )


def _name_dots(axes: Axes, marks: list[tuple[float, str, dict[str, Any]]]) -> None:
    """A column of names and effects on the right, in the order of the dots' heights."""
    marks = sorted(marks, key=lambda mark: -mark[0])
    for row, (effect, name, style) in enumerate(marks):
        height = 0.98 - row * NAME_SPACING
        axes.plot(
            [1.03, 1.09],
            [height] * 2,
            transform=axes.transAxes,
            clip_on=False,
            scalex=False,
            scaley=False,
            **style,
        )
        axes.text(
            1.11, height, f"{effect:.2f}  {shortened(name)}", transform=axes.transAxes, va="center", size=8
        )
