"""Which sessions count. Verdicts, sentinels, exports and progress figures all ask here."""

from datetime import datetime
from enum import StrEnum

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Window
from django.db.models.functions import RowNumber

from listen.models import Session, Study, Trial

TESTS = (Trial.Role.TEST, Trial.Role.REPEAT)  # the trials that a condition is judged on


class Standing(StrEnum):
    COUNTED = "counted"
    VOID = "void"
    UNFINISHED = "unfinished"
    EXCLUDED = "excluded"
    # Valid, but not this listener's first, or finished after the verdicts were fixed.
    SPARE = "spare"


def valid_sessions() -> QuerySet[Session]:
    return Session.objects.filter(finished__isnull=False, void_reason="", excluded_reason="")


def counted_sessions(studies: QuerySet[Study] | list[Study]) -> QuerySet[Session]:
    """Each listener's first valid session, in order of finishing, up to each study's planned number.

    Stopping at that number keeps a researcher from looking again after each new listener.
    """
    valid = valid_sessions()
    earlier = valid.filter(listener=OuterRef("listener"), attempt__lt=OuterRef("attempt"))
    # An imported listener's sessions cannot be retakes, so they count together, as one listener's answers.
    first = ~Exists(earlier) | Q(listener__study__kind=Study.Kind.IMPORTED)
    in_time = Q(listener__study__closed=None) | Q(finished__lte=F("listener__study__closed"))
    place = Window(RowNumber(), partition_by="listener__study", order_by=["finished", "pk"])
    within_plan = (
        valid.filter(in_time, first, listener__study__in=studies)
        .annotate(place=place)
        .filter(place__lte=F("listener__study__planned_listeners"))
    )
    # Wrapped, so that a caller's further filters cannot change who holds which place.
    return Session.objects.filter(pk__in=within_plan.values("pk")).order_by("finished", "pk")


def counted_listeners(studies: QuerySet[Study] | list[Study]) -> dict[int, int]:
    """Study id -> how many listeners count, in one query. A study with none is left out."""
    rows = counted_sessions(studies).order_by().values_list("listener__study").annotate(Count("pk"))
    return dict(rows)


def standings(study: Study) -> dict[int, Standing]:
    """Session id -> its standing, for every session of a study."""
    counted = set(counted_sessions([study]).values_list("pk", flat=True))
    sessions = Session.objects.filter(listener__study=study)
    rows = sessions.values_list("pk", "finished", "void_reason", "excluded_reason")
    return {row[0]: Standing.COUNTED if row[0] in counted else _why_not(*row[1:]) for row in rows}


def is_provisional(study: Study, counted: int) -> bool:
    return study.closed is None and counted < study.planned_listeners


def _why_not(finished: datetime | None, void_reason: str, excluded_reason: str) -> Standing:
    if excluded_reason:
        return Standing.EXCLUDED
    if finished is None:
        return Standing.UNFINISHED
    return Standing.VOID if void_reason else Standing.SPARE
