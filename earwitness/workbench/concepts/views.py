"""A concept's page: its history, its sentinels, its captions and its frozen measurement."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from earwitness.workbench.batches.leaderboard import page_of, summaries
from earwitness.workbench.batches.listening import waiting_sentinels
from earwitness.workbench.concepts.captions import proposals
from earwitness.workbench.concepts.forms import NeutralCaptionForm
from earwitness.workbench.concepts.measurements import measurements
from earwitness.workbench.pages import actor_of, errors_as_messages, errors_on
from listen.sentinels.status import concept_states
from scoring.concepts import policy
from scoring.concepts.history import GOODHART_BATCHES, history
from scoring.models import Batch, Concept
lazy from earwitness.workbench.charts import svg_response
lazy from earwitness.workbench.concepts.charts import HISTORY_CHARTS


def concept(request: HttpRequest, pk: int) -> HttpResponse:
    concept = get_object_or_404(Concept, pk=pk)
    form = NeutralCaptionForm(request.POST or None)
    if form.is_valid():
        name, prompt = form.cleaned_data["name"], form.cleaned_data["prompt"]
        earlier = concept.neutral_captions.get(name, prompt)
        if earlier != prompt and "replace" not in request.POST:
            form.ask_to_replace(earlier)
        else:
            with errors_on(form):
                _set_neutral_caption(request, pk, name, prompt)
                return _to_captions(pk)
    page = page_of(concept.batches.all(), request.GET.get("page"))
    points = [point for point in history(concept) if point.best]
    latest = concept.batches.order_by("pk").last()
    context = {
        "concept": concept,
        "poles": latest and latest.spec.concept,
        "page": page,
        "summaries": summaries(page),
        "points": points,
        "walks": [point for point in points if point.goodhart],
        "goodhart_batches": GOODHART_BATCHES,
        "sentinel_states": concept_states(concept),
        "pending": waiting_sentinels().filter(batch__concept=concept),
        "proposals": proposals(concept, request.GET.get("batch", "")),
        "sign_offs": list(concept.sign_offs.order_by("-pk")),
        "neutral_captions": sorted(concept.neutral_captions.items()),
        "form": form,
        "measurements": measurements(concept),
    }
    return render(request, "concepts/concept.html", context)


@require_POST
def sign_off(request: HttpRequest, pk: int) -> HttpResponse:
    """The page that sent this may be stale, and must not approve or withdraw what it did not show."""
    batch = get_object_or_404(Batch.objects.exclude(concept=None), pk=pk)
    revisions = str(batch.require_concept().revisions.count())
    if policy.approval(batch) == "superseded" and "restore" not in request.POST:
        messages.error(request, f"Batch {pk}'s wording was superseded by a later sign-off. Nothing changed.")
    elif request.POST.get("revisions", revisions) != revisions:
        messages.error(request, "The concept's measurement has changed since. Read it, and sign off again.")
    else:
        policy.sign_off(batch, actor=actor_of(request))
        messages.success(request, f"Signed off batch {pk}. It can now be promoted.")
    return redirect("concept", batch.concept_id)


@require_POST
def remove_neutral_caption(request: HttpRequest, pk: int) -> HttpResponse:
    with errors_as_messages(request):
        _set_neutral_caption(request, pk, request.POST.get("name", ""), None)
    return _to_captions(pk)


@transaction.atomic
def _set_neutral_caption(request: HttpRequest, pk: int, name: str, prompt: str | None) -> None:
    """Under a lock, so that two researchers' changes both stand. No prompt removes the caption."""
    concept = get_object_or_404(Concept.objects.select_for_update(), pk=pk)
    captions = {key: text for key, text in (concept.neutral_captions | {name: prompt}).items() if text}
    policy.set_neutral_captions(concept, captions, actor=actor_of(request))


def _to_captions(pk: int) -> HttpResponse:
    return redirect(reverse("concept", args=[pk], fragment="neutral-captions"))


def chart(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    points = [point for point in history(get_object_or_404(Concept, pk=pk)) if point.best]
    if name in HISTORY_CHARTS and points:
        return svg_response(HISTORY_CHARTS[name](points))
    raise Http404
