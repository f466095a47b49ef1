"""The front page: what needs attention, then concepts and batches."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.models import Batch


def front(request: HttpRequest) -> HttpResponse:
    return render(request, "overview/front.html", {"batches": Batch.objects.order_by("-pk")})
