"""A batch's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from scoring.models import Batch


def batch(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "overview/batch.html", {"batch": get_object_or_404(Batch, pk=pk)})
