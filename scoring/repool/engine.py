"""A panel's pooled values, its pairs and their verdicts, and the outcome."""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np

from scoring.inputs.errors import InputError
from scoring.repool import validity
from scoring.repool.bootstrap import Estimate, pair_estimates
from scoring.repool.panel import COMPLEMENT, CRITICAL, UNCOVERED, Mask, Panel, Series
from scoring.repool.registration import RANKED, REPLICATES, Row, Thresholds
from scoring.repool.results import Check, Outcome, Pair, PooledRow, ScreenResult, Verdict

PAIRS_NAMED = 5  # in the summary


def evaluate(panel: Panel, thresholds: Thresholds | None = None) -> ScreenResult:
    thresholds = thresholds or Thresholds()
    _require_values(panel)
    rows = [_pool_row(row, panel) for row in panel.rows]
    ranked = [row for row in rows if row.repoolable and row.role in RANKED]
    usable = np.ones(len(panel.pools), dtype=bool)
    for row in ranked:
        usable &= panel.series[row.name].weights > 0
    critical = panel.pools == CRITICAL
    coverage = float((panel.pools != UNCOVERED).mean())

    checks = [
        validity.check_recombination(panel, thresholds),
        validity.check_coverage(coverage, thresholds),
        validity.check_critical_frames(int((critical & usable).sum()), thresholds),
    ]
    # A candidate's published effect comes from whole clips, so no mean of frames need equal it.
    if any(row.published is not None and row.score is None for row in panel.rows if row.name in panel.series):
        checks.insert(0, validity.check_published(rows, thresholds))
    null_scale = _null_scale(rows, "critical")
    is_valid = all(check.passed for check in checks)
    pairs = _pairs(ranked, panel, usable, thresholds, null_scale=null_scale, is_valid=is_valid)
    outcome, summary = _outcome(checks, pairs)
    return ScreenResult(
        outcome=outcome,
        summary=summary,
        frames=len(panel.pools),
        coverage=coverage,
        critical_frames=int(critical.sum()),
        complement_frames=int((panel.pools == COMPLEMENT).sum()),
        uncovered=panel.uncovered,
        null_scale=null_scale,
        checks=checks,
        rows=rows,
        pairs=pairs,
        notes=_flip_notes(pairs, ranked),
        null_scale_overall=_null_scale(rows, "overall"),
    )


def _require_values(panel: Panel) -> None:
    if not panel.series:
        raise InputError("No row has any frames, so there is nothing to pool.")
    for name, series in panel.series.items():
        if not series.weights.any():
            raise InputError(f"Row {name!r} has no valid cell in any frame, so there is nothing to pool.")
        if not np.isfinite(series.values).all():
            raise InputError(f"Row {name!r} has a frame whose value is not a finite number.")


def _pool_row(row: Row, panel: Panel) -> PooledRow:
    if row.name not in panel.series:
        return PooledRow(row.name, row.role, False, row.published, row.score, row.status)
    pooled = _pool(panel.series[row.name], panel)
    first_step = _pool(panel.first_step[row.name], panel) if row.name in panel.first_step else None
    published = pooled["overall"] if row.published is None else row.published
    return PooledRow(
        row.name, row.role, True, published, row.score, row.status, first_step=first_step, **pooled
    )


def _pool(series: Series, panel: Panel) -> dict[str, float | None]:
    pools = {"overall": None, "critical": CRITICAL, "complement": COMPLEMENT, "uncovered": UNCOVERED}
    return {name: panel.pooled(series, pool) for name, pool in pools.items()}


def _null_scale(rows: list[PooledRow], pool: str) -> float | None:
    values = [value for row in rows if row.role in REPLICATES and (value := getattr(row, pool)) is not None]
    return max(values) - min(values) if len(values) > 1 else None


