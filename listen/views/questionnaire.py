"""The researcher's questions, which stand between the last trial and the completion code."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation

from listen.models import Listener, Session
from listen.views.access import for_listeners
from listen.views.endings import ending

LONGEST_TEXT = 2000
MOST_RADIO_BUTTONS = 12


def is_due(listener: Listener, session: Session | None) -> bool:
    completed = session is not None and session.is_completed
    return completed and bool(listener.study.questionnaire) and listener.questionnaire is None


@for_listeners("POST", refuse=ending)
def answer_questionnaire(request: HttpRequest, token: str) -> HttpResponse:
    """The first answers stand."""
    listener = Listener.objects.select_related("study").get(token=token)
    if is_due(listener, listener.latest_session()):
        form = QuestionnaireForm(listener.study.questionnaire, request.POST)
        with translation.override(listener.study.language):
            if not form.is_valid():
                return questionnaire_page(request, listener, form)
        unanswered = Listener.objects.filter(pk=listener.pk, questionnaire__isnull=True)
        unanswered.update(questionnaire=form.answers())
    return redirect("listen", token)


def questionnaire_page(
    request: HttpRequest, listener: Listener, form: forms.Form | None = None
) -> HttpResponse:
    context = {"token": listener.token, "form": form or QuestionnaireForm(listener.study.questionnaire)}
    with translation.override(listener.study.language):
        return render(request, "listen/questionnaire.html", context, status=400 if form else 200)


class QuestionnaireForm(forms.Form):
    """Its fields go by number, since a question's name is for the researcher alone."""

    def __init__(self, questions: list[dict[str, Any]], data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.questions = {f"q{number}": question for number, question in enumerate(questions, 1)}
        self.fields = {key: _field(question) for key, question in self.questions.items()}

    def answers(self) -> dict[str, str | float | None]:
        return {question["name"]: _plain(self.cleaned_data[key]) for key, question in self.questions.items()}


def _field(question: dict[str, Any]) -> forms.Field:
    common = {"label": question["ask"], "required": not question["optional"]}
    if question["type"] == "number":
        return forms.FloatField(
            min_value=_plain(question["min"]), max_value=_plain(question["max"]), **common
        )
    if question["type"] == "text":
        return forms.CharField(max_length=LONGEST_TEXT, widget=forms.Textarea({"rows": 3}), **common)
    # By number too, since a browser may change the white space in a value.
    choices = list(enumerate(question["choices"]))
    is_short = len(choices) <= MOST_RADIO_BUTTONS
    return forms.TypedChoiceField(
        choices=choices if is_short else [("", ""), *choices],
        coerce=lambda number: question["choices"][int(number)],
        widget=forms.RadioSelect if is_short else forms.Select,
        **common,
    )


def _plain(value: Any) -> Any:
    """34, and not 34.0."""
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value
