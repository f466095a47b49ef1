"""Each system's mean, or each condition's share, with its interval. Slow to import."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from earwitness.workbench.charts import ACCENT, MUTED, framed
from listen.methods.method import Rating
from listen.methods.mushra import MUSHRA
from listen.results.systems import SystemResults
from listen.results.verdicts import StudyVerdicts
from listen.stats.ratings import Interval
from listen.stats.verdicts import CHANCE, NOT_ESTABLISHED

LONGEST_LABEL = 28
INCHES_A_LETTER, INCHES_A_ROW = 0.078, 0.3


def draw_systems(results: SystemResults) -> Figure:
    """The reference and the anchors are grey."""
    systems, method = results.systems, results.method
    figure, axes = _forest([(s.name, s.mean, s.interval, not results.roles.get(s.name)) for s in systems])
    if not isinstance(method, Rating):
        axes.set_xlabel("Strength, with its 95% interval")
        return figure
    label = f"Mean {method.title} rating, with its 95% interval"
    if method.name == MUSHRA.name:
        low, high = np.reshape([each.quartiles for each in systems], (-1, 2)).T
        axes.hlines(range(len(systems)), low, high, color=MUTED, linewidth=11, alpha=0.18, zorder=1)
        label += " and the quartiles"
    bottom, top = method.scale
    margin = (top - bottom) / 40
    axes.set(
        xlabel=label, xlim=(bottom - margin, top + margin), xticks=np.linspace(bottom, top, _ticks(method))
    )
    return figure


def draw_verdicts(verdicts: StudyVerdicts) -> Figure:
    """A condition with nothing established is grey."""
    rows = [
        (row.name, row.count.share or 0, row.verdict.interval, row.verdict.word != NOT_ESTABLISHED)
        for row in verdicts.conditions
        if row.count.trials
    ]
    figure, axes = _forest(rows)
    axes.axvline(CHANCE, color=MUTED, linewidth=0.9, linestyle="--")
    axes.set(xlabel=f"{verdicts.hit_label.capitalize()}, with its 95% interval", xlim=(-0.025, 1.025))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure


def _ticks(method: Rating) -> int:
    """One for each choice, or for each edge of a slider's bands."""
    return len(method.choices) + (method.widget == "sliders")


def _forest(rows: Sequence[tuple[str, float, Interval | None, bool]]) -> tuple[Figure, Axes]:
    """From each row's name, value and interval, and whether it stands out."""
    names = [name if len(name) <= LONGEST_LABEL else f"{name[:13]}…{name[-14:]}" for name, *_ in rows]
    left = 0.25 + INCHES_A_LETTER * max(map(len, names), default=0)
    figure, axes = framed(5.6, 0.6 + INCHES_A_ROW * max(2, len(rows)), left=left, top=0.1)
    colours = [ACCENT if stands_out else MUTED for *_, stands_out in rows]
    low, high = np.reshape([interval or (value, value) for _, value, interval, _ in rows], (-1, 2)).T
    axes.hlines(range(len(rows)), low, high, colors=colours, linewidth=2)
    axes.scatter([row[1] for row in rows], range(len(rows)), c=colours, s=28, zorder=3)
    axes.set_yticks(range(len(rows)), names)
    axes.set_ylim(max(1, len(rows)) - 0.4, -0.6)
    axes.grid(axis="y", visible=False)
    return figure, axes
