"""The forms' fields and words. `listen.studies.options` judges what they hold, as for the command."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.text import capfirst

from listen.design.questionnaire import Questionnaire
from listen.methods import PAIR_METHODS, SYSTEM_METHODS
from listen.studies import options
from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.inputs.documents import parse_yaml, validate
from scoring.inputs.errors import InputError

TABLES = {"accept": ".csv,.tsv,.txt"}


class LinesField(forms.CharField):
    """A list, typed one to a line."""

    def __init__(self, rows: int = 2, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": rows}), **options)

    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).splitlines() if line.strip()]


def _prose(label: str, help_text: str, **attributes: object) -> forms.CharField:
    widget = forms.Textarea({"rows": 4, **attributes})
    return forms.CharField(
        label=label, required=False, max_length=options.MAX_PROSE, widget=widget, help_text=help_text
    )


def _code(label: str, help_text: str) -> forms.CharField:
    return forms.CharField(label=f"{label} code", required=False, max_length=200, help_text=help_text)


def _redirect(label: str) -> forms.CharField:
    return forms.CharField(
        label=f"{label} redirect", required=False, max_length=500, help_text="Where that listener is sent."
    )


class StudyForm(forms.Form):
    MAIN = ["title", "listeners", "names", "accuracy", "open", "as_rendered", "headphone_check"]
    FOLDED = {
        "Language and your own texts": ["language", "consent", "instructions", "questionnaire"],
        "Crowd platforms, such as Prolific": [
            *("id_parameter", "cap", "completion_code", "completion_url"),
            *("screen_out_code", "screen_out_url", "no_consent_code", "no_consent_url"),
        ],
    }

    # Drawn as the page opens, so that the study that is made is the one whose plan was shown.
    seed = forms.IntegerField(required=False, initial=options.new_seed, widget=forms.HiddenInput)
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
        help_text="How many may hold a place at once, finished or at work. Those who drop out free theirs.",
    )
    completion_code = _code("Completion", "Shown only once the last answer is stored.")
    completion_url = _redirect("Completion")
    screen_out_code = _code("Screen-out", "Shown to a listener who fails the headphone check.")
    screen_out_url = _redirect("Screen-out")
    no_consent_code = _code("No-consent", "Shown to a listener who declines to take part.")
    no_consent_url = _redirect("No-consent")
    headphone_check = forms.BooleanField(label="Begin with a headphone check", required=False)
    names = LinesField(
        label="Listeners' names, one a line",
        help_text="Optional. They name the personal links, for your own records.",
    )
    language = forms.ChoiceField(
        required=False,
        choices=options.LANGUAGES,
        initial="en",
        help_text="Of the listener's page. Your own words are shown as you write them.",
    )
    consent = _prose("Consent text", "Your own words, which a listener agrees to before starting.")
    instructions = _prose("Instructions", "Your own words, which a listener reads before starting.")
    questionnaire = _prose(
        "Questionnaire",
        "In YAML. Each question has a name, what to ask, and a type: choice, number or text.",
        placeholder="questions:\n  - name: age\n    ask: How old are you?\n    type: number",
    )

    def clean_language(self) -> str | None:
        return self.cleaned_data["language"] or None

    def clean_questionnaire(self) -> list[dict[str, Any]]:
        if not (text := self.cleaned_data["questionnaire"]):
            return []
        try:
            read = validate(parse_yaml(text.encode(), name="The text"), Questionnaire, name="The text")
        except InputError as error:
            raise forms.ValidationError(error.problems) from error
        return [question.model_dump() for question in read.questions]

    def setup[S: options.Setup](self, model: type[S]) -> S:
        return options.read_setup(self.cleaned_data, model, lambda name: str(self[name].label))

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.MAIN if name in self.fields]

    def folded_fields(self) -> dict[str, list[forms.BoundField]]:
        return {title: [self[name] for name in names] for title, names in self.FOLDED.items()}


class SliderStudyForm(StudyForm):
    candidates = forms.MultipleChoiceField(error_messages={"required": "Tick at least one."})

    def __init__(self, *args: Any, choices: list[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["candidates"].choices = [(choice, choice) for choice in choices]  # type: ignore[attr-defined]


class UploadedStudyForm(StudyForm):
    """The clips come beside its fields, as `clips`."""

    # The browser sends a file's bare name, so the page's script sends each one's path in its folder.
    paths = forms.JSONField(required=False, widget=forms.HiddenInput)
    rounds = forms.IntegerField(
        initial=1, min_value=1, max_value=options.MAX_ROUNDS, help_text="How often each trial is asked."
    )
    minutes = forms.IntegerField(
        label="Time budget, in minutes",
        required=False,
        min_value=1,
        max_value=options.MAX_MINUTES,
        help_text="Optional. If the trials take longer, each listener gets an even share of them.",
    )

    suffixes = sorted(AUDIO_SUFFIXES)

    @property
    def max_clips(self) -> int:
        """Room is left for one table."""
        return int(settings.DATA_UPLOAD_MAX_NUMBER_FILES) - 1


class PairStudyForm(UploadedStudyForm):
    pairs = forms.FileField(
        label="CSV of pairs",
        widget=forms.FileInput(TABLES),
        help_text="Columns condition, a and b; optionally question, expected (a or b) and method.",
    )
    method = forms.ChoiceField(
        required=False,
        choices={"": "as the CSV says"} | {name: method.title for name, method in PAIR_METHODS.items()},
        help_text="For rows that name none. Otherwise a row is a forced choice if it has an expected answer, "
        "and a preference if not.",
    )


class SystemStudyForm(UploadedStudyForm):
    accuracy = None  # type: ignore[assignment]
    method = forms.ChoiceField(
        choices={name: f"{capfirst(each.title)}: {each.summary}" for name, each in SYSTEM_METHODS.items()},
        initial="mushra",
        widget=forms.RadioSelect,
    )
    reference = forms.CharField(
        required=False,
        max_length=200,
        widget=forms.TextInput({"list": "systems", "autocomplete": "off"}),
        help_text="The system that holds the originals. MUSHRA, DCR and CMOS need one.",
    )
    ties = forms.BooleanField(label="In a preference test, let listeners prefer neither", required=False)
    pattern = forms.CharField(
        required=False,
        widget=forms.TextInput({"placeholder": "{system}/{item}.wav"}),
        help_text="Only for another layout, such as {item}/{system}.wav. Any audio extension fits.",
    )
    question = forms.CharField(
        required=False,
        max_length=500,
        help_text="In place of the method's own, to ask about naturalness or similarity.",
    )
    words = LinesField(
        5, label="The scale's words, one a line", help_text="Best first: seven for CMOS, and otherwise five."
    )
    text = forms.FileField(
        label="Prompts or transcripts",
        required=False,
        widget=forms.FileInput(TABLES),
        help_text="A CSV with the columns item and text. Each trial shows its item's text.",
    )


class LinksForm(forms.Form):
    names = LinesField(
        label="Names, one a line", help_text="For your own records. Leave it empty for one link with no name."
    )
    spare = forms.BooleanField(
        label="In place of listeners who dropped out",
        required=False,
        help_text="Otherwise each link fills a vacated place, or else adds one to the plan.",
    )


class ExclusionForm(forms.Form):
    reason = forms.CharField(required=False, max_length=1000)
