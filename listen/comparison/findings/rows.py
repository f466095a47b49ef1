"""A comparison as flat, typed rows: for pandas, and for a spreadsheet."""

from dataclasses import dataclass

from listen.stats.agreement.tiers import Direction, Tier


@dataclass(frozen=True)
class MetricFigures:
    """Correlations have their signs as measured. A figure that the study cannot give is None."""

    name: str
    rank: int | None = None
    tier: Tier | None = None
    direction: Direction | None = None
    n: int | None = None
    rho: float | None = None
    rho_low: float | None = None
    rho_high: float | None = None
    r: float | None = None
    tau: float | None = None
    p: float | None = None  # corrected for the number of metrics
    # Of a study of systems.
    system_n: int | None = None
    system_rho: float | None = None
    system_r: float | None = None
    system_tau: float | None = None
    within_rho: float | None = None
    pairs_ordered: int | None = None
    pairs_told_apart: int | None = None
    # Of a study of sliders or pairs.
    auc: float | None = None
    gap: float | None = None
    threshold: float | None = None
    cannot_tell: str | None = None


@dataclass(frozen=True)
class MetricPoint:
    metric: str
    name: str  # of the system, candidate or condition
    part: str  # the item or the side
    value: float
    ears: float  # the mean rating, or the share of answers
    answers: int
