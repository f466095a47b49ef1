"""The charts of a survey. Slow to import."""

from functools import partial

from matplotlib.figure import Figure

from earwitness.workbench.batches.leaderboard import ranked
from earwitness.workbench.batches.tradeoff import tradeoff_chart
from earwitness.workbench.contracts.paired import charts as paired
from earwitness.workbench.contracts.survey.context import overall
from scoring.contract.judging.reach import SIDES
from scoring.models import Batch


def reach_chart(side: str, batch: Batch) -> Figure | None:
    variants, survey = ranked(batch.candidates.all()), overall(batch)
    keep = None if survey.rearranges else survey.keep
    return tradeoff_chart(variants, side, keep=keep, other_songs=survey.other_songs, unit=survey.step_words)


BATCH_CHARTS = {side: partial(reach_chart, side) for side in SIDES}
CANDIDATE_CHARTS = paired.CANDIDATE_CHARTS
