"""Figures on a page, worded as the terminal words them."""

from django import template

from listen.results import wording

register = template.Library()

for worded in (
    wording.figure,
    wording.p_value,
    wording.percent,
    wording.percent_range,
    wording.signed,
    wording.signed_range,
    wording.value,
):
    register.filter(worded)


@register.inclusion_tag("ears/range.html")
def range_bar(estimate: float, interval: tuple[float, float], lowest: float) -> dict[str, str]:
    """An estimate and its interval, on a scale from `lowest` to 1 with chance in the middle."""
    places = {"at": estimate, "low": interval[0], "high": interval[1]}
    return {name: f"{100 * (place - lowest) / (1 - lowest):.1f}" for name, place in places.items()}
