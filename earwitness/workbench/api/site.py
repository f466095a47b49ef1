"""The JSON API: who may call it, and how it refuses."""

from collections.abc import Callable, Iterator
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.urls import URLPattern, URLResolver
from ninja import NinjaAPI, Router
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.parser import Parser
from ninja.security import HttpBearer

from earwitness.accounts import tokens
from earwitness.jobs.files import NoRoom
from earwitness.jobs.listing import MAX_FILES
from earwitness.jobs.submitting import QueueFull
from earwitness.models import Token
from earwitness.workbench.api import results, sending, sentinels
from scoring.inputs.errors import InputError

MAX_VALUES = 3 * MAX_FILES  # paths may hold commas and brackets too
PROBLEMS_SHOWN = 20
NO_TOKEN = "The token is missing, wrong or revoked. A researcher makes one on the server's API page."
STATUSES = {NoRoom: HTTPStatus.INSUFFICIENT_STORAGE, QueueFull: HTTPStatus.TOO_MANY_REQUESTS}


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        if found := tokens.find(token):
            tokens.note_use(found)
        return found


class BoundedParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        # Parsed, a value takes many times the bytes that spell it.
        if sum(map(request.body.count, (b",", b"[", b"{"))) > MAX_VALUES:
            raise ValueError("too many values")
        return super().parse_body(request)


def _for_tokens_and_researchers(view: Any) -> Any:
    def guarded(request: HttpRequest) -> Any:
        if request.user.is_authenticated or Bearer()(request):
            return view(request)
        return _refusal(request, AuthenticationError())

    return guarded


api = NinjaAPI(
    title="Earwitness API",
    version="1",
    description="Score sweeps from a training loop, confirm and promote the best, and watch the sentinels.",
    auth=Bearer(),
    parser=BoundedParser(),
    urls_namespace="api",
    docs_url=None,  # ninja's own page loads from a CDN, unless ninja is an installed app
    docs_decorator=_for_tokens_and_researchers,
)
api.add_router("", sending.router, tags=["Sending"])
api.add_router("", results.router, tags=["Results"])
api.add_router("", sentinels.router, tags=["Sentinels"])
api.add_router("", elsewhere := Router())


@elsewhere.api_operation(["GET", "POST", "PUT"], "/{path:rest}", include_in_schema=False)
def unknown(request: HttpRequest, rest: str) -> None:
    """Last, so that a mistyped call is refused in JSON like any other."""
    raise Http404


def _refusal(request: HttpRequest, error: Any) -> HttpResponse:
    status, problems = _explain(request, error)
    headers = {"WWW-Authenticate": "Bearer"} if status == HTTPStatus.UNAUTHORIZED else {}
    return JsonResponse({"problems": problems}, status=status, headers=headers)


def _explain(request: HttpRequest, error: Exception) -> tuple[int, list[str]]:
    match error:
        case InputError():
            return STATUSES.get(type(error), HTTPStatus.UNPROCESSABLE_ENTITY), error.problems
        case ValidationError():
            return HTTPStatus.UNPROCESSABLE_ENTITY, list(_field_problems(error))
        case AuthenticationError():
            return HTTPStatus.UNAUTHORIZED, [NO_TOKEN]
        case Http404():
            return HTTPStatus.NOT_FOUND, [f"There is nothing at {request.path}. /api/docs lists the calls."]
        case HttpError() | RequestDataTooBig():
            limits = f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20} MiB and {MAX_FILES:,} files"
            return HTTPStatus.BAD_REQUEST, [f"The body cannot be read. Send JSON, of up to {limits}."]
    return HTTPStatus.BAD_REQUEST, [str(error)]


def _field_problems(error: ValidationError) -> Iterator[str]:
    for problem in error.errors[:PROBLEMS_SHOWN]:
        where = ".".join(str(part)[:200] for part in problem["loc"] if part != "payload")
        yield f"{where}: {problem['msg'].removeprefix('Value error, ')}."


for kind in InputError, ValidationError, HttpError, Http404, SuspiciousOperation, MultiPartParserError:
    api.add_exception_handler(kind, _refusal)


def _refusing_methods_in_json(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """ninja answers a wrong method by itself, in plain text."""

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        reply = view(request, **arguments)
        if reply.status_code != HTTPStatus.METHOD_NOT_ALLOWED:
            return reply
        problem = f"{request.path} does not take {request.method}. /api/docs lists the calls."
        return JsonResponse(
            {"problems": [problem]}, status=reply.status_code, headers={"Allow": reply["Allow"]}
        )

    return checked


def urls() -> tuple[list[URLResolver | URLPattern], str, str]:
    """Each asks for a token, and so not for a login."""
    patterns, app, namespace = api.urls
    for pattern in patterns:
        if isinstance(pattern, URLPattern) and pattern.name != "api-root":
            pattern.callback = login_not_required(_refusing_methods_in_json(pattern.callback))
    return patterns, app, namespace
