"""A batch as one HTML file that needs nothing else: no script, no link and no request. Slow to import."""

from base64 import b64encode
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from earwitness.workbench.batches import methods, standings
from earwitness.workbench.batches.candidates import Attempt
from earwitness.workbench.batches.curves import curves_of
from earwitness.workbench.batches.leaderboard import Row, ranked, with_confirmations
from earwitness.workbench.batches.listening import progress_of
from earwitness.workbench.batches.svgs import batch_svg, ladder_svg
from listen.models import Study
from listen.results import wording
from listen.results.disagreements import disagreements
from listen.results.verdicts import StudyVerdicts, study_verdicts
from scoring.models import Batch, Candidate, Confirmation

STYLESHEETS = ("workbench/site.css", "workbench/overview.css")


def report_html(batch: Batch) -> str:
    context = standings.context(batch) | methods.context(batch)
    attempts = Confirmation.objects.filter(candidate__batch=batch).select_related("candidate")
    heard = _heard(batch)
    context |= {
        "style": "".join(Path(str(finders.find(name))).read_text(encoding="utf-8") for name in STYLESHEETS),
        "rows": [Row(candidate) for candidate in with_confirmations(ranked(batch.candidates.all()))],
        "not_proof": wording.NOT_PROOF,
        "curves": _curves(context["summary"].best),
        "null_chart": _embedded(batch_svg(batch, "null")),
        "pairing_chart": _embedded(batch_svg(batch, "pairing")),
        "attempts": [Attempt(confirmation) for confirmation in attempts.defer("candidate__detail")],
        "studies": [(each, [(row, disagreements(row)) for row in each.conditions]) for each in heard],
    }
    return render_to_string("batches/report.html", context)


def _heard(batch: Batch) -> list[StudyVerdicts]:
    """Its studies and its own sentinels, where a listener counts. A sentinel may also borrow from a batch."""
    studies = batch.studies.filter(kind=Study.Kind.FULL) | batch.studies.filter(sentinel__batch=batch)
    return [study_verdicts(each.study) for each in progress_of(studies.order_by("pk")) if each.counted]


def _curves(candidate: Candidate | None) -> dict[str, str]:
    if candidate is None:
        return {}
    curves = curves_of(candidate.result)
    return {curve.title: _embedded(ladder_svg(candidate, name)) for name, curve in curves.items()}


def _embedded(svg: str | None) -> str:
    """As an image's address, and not as an element, so that its styles and ids stay its own."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}" if svg else ""
