"""Two clips, of which the listener may like either. With the setting `ties`, they may like both as well."""

from collections.abc import Sequence

from listen.methods.method import Pick, gettext_noop


def _all_pairs(systems: Sequence[str], reference: str) -> list[tuple[str, ...]]:
    """Neighbours in a ring first, then those two apart, and so on, so that any stretch is fair to all."""
    count = len(systems)
    return [
        (systems[place], systems[(place + apart) % count])
        for apart in range(1, count // 2 + 1)
        for place in range(count if 2 * apart < count else apart)
    ]


PREFERENCE = Pick(
    name="preference",
    title="preference",
    summary="pick the better of two clips",
    question=gettext_noop("Which do you prefer?"),
    instructions=gettext_noop(
        "You will hear two clips, A and then B. Choose one. "
        "There is no right answer: only your own impression counts."
    ),
    two_sided=True,
    for_pairs=True,
    lineups=_all_pairs,
)