def _pairs(
    ranked: list[PooledRow],
    panel: Panel,
    usable: Mask,
    thresholds: Thresholds,
    *,
    null_scale: float | None,
    is_valid: bool,
) -> list[Pair]:
    pairs = []
    estimates = zip(*_estimates(ranked, panel, usable, thresholds), strict=True)
    for ((i, a), (j, b)), (critical, complement, by_episode) in zip(
        combinations(enumerate(ranked), 2), estimates, strict=True
    ):
        if (a.status == "passed") != (b.status == "passed"):
            continue  # the gates put these two in order, and no number can overturn that
        gap = (b.published or 0) - (a.published or 0)
        delta = critical.delta
        pairs.append(
            Pair(
                a=a.name,
                b=b.name,
                adjacent=j == i + 1,
                published_gap=gap,
                delta=delta,
                ci=critical.ci,
                episode_ci=by_episode.ci,
                verdict=_verdict(gap, critical) if is_valid else None,
                inside_null=delta is not None and null_scale is not None and abs(delta) <= null_scale,
                complement_delta=complement.delta,
                complement_ci=complement.ci,
            )
        )
    return pairs


def _estimates(
    ranked: list[PooledRow], panel: Panel, usable: Mask, thresholds: Thresholds
) -> list[list[Estimate]]:
    """Every pair on the critical pool, on the complement, and on the critical pool by episode."""
    values = np.array([panel.series[row.name].values for row in ranked]).reshape(len(ranked), len(usable))
    jobs = []
    with ThreadPoolExecutor(2) as threads:
        for pool, groups in (CRITICAL, panel.blocks), (COMPLEMENT, panel.blocks), (CRITICAL, panel.episodes):
            frames = usable & (panel.pools == pool)
            units = None if groups is None else groups[frames]
            sides = None if panel.sides is None else panel.sides[frames]
            jobs.append(threads.submit(pair_estimates, values[:, frames], units, thresholds, sides))
    return [job.result() for job in jobs]


def _verdict(published_gap: float, estimate: Estimate) -> Verdict:
    # Rows that were published as equal have no order to keep or to lose.
    if not published_gap or not estimate.delta or not estimate.ci or estimate.ci[0] <= 0 <= estimate.ci[1]:
        return "ambiguous"
    return "holds" if (estimate.delta > 0) == (published_gap > 0) else "reorder"


def _outcome(checks: list[Check], pairs: list[Pair]) -> tuple[Outcome, str]:
    if failed := [check.detail for check in checks if not check.passed]:
        return "descriptive", f"No verdicts, because a check failed. {' '.join(failed)}"
    if flipped := [pair for pair in pairs if pair.verdict == "reorder"]:
        return "reorder", f"On critical frames, the order flips for {_name(flipped)}."
    if not pairs:
        return (
            "inconclusive",
            "No two rows that can be re-pooled are ranked against each other, so there is no order to test.",
        )
    if unsure := [pair for pair in pairs if pair.adjacent and pair.verdict != "holds"]:
        return (
            "inconclusive",
            f"No pair flips, but critical frames do not settle the order of {_name(unsure)}.",
        )
    return "holds", "Every adjacent pair keeps its order on critical frames."


def _flip_notes(pairs: list[Pair], ranked: list[PooledRow]) -> list[str]:
    """A flip that all frames share comes from measuring frames and not clips, which a reader should know."""
    overall = {row.name: row.overall or 0 for row in ranked}
    shared = [
        pair
        for pair in pairs
        if pair.verdict == "reorder" and (overall[pair.b] - overall[pair.a]) * pair.published_gap < 0
    ]
    if not shared:
        return []
    return [f"The order flips on all frames too, and not only on critical ones, for {_name(shared)}."]


def _name(pairs: list[Pair]) -> str:
    names = [
        f"{pair.a} and {pair.b}{' (inside the null scale)' * pair.inside_null}"
        for pair in sorted(pairs, key=lambda pair: (pair.inside_null, not pair.adjacent))
    ]
    if len(names) > PAIRS_NAMED + 1:
        names[PAIRS_NAMED:] = [f"and {len(names) - PAIRS_NAMED} more pairs"]
    return "; ".join(names)
