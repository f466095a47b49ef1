"""The sentinels' card on a concept's page: its chart, and clearing its alarm."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from earwitness.workbench.pages import actor_of, errors_as_messages
from listen.sentinels import status
from scoring.models import Concept
lazy from earwitness.workbench.charts import svg_response
lazy from earwitness.workbench.sentinels.charts import draw_evidence


def sentinel_chart(request: HttpRequest, pk: int) -> HttpResponse:
    concept = get_object_or_404(Concept, pk=pk)
    return svg_response(draw_evidence(status.concept_state(concept, simulated="simulated" in request.GET)))


@require_POST
def clear_alarm(request: HttpRequest, pk: int) -> HttpResponse:
    concept = get_object_or_404(Concept, pk=pk)
    note, simulated = request.POST.get("note", ""), "simulated" in request.POST
    with errors_as_messages(request):
        status.clear_alarm(concept, actor=actor_of(request), note=note, simulated=simulated)
        messages.success(request, "The alarm is cleared, and the evidence starts again from zero.")
    return redirect("concept", pk)
