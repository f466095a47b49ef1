"""Which trials a new session gets, and in what order."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from random import Random

from django.db.models import Count, Max, Min, Q

from listen.design.order import Outline, listener_order
from listen.design.subsets import listener_share
from listen.models import Listener, Session, Study
from listen.results.participants import at_work

# A restored database gives out ids again, so each cache below has a time in its key.


def plan_for(listener: Listener, attempt: int) -> list[tuple[int, list[int]]]:
    """Store it in the same transaction, so that listeners who start together get different hands."""
    study = listener.study
    share = listener_share(_outlines(study, study.created), study.subset, _free_turn(study))
    return listener_order(share, Random(f"{study.seed}/{listener.number}/{attempt}"))


def _free_turn(study: Study) -> int:
    """The first turn of the deal that no valid or live session holds, so a dropout's hand goes out again."""
    if not study.subset and not any(trial.role == "repeat" for trial in _outlines(study, study.created)):
        return 1  # every hand is the same
    Study.objects.select_for_update(no_key=True).only("pk").get(pk=study.pk)
    holders = Session.objects.filter(
        Q(finished__isnull=False) | at_work(), listener__study=study, void_reason="", excluded_reason=""
    )
    held = Counter(_hand_held(*session) for session in holders.values_list("pk", "started"))
    turn = 1
    while held[hand := _hand_dealt(study, study.created, turn)]:
        held[hand] -= 1
        turn += 1
    return turn


def _hand(trials: Iterable[int]) -> int:
    return hash(frozenset(trials))


@lru_cache(maxsize=2**14)
def _hand_held(session: int, started: datetime) -> int:
    return _hand(trial for trial, _ in Session.objects.values_list("plan", flat=True).get(pk=session))


@lru_cache(maxsize=2**14)
def _hand_dealt(study: Study, created: datetime, turn: int) -> int:
    return _hand(trial.id for trial in listener_share(_outlines(study, created), study.subset, turn))


@lru_cache(maxsize=16)
def _outlines(study: Study, created: datetime) -> list[Outline]:
    own = ("pk", "block__method", "role", "condition", "original", "expected", "item")
    systems = Min("stimuli__condition"), Max("stimuli__condition")
    rows = study.trials.values_list(*own, Count("stimuli"), "block__position", *systems).order_by("pk")
    return [replace(Outline(*row[:-2]), systems=row[-2:]) for row in rows]
