from dataclasses import fields

from django import forms
from django.core.validators import FileExtensionValidator

from listen.imports.entries import ImportOptions
from listen.imports.file_kinds import RATING_METHODS
from listen.models import Study


def _text(label: str, help_text: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=200, help_text=help_text)


class StudyField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, study: Study) -> str:
        return f"Study {study.pk}: {study.title}"


class ImportForm(forms.Form):
    file = forms.FileField(label="Answers file", widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt"}))
    method = forms.ChoiceField(
        required=False,
        choices=[("", "Not a table of ratings"), *((method.name, method.title) for method in RATING_METHODS)],
        help_text="A table of ratings needs the test that it came from. Other files tell their own.",
    )
    reference = _text("Reference system", "MUSHRA's listeners are screened by how they rated it.")
    skip = _text(
        "Items to skip", "A regular expression for items or trial ids to leave out, such as ^practice."
    )
    clips = forms.FileField(
        label="Zip of the clips",
        required=False,
        validators=[FileExtensionValidator(["zip"])],
        widget=forms.FileInput(attrs={"accept": ".zip"}),
        help_text="Optional, for ratings and preferences: a folder for each system, a file for each item.",
    )
    pattern = _text("Pattern of the clips' paths", "For another layout, such as {item}/{system}.wav.")
    into = StudyField(
        Study.objects.filter(kind=Study.Kind.IMPORTED).order_by("-pk"),
        label="Add to",
        required=False,
        empty_label="A new study",
        help_text="Choose an earlier import to add only the sessions and clips that it lacks.",
    )
    listener = _text(
        "Listener column",
        "For webMUSHRA: the questionnaire's column that tells listeners apart, such as email.",
    )
    condition = _text(
        "Condition pattern",
        r"For webMUSHRA's ABX: a regular expression whose first group names the condition in a trial_id. "
        r"^(.*)_\d+$ reads opus_07 as opus. Left empty, each trial_id is a condition.",
    )
    item = _text("Item pattern", r"The same, for the item. _(\d+)$ reads opus_07 as item 07.")

    def options(self) -> ImportOptions:
        return ImportOptions(**{each.name: self.cleaned_data[each.name] for each in fields(ImportOptions)})
