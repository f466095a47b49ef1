"""A batch as one HTML file that needs nothing else: no script, no link and no request. Slow to import."""

from base64 import b64encode
from pathlib import Path

from django.contrib.staticfiles import finders
from django.db.models import Count
from django.template.loader import render_to_string

from earwitness.workbench.batches import standings
from earwitness.workbench.batches.candidates import Attempt
from earwitness.workbench.batches.charts import batch_svg, candidate_svg
from earwitness.workbench.batches.leaderboard import Entry, ranked, with_confirmations
from earwitness.workbench.batches.listening import progress_of
from earwitness.workbench.concepts.measurements import listing
from earwitness.workbench.contracts import part_for
from listen.models import Study
from listen.results import wording
from listen.results.disagreements import disagreements
from listen.results.verdicts import StudyVerdicts, study_verdicts
from listen.stats.significance import ALPHA
from listen.stats.verdicts import MANY_LISTENERS
from scoring.models import Batch, Candidate, Clip, Confirmation

STYLESHEETS = ("workbench/site.css", "workbench/overview.css")


def report_html(batch: Batch) -> str:
    context = standings.context(batch)
    attempts = Confirmation.objects.filter(candidate__batch=batch).select_related("candidate")
    heard = _heard(batch)
    rates = Clip.objects.filter(renders__batch=batch).order_by("rate").values_list("rate", flat=True)
    context |= {
        "style": "".join(Path(str(finders.find(name))).read_text(encoding="utf-8") for name in STYLESHEETS),
        "rows": [Entry(candidate) for candidate in with_confirmations(ranked(batch.candidates.all()))],
        "not_proof": wording.NOT_PROOF,
        "curves": _curves(context["summary"].best),
        "charts": {
            name: _embedded(batch_svg(batch, name)) for name in part_for(batch, "charts").BATCH_CHARTS
        },
        "kilohertz": listing(rate / 1000 for rate in rates.distinct()),
        "scales": listing(batch.spec.scales),
        "tried": attempts.aggregate(times=Count("pk"), candidates=Count("candidate", distinct=True)),
        "alpha": ALPHA,
        "many_listeners": MANY_LISTENERS,
        "attempts": [Attempt(confirmation) for confirmation in attempts.defer("candidate__detail")],
        "studies": [(each, [(row, disagreements(row)) for row in each.conditions]) for each in heard],
    }
    return render_to_string(f"contracts/{batch.contract}/report.html", context)


def _heard(batch: Batch) -> list[StudyVerdicts]:
    """Its studies and its own sentinels, where a listener counts. A sentinel may also borrow from a batch."""
    studies = batch.studies.filter(kind=Study.Kind.FULL) | batch.studies.filter(sentinel__batch=batch)
    return [study_verdicts(each.study) for each in progress_of(studies.order_by("pk")) if each.counted]


def _curves(candidate: Candidate | None) -> dict[str, str]:
    if candidate is None:
        return {}
    titles = part_for(candidate.batch, "context").candidate_context(candidate).get("curves", {})
    return {title: _embedded(candidate_svg(candidate, name)) for name, title in titles.items()}


def _embedded(svg: str | None) -> str:
    """As an image's address, and not as an element, so that its styles and ids stay its own."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}" if svg else ""
