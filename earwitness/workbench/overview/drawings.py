"""The charts of a batch. Slow to import."""

from collections import defaultdict
from statistics import median

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from earwitness.workbench.charts import ACCENT, BAD, GOOD, INK, MUTED, SERIES, WARN, new_figure
from earwitness.workbench.overview import standings
from earwitness.workbench.overview.curves import Curve, curves_of
from scoring.models import Batch, Candidate

COLOURS = {"passed": GOOD, "better": GOOD, "vetoed": BAD, "worse": BAD, "incomplete": WARN}
MARKERS = {"passed": "o", "vetoed": "X", "incomplete": "s"}  # so that colour is not the only sign
NAMED_ROWS = 20
LONGEST_NAME = 24
LIMIT = {"color": MUTED, "linestyle": "--", "linewidth": 1}


def ladder_chart(curve: Curve, candidate: Candidate) -> Figure:
    """One line for each seed, and their median, which is what most gates read."""
    seeds: dict[int, dict[float, float]] = defaultdict(lambda: {0.0: curve.at_zero})
    spec = candidate.batch.spec
    for rung in candidate.result.rungs:
        seeds[rung.seed][rung.scale] = curve.read(rung, spec)
    figure = new_figure(3.7, 2.7)
    minus, plus = _short(spec.concept.minus.label), _short(spec.concept.plus.label)
    axes = figure.add_subplot(xlabel=f"← {minus} · scale · {plus} →")
    for seed, values in seeds.items():
        label = f"seed {seed}" if len(seeds) <= len(SERIES) else None
        axes.plot(*zip(*sorted(values.items()), strict=True), marker=".", linewidth=1.2, label=label)
    scales = sorted({scale for values in seeds.values() for scale in values})
    middle = [median(values[scale] for values in seeds.values() if scale in values) for scale in scales]
    axes.plot(scales, middle, color=INK, linewidth=4, alpha=0.25, label="median", zorder=1.9)
    for limit in curve.limits(standings.standard(candidate.batch)):
        axes.axhline(limit, **LIMIT)
    axes.locator_params(nbins=4)
    if curve == next(iter(curves_of(candidate.result).values())):  # they stand in a row, and share its legend
        axes.legend(fontsize=8, handlelength=1.2, labelspacing=0.2)
    return figure


def null_chart(batch: Batch) -> Figure | None:
    """Each candidate's weaker side, under the effects that a change of seed alone gives."""
    candidates, limit = list(standings.scored(batch)), standings.noise_limit(batch)
    if not (batch.null and limit):
        return None
    named = len(candidates) <= NAMED_ROWS
    rows = [c.pk if named else c.status for c in candidates]
    labels = {row: _short(c.name) if named else c.status for row, c in zip(rows, candidates, strict=True)}
    places = {row: place for place, row in enumerate(labels)}
    row_inches = 0.21 if named else 0.6
    hill = 0.9 / row_inches  # the histogram's height, in rows
    figure = new_figure(5.6, 1.7 + row_inches * len(labels))
    axes = figure.add_subplot(xlabel="Effect on the weaker side, in audible steps per unit")
    counts, edges = np.histogram(batch.null["percentiles"], bins=12)
    axes.stairs(-1 - hill * counts / counts.max(), edges, baseline=-1, fill=True, color=ACCENT, alpha=0.45)
    scatter = np.random.default_rng(0).uniform(-0.3, 0.3, len(candidates)) * (not named)
    for status, marker in MARKERS.items():
        points = [
            (min(c.effect_plus or 0, c.effect_minus or 0), places[row] + offset)
            for c, row, offset in zip(candidates, rows, scatter, strict=True)
            if c.status == status
        ]
        if points:
            style = {"color": COLOURS[status], "markersize": 6 if named else 4, "markeredgewidth": 0}
            axes.plot(*zip(*points, strict=True), marker, label=status, clip_on=False, **style)
    axes.axvline(limit, label=f"G6 limit, {limit:.2f}", **LIMIT)
    axes.set(xlim=(0, None), ylim=(len(labels) - 0.4, -1.2 - hill))
    _name_rows(axes, {-1 - hill / 2: "another seed"} | dict(enumerate(labels.values())))
    figure.legend(loc="outside upper right", ncols=4, fontsize=8, handlelength=1.4, columnspacing=1.2)
    return figure


def pairing_chart(batch: Batch) -> Figure | None:
    rows, retrain_floor = standings.paired(batch), batch.retrain_floor
    if not rows:
        return None
    figure = new_figure(5.6, 1.1 + 0.26 * max(4, len(rows)))
    axes = figure.add_subplot(xlabel="Effect minus the baseline's: mean and sd over seeds")
    means, spreads = np.array([(gap.mean, gap.sd) for _, _, gap in rows]).T
    colours = [COLOURS.get(verdict or "", MUTED) for _, verdict, _ in rows]
    axes.hlines(range(len(rows)), means - spreads, means + spreads, colors=colours, linewidth=1.5)
    axes.scatter(means, range(len(rows)), color=colours, s=30, zorder=3)
    axes.axvline(0, color=MUTED, linewidth=1)
    if retrain_floor is not None:
        label = f"retrain floor, ±{retrain_floor:.2g}"
        axes.axvspan(-retrain_floor, retrain_floor, color=ACCENT, alpha=0.2, linewidth=0, label=label)
        figure.legend(loc="outside upper right", fontsize=8)
    axes.set_ylim(len(rows) - 0.4, -0.6)
    names = [_short(name) + (f" ({verdict})" if verdict else "") for name, verdict, _ in rows]
    _name_rows(axes, dict(enumerate(names)))
    return figure


BATCH_CHARTS = {"null": null_chart, "pairing": pairing_chart}


def _name_rows(axes: Axes, names: dict[float, str]) -> None:
    axes.set_yticks(list(names), list(names.values()))
    axes.tick_params(axis="y", length=0, pad=7)
    axes.xaxis.set_major_locator(MaxNLocator(5))


def _short(name: str) -> str:
    """Cut in the middle, because a sweep's names often differ only at their ends."""
    half = LONGEST_NAME // 2
    return name if len(name) <= LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"
