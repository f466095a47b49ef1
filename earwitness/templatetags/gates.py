"""A gate's outcome as one mark. A leaderboard has thousands, which is too many for a template each."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from scoring.contract.results import Gate

register = template.Library()

SIGNS = {"pass": "✓", "fail": "✕", "missing": "?"}
MARK = (
    '<span class="mark {state}" role="img" aria-label="{name} {state}" title="{name}: {reason}">{sign}</span>'
)


@register.filter
def mark(gate: Gate) -> SafeString:
    return format_html(MARK, name=gate.name, state=gate.state, reason=gate.reason, sign=SIGNS[gate.state])
