"""What all of a listener's views have in common."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

View = Callable[..., HttpResponseBase]


def for_listeners(*methods: str) -> Callable[[View], View]:
    """Open a view to whoever has its link. No other site knows the link, so none can forge a request."""

    def decorate(view: View) -> View:
        @wraps(view)
        def opened(request: HttpRequest, **parts: object) -> HttpResponseBase:
            try:
                response = view(request, **parts)
            except ObjectDoesNotExist as error:  # a bad link, or a listener who was just erased
                raise Http404 from error
            # A proxy that compressed the audio would make silence small, and so give a control away.
            response["Cache-Control"] = "no-store, no-transform"
            return response

        return login_not_required(csrf_exempt(require_http_methods(methods)(opened)))

    return decorate
