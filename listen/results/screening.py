"""Voiding the MUSHRA sessions that its screening leaves out.

Whether a session passes depends on the rest of the panel, so all are judged again whenever the panel changes.
"""

import numpy as np
from django.db import transaction

from listen.methods.mushra import MUSHRA
from listen.models import Block, Condition, Response, Session, Study, Trial
from listen.stats.mushra_screening import HIGH_ANCHOR, LOW_REFERENCE, Lapse, screen_out
from listen.stats.two_way import Sample

RULES = (LOW_REFERENCE, HIGH_ANCHOR)


def screen_panel(study_id: int) -> None:
    """Call it when a session finishes, or is excluded, restored or erased. Other methods need nothing."""
    if not Block.objects.filter(study=study_id, method=MUSHRA.name).exists():
        return
    with transaction.atomic():
        study = Study.objects.select_for_update(no_key=True).get(pk=study_id)
        eligible = Session.objects.filter(
            listener__study=study, excluded_reason="", void_reason__in=["", *RULES]
        )
        panel = list(eligible.exclude(finished=None).order_by("finished", "pk").defer("plan"))
        lapses = _lapses(study, panel)
        for place, session in enumerate(panel):
            controls = {kind: count for kind, count in session.controls.items() if kind not in RULES}
            if lapse := lapses.get(place):
                controls[lapse.rule] = [lapse.items.misses, lapse.items.trials]
            if controls != session.controls:
                session.controls, session.void_reason = controls, lapse.rule if lapse else ""
                session.save(update_fields=["controls", "void_reason"])


def _lapses(study: Study, panel: list[Session]) -> dict[int, Lapse]:
    """By place in the panel. Those who finish once the results are fixed cannot change who else counts."""
    reference = _ratings(study, Condition.Role.REFERENCE, panel)
    anchor = _ratings(study, Condition.Role.MID_ANCHOR, panel)
    people = np.array([session.listener_id for session in panel], dtype=np.int64)

    def among_first(size: int) -> dict[int, Lapse]:
        return screen_out(reference[reference.listeners < size], anchor[anchor.listeners < size], people)

    def meets_plan(size: int, lapses: dict[int, Lapse]) -> bool:
        return len(set(np.delete(people[:size], list(lapses)))) >= study.planned_listeners

    everyone = among_first(len(panel))
    in_time = sum(not study.closed or (each.finished or study.closed) <= study.closed for each in panel)
    size = min(study.planned_listeners, in_time)
    while not meets_plan(size, early := among_first(size)) and size < in_time:
        size += 1
    return early | {place: lapse for place, lapse in everyone.items() if place >= size}


def _ratings(study: Study, role: str, panel: list[Session]) -> Sample:
    """Of the system with this role, with each session's place in the panel as its listener."""
    rated = Response.objects.filter(
        presentation__session__listener__study=study,
        stimulus__condition__role=role,
        presentation__trial__role=Trial.Role.TEST,
    )
    place = {session.pk: number for number, session in enumerate(panel)}
    fields = ("presentation__session", "presentation__trial__item", "value")
    items: dict[str, int] = {}
    rows = [
        (value, place[session], items.setdefault(item, len(items)))
        for session, item, value in rated.values_list(*fields)
        if session in place
    ]
    values, *numbers = np.reshape(rows, (-1, 3)).T
    return Sample(values, *np.array(numbers, dtype=np.int64))
