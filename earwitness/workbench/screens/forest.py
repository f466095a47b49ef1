"""The forest plot: each pair's difference on critical frames, against its published gap."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from earwitness.workbench.charts import BAD, GOOD, GRID, INK, MUTED, WARN, framed
from scoring.outputs.text import shortened
from scoring.repool.results import Pair, ScreenResult
from scoring.repool.wording import Words, main_pairs

COLOURS = {"holds": GOOD, "reorder": BAD, "ambiguous": WARN, None: MUTED}
MAX_NAME = 28
LETTER_INCHES = 0.075


def forest_plot(result: ScreenResult, words: Words) -> Figure:
    pairs = main_pairs(result)
    names = [f"{shortened(pair.b, MAX_NAME)} \N{MINUS SIGN} {shortened(pair.a, MAX_NAME)}" for pair in pairs]
    left = 0.3 + LETTER_INCHES * max(map(len, names))
    figure, axes = framed(11.6, 1.1 + 0.32 * len(pairs), left=left, right=0.9, top=0.4)
    axes.axvline(0, color=INK, linewidth=0.8)
    if result.null_scale:
        axes.axvspan(-result.null_scale, result.null_scale, color=GRID, alpha=0.7, linewidth=0, zorder=0)
    _draw(axes, pairs)
    # Text, because a tick costs several times as much to draw.
    beside = axes.get_yaxis_transform()
    for y, (pair, name) in enumerate(zip(pairs, names, strict=True)):
        axes.text(
            -0.01, y, name, color=INK if pair.adjacent else MUTED, ha="right", va="center", transform=beside
        )
        axes.text(1.01, y, pair.verdict or "", color=MUTED, va="center", transform=beside)
    axes.hlines(range(len(pairs)), 0, 1, color=GRID, linewidth=0.6, zorder=0, transform=beside)
    axes.set(yticks=[], ylim=(len(pairs) - 0.4, -0.6), xlabel=f"Difference in {words.value}")
    figure.legend(handles=_legend(result, words), loc="upper center", ncols=5)
    return figure


def _draw(axes: Axes, pairs: list[Pair]) -> None:
    for y, pair in enumerate(pairs):
        colour = COLOURS[pair.verdict]
        if pair.episode_ci:
            axes.plot(pair.episode_ci, [y, y], color=colour, linewidth=1, marker="|", markersize=7)
        if pair.ci:
            axes.plot(pair.ci, [y, y], color=colour, linewidth=4, solid_capstyle="butt")
        if pair.delta is not None:
            axes.plot(pair.delta, y, "o", color=colour, markersize=6)
        if pair.complement_delta is not None:
            axes.plot(pair.complement_delta, y, "x", color=MUTED, markersize=5)
        axes.plot(pair.published_gap, y, "D", color=INK, fillstyle="none", markersize=5)


def _legend(result: ScreenResult, words: Words) -> list[Line2D | Patch]:
    handles: list[Line2D | Patch] = [
        Line2D([], [], color=MUTED, linewidth=3, marker="o", label=f"critical, 95% by {words.unit}"),
        Line2D([], [], color=MUTED, linewidth=1, marker="|", label=f"95% by whole {words.episodes}"),
        Line2D(
            [], [], color=INK, linewidth=0, marker="D", fillstyle="none", markersize=5, label="published gap"
        ),
        Line2D([], [], color=MUTED, linewidth=0, marker="x", markersize=5, label="complement"),
    ]
    return [*handles, Patch(color=GRID, label="null scale")] if result.null_scale else handles
