"""Importing a file of answers that another tool collected."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from earwitness.workbench.imports.forms import ImportForm
from earwitness.workbench.pages import actor_of, errors_on
from earwitness.workbench.studies.uploads import unpacked, uploaded_systems
from listen.design.system_files import SystemFiles
from listen.imports import importing


def import_answers(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None, initial={"into": request.GET.get("into")})
    if form.is_valid():
        file, into = form.cleaned_data["file"], form.cleaned_data["into"]
        with errors_on(form), _clips(form) as clips:
            imported = importing.import_answers(
                file,
                file_name=file.name,
                options=form.options(),
                into=into,
                clips=clips,
                actor=actor_of(request),
            )
            messages.success(request, imported.summary)
            return redirect("ears", imported.study.pk)
    return render(request, "imports/import.html", {"form": form})


@contextmanager
def _clips(form: ImportForm) -> Iterator[SystemFiles | None]:
    if not (archive := form.cleaned_data["clips"]):
        yield None
        return
    with unpacked([archive], None) as folder:
        yield uploaded_systems(folder, form.cleaned_data["pattern"])
