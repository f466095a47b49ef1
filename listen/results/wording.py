"""How figures and cautions read, in the terminal and on the page. A figure that is None reads as nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from listen.methods import METHODS
from listen.stats.ratings import Difference
from listen.stats.significance import EARLY_ALPHA
from listen.stats.two_way import MANY

NOT_PROOF = '"Not established" is not proof that nobody can hear a difference.'
SIMULATED = "Simulated listeners gave these answers. They say nothing about people."
SENTINEL = "One sentinel is too short to certify anything. Its counts add to its concept's evidence."
ACROSS_REVISIONS = "These scores come from different measurements, so they do not rank one another."
HOLM = "Holm's p allows for the number of verdicts, which matters when one is picked out of many."
STRENGTH = "strength"
STRENGTHS = "The difference of two strengths is the log odds that one system is chosen over the other."
RANKS = "Rank gives the places that a system may hold, given the differences that are established."
UNNAMED_LISTENERS = "these listeners only, since the file does not tell them apart"
RANKING_CAVEATS = {
    "unlinked": "Some systems were never compared with the rest, even through others, so none is ranked.",
    "unbeaten": "Some systems never lost to the rest, so their lead may be far larger than is shown. "
    "To keep it finite, about one evenly split choice was added for each system.",
}
TOO_EARLY = f"needs p \N{LESS-THAN OR EQUAL TO} {EARLY_ALPHA}"


def provisional(so_far: int, planned: int) -> str:
    return (
        f"Provisional: {so_far:,} of {planned:,} planned listeners count so far. "
        f"Until all do, a verdict needs a p of at most {EARLY_ALPHA}."
    )


def closed_short(counted: int, planned: int) -> str:
    return (
        f"The study was closed with {counted:,} of its {planned:,} planned listeners, "
        f"so a verdict needs a p of at most {EARLY_ALPHA}."
    )


def scope(listeners: int, items: int) -> str:
    """Whom and what a figure speaks for."""
    few = "this listener only" if listeners == 1 else f"these {listeners} listeners only"
    clips = "clips like these" if items >= MANY else "these clips"
    return f"{'listeners at large' if listeners >= MANY else few}, on {clips}"


def scopes(verdicts: Sequence[tuple[str, str | None]]) -> list[str]:
    """From each condition's name and scope. The commonest scope goes without names."""
    names = defaultdict(list)
    for name, own in verdicts:
        if own:
            names[own].append(name)
    *rare, usual = sorted(names, key=lambda own: len(names[own])) or [""]
    lines = [f"For {', '.join(names[own])}, the verdict speaks for {own}." for own in rare]
    return [*lines, f"{'The other verdicts' if rare else 'Verdicts'} speak for {usual}."] if usual else []


def differences_found(differences: Sequence[Difference]) -> str:
    found = sum(each.established for each in differences)
    return f"Established differences between systems: {found:,} of {len(differences):,}."


def listing(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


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
    return "" if number is None else f"{number:z.2f}"


def signed(number: float | None) -> str:
    return "" if number is None else f"{number:+z.2f}"


def value(number: float | None) -> str:
    """Of a metric, whose unit is unknown."""
    return "" if number is None else f"{number:z.3g}" if abs(number) < 100 else f"{number:.5g}"


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.0%}"


def percent_range(interval: Sequence[float] | None) -> str:
    return f"{100 * interval[0]:.0f}\N{EN DASH}{interval[1]:.0%}" if interval else ""


def plus_or_minus(interval: Sequence[float] | None) -> str:
    return f"\N{PLUS-MINUS SIGN}{(interval[1] - interval[0]) / 2:.2f}" if interval else ""


def span(ends: Sequence[float]) -> str:
    return "\N{EN DASH}".join(dict.fromkeys(map(value, ends)))


def signed_range(interval: Sequence[float] | None) -> str:
    return " to ".join(map(signed, interval or ()))
