"""Which of two clips has more of a slider's quality?"""

from listen.methods.method import Pick, gettext_noop

SIDES = ("plus", "minus")  # the ends of a ladder

DIRECTION = Pick(
    name="direction",
    title="direction",
    question=gettext_noop("Which has more of this quality?"),
    instructions=gettext_noop(
        "You will hear two clips, A and then B. Choose the one that the word describes better. "
        "The difference can be very small, so guess when you can't tell."
    ),
)
