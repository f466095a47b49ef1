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
from listen.stats.two_way import Interval
from listen.stats.verdicts import CHANCE, NOT_ESTABLISHED

WIDE, NARROW = 5.2, 3.4  # inches: beside a table, and on a phone
INCHES_A_LETTER, INCHES_A_ROW = 0.078, 0.3


def draw_systems(results: SystemResults, width: float = WIDE) -> Figure:
    """The reference and the anchors are grey."""
    systems, method = results.systems, results.method
    figure, axes = _forest(
        [(s.name, s.mean, s.interval, not results.roles.get(s.name)) for s in systems], width
    )
    if not isinstance(method, Rating):
        axes.set_xlabel("Strength and 95% interval", loc="right")
        return figure
    label = "Mean and 95% interval"
    if method.name == MUSHRA.name:
        low, high = np.reshape([each.quartiles for each in systems], (-1, 2)).T
        axes.hlines(range(len(systems)), low, high, color=MUTED, linewidth=11, alpha=0.18, zorder=1)
        label += ", over the quartiles"
    bottom, top = method.scale
    axes.set_xlabel(label, loc="right")
    margin = (top - bottom) / 40
    axes.set(xlim=(bottom - margin, top + margin), xticks=np.linspace(bottom, top, _ticks(method)))
    return figure


def draw_verdicts(verdicts: StudyVerdicts) -> Figure:
    """A condition with nothing established is grey."""
    rows = [
        (row.name, row.count.share or 0, row.verdict.interval, row.verdict.word != NOT_ESTABLISHED)
        for row in verdicts.conditions
        if row.count.trials
    ]
    figure, axes = _forest(rows, WIDE)
    axes.axvline(CHANCE, color=MUTED, linewidth=0.9, linestyle="--")
    axes.set(xlabel=f"{verdicts.hit_label.capitalize()}, and 95% interval", xlim=(-0.025, 1.025))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure


def _ticks(method: Rating) -> int:
    """One for each choice, or for each edge of a slider's bands."""
    return len(method.choices) + (method.widget == "sliders")


def _forest(rows: Sequence[tuple[str, float, Interval | None, bool]], width: float) -> tuple[Figure, Axes]:
    """From each row's name, value and interval, and whether it stands out."""
    half = int(width / 4 / INCHES_A_LETTER)  # names may take half of the width
    names = [name if len(name) <= 2 * half else f"{name[: half - 1]}…{name[-half:]}" for name, *_ in rows]
    left = 0.2 + INCHES_A_LETTER * max(map(len, names), default=0)
    figure, axes = framed(width, 0.6 + INCHES_A_ROW * max(2, len(rows)), left=left, top=0.1)
    colours = [ACCENT if stands_out else MUTED for *_, stands_out in rows]
    low, high = np.reshape([interval or (value, value) for _, value, interval, _ in rows], (-1, 2)).T
    axes.hlines(range(len(rows)), low, high, colors=colours, linewidth=2)
    axes.scatter([row[1] for row in rows], range(len(rows)), c=colours, s=28, zorder=3)
    axes.set_yticks(range(len(rows)), names)
    axes.set_ylim(max(1, len(rows)) - 0.4, -0.6)
    axes.grid(axis="y", visible=False)
    return figure, axes
