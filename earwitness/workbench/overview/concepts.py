"""A concept's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from scoring.models import Concept


def concept(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "overview/concept.html", {"concept": get_object_or_404(Concept, pk=pk)})
