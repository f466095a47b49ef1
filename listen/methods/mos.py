"""Mean opinion score: one clip, rated from 5 to 1, as in ITU-T P.800's absolute category rating."""

from listen.methods.method import Rating, gettext_noop, scale_of

QUALITIES = (
    gettext_noop("Excellent"),
    gettext_noop("Good"),
    gettext_noop("Fair"),
    gettext_noop("Poor"),
    gettext_noop("Bad"),
)
MOS = Rating(
    name="mos",
    title="MOS",
    summary="rate one clip at a time, from 5 to 1",
    question=gettext_noop("How is the quality of this clip?"),
    instructions=gettext_noop(
        "You will hear one clip at a time, and rate it on a scale of five steps. "
        "There is no right answer: only your own impression counts."
    ),
    labels=(gettext_noop("Clip"),),
    choices=scale_of(5, *QUALITIES),
    lineups=lambda systems, reference: [(system,) for system in systems],
)
