from django import forms
from django.http import QueryDict

from listen.comparison.adding import LONGEST_NAME
from listen.models import Study
from listen.results.systems import compares_systems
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

    def __init__(self, study: Study, data: QueryDict | None) -> None:
        super().__init__(data)
        if compares_systems(study) and not study.reference:
            systems = study.conditions.values_list("name", flat=True)
            self.fields["reference"] = forms.ChoiceField(
                choices=[("", "None of the systems"), *((name, name) for name in systems)],
                required=False,
                help_text="Most metrics compare each clip with the reference's. The study keeps this choice.",
            )
        self.fields["metrics"].choices = [(name, _label(name)) for name in metric_names()]  # type: ignore[attr-defined]


def _label(name: str) -> str:
    try:
        summary = find_metric(name).summary
    except InputError:  # choosing it says why, and what to install
        summary = "not ready on this server"
    return f"{name}: {summary}" if summary else name
