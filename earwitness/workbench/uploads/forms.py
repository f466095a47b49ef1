"""The forms that take a zip, and those that run its job again without another upload."""

from typing import Any

from django import forms

from earwitness.jobs.zips import MAX_ZIP_BYTES
from scoring.audio.constants import IDENTITY_SERIES
from scoring.concepts.freezing import MAX_REASON
from scoring.contract.survey.settings import KEEP


class ZipForm(forms.Form):
    zip = forms.FileField(
        label="Zip file",
        help_text="Up to 4 GB.",
        widget=forms.FileInput({"accept": ".zip,application/zip", "data-limit": MAX_ZIP_BYTES}),
    )


class SweepZipForm(ZipForm):
    sweep = forms.CharField(
        label="Sweep file (optional)",
        required=False,
        help_text="Its name, if the zip holds several YAML files.",
    )


class RevisionForm(forms.Form):
    reason = forms.CharField(
        max_length=MAX_REASON,
        widget=forms.Textarea({"rows": 3}),
        help_text="Kept with your name in the concept's history.",
    )


def _optional(label: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(label=label, required=False, help_text=help_text)


class SurveyForm(forms.Form):
    """`SurveySettings` checks the values."""

    pattern = _optional("Pattern", "How the files are named, or the path of a manifest CSV in the zip.")
    plus = _optional(
        "Label for positive scales", "Listeners are asked which clip is more of this, such as Fast."
    )
    minus = _optional("Label for negative scales")
    measure = _optional(
        "Measure",
        "spectrum (the default), timbre, pace, pitch, an installed plug-in, or a CSV file in the zip.",
    )
    step = _optional(
        "Step", "One step of a plug-in or a CSV measure. The default is its spread over the songs."
    )
    level_axis = forms.BooleanField(label="Loudness is the concept", required=False)
    may_move = forms.MultipleChoiceField(
        label="The slider is meant to change",
        choices=list(
            zip(IDENTITY_SERIES, ("Rhythm (onset)", "Dynamics (envelope)", "Notes (chroma)"), strict=True)
        ),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Up to two. They then play no part in telling whether it is the same song.",
    )
    keep = forms.FloatField(
        label="Identity to compare at", required=False, help_text=f"Between 0 and 1. The default is {KEEP}."
    )
    intended = _optional("Direction", "Needed only with one song. For example: centroid=1")
    zeros = _optional("Pattern of the zero clips", "Needed only if the pattern above does not fit them.")
    name = _optional("Name", "The default is the zip's name.")

    @property
    def given(self) -> dict[str, Any]:
        fields = SurveyForm.base_fields
        return {
            key: value
            for key, value in self.cleaned_data.items()
            if key in fields and value not in ("", []) and value is not False
        }


class SurveyZipForm(SurveyForm, ZipForm):
    pass
