"""Degradation category rating: the reference, then a clip that is rated against it, as in ITU-T P.800."""

from listen.methods.method import Rating, gettext_noop, scale_of

DCR = Rating(
    name="dcr",
    title="DCR",
    summary="hear the reference, then rate a clip's degradation",
    question=gettext_noop("How is the degradation of the clip, compared with the reference?"),
    instructions=gettext_noop(
        "You will hear a reference, and then a clip that may be a degraded copy of it. "
        "Rate the second against the first. Only your own impression counts."
    ),
    labels=(gettext_noop("Reference"), gettext_noop("Clip")),
    choices=scale_of(
        5,
        gettext_noop("Inaudible"),
        gettext_noop("Audible but not annoying"),
        gettext_noop("Slightly annoying"),
        gettext_noop("Annoying"),
        gettext_noop("Very annoying"),
    ),
    # The reference is rated against itself too, which shows the top of the scale.
    lineups=lambda systems, reference: [(reference, system) for system in systems],
    needs_reference=True,
)
