"""A batch's candidates in order, and batches summed up by their best."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Count, F, Prefetch, QuerySet

from scoring.contract.results import Gate
from scoring.models import Batch, Candidate, Confirmation

BATCHES_A_PAGE = 20
STATUSES = ("passed", "vetoed", "incomplete")


@dataclass(frozen=True)
class BoardRow:
    candidate: Candidate

    @property
    def vetoes(self) -> list[Gate]:
        """Its own. G0 is the whole batch's, and is explained once, above the table."""
        return [gate for gate in self.candidate.result.gates if gate.state == "fail" and gate.name != "G0"]

    @property
    def lacks(self) -> list[str]:
        """Why it is incomplete, G0 aside."""
        result = self.candidate.result
        said = {gate.reason for gate in result.gates if gate.name == "G0"}
        return [problem for problem in result.problems if problem not in said]


@dataclass(frozen=True)
class Summary:
    batch: Batch
    statuses: Counter[str]
    leader: Candidate | None  # the best that was not refuted
    winner: Candidate | None  # the best that was confirmed

    @property
    def size(self) -> int:
        return self.statuses.total()

    @property
    def best(self) -> Candidate | None:
        return self.winner or self.leader


def ranked(candidates: QuerySet[Candidate]) -> QuerySet[Candidate]:
    """By rank. The rest have none, and follow by score."""
    order = F("rank").asc(nulls_last=True), F("score").desc(nulls_last=True), "position"
    return candidates.order_by(*order)


def with_confirmations(candidates: QuerySet[Candidate]) -> QuerySet[Candidate]:
    return candidates.prefetch_related(Prefetch("confirmations", Confirmation.objects.defer("checks")))


def page_of(batches: QuerySet[Batch], number: str | None) -> Page[Batch]:
    """Newest first, without the large fields."""
    rows = batches.select_related("concept", "revision").defer("sweep", "detail").order_by("-pk")
    return Paginator(rows, BATCHES_A_PAGE).get_page(number)


def summaries(batches: Iterable[Batch]) -> list[Summary]:
    """In a few queries, however many batches there are."""
    batches = list(batches)
    candidates = Candidate.objects.filter(batch__in=batches)
    statuses: dict[int, Counter[str]] = defaultdict(Counter)
    for batch, status, count in candidates.order_by().values_list("batch", "status").annotate(Count("pk")):
        statuses[batch][status] = count
    confirmed = candidates.filter(pk__in=Confirmation.objects.filter(status="confirmed").values("candidate"))
    leaders = {each.batch_id: each for each in with_confirmations(candidates.leaders().defer("detail"))}
    winners: dict[int, Candidate] = {}
    for candidate in with_confirmations(ranked(confirmed).defer("detail")):
        if candidate.confirmation_status == "confirmed":
            winners.setdefault(candidate.batch_id, candidate)
    return [Summary(each, statuses[each.pk], leaders.get(each.pk), winners.get(each.pk)) for each in batches]
