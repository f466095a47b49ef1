from django import forms

from listen.results.metrics import LONGEST_NAME

CSV_PICKER = forms.FileInput(attrs={"accept": ".csv,.tsv,.txt"})


class MetricForm(forms.Form):
    file = forms.FileField(label="Metric file", widget=CSV_PICKER)
    name = forms.CharField(
        required=False,
        max_length=LONGEST_NAME,
        help_text="The file's name, if left empty. It replaces a metric of the same name.",
    )
