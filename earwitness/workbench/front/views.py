"""The front page: what needs attention, then concepts and batches."""

from typing import Any

from django.db.models import Count, F, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from earwitness.models import Job
from earwitness.workbench.batches.leaderboard import page_of, summaries
from earwitness.workbench.batches.listening import progress_of, waiting_sentinels
from listen.models import Study
from listen.sentinels.status import concept_states
from scoring.concepts.policy import unsigned_batches
from scoring.models import Batch, Concept
from scoring.screens import standing_reorders


def front(request: HttpRequest) -> HttpResponse:
    page = page_of(Batch.objects.all(), request.GET.get("page"))
    concepts = _concepts()
    states = concept_states()
    for state in states:
        concepts[state.concept]["states"].append(state)
    drifting = sorted((state for state in states if state.state != "ok"), key=lambda state: not state.alarm)
    unclosed = Study.objects.filter(closed=None, sentinel=None).order_by("-pk")
    attention = {
        "drifting": [(concepts[state.concept], state) for state in drifting],
        "reorders": list(standing_reorders()),
        "unsigned": _unsigned(concepts),
        "pending": list(waiting_sentinels()),
        "running": [each for each in progress_of(unclosed) if each.provisional],
        "jobs": list(Job.objects.unfinished().order_by("pk")),
    }
    context = {
        **attention,
        "needs_attention": any(attention.values()),
        "concepts": list(concepts.values()),
        "page": page,
        "summaries": summaries(page),
    }
    return render(request, "front/front.html", context)


def _concepts() -> dict[int, dict[str, Any]]:
    """By id, the one with the newest batch first."""
    counted = Concept.objects.annotate(size=Count("batches"), latest=Max("batches__created"))
    rows = counted.order_by(F("latest").desc(nulls_last=True)).values("pk", "name", "size", "latest")
    return {row["pk"]: {**row, "states": []} for row in rows}


def _unsigned(concepts: dict[int, dict[str, Any]]) -> list[tuple[dict[str, Any], int]]:
    """Each concept whose batches wait for sign-off, and how many do."""
    waiting = unsigned_batches().order_by("concept").values_list("concept").annotate(Count("pk"))
    return [(concepts[concept], count) for concept, count in waiting]
