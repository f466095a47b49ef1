"""The pages that make a study. Each shows the plan first, and makes the study only when asked again."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from earwitness.workbench.pages import actor_of, errors_on
from earwitness.workbench.studies.forms import PairStudyForm, SliderStudyForm, StudyForm, SystemStudyForm
from earwitness.workbench.studies.uploads import clip_finder, unpacked, uploaded_systems
from listen.design.candidates import Contender, default_choice, with_ladders
from listen.studies import candidates
from listen.studies.options import PairSetup, Setup, SystemSetup
from listen.studies.pairs import PairSource, proposed_pairs
from listen.studies.plan import outlook
from listen.studies.proposal import Proposal
from listen.studies.sliders import propose_sliders
from listen.studies.systems import proposed_systems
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

    def propose() -> AbstractContextManager[Proposal]:
        return nullcontext(propose_sliders(batches, form.cleaned_data["candidates"], form.setup(Setup)))

    return _plan_or_make(request, form, propose, "studies/new.html", offers=offers)


def new_pair_study(request: HttpRequest) -> HttpResponse:
    form = PairStudyForm(request.POST or None, request.FILES or None)

    @contextmanager
    def propose() -> Iterator[Proposal]:
        setup, table = form.setup(PairSetup), form.cleaned_data["pairs"]
        with (
            unpacked(request.FILES.getlist("clips"), form.cleaned_data["paths"]) as folder,
            proposed_pairs(PairSource(table.name, table, clip_finder(folder)), setup) as proposal,
        ):
            yield proposal

    return _plan_or_make(request, form, propose, "studies/new_pairs.html")


def new_system_study(request: HttpRequest) -> HttpResponse:
    form = SystemStudyForm(request.POST or None, request.FILES or None)

    @contextmanager
    def propose() -> Iterator[Proposal]:
        setup, values = form.setup(SystemSetup), form.cleaned_data
        with (
            unpacked(request.FILES.getlist("clips"), values["paths"]) as folder,
            proposed_systems(uploaded_systems(folder, values["pattern"]), setup, values["text"]) as proposal,
        ):
            yield proposal

    return _plan_or_make(request, form, propose, "studies/new_systems.html")


def _plan_or_make(
    request: HttpRequest,
    form: StudyForm,
    propose: Callable[[], AbstractContextManager[Proposal]],
    template: str,
    **context: object,
) -> HttpResponse:
    plan = None
    if form.is_valid():
        with errors_on(form), propose() as proposal:
            if "make" in request.POST:
                return redirect("study", proposal.store(actor_of(request)).pk)
            plan = outlook(proposal)
    return render(request, template, {"form": form, "plan": plan, **context})


def _choose_batches(request: HttpRequest) -> HttpResponse:
    rows = (
        Batch.objects.select_related("concept")
        .only("name", "contract", "created", "concept__name")  # the counts are grouped by all that is read
        .annotate(size=Count("candidates"), passed=Count("candidates", filter=Q(candidates__status="passed")))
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
