"""The charts of a concept's history. Each point is a batch's best candidate. Slow to import."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from math import nan

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from earwitness.workbench.charts import ACCENT, BAD, MUTED, SERIES, new_figure
from scoring.concepts import HistoryPoint
from scoring.contract.findings import GATE_TITLES

MOST_LABELS = 8
MOST_MARKERS = 40


def score_chart(points: Sequence[HistoryPoint]) -> Figure:
    figure, axes = _frame(points)
    axes.plot(
        *_line(points, lambda point: point.score), color=ACCENT, marker=_marker(points), label="best score"
    )
    if walks := [(place, point.score) for place, point in enumerate(points) if point.goodhart]:
        ring = {"color": BAD, "markersize": 11, "fillstyle": "none", "markeredgewidth": 1.5}
        axes.plot(*zip(*walks, strict=True), "o", label="Goodhart walk", **ring)
    axes.margins(y=0.15)
    axes.locator_params(axis="y", nbins=5)
    figure.legend(loc="outside upper right", ncols=2, fontsize=8)
    return figure


def margin_chart(points: Sequence[HistoryPoint]) -> Figure:
    """On a logarithmic scale past 10%, because G4 never has more room than that, and G6 may have tenfold."""
    figure, axes = _frame(points)
    walking = {gate for point in points for gate in point.goodhart}
    for (gate, title), colour in zip(GATE_TITLES.items(), SERIES, strict=True):
        line = _line(points, lambda point, gate=gate: point.margins.get(gate))  # type: ignore[misc]
        width = 2.6 if gate in walking else 1.1
        axes.plot(*line, color=colour, marker=_marker(points), linewidth=width, label=f"{gate} {title}")
    axes.axhline(0, color=BAD, linestyle="--", linewidth=1)
    axes.set_yscale("symlog", linthresh=0.1, linscale=0.6)
    axes.set_ylim(bottom=-0.01)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.minorticks_off()
    figure.legend(loc="outside right center", fontsize=8, handlelength=1.2)
    return figure


HISTORY_CHARTS = {"scores": score_chart, "margins": margin_chart}


def _frame(points: Sequence[HistoryPoint]) -> tuple[Figure, Axes]:
    figure = new_figure(5.6, 2.9)
    axes = figure.add_subplot(xlabel="Batch")
    labelled = range(len(points))[:: -(-len(points) // MOST_LABELS)]
    axes.set_xticks(labelled, [str(points[place].batch) for place in labelled])
    for place, (before, after) in enumerate(pairwise(points)):
        if before.revision != after.revision:
            axes.axvline(place + 0.5, color=MUTED, linestyle=":", linewidth=1)
    return figure, axes


def _line(
    points: Sequence[HistoryPoint], read: Callable[[HistoryPoint], float | None]
) -> tuple[list[float], list[float]]:
    """Broken between revisions, whose scores do not compare."""
    places: list[float] = []
    values: list[float] = []
    for _, run in groupby(enumerate(points), key=lambda pair: pair[1].revision):
        for place, point in run:
            places.append(place)
            values.append(nan if (value := read(point)) is None else value)
        places.append(nan)
        values.append(nan)
    return places, values


def _marker(points: Sequence[HistoryPoint]) -> str:
    return "." if len(points) <= MOST_MARKERS else ""
