"""Comparison MOS: the reference and a system in either order, with the second rated against the first."""

from collections.abc import Sequence

from listen.methods.method import Mark, Order, Rating, gettext_noop, scale_of


class Cmos(Rating):
    def marks(self, order: Order, sent: int | Sequence[int]) -> list[Mark]:
        """Stored as the system against the reference, whichever was heard second."""
        ((system, value),) = super().marks(order, sent)
        return [Mark(system, value if order[-1] == system else -value)]

    def answer_for(self, qualities: Sequence[float]) -> int | Sequence[int]:
        first, second = qualities
        return super().answer_for([(1 + second - first) / 2])


CMOS = Cmos(
    name="cmos",
    title="CMOS",
    summary="rate a system against the reference, from +3 to -3",
    question=gettext_noop("How is the quality of B, compared with A?"),
    instructions=gettext_noop(
        "You will hear two clips, A and then B. Rate B against A. "
        "There is no right answer: only your own impression counts."
    ),
    choices=scale_of(
        3,
        gettext_noop("Much better"),
        gettext_noop("Better"),
        gettext_noop("Slightly better"),
        gettext_noop("About the same"),
        gettext_noop("Slightly worse"),
        gettext_noop("Worse"),
        gettext_noop("Much worse"),
    ),
    swaps=True,
    lineups=lambda systems, reference: [(reference, system) for system in systems if system != reference],
    needs_reference=True,
)
