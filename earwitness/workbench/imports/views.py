"""Importing a file of answers that another tool collected."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from earwitness.workbench.imports.forms import ImportForm
from earwitness.workbench.pages import actor_of, errors_on
from listen.imports import importing


def import_answers(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None, initial={"into": request.GET.get("into")})
    if form.is_valid():
        file, into = form.cleaned_data["file"], form.cleaned_data["into"]
        with errors_on(form):
            imported = importing.import_answers(
                file, file_name=file.name, options=form.options(), into=into, actor=actor_of(request)
            )
            messages.success(request, imported.summary)
            return redirect("ears", imported.study.pk)
    return render(request, "imports/import.html", {"form": form})
