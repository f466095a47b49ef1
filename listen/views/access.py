"""What all of a listener's views have in common."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

View = Callable[..., HttpResponseBase]


def refusal(status: int, reason: str) -> JsonResponse:
    return JsonResponse({"error": reason}, status=status)


def for_listeners(
    *methods: str, unknown: Callable[[HttpRequest], HttpResponseBase] = lambda _: refusal(404, "unknown")
) -> Callable[[View], View]:
    """Open a view to whoever has its link. No other site knows the link, so none can forge a request.

    `unknown` answers a bad link, or a listener who was just erased.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def opened(request: HttpRequest, **parts: object) -> HttpResponseBase:
            try:
                response = view(request, **parts)
            except ObjectDoesNotExist:
                response = unknown(request)
            response["Cache-Control"] = "no-store, no-transform"
            # By this, the page tells a refusal from what a proxy says while the server is away.
            response["Earwitness"] = "1"
            return response

        return login_not_required(csrf_exempt(require_http_methods(methods)(opened)))

    return decorate
