"""The pages on which researchers are added and removed, and change their passwords."""

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.views import PasswordChangeView
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from earwitness.accounts import researchers
from earwitness.workbench.pages import errors_on


class NameForm(forms.Form):
    name = forms.CharField(help_text="Letters, digits and @ . + - _. They get a generated first password.")


@never_cache
def roster(request: HttpRequest) -> HttpResponse:
    form, login = NameForm(request.POST or None), None
    if form.is_valid():
        with errors_on(form):
            name = form.cleaned_data["name"]
            form, login = NameForm(), {"name": name, "password": researchers.add(name)}
    context = {"form": form, "login": login, "researchers": User.objects.order_by("username")}
    return render(request, "accounts/researchers.html", context)


@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    if pk == request.user.pk:
        messages.error(request, "You cannot remove yourself, so that somebody can always log in.")
    elif user := User.objects.filter(pk=pk).first():
        user.delete()
        messages.success(request, f"{user.username} can no longer log in.")
    else:
        messages.info(request, "That researcher had already been removed.")
    return redirect("researchers")


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/password.html"
    success_url = reverse_lazy("researchers")
    success_message = "Your password is changed."
