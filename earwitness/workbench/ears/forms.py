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


class ImportForm(forms.Form):
    file = forms.FileField(label="Answers file", widget=CSV_PICKER)
    listener = forms.CharField(
        label="Listener column",
        required=False,
        max_length=200,
        help_text="For webMUSHRA: the questionnaire's column that tells listeners apart, such as email.",
    )
    condition = forms.CharField(
        label="Condition pattern",
        required=False,
        max_length=200,
        help_text=r"A regular expression whose first group names the condition in a trial_id. "
        r"^(.*)_\d+$ reads opus_07 as opus. Left empty, each trial_id is a condition.",
    )
