"""Storing answers from another tool as a study, once.

A file is known by what it says, not by its name or bytes: for each listener, how many answers were right and
wrong in each condition. So a copy that a spreadsheet has sorted and saved again is the same file, and one
that has gained listeners adds only those.
"""

import hashlib
from collections import Counter
from pathlib import Path
from typing import IO, NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone

from listen.imports.answer_files import AnswerFile, Entry, read_answers
from listen.models import Condition, Import, Listener, Presentation, Response, Session, Study, Trial
from listen.notes import note
from listen.results import wording
from listen.results.metric_rows import loosely
from scoring.actor import Actor


class Imported(NamedTuple):
    study: Study
    new_listeners: int

    @property
    def summary(self) -> str:
        if not self.new_listeners:
            return f"These answers are already in study {self.study.pk}. Nothing was added."
        return f"Added {wording.counted(self.new_listeners, 'listener')} to study {self.study.pk}."


def import_answers(
    source: Path | IO[bytes], *, file_name: str, listener: str = "", condition: str = "", actor: Actor
) -> Imported:
    file = read_answers(source, name=file_name, listener=listener, condition=condition)
    prints = {name: _listener_print(name, entries) for name, entries in file.listeners.items()}
    fingerprint = _digest(sorted(prints.values()))
    same = Import.objects.filter(fingerprint=fingerprint)
    try:
        with transaction.atomic():
            study, new = _study_to_extend(prints)
            if known := same.first():
                return Imported(known.study, 0)
            study = study or Study.objects.create(
                title=_title(file_name),
                kind=Study.Kind.IMPORTED,
                loudness_matched=False,
                created_by=actor.name,
            )
            study.imports.create(fingerprint=fingerprint, listeners=sorted(prints.values()))
            _add_listeners(study, file, new)
    except IntegrityError:
        if known := same.first():  # another process stored it at the same moment
            return Imported(known.study, 0)
        raise
    return Imported(study, len(new))


def _title(file_name: str) -> str:
    return "".join(filter(str.isprintable, Path(file_name).name))[:200]


def _listener_print(name: str, entries: list[Entry]) -> str:
    return _digest([loosely(name), sorted((loosely(entry.condition), entry.correct) for entry in entries)])


def _digest(content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()


def _study_to_extend(prints: dict[str, str]) -> tuple[Study | None, list[str]]:
    """The newest study whose every listener is in this file unchanged, and the listeners that it lacks."""
    here = Counter(prints.values())
    studies = Study.objects.filter(kind=Study.Kind.IMPORTED).select_for_update(no_key=True).in_bulk()
    latest = dict(Import.objects.values_list("study", "listeners"))
    for pk in sorted(latest.keys() & studies.keys(), reverse=True):
        stored = Counter(latest[pk])
        new = [name for name, each in prints.items() if each not in stored]
        if stored.total() + len(new) == here.total() and stored <= here:
            taken = set(studies[pk].listeners.values_list("external_id", flat=True))
            if taken.isdisjoint(new):
                return studies[pk], new
    return None, list(prints)


def _add_listeners(study: Study, file: AnswerFile, names: list[str]) -> None:
    now = timezone.now()
    trials = _trials(
        study, file.method, [entry.condition for name in names for entry in file.listeners[name]]
    )
    last = study.listeners.aggregate(last=Max("number", default=0))["last"]
    listeners = Listener.objects.bulk_create(
        Listener(study=study, number=number, external_id=name) for number, name in enumerate(names, last + 1)
    )
    sessions = Session.objects.bulk_create(
        Session(
            listener=listener, position=len(file.listeners[listener.external_id]), started=now, finished=now
        )
        for listener in listeners
    )
    shown = Presentation.objects.bulk_create(
        Presentation(
            session=session,
            trial_id=trials[entry.condition],
            position=position,
            milliseconds=entry.milliseconds,
        )
        for name, session in zip(names, sessions, strict=True)
        for position, entry in enumerate(file.listeners[name])
    )
    picks = (0 if entry.correct else 1 for name in names for entry in file.listeners[name])
    Response.objects.bulk_create(
        Response(presentation=row, value=pick) for row, pick in zip(shown, picks, strict=True)
    )
    study.planned_listeners = len(file.listeners)
    study.trial_count = max(map(len, file.listeners.values()))
    study.note_codes = [note("no controls"), *file.notes]
    study.closed = now
    study.save()


def _trials(study: Study, method: str, conditions: list[str]) -> dict[str, int]:
    """Condition name -> the id of its one trial, which stands for all of them, and has no audio."""
    stored: dict[str, int] = dict(study.trials.values_list("condition__name", "pk"))
    respelled = {loosely(name): pk for name, pk in stored.items()}
    trials = {name: stored.get(name) or respelled.get(loosely(name), 0) for name in dict.fromkeys(conditions)}
    made = Condition.objects.bulk_create(
        Condition(study=study, name=name, method=method) for name in sorted(trials) if not trials[name]
    )
    block, _ = study.blocks.get_or_create(method=method)
    new = Trial.objects.bulk_create(
        Trial(block=block, condition=condition, role=Trial.Role.TEST, expected=0) for condition in made
    )
    return trials | {condition.name: trial.pk for condition, trial in zip(made, new, strict=True)}
