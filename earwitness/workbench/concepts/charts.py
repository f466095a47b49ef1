"""The charts of a concept's history. Each point is a batch's best candidate. Slow to import."""

from collections.abc import Sequence
from itertools import pairwise
from math import nan

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from earwitness.workbench.batches.charts import LEGEND_ABOVE
from earwitness.workbench.charts import ACCENT, BAD, MUTED, SERIES, framed
from scoring.concepts.history import HistoryPoint
from scoring.contract.judging.findings import GATE_TITLES

MOST_LABELS = 8
MOST_MARKERS = 40


def score_chart(points: Sequence[HistoryPoint]) -> Figure:
    figure, axes = _frame(points)
    axes.plot(
        *_line(points, [point.score for point in points]),
        color=ACCENT,
        marker=_marker(points),
        label="best score",
    )
    if walks := [(place, point.score) for place, point in enumerate(points) if point.goodhart]:
        axes.plot(*zip(*walks, strict=True), "o", color=BAD, ms=11, fillstyle="none", label="Goodhart walk")
    axes.margins(y=0.15)
    figure.legend(**LEGEND_ABOVE)
    return figure


def margin_chart(points: Sequence[HistoryPoint]) -> Figure:
    """On a logarithmic scale past 10%, because G4 never has more room than that, and G6 may have tenfold."""
    figure, axes = _frame(points, left=0.6, right=1.55, top=0.1)
    walking = {gate for point in points for gate in point.goodhart}
    for (gate, title), colour in zip(GATE_TITLES.items(), SERIES, strict=True):
        line = _line(points, [point.margins.get(gate) for point in points])
        width = 2.6 if gate in walking else 1.1
        axes.plot(*line, color=colour, marker=_marker(points), linewidth=width, label=f"{gate} {title}")
    axes.axhline(0, color=BAD, linestyle="--", linewidth=1)
    axes.set_yscale("symlog", linthresh=0.1, linscale=0.6)
    axes.set_ylim(bottom=-0.01)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.minorticks_off()
    figure.legend(loc="center right", borderaxespad=0, fontsize=8, handlelength=1.2)
    return figure


HISTORY_CHARTS = {"scores": score_chart, "margins": margin_chart}


def _frame(points: Sequence[HistoryPoint], **margins: float) -> tuple[Figure, Axes]:
    figure, axes = framed(5.6, 2.9, **margins)
    axes.set_xlabel("Batch")
    labelled = range(len(points))[:: -(-len(points) // MOST_LABELS)]
    axes.set_xticks(labelled, [str(points[place].batch) for place in labelled])
    for place in _revision_starts(points):
        axes.axvline(place - 0.5, color=MUTED, linestyle=":", linewidth=1)
    return figure, axes


def _line(points: Sequence[HistoryPoint], values: Sequence[float | None]) -> tuple[list[float], list[float]]:
    """Broken between revisions, whose scores do not compare."""
    x: list[float] = list(range(len(points)))
    y = [nan if value is None else value for value in values]
    for place in reversed(_revision_starts(points)):
        x.insert(place, nan)
        y.insert(place, nan)
    return x, y


def _revision_starts(points: Sequence[HistoryPoint]) -> list[int]:
    return [place for place, (a, b) in enumerate(pairwise(points), 1) if a.revision != b.revision]


def _marker(points: Sequence[HistoryPoint]) -> str:
    return "." if len(points) <= MOST_MARKERS else ""
