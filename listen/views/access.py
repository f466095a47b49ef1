"""Letting listeners in, knowing a visitor to an open link again, and turning either away."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from listen.models import Study
from listen.models.studies import new_token
from listen.sessions.join import Refusal, Visitor, identify

COOKIE = "listener"
COOKIE_SECONDS = 365 * 24 * 3600

View = Callable[..., HttpResponseBase]
Refuse = Callable[[HttpRequest, str, Study | None], HttpResponseBase]  # given the reason


def refusal(status: int, reason: str) -> JsonResponse:
    return JsonResponse({"error": reason}, status=status)


def _refuse_in_json(request: HttpRequest, reason: str, study: Study | None) -> JsonResponse:
    if reason == "busy":
        return JsonResponse({"error": reason}, status=429, headers={"Retry-After": "10"})
    return refusal(404 if reason == "unknown" else 410, reason)


def for_listeners(*methods: str, refuse: Refuse = _refuse_in_json) -> Callable[[View], View]:
    """Open a view to whoever has its link. No other site knows the link, so none can forge a request.

    `refuse` answers a visitor who is not let in, a bad link, or a listener who was just erased.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def opened(request: HttpRequest, **parts: object) -> HttpResponseBase:
            try:
                response = view(request, **parts)
            except ObjectDoesNotExist:
                response = refuse(request, "unknown", None)
            except Refusal as refused:
                response = refuse(request, refused.reason, refused.study)
            response["Cache-Control"] = "no-store, no-transform"
            # By this, the page tells a refusal from what a proxy says while the server is away.
            response["Earwitness"] = "1"
            return response

        return login_not_required(csrf_exempt(require_http_methods(methods)(opened)))

    return decorate


def visitor_of(request: HttpRequest, study: Study) -> Visitor:
    return identify(study, request.GET.dict(), request.COOKIES.get(COOKIE) or new_token())


def remembering(visitor: Visitor, request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if not visitor.external_id:
        path = reverse("join", args=[visitor.study.open_token])
        secure = request.is_secure()
        response.set_cookie(
            COOKIE, visitor.cookie, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax"
        )
    return response
