"""The list of studies, and a study's own page."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from earwitness.workbench.studies.forms import LinksForm
from earwitness.workbench.studies.roster import roster
from listen.methods import METHODS
from listen.models import Study
from listen.results import wording
from listen.results.eligibility import counted_listeners, is_provisional
from listen.results.participants import places_taken
from listen.results.systems import compares_systems
from listen.results.turnout import turnout_of
from listen.studies.manage import plan_follows_links
from listen.studies.options import LANGUAGES
from scoring.models import Batch

STUDIES_A_PAGE = 50
LISTENERS_A_PAGE = 25


def studies(request: HttpRequest) -> HttpResponse:
    rows = Study.objects.order_by("-pk").prefetch_related(_batches())
    page = Paginator(rows, STUDIES_A_PAGE).get_page(request.GET.get("page"))
    counts = counted_listeners(list(page))
    progress = [
        (study, count, is_provisional(study, count)) for study in page for count in [counts.get(study.pk, 0)]
    ]
    return render(request, "studies/list.html", {"page": page, "rows": progress})


def study(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study.objects.prefetch_related(_batches()), pk=pk)
    sought = request.GET.get("listener", "").replace("\0", "").strip()[:200]
    listeners = study.listeners.filter(Q(label__icontains=sought) | Q(external_id__icontains=sought))
    page = Paginator(listeners.order_by("number"), LISTENERS_A_PAGE).get_page(request.GET.get("page"))
    turnout = turnout_of(study)
    context = {
        "study": study,
        "page": page,
        "roster": roster(list(page), turnout.standing),
        "sought": sought,
        "tally": turnout.sessions,
        "provisional": turnout.provisional,
        "plan_follows_links": plan_follows_links(study),
        "conditions": [(row, METHODS[row.method].title) for row in study.conditions.all()],
        "of_systems": compares_systems(study),
        "items": study.trials.filter(role="test").values("item").distinct().count(),
        "places_taken": places_taken(study) if study.listener_cap else None,
        "sessions": len(turnout.standing),
        "language": LANGUAGES.get(study.language),
        "endings": [
            ("Completion", study.completion_code, study.completion_url),
            ("Screen-out", study.screen_out_code, study.screen_out_url),
            ("No-consent", study.no_consent_code, study.no_consent_url),
        ],
        "exports": ["answers.csv", "participants.csv"],
        "links_form": LinksForm(),
        "local_links": urlsplit(settings.PUBLIC_URL).hostname in ("127.0.0.1", "localhost", "::1"),
        "simulated": wording.SIMULATED,
    }
    return render(request, "studies/study.html", context)


def _batches() -> Prefetch[str]:
    return Prefetch("batches", Batch.objects.only("name").order_by("pk"))
