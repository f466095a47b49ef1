"""The form that adds a neutral caption."""

from django import forms

from scoring.concepts.policy import MAX_PROMPT
from scoring.renders.names import MAX_NAME


class NeutralCaptionForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME, help_text="Short, because it goes into folder names.")
    prompt = forms.CharField(max_length=MAX_PROMPT, widget=forms.Textarea({"rows": 2}))

    def ask_to_replace(self, prompt: str) -> None:
        """Shows the form again, with a box to tick."""
        self.fields["replace"] = forms.BooleanField(required=False, label="Replace it")
        self.add_error("name", f"There is a caption of this name already: “{prompt}”")
