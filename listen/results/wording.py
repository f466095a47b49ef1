"""How figures and cautions read, in the terminal and on the page. A figure that is None reads as nothing."""

from collections.abc import Iterable, Sequence

from listen.methods import METHODS

NOT_PROOF = '"Not established" is not proof that nobody can hear it.'
SIMULATED = "Simulated listeners gave these answers. They say nothing about people."
SENTINEL = "One sentinel is too short to certify anything. Its counts add to its concept's evidence."
ACROSS_REVISIONS = "These scores come from different measurements, so they do not rank one another."


def provisional(so_far: int, planned: int) -> str:
    return (
        f"Provisional: {so_far:,} of {planned:,} planned listeners count so far. "
        "Verdicts are fixed when all do, or when the study is closed."
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def hit_label(methods: Iterable[str]) -> str:
    """What is counted. A preference has no right answer."""
    return " or ".join(sorted({"chose a" if METHODS[method].two_sided else "right" for method in methods}))


def p_value(p: float | None) -> str:
    if p is None:
        return ""
    return f"{p:.2f}" if p >= 0.1 else f"{p:.3f}" if p >= 0.001 else f"{max(p, 1e-99):.1e}"


def figure(number: float | None) -> str:
    return "" if number is None else f"{number:.2f}"


def signed(number: float | None) -> str:
    return "" if number is None else f"{number:+z.2f}"


def value(number: float | None) -> str:
    """Of a metric, whose unit is unknown."""
    return "" if number is None else f"{number:z.3g}" if abs(number) < 100 else f"{number:.5g}"


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.0%}"


def points(gap: float | None) -> str:
    return "" if gap is None else f"{100 * gap:+z.0f} points"


def percent_range(interval: Sequence[float] | None) -> str:
    return f"{100 * interval[0]:.0f}\N{EN DASH}{interval[1]:.0%}" if interval else ""


def signed_range(interval: Sequence[float] | None) -> str:
    return " to ".join(map(signed, interval or ()))
