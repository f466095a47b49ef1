"""The pages that go with the API: its tokens, its reference, and where a token's link leads."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.csp import CSP
from django.views.decorators.cache import never_cache
from django.views.decorators.csp import csp_override
from django.views.decorators.http import require_POST, require_safe

from earwitness.accounts import researchers, tokens
from earwitness.models import Token
from earwitness.workbench.pages import errors_on
from listen.models import Sentinel
from listen.studies import manage


class TokenForm(forms.Form):
    name = forms.CharField(max_length=tokens.MAX_NAME, help_text="What will use it, such as gpu-box.")


@never_cache
def roster(request: HttpRequest) -> HttpResponse:
    form, secret = TokenForm(request.POST or None), None
    if form.is_valid():
        with errors_on(form):
            owner = researchers.named(request.user.get_username())
            form, secret = TokenForm(), tokens.create(owner, form.cleaned_data["name"])
    rows = Token.objects.select_related("researcher")
    context = {"form": form, "secret": secret, "tokens": rows, "server": settings.PUBLIC_URL}
    return render(request, "tokens/tokens.html", context)


@require_POST
def revoke(request: HttpRequest, pk: int) -> HttpResponse:
    if token := Token.objects.filter(pk=pk).first():
        token.delete()
        messages.success(request, f"{token.name} is revoked.")
    else:
        messages.info(request, "That token had already been revoked.")
    return redirect("tokens")


@require_safe
def take_sentinel(request: HttpRequest, study: int) -> HttpResponse:
    """Where a token's link leads a researcher: to the test, or to its sessions if no link is left."""
    links = manage.usable_links(get_object_or_404(Sentinel, study=study).study)
    return redirect(links[0] if links else reverse("study", args=[study]))


@require_safe
@csp_override(settings.SECURE_CSP | {"img-src": [CSP.SELF, "data:"]})  # Swagger UI's icons
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "tokens/reference.html")
