from typing import Any

from django import forms

from listen.comparison.values import LONGEST_NAME
from scoring.inputs.errors import InputError
from scoring.metrics.registry import find_metric, metric_names


class _SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class UploadForm(forms.Form):
    sheets = forms.Field(
        label="Metric files", widget=_SeveralFiles(attrs={"accept": ".csv,.tsv,.txt,.json,.jsonl"})
    )
    name = forms.CharField(
        required=False,
        max_length=LONGEST_NAME,
        help_text="For a file of one metric. Left empty, a metric is named after its column or its file.",
    )


class ComputeForm(forms.Form):
    metrics = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple, error_messages={"required": "Choose at least one metric."}
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["metrics"].choices = [(name, _label(name)) for name in metric_names()]  # type: ignore[attr-defined]


def _label(name: str) -> str:
    try:
        summary = find_metric(name).summary
    except InputError:  # choosing it says why, and what to install
        summary = "not ready on this server"
    return f"{name}: {summary}" if summary else name
