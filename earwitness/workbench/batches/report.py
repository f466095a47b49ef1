"""A batch as one HTML file that needs nothing else: no script, no link and no request. Slow to import."""

from collections.abc import Iterator

from django.db.models import Count
from django.template.loader import render_to_string

from earwitness.workbench.batches import standings
from earwitness.workbench.batches.candidates import AttemptTable
from earwitness.workbench.batches.charts import batch_svg, candidate_svg
from earwitness.workbench.batches.leaderboard import BoardRow, ranked, with_confirmations
from earwitness.workbench.batches.listening import progress_of
from earwitness.workbench.batches.parts import part_for
from earwitness.workbench.batches.wording import with_commas
from earwitness.workbench.reports import embedded, stylesheets
from listen.models import Study
from listen.results.disagreements import disagreements
from listen.results.methods_text import methods_paragraph
from listen.results.tables import legend, main_table
from listen.results.verdicts import study_verdicts
from scoring.models import Batch, Candidate, Clip, Confirmation


def report_html(batch: Batch) -> str:
    context = standings.context(batch)
    best = context["summary"].best
    attempts = Confirmation.objects.filter(candidate__batch=batch).select_related("candidate")
    rates = Clip.objects.filter(renders__batch=batch).order_by("rate").values_list("rate", flat=True)
    context |= {
        "style": stylesheets("overview.css", "ears.css"),
        "rows": [BoardRow(candidate) for candidate in with_confirmations(ranked(batch.candidates.all()))],
        "curves": _curves(batch.candidates.get(pk=best.pk)) if best else {},
        "charts": {name: embedded(batch_svg(batch, name)) for name in part_for(batch, "charts").BATCH_CHARTS},
        "kilohertz": with_commas(rate / 1000 for rate in rates.distinct()),
        "scales": with_commas(batch.spec.scales),
        "tried": attempts.aggregate(times=Count("pk"), candidates=Count("candidate", distinct=True)),
        "attempts": [AttemptTable(confirmation) for confirmation in attempts.defer("candidate__detail")],
        "heard": list(_heard(batch)),
    }
    return render_to_string(f"contracts/{batch.contract}/report.html", context)


def _heard(batch: Batch) -> Iterator[dict[str, object]]:
    """Its studies and its own sentinels, where a listener counts. A sentinel may also borrow from a batch."""
    studies = batch.studies.filter(kind=Study.Kind.FULL) | batch.studies.filter(sentinel__batch=batch)
    for each in progress_of(studies.order_by("pk")):
        if each.counted:
            verdicts = study_verdicts(each.study)
            notes = [f"{row.name}: {words}" for row in verdicts.conditions for words in disagreements(row)]
            yield {
                "verdicts": verdicts,
                "table": main_table(verdicts),
                "footnotes": notes + legend(verdicts),
                "methods": "" if verdicts.is_sentinel else methods_paragraph(verdicts),
            }


def _curves(candidate: Candidate) -> dict[str, str]:
    titles = part_for(candidate.batch, "context").candidate_context(candidate).get("curves", {})
    return {title: embedded(candidate_svg(candidate, name)) for name, title in titles.items()}
