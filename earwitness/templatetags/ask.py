"""The one way to ask before an action that cannot be undone.

{% ask "Remove" researcher.username "remove-researcher" researcher.pk %}
  <p>What will be lost, and any fields that the action needs.</p>
{% endask %}
"""

import secrets

from django.template import Context, Library
from django.template.loader import render_to_string
from django.urls import reverse

register = Library()


@register.simple_block_tag(takes_context=True)
def ask(context: Context, content: str, verb: str, subject: str, view: str, *arguments: object) -> str:
    """A button named `verb`, which opens the question "`verb` `subject`?" and a form that posts to `view`."""
    question = {
        "id": f"ask-{secrets.token_hex(6)}",
        "verb": verb,
        "subject": subject,
        "action": reverse(view, args=arguments),
        "content": content,
        "csrf_token": context.get("csrf_token"),
    }
    return render_to_string("parts/ask.html", question)
