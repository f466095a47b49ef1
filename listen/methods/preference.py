"""Two clips, of which the listener may like either. With the setting `ties`, they may like both as well."""

from itertools import combinations

from listen.methods.method import Pick
from listen.methods.words import gettext_noop

PREFERENCE = Pick(
    name="preference",
    title="preference",
    question=gettext_noop("Which do you prefer?"),
    instructions=gettext_noop(
        "You will hear two clips, A and then B. Choose one. "
        "There is no right answer: only your own impression counts."
    ),
    two_sided=True,
    for_pairs=True,
    lineups=lambda systems, reference: list(combinations(systems, 2)),
)
