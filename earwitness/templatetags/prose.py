"""Messages, which are worded once for the terminal, the API and pages."""

import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.filter
def prose(message: object) -> SafeString:
    """Escaped, with its line breaks, and with what stands between backticks as code."""
    return mark_safe(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escape(message)).replace("\n", "<br>"))
