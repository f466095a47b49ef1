"""Nothing was measured, so there is nothing to draw."""

BATCH_CHARTS: dict[str, object] = {}
CANDIDATE_CHARTS: dict[str, object] = {}
