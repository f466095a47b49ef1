"""What a concept's sentinels add up to: `ok`, `watch` or `alarm`.

Simulated sentinels are a stream of their own, which never pools with people's.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from listen.models import Alarm, Clearance, Response, Sentinel, Study, Trial
from listen.results.counts import right_answers
from listen.results.eligibility import TESTS, counted_sessions, valid_sessions
from listen.stats import drift
from listen.stats.counts import Count, total
from scoring.actor import Actor
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate, Concept
from scoring.webhook import notify

LONGEST_NOTE = 2000


@dataclass(frozen=True)
class Reading:
    """One sentinel's first valid session."""

    study: int
    batch: int
    finished: datetime
    promoted: Count
    low_scorers: Count  # empty where they did not really score low
    evidence: float  # the CUSUM, with this sentinel added


@dataclass
class ConceptState:
    concept: int
    simulated: bool
    readings: list[Reading] = field(default_factory=list)
    clearances: list[Clearance] = field(default_factory=list)
    evidence: float = 0.0
    alarm: bool = False

    @property
    def state(self) -> Literal["ok", "watch", "alarm"]:
        if self.alarm:
            return "alarm"
        return "watch" if self.evidence >= drift.WATCH else "ok"

    @property
    def promoted(self) -> Count:
        return total(reading.promoted for reading in self.readings)

    @property
    def low_scorers(self) -> Count:
        return total(reading.low_scorers for reading in self.readings)

    @property
    def fisher_p(self) -> float | None:
        return drift.discrimination_p(self.promoted, self.low_scorers)


def concept_state(concept: Concept, *, simulated: bool = False) -> ConceptState:
    streams = [state for state in concept_states(concept) if state.simulated == simulated]
    return streams[0] if streams else ConceptState(concept.pk, simulated)


def concept_states(concept: Concept | None = None) -> list[ConceptState]:
    """Each stream that holds anything, of one concept or of all, people's first. It takes four queries."""
    own = Q(concept=concept) if concept else Q()
    studies = Study.objects.filter(sentinel__batch__in=Batch.objects.filter(own))
    states: dict[tuple[int, bool], ConceptState] = {}

    def stream(concept_id: int, simulated: bool) -> ConceptState:
        return states.setdefault((concept_id, simulated), ConceptState(concept_id, simulated))

    for clearance in Clearance.objects.filter(own).order_by("created"):
        stream(clearance.concept_id, clearance.simulated).clearances.append(clearance)
    sessions = _first_sessions(studies)
    counts = _direction_counts(studies)
    for session, study, batch, concept_id, simulated, discriminates, finished in sessions:
        state = stream(concept_id, simulated)
        promoted, low = counts[session, False], counts[session, True] if discriminates else Count()
        evidence = drift.accumulate(_evidence_at(state, finished), promoted)
        state.readings.append(Reading(study, batch, finished, promoted, low, evidence))
        if not state.clearances or finished > state.clearances[-1].created:
            state.evidence = evidence
            state.alarm |= evidence >= drift.ALARM
    for alarm in Alarm.objects.filter(own):
        stream(alarm.concept_id, alarm.simulated).alarm = True
    return [states[key] for key in sorted(states)]


def pending_sentinels() -> QuerySet[Sentinel]:
    """Those that still wait for a valid session, oldest first, with study, batch and concept selected.

    One whose candidates have all been refuted is no longer worth a listener's time.
    """
    answered = valid_sessions().filter(listener__study=OuterRef("study"))
    unrefuted = Candidate.objects.unrefuted().filter(sentinels=OuterRef("pk"))
    waiting = Sentinel.objects.filter(~Exists(answered), Exists(unrefuted), study__closed=None)
    return waiting.select_related("study", "batch__concept").order_by("pk")


def weigh_evidence(study: int) -> None:
    """Raise the alarm if a change in this study tipped it. The webhook is told once, of people's only."""
    sentinel = Sentinel.objects.filter(study=study).select_related("study", "batch").first()
    if sentinel is None:
        return
    simulated = sentinel.study.simulated
    with transaction.atomic():
        concept = _lock(sentinel.batch.require_concept().pk)
        if not concept_state(concept, simulated=simulated).alarm:
            return
        _, is_new = Alarm.objects.get_or_create(concept=concept, simulated=simulated)
        if is_new and not simulated:
            text = (
                f"Alarm on {concept.name}: the score no longer picks what people hear. A full study is due."
            )
            notify("alarm", text, f"/concepts/{concept.pk}/")


def clear_alarm(concept: Concept, *, actor: Actor, note: str, simulated: bool = False) -> Clearance:
    """Record why an alarm is settled, and start the evidence again from zero."""
    if actor.is_token:
        raise InputError("A token cannot clear an alarm. A researcher does that, on the concept's page.")
    if not 0 < len(note.strip()) <= LONGEST_NOTE or "\0" in note:
        raise InputError(
            f"note: say what was found or changed, in up to {LONGEST_NOTE:,} characters of text."
        )
    with transaction.atomic():
        if not concept_state(_lock(concept.pk), simulated=simulated).alarm:
            raise InputError(f"{concept.name} has no alarm to clear.")
        concept.alarms.filter(simulated=simulated).delete()
        return concept.clearances.create(simulated=simulated, researcher=actor.name, note=note.strip())


def _lock(concept: int) -> Concept:
    """Two sentinels that finish at once must each see the other."""
    return Concept.objects.select_for_update(no_key=True).get(pk=concept)


def _first_sessions(studies: QuerySet[Study]) -> list[tuple[Any, ...]]:
    """A sentinel plans one listener, so one session counts."""
    study = "listener__study"
    rows = counted_sessions(studies).values_list(
        "pk",
        study,
        f"{study}__sentinel__batch",
        f"{study}__sentinel__batch__concept",
        f"{study}__simulated",
        f"{study}__sentinel__discriminates",
        "finished",
    )
    return list(rows)


def _direction_counts(studies: QuerySet[Study]) -> dict[tuple[Any, ...], Count]:
    """(session id, whether on low scorers) -> right answers. All of a sentinel's tests are picks."""
    tests = Trial.objects.filter(block__study__in=studies, role__in=TESTS)
    picks = Response.objects.filter(presentation__trial__in=tests)
    by = ("presentation__session", "presentation__trial__condition__low_scorer")
    return defaultdict(Count, right_answers(picks, *by))


def _evidence_at(state: ConceptState, moment: datetime) -> float:
    if not state.readings:
        return 0.0
    last = state.readings[-1]
    cleared = any(last.finished <= clearance.created < moment for clearance in state.clearances)
    return 0.0 if cleared else last.evidence
