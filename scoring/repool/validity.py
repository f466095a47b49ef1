"""The checks that a panel must pass before any pair gets a verdict."""

from scoring.repool.panel import COMPLEMENT, CRITICAL, UNCOVERED, Panel, Series
from scoring.repool.registration import Thresholds
from scoring.repool.results import Check, PooledRow
from scoring.repool.wording import percent


def check_published(rows: list[PooledRow], thresholds: Thresholds) -> Check:
    limit = thresholds.published_tolerance
    gaps = [
        (abs(row.overall - row.published), row)
        for row in rows
        if row.overall is not None and row.published is not None
    ]
    wrong = [
        f"Row {row.name} pools to {row.overall:.4f} but was published as {row.published}."
        for gap, row in gaps
        if gap > limit
    ]
    if wrong:
        return Check("published", False, f"{' '.join(wrong)} They must agree to {limit:g}.")
    worst = max(gap for gap, _ in gaps)
    return Check(
        "published", True, f"Each row is within {worst:.1g} of its published value (limit {limit:g})."
    )


def check_recombination(panel: Panel, thresholds: Thresholds) -> Check:
    limit = thresholds.recombination_tolerance
    worst = max(_recombination_error(series, panel) for series in panel.series.values())
    detail = f"Recombined, the pools are {worst:.1g} from the overall value (limit {limit:g})."
    return Check("recombination", worst <= limit, detail)


def check_coverage(coverage: float, thresholds: Thresholds) -> Check:
    detail = f"{percent(coverage)} of the frames are covered, and {percent(thresholds.min_coverage)} must be."
    return Check("coverage", coverage >= thresholds.min_coverage, detail)


def check_critical_frames(count: int, thresholds: Thresholds) -> Check:
    detail = f"{count:,} critical frames have a value, and {thresholds.min_critical_frames:,} must."
    return Check("critical frames", count >= thresholds.min_critical_frames, detail)


def _recombination_error(series: Series, panel: Panel) -> float:
    pools = [panel.pools == pool for pool in (CRITICAL, COMPLEMENT, UNCOVERED)]
    total = sum((series.mean(pool) or 0) * int(series.weights[pool].sum()) for pool in pools)
    return abs(total / int(series.weights.sum()) - (series.mean() or 0))
