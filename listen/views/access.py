"""What all of a listener's views have in common."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponseBase
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

View = Callable[..., HttpResponseBase]


def for_listeners(*methods: str) -> Callable[[View], View]:
    """Open a view to whoever has its link. No other site knows the link, so none can forge a request."""
    # A proxy that compressed the audio would make silence small, and so give a control away.
    uncached = cache_control(no_store=True, no_transform=True)
    return lambda view: login_not_required(csrf_exempt(require_http_methods(methods)(uncached(view))))
