"""A metric against accuracy, with its fitted curve."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from earwitness.workbench.charts import INK, MUTED, SERIES, framed
from listen.results import wording
from listen.results.comparison import Comparison
from listen.stats.curve import THRESHOLD, Curve, fit_band
from listen.stats.verdicts import CHANCE

MARKERS = {"plus": "^", "minus": "v", "": "o"}
LONGEST_LABEL = 26


def draw_scatter(comparison: Comparison) -> Figure:
    is_named = len(comparison.verdicts.conditions) <= len(SERIES)
    figure, axes = framed(5.6, 3.8, left=0.7, top=0.1, bottom=1.15 if is_named else 0.5)
    axes.axhline(CHANCE, color=MUTED, linewidth=0.8)
    if comparison.curve:
        _draw_curve(axes, comparison, comparison.curve)
    if keys := _draw_points(axes, comparison, named=is_named):
        figure.legend(handles=keys, loc="lower center", ncols=min(len(keys), 3), handletextpad=0.2)
    verdicts = comparison.verdicts
    answers = f"Answers: {verdicts.hit_label}"
    axes.set(
        xlabel=comparison.name, ylabel=answers + " (simulated)" * verdicts.study.simulated, ylim=(-0.04, 1.04)
    )
    axes.set_yticks([0, 0.25, CHANCE, THRESHOLD, 1])
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def _draw_curve(axes: Axes, comparison: Comparison, curve: Curve) -> None:
    axes.fill_between(curve.values, *fit_band(comparison.pairs), color=MUTED, alpha=0.15, linewidth=0)
    axes.plot(curve.values, curve.accuracy, color=INK, linewidth=1.4)
    if curve.threshold is not None:
        axes.vlines(curve.threshold, -0.04, THRESHOLD, color=MUTED, linewidth=0.9, linestyle=":")
        on_the_left = curve.threshold < curve.values.mean()
        axes.annotate(
            f"75% right at {wording.value(curve.threshold)}",
            (curve.threshold, 0.1),
            xytext=(5 if on_the_left else -5, 0),
            textcoords="offset points",
            ha="left" if on_the_left else "right",
        )


def _draw_points(axes: Axes, comparison: Comparison, *, named: bool) -> list[Line2D]:
    """Returns the legend's keys: a colour for each candidate, if there are few enough to tell apart."""
    conditions = comparison.verdicts.conditions
    for side, marker in MARKERS.items():
        points = [point for point in comparison.sides if point.side == side]
        colours = [SERIES[point.candidate if named else 0] for point in points]
        fills = [colour if point.audible else "none" for point, colour in zip(points, colours, strict=True)]
        x, y = (
            [point.value for point in points],
            [point.answers.hits / point.answers.trials for point in points],
        )
        axes.scatter(
            x, y, s=46, marker=marker, facecolors=fills, edgecolors=colours, linewidths=1.4, zorder=3
        )
    shown = sorted({point.candidate for point in comparison.sides}) if named else []
    return [
        Line2D([], [], color=SERIES[n], marker="s", linestyle="", label=_label(conditions[n].name))
        for n in shown
    ]


def _label(name: str) -> str:
    # matplotlib drops a label that starts with an underscore, so a space goes first.
    return " " + (name if len(name) <= LONGEST_LABEL else f"{name[:12]}…{name[-13:]}")
