"""The charts of a paired batch. Slow to import."""

from collections import defaultdict
from functools import partial
from statistics import median

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.transforms import offset_copy

from earwitness.workbench.batches.charts import LEGEND_ABOVE, LIMIT
from earwitness.workbench.batches.leaderboard import ranked
from earwitness.workbench.batches.tradeoff import tradeoff_chart
from earwitness.workbench.charts import ACCENT, BAD, GOOD, GRID, INK, MUTED, SERIES, WARN, framed
from earwitness.workbench.contracts.paired.context import gaps, noise_limit, overall
from earwitness.workbench.contracts.paired.curves import CURVES, curves_of
from scoring.contract.judging.reach import SIDES
from scoring.models import Batch, Candidate
from scoring.outputs.text import shortened

COLOURS = {"passed": GOOD, "better": GOOD, "vetoed": BAD, "worse": BAD, "incomplete": WARN}
MARKERS = {"passed": "o", "vetoed": "X", "incomplete": "s"}  # so that colour is not the only sign
NAMED_ROWS = 20
MOST_CURVES = 40


def ladder_chart(name: str, candidate: Candidate) -> Figure | None:
    """One line for each seed, and their median, which is what most gates read."""
    curves, spec, limits = curves_of(candidate.result), candidate.batch.spec, overall(candidate.batch).limits
    if not (curve := curves.get(name)):
        return None
    seeds: dict[int | str, dict[float, float]] = defaultdict(lambda: {0.0: curve.at_zero})
    for rung in candidate.result.rungs:
        seeds[rung.seed][rung.scale] = curve.read(rung, limits)
    figure, axes = framed(3.7, 2.7, top=0.2)
    axes.set_xlabel(
        f"← {shortened(spec.concept.minus.label)} · scale · {shortened(spec.concept.plus.label)} →"
    )
    for seed, values in seeds.items():
        label = f"seed {seed}" if len(seeds) <= len(SERIES) else None
        axes.plot(*zip(*sorted(values.items()), strict=True), marker=".", linewidth=1.2, label=label)
    scales = sorted({scale for values in seeds.values() for scale in values})
    middle = [median(values[scale] for values in seeds.values() if scale in values) for scale in scales]
    axes.plot(scales, middle, color=INK, linewidth=4, alpha=0.25, label="median", zorder=1.9)
    for limit in curve.limits(limits):
        axes.axhline(limit, **LIMIT)
    if name == next(iter(curves)):  # they stand in a row, and share its legend
        axes.legend(fontsize=8, handlelength=1.2, labelspacing=0.2)
    return figure


def null_chart(batch: Batch) -> Figure | None:
    """Each candidate's weaker side, under the effects that a change of seed alone gives."""
    scored = ranked(batch.candidates.unrefuted().exclude(score=None))
    candidates = list(scored.values("name", "status", "detail__effect", "detail__end_effect"))
    null, axis, limit = batch.overall.null, batch.overall.axis, noise_limit(batch)
    if not (null and axis and limit and candidates):
        return None
    named = len(candidates) <= NAMED_ROWS
    rows = [c["name" if named else "status"] for c in candidates]
    places = {row: place for place, row in enumerate(dict.fromkeys(rows))}
    row_inches, size = (0.21, 6) if named else (0.6, 4)
    hill = 0.9 / row_inches  # the histogram's height, in rows
    names = {-1 - hill / 2: "another seed"} | {place: shortened(row) for row, place in places.items()}
    figure, axes = _with_rows(names, 1.9 + row_inches * len(places))
    counts, edges = np.histogram(null.percentiles, bins=12)
    axes.stairs(-1 - hill * counts / counts.max(), edges, baseline=-1, fill=True, color=ACCENT, alpha=0.6)
    scatter = np.random.default_rng(0).uniform(-0.3, 0.3, len(candidates)) * (not named)
    # Contract 1 stored no effect at the ends, and held the one per unit against the null.
    for status, marker in MARKERS.items():
        points = [
            (min((c["detail__end_effect"] or c["detail__effect"]).values()), places[row] + offset)
            for c, row, offset in zip(candidates, rows, scatter, strict=True)
            if c["status"] == status
        ]
        if points:
            x, y = zip(*points, strict=True)
            axes.plot(x, y, marker, color=COLOURS[status], ms=size, mew=0, label=status, clip_on=False)
    axes.axvline(limit, label=f"beats the null, {limit:.2f}", **LIMIT)
    axes.set(xlim=(0, None), ylim=(len(places) - 0.4, -1.2 - hill))
    axes.set_xlabel(f"Effect at the weaker end, in {axis.step_words}")
    figure.legend(**LEGEND_ABOVE)
    return figure


def pairing_chart(batch: Batch) -> Figure | None:
    rows, floor = gaps(batch), batch.overall.retrain_floor
    if not rows:
        return None
    names = [shortened(name) + (f" ({verdict})" if verdict else "") for name, verdict, _ in rows]
    figure, axes = _with_rows(dict(enumerate(names)), 1.1 + 0.26 * max(4, len(rows)))
    means, spreads = np.array([(gap.mean, gap.sd) for _, _, gap in rows]).T
    colours = [COLOURS.get(verdict or "", MUTED) for _, verdict, _ in rows]
    axes.hlines(range(len(rows)), means - spreads, means + spreads, colors=colours, linewidth=1.5)
    axes.scatter(means, range(len(rows)), color=colours, s=30, zorder=3)
    axes.axvline(0, color=MUTED, linewidth=1)
    if floor is not None:
        axes.axvspan(-floor, floor, color=ACCENT, alpha=0.2, lw=0, label=f"retrain floor, ±{floor:.2g}")
        figure.legend(**LEGEND_ABOVE)
    axes.set(ylim=(len(rows) - 0.4, -0.6), xlabel="Effect minus the baseline's: mean and sd over seeds")
    return figure


def reach_chart(side: str, batch: Batch) -> Figure | None:
    best, result = ranked(batch.candidates.unrefuted())[:MOST_CURVES], overall(batch)
    unit = result.axis.step_words if result.axis else ""
    return tradeoff_chart(best, side, keep=batch.spec.axis.keep, other_songs=result.other_songs, unit=unit)


BATCH_CHARTS = {
    "null": null_chart,
    "pairing": pairing_chart,
    **{f"reach_{side}": partial(reach_chart, side) for side in SIDES},
}
CANDIDATE_CHARTS = {name: partial(ladder_chart, name) for name in CURVES}


def _with_rows(names: dict[float, str], height: float) -> tuple[Figure, Axes]:
    """Each name stands beside its row, as plain text, because a tick takes ten times as long to make."""
    widths = (
        text_to_path.get_text_width_height_descent(n, FontProperties(), False)[0] for n in names.values()
    )
    figure, axes = framed(5.6, height, left=0.2 + max(widths) / 72)
    axes.yaxis.set_visible(False)
    across = axes.get_yaxis_transform()
    axes.hlines(list(names), 0, 1, transform=across, colors=GRID, linewidth=0.6, zorder=0)
    beside = offset_copy(across, figure, x=-0.1)
    for place, name in names.items():
        axes.text(0, place, name, transform=beside, ha="right", va="center", color=MUTED)
    return figure, axes
