"""A metric against what listeners heard."""

from collections import defaultdict
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from earwitness.workbench.charts import INK, MUTED, SERIES, framed
from earwitness.workbench.metrics.layout import HEIGHT, WIDTH, frame_of
from listen.comparison.findings.finding import Finding, Point
from listen.comparison.findings.of_conditions import ConditionFinding
from listen.comparison.ranking import MetricRanking
from listen.results import wording
from listen.stats.agreement.curve import THRESHOLD, Curve, fit_band
from listen.stats.verdicts import CHANCE

MARKERS = {"plus": "^", "minus": "v"}
LONGEST_LABEL = 26


def draw_scatter(ranking: MetricRanking, finding: Finding) -> Figure:
    frame = frame_of(finding, ranking.ears)
    figure, axes = framed(
        WIDTH, HEIGHT, left=frame.left, right=frame.right, top=frame.top, bottom=frame.bottom
    )
    colours = defaultdict(lambda: SERIES[0], zip(frame.names, SERIES, strict=False))
    if isinstance(finding, ConditionFinding):
        _draw_shares(axes, finding, colours)
    else:
        _draw_clips(axes, finding.points, colours)
    if frame.names:
        keys = [
            Line2D([], [], color=colours[n], marker="s", linestyle="", label=_label(n)) for n in frame.names
        ]
        figure.legend(handles=keys, loc="lower center", ncols=min(len(keys), 3), handletextpad=0.2)
    heard = ranking.ears.label + " (simulated)" * ranking.turnout.study.simulated
    axes.set(xlabel=finding.value_label, ylabel=heard, xlim=frame.x, ylim=frame.y)
    return figure


def _draw_clips(axes: Axes, points: list[Point], colours: dict[str, str]) -> None:
    by_system = defaultdict(list)
    for point in points:
        by_system[point.name].append((point.value, point.ears))
    size = 24 if len(points) <= 500 else 8
    for name, own in by_system.items():
        x, y = zip(*own, strict=True)
        axes.scatter(x, y, s=size, color=colours[name], alpha=0.65, linewidths=0)
        axes.scatter(fmean(x), fmean(y), s=70, marker="D", color=colours[name], edgecolors=INK, zorder=3)


def _draw_shares(axes: Axes, finding: ConditionFinding, colours: dict[str, str]) -> None:
    axes.axhline(CHANCE, color=MUTED, linewidth=0.8)
    if curve := finding.curve:
        axes.fill_between(curve.values, *fit_band(finding.pairs), color=MUTED, alpha=0.15, linewidth=0)
        _draw_curve(axes, curve)
    by_marker = defaultdict(list)
    for point, side in zip(finding.points, finding.shown_sides, strict=True):
        colour = colours[point.name]
        by_marker[MARKERS.get(point.part, "o")].append(
            (point.value, point.ears, colour if side.audible else "none", colour)
        )
    for marker, rows in by_marker.items():
        x, y, fills, edges = zip(*rows, strict=True)
        axes.scatter(x, y, s=46, marker=marker, facecolors=fills, edgecolors=edges, linewidths=1.4, zorder=3)
    axes.set_yticks([0, 0.25, CHANCE, THRESHOLD, 1])
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _draw_curve(axes: Axes, curve: Curve) -> None:
    axes.plot(curve.values, curve.accuracy, color=INK, linewidth=1.4)
    if curve.threshold is not None:
        axes.vlines(curve.threshold, -1, THRESHOLD, color=MUTED, linewidth=0.9, linestyle=":")
        on_the_left = curve.threshold < curve.values.mean()
        axes.annotate(
            f"75% at {wording.value(curve.threshold)}",
            (curve.threshold, 0.1),
            xytext=(5 if on_the_left else -5, 0),
            textcoords="offset points",
            ha="left" if on_the_left else "right",
        )


def _label(name: str) -> str:
    # matplotlib drops a label that starts with an underscore, so a space goes first.
    return " " + (name if len(name) <= LONGEST_LABEL else f"{name[:12]}…{name[-13:]}")
