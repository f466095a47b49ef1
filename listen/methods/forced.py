"""Two clips, and a question that has a right answer."""

from listen.methods.method import Pick, gettext_noop

FORCED = Pick(
    name="forced",
    title="forced choice",
    question=gettext_noop("Which sounds better?"),
    instructions=gettext_noop(
        "You will hear two clips, A and then B. Choose the one that answers the question. "
        "The difference can be very small, so guess when you can't tell."
    ),
    for_pairs=True,
)
