"""Is X the same as A or as B? X is the trial's expected stimulus, played again."""

from listen.methods.method import Choice, Order, Pick, gettext_noop


class Abx(Pick):
    def slots(self, order: Order, expected: int | None) -> Order:
        return [*order, expected or 0]


ABX = Abx(
    name="abx",
    title="ABX",
    question=gettext_noop("Is X the same as A or as B?"),
    instructions=gettext_noop(
        "You will hear three clips: A, B and then X. X is a copy of either A or B. "
        "Say which, and guess when you can't tell."
    ),
    labels=("A", "B", "X"),
    choices=(Choice(gettext_noop("X is A")), Choice(gettext_noop("X is B"))),
    padded=True,
    for_pairs=True,
)
