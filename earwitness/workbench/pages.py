"""What the researcher's views share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header

from scoring.actor import Actor
from scoring.inputs.errors import InputError

CONTENT_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".json": "application/json",
    ".md": "text/markdown",
    ".tex": "text/x-tex",
}
# Charts are styled inline, and need nothing else.
CHART_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


def actor_of(request: HttpRequest) -> Actor:
    return Actor(request.user.get_username())


@contextmanager
def errors_on(form: BaseForm) -> Iterator[None]:
    """Show refused input on the form that brought it."""
    try:
        yield
    except InputError as error:
        for problem in error.problems:
            form.add_error(None, problem)


@contextmanager
def errors_as_messages(request: HttpRequest) -> Iterator[None]:
    """Show a refusal at the top of the next page, for a button with no form of its own."""
    try:
        yield
    except InputError as error:
        messages.error(request, str(error))


def download(content: str | Iterator[str], name: str) -> HttpResponseBase:
    """A file to save. One that comes in pieces is sent as they are made."""
    kind = HttpResponse if isinstance(content, str) else StreamingHttpResponse
    response = kind(content, content_type=f"{CONTENT_TYPES[PurePath(name).suffix]}; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response


def chart(svg: str) -> HttpResponse:
    return HttpResponse(svg, content_type="image/svg+xml", headers={"Content-Security-Policy": CHART_POLICY})
