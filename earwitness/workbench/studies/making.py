"""The pages that make a study. Each shows the plan first, and makes the study only when asked again."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from earwitness.workbench.pages import actor_of, errors_on
from earwitness.workbench.studies.forms import PairStudyForm, SliderStudyForm
from earwitness.workbench.studies.uploads import uploaded_source
from listen.design.candidates import Contender, default_choice, with_ladders
from listen.studies import candidates
from listen.studies.create import create_study, design_study
from listen.studies.options import PairSetup, Setup, read_setup
from listen.studies.pairs import create_pair_study, design_pair_study
from listen.studies.plan import outlook
from scoring.models import Batch

BATCHES_A_PAGE = 200
MAX_BATCHES = 20


@dataclass(frozen=True)
class Offer:
    """A batch's candidates, best first."""

    batch: Batch
    contenders: list[Contender]
    playable: list[str]
    default: list[str]


def new_study(request: HttpRequest) -> HttpResponse:
    if "batch" not in request.GET:
        return _choose_batches(request)
    if len(numbers := request.GET.getlist("batch")) > MAX_BATCHES:
        messages.error(request, f"A study takes at most {MAX_BATCHES} batches here. Tick fewer.")
        return redirect("new-study")
    batches = _batches(numbers)
    offers = [_offer(batch) for batch in batches]
    form = SliderStudyForm(
        request.POST or None,
        choices=[key for offer in offers for key in offer.playable],
        initial={"candidates": [key for offer in offers for key in offer.default]},
    )
    plan = None
    if form.is_valid():
        with errors_on(form):
            setup, names = read_setup(form.cleaned_data, Setup), form.cleaned_data["candidates"]
            if "make" in request.POST:
                return redirect(
                    "study", create_study(batches, actor=actor_of(request), names=names, setup=setup).pk
                )
            plan = outlook(design_study(batches, names, setup), setup)
    return render(request, "studies/new.html", {"form": form, "plan": plan, "offers": offers})


def new_pair_study(request: HttpRequest) -> HttpResponse:
    form = PairStudyForm(request.POST or None, request.FILES or None)
    plan = None
    if form.is_valid():
        table, paths = form.cleaned_data["pairs"], form.cleaned_data["paths"]
        with errors_on(form), uploaded_source(table, request.FILES.getlist("clips"), paths) as source:
            setup = read_setup(form.cleaned_data, PairSetup)
            if "make" in request.POST:
                return redirect("study", create_pair_study(source, actor=actor_of(request), setup=setup).pk)
            plan = outlook(design_pair_study(source, setup), setup)
    context = {"form": form, "plan": plan, "max_clips": settings.DATA_UPLOAD_MAX_NUMBER_FILES - 1}
    return render(request, "studies/new_pairs.html", context)


def _choose_batches(request: HttpRequest) -> HttpResponse:
    rows = Batch.objects.values("pk", "name", "host", "created", "concept__name").annotate(
        size=Count("candidates"), passed=Count("candidates", filter=Q(candidates__status="passed"))
    )
    page = Paginator(rows.order_by("-pk"), BATCHES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "studies/batches.html", {"page": page})


def _batches(numbers: list[str]) -> list[Batch]:
    wanted = {int(number) for number in numbers if number.isdecimal() and len(number) < 19}
    batches = list(Batch.objects.filter(pk__in=wanted).select_related("concept").order_by("pk"))
    if len(batches) < len(set(numbers)):
        raise Http404
    return batches


def _offer(batch: Batch) -> Offer:
    contenders = sorted(candidates.contenders(batch), key=lambda c: (c.rank is None, c.rank, -(c.score or 0)))
    playable = with_ladders(contenders)
    default = default_choice(playable) if playable else []
    return Offer(batch, contenders, [c.key for c in playable], [c.key for c in default])
