"""The forms' fields and words. `listen.studies.options` judges what they hold, as for the command."""

from collections.abc import Iterator
from typing import Any

from django import forms

from listen.methods import PAIR_METHODS
from listen.studies import options


class StudyForm(forms.Form):
    MAIN = ["title", "listeners", "accuracy", "open", "as_rendered"]
    CROWD = ["id_parameter", "cap", "completion_code", "completion_url", "consent", "headphone_check"]

    title = forms.CharField(required=False, max_length=200, help_text="Optional. Listeners never see it.")
    listeners = forms.IntegerField(
        label="Planned listeners",
        required=False,
        widget=forms.NumberInput({"placeholder": "1"}),
        min_value=1,
        max_value=options.MAX_LISTENERS,
        help_text="Verdicts are fixed on the first this many who count. "
        "With four or more, they speak for listeners at large.",
    )
    accuracy = forms.IntegerField(
        label="True accuracy to plan for, in percent",
        initial=options.USUAL_ACCURACY,
        min_value=51,
        max_value=100,
        help_text="How often you expect a listener to be right. It only sets the power that the plan shows.",
    )
    open = forms.BooleanField(
        label="One open link for everybody",
        required=False,
        help_text="Otherwise each listener gets a personal link, which resumes on any device.",
    )
    as_rendered = forms.BooleanField(
        label="Leave loudness unmatched",
        required=False,
        help_text="Louder reads as more of almost anything, so tick this only if level is under test.",
    )
    id_parameter = forms.CharField(
        required=False,
        max_length=100,
        help_text="The parameter of the open link that carries a listener's id. PROLIFIC_PID needs no entry.",
    )
    cap = forms.IntegerField(
        label="Cap on listeners",
        required=False,
        min_value=1,
        help_text="The open link lets in no more than this. Leave room for those who drop out.",
    )
    completion_code = forms.CharField(
        required=False, max_length=200, help_text="Shown only once the last answer is stored."
    )
    completion_url = forms.CharField(
        label="Completion redirect",
        required=False,
        max_length=500,
        help_text="Where the listener is sent then.",
    )
    consent = forms.CharField(
        label="Consent text",
        required=False,
        max_length=options.MAX_CONSENT,
        widget=forms.Textarea({"rows": 5}),
        help_text="Your own words, which a listener agrees to before starting.",
    )
    headphone_check = forms.BooleanField(label="Begin with a headphone check", required=False)

    def main_fields(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in self.MAIN)

    def crowd_fields(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in self.CROWD)

    def has_crowd_settings(self) -> bool:
        return any(field.value() for field in self.crowd_fields())


class SliderStudyForm(StudyForm):
    candidates = forms.MultipleChoiceField(error_messages={"required": "Tick at least one."})

    def __init__(self, *args: Any, choices: list[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["candidates"].choices = [(choice, choice) for choice in choices]  # type: ignore[attr-defined]


class PairStudyForm(StudyForm):
    pairs = forms.FileField(
        label="CSV of pairs",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt"}),
        help_text="Columns condition, a and b; optionally question, expected (a or b) and method.",
    )
    # The browser sends a file's bare name, so the page's script sends each one's path in its folder.
    paths = forms.JSONField(required=False, widget=forms.HiddenInput)
    method = forms.ChoiceField(
        required=False,
        choices=[
            ("", "forced choice where expected is given, else preference"),
            *((method.name, method.title) for method in PAIR_METHODS.values()),
        ],
    )
    rounds = forms.IntegerField(
        initial=1, min_value=1, max_value=options.MAX_ROUNDS, help_text="How often each pair is asked."
    )
    minutes = forms.IntegerField(
        label="Time budget, in minutes",
        required=False,
        min_value=1,
        max_value=options.MAX_MINUTES,
        help_text="Optional. If the pairs take longer, each listener gets a balanced subset.",
    )


class LinksForm(forms.Form):
    names = forms.CharField(
        label="Names, one a line",
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="For your own records. Leave it empty for one link with no name.",
    )
    spare = forms.BooleanField(
        label="In place of listeners who dropped out or were excluded",
        required=False,
        help_text="Otherwise each link adds one to the planned listeners.",
    )

    def labels(self) -> list[str]:
        return [line.strip() for line in self.cleaned_data["names"].splitlines() if line.strip()] or [""]


class ExclusionForm(forms.Form):
    reason = forms.CharField(required=False, max_length=1000)
