"""The charts of a sampled batch. Slow to import."""

from functools import partial
from statistics import median

import numpy as np
from matplotlib.figure import Figure

from earwitness.workbench.batches.charts import LEGEND_ABOVE, LIMIT
from earwitness.workbench.charts import ACCENT, INK, MUTED, framed
from earwitness.workbench.contracts.sampled.context import overall, rungs_of
from earwitness.workbench.contracts.sampled.readings import readings
from scoring.contract.judging.reach import by_scale
from scoring.models import Candidate

WIDTH = 0.28  # of a scale's column on each side, where columns are 1 apart


def spread_chart(name: str, candidate: Candidate) -> Figure | None:
    """A dot for each clip and a bar for each scale's median, over a band that holds most zero clips."""
    result = overall(candidate.batch)
    read, limits = readings(result)[name].read, result.limits
    sets = {
        scale: values
        for scale, rungs in sorted(by_scale([*rungs_of(candidate), *result.zero_clips]).items())
        if (values := [value for value in map(read, rungs) if value is not None])
    }
    if 0 not in sets:
        return None
    figure, axes = framed(3.7, 2.7)
    axes.axhspan(*np.percentile(sets[0], [10, 90]), color=MUTED, alpha=0.15, lw=0, label="80% of zero clips")
    for place, (scale, values) in enumerate(sets.items()):
        across = place + np.linspace(-WIDTH, WIDTH, len(values))
        axes.plot(across, values, ".", color=ACCENT if scale else MUTED, ms=5, mew=0, alpha=0.8)
    medians, places = [median(values) for values in sets.values()], np.arange(len(sets))
    axes.hlines(medians, places - WIDTH, places + WIDTH, color=INK, linewidth=2, zorder=3, label="median")
    level = limits.median_level_db
    for limit in {"level": (-level, level), "style": (limits.style,)}.get(name, ()):
        axes.axhline(limit, **LIMIT)
    axes.set_xticks(places, [f"{scale:+g}" if scale else "0" for scale in sets])
    axes.set_xlabel("Scale")
    axes.xaxis.grid(False)
    figure.legend(**LEGEND_ABOVE)
    return figure


BATCH_CHARTS: dict[str, object] = {}
CANDIDATE_CHARTS = {name: partial(spread_chart, name) for name in ("along", "level", "style")}
