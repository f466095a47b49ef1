"""Turning imported answers into a study's rows.

They are stored a few sessions at a time, because on SQLite every listener of every other study waits for a
write. An import that is cut short leaves its study open, and importing the file again completes it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import batched
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Max, Model
from django.utils import timezone

from listen.imports.entries import AnswerFile, Entry, Sitting, Topic
from listen.imports.file_kinds import RIGHT
from listen.methods.method import Method
from listen.models import Condition, Listener, Presentation, Response, Session, Stimulus, Study, Trial
from scoring.inputs.names import loosely

ANSWERS_A_WRITE = 5_000  # which take about a twentieth of a second
ROWS_A_STATEMENT = 500


class Screenful(NamedTuple):
    """One screen of a session."""

    trial: int
    milliseconds: int | None
    values: list[tuple[int | None, float]]  # each with the stimulus that it rates, if it is a rating


def add_sessions(study: Study, file: AnswerFile, new: dict[str, Sitting]) -> None:
    """`new` is by fingerprint."""
    screens = {key: _screens(sitting.entries, file.method) for key, sitting in new.items()}
    with transaction.atomic():
        study.lock()
        topics = list(dict.fromkeys(topic for own in screens.values() for topic, _ in own))
        trials = _trials(study, file.method, topics)
    for some in _batches(new):
        # Built before the transaction, which leaves others a turn to write.
        rows = {key: _answers(screens[key], trials, file.method) for key in some}
        with transaction.atomic():
            study.lock()
            _store(study, some, rows)


@transaction.atomic
def set_roles(study: Study, file: AnswerFile, roles: dict[str, str]) -> list[str]:
    """A later import may name another reference. Returns the metrics that this outdates."""
    study.lock()
    before = study.reference
    if Condition.Role.REFERENCE in roles.values():
        study.conditions.filter(role=Condition.Role.REFERENCE).update(role="")
    for name, condition in _conditions(study, file.method, set(roles)).items():
        study.conditions.filter(pk=condition.pk).update(role=roles[name])
    return drop_computed_metrics(study) if before and before != study.reference else []


def drop_computed_metrics(study: Study) -> list[str]:
    """For when what they measured has been replaced. Returns their names."""
    computed = study.metrics.filter(computed=True)
    names = list(computed.values_list("name", flat=True))
    computed.delete()
    return names


def _screens(entries: list[Entry], method: Method) -> list[tuple[Topic, list[Entry]]]:
    """What was answered together. With sliders, that is all of an item's systems."""
    if method.widget != "sliders":
        return [(entry.topic, [entry]) for entry in entries]
    seen, screens = Counter[Topic](), defaultdict(list)
    for entry in entries:
        seen[entry.topic] += 1
        screens[entry.topic._replace(systems=()), seen[entry.topic]].append(entry)
    ordered = [(topic, sorted(own)) for (topic, _), own in screens.items()]
    return [(topic._replace(systems=tuple(e.topic.systems[0] for e in own)), own) for topic, own in ordered]


def _trials(study: Study, method: Method, topics: list[Topic]) -> dict[Topic, tuple[int, list[int]]]:
    """Each topic's trial id and its stimuli's ids. Those that the study lacks are made."""
    names = {name for topic in topics for name in topic.systems or [topic.condition]}
    conditions = _conditions(study, method, names)
    stored, items = _stored_trials(study)
    respelled = {
        topic: topic._replace(
            condition=topic.condition and conditions[topic.condition].name,
            systems=tuple(conditions[name].name for name in topic.systems),
            item=topic.item if topic.item in items else items.get(loosely(topic.item), topic.item),
        )
        for topic in topics
    }
    block, _ = study.blocks.get_or_create(method=method.name)
    by_name = {condition.name: condition.pk for condition in conditions.values()}
    made = {
        topic: Trial(
            block=block,
            role=Trial.Role.TEST,
            condition_id=by_name.get(topic.condition),
            expected=None if topic.systems else RIGHT,
            item=topic.item,
            side=topic.side,
            label=topic.label,
        )
        for topic in respelled.values()
        if topic not in stored
    }
    Trial.objects.bulk_create(made.values())
    stimuli = {
        topic: [
            Stimulus(trial=trial, index=index, condition_id=by_name.get(system), name=topic.clip)
            for index, system in enumerate(topic.systems or [""] * bool(topic.clip))
        ]
        for topic, trial in made.items()
    }
    Stimulus.objects.bulk_create(each for own in stimuli.values() for each in own)
    stored |= {topic: (trial.pk, [each.pk for each in stimuli[topic]]) for topic, trial in made.items()}
    return {topic: stored[known] for topic, known in respelled.items()}


def _conditions(study: Study, method: Method, names: set[str]) -> dict[str, Condition]:
    stored = {condition.name: condition for condition in study.conditions.all()}
    respelled = {loosely(name): condition for name, condition in stored.items()}
    found = {name: known for name in names if (known := stored.get(name) or respelled.get(loosely(name)))}
    made = Condition.objects.bulk_create(
        Condition(study=study, name=name, method=method.name) for name in sorted(names - set(found))
    )
    return found | {condition.name: condition for condition in made}


def _stored_trials(study: Study) -> tuple[dict[Topic, tuple[int, list[int]]], dict[str, str]]:
    """And the study's items, under their own and their loose spellings."""
    trials = study.trials.filter(role=Trial.Role.TEST).select_related("condition")
    stored = {}
    for trial in trials.prefetch_related("stimuli__condition"):
        stimuli = list(trial.stimuli.all())
        systems = tuple(each.condition.name for each in stimuli if each.condition)
        clip = stimuli[0].name if stimuli and not systems else ""
        name = trial.condition.name if trial.condition else ""
        topic = Topic(name, systems, trial.item, trial.side, clip, trial.label)
        stored[topic] = trial.pk, [each.pk for each in stimuli]
    items = {topic.item for topic in stored}
    return stored, {loosely(item): item for item in items} | {item: item for item in items}


def _batches(sittings: dict[str, Sitting]) -> Iterator[dict[str, Sitting]]:
    some, size = {}, 0
    for key, sitting in sittings.items():
        some[key], size = sitting, size + len(sitting.entries)
        if size >= ANSWERS_A_WRITE:
            yield some
            some, size = {}, 0
    if some:
        yield some


def _answers(
    screens: list[tuple[Topic, list[Entry]]], trials: dict[Topic, tuple[int, list[int]]], method: Method
) -> list[Screenful]:
    answered = []
    for topic, entries in screens:
        trial, stimuli = trials[topic]
        values = [
            (stimuli[index] if method.is_rating else None, float(entry.value or 0))
            for index, entry in enumerate(entries)
        ]
        answered.append(Screenful(trial, entries[0].milliseconds, values))
    return answered


def _store(study: Study, sittings: dict[str, Sitting], answers: dict[str, list[Screenful]]) -> None:
    now = timezone.now()
    # Another process may be importing the same file.
    there = set(Session.objects.filter(listener__study=study).values_list("fingerprint", flat=True))
    new = {key: sitting for key, sitting in sittings.items() if key not in there}
    listeners = _listeners(study, [sitting.listener for sitting in new.values()])
    attempts, sessions = Counter({name: last for name, (_, last) in listeners.items()}), []
    for key, sitting in new.items():
        attempts[sitting.listener] += 1
        session = Session(
            listener=listeners[sitting.listener][0],
            attempt=attempts[sitting.listener],
            position=len(answers[key]),
            fingerprint=key,
            started=now,
            finished=now,
        )
        sessions.append(session)
    Session.objects.bulk_create(sessions)
    _store_answers({session.pk: answers[session.fingerprint] for session in sessions})


def _store_answers(by_session: dict[int, list[Screenful]]) -> None:
    screens = [(session, at, each) for session, own in by_session.items() for at, each in enumerate(own)]
    shown = [(session, at, each.trial, each.milliseconds) for session, at, each in screens]
    columns = "session", "position", "trial", "milliseconds"
    ids = _insert(Presentation, columns, shown, order=[], plays=[], created=timezone.now())
    said = [(pk, *value) for pk, (_, _, each) in zip(ids, screens, strict=True) for value in each.values]
    _insert(Response, ("presentation", "stimulus", "value"), said)


def _insert(
    model: type[Model], names: Iterable[str], rows: list[tuple[Any, ...]], **same: object
) -> list[int]:
    """Returns their ids. With `bulk_create`, an object for each row would take most of an import's time."""
    quote, fields = connection.ops.quote_name, {field.name: field for field in model._meta.concrete_fields}
    columns = [quote(str(fields[name].column)) for name in (*names, *same)]
    shared = tuple(fields[name].get_db_prep_save(value, connection) for name, value in same.items())
    start = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns)})"
    places, ids = f"({', '.join(['%s'] * len(columns))})", []
    with connection.cursor() as cursor:
        for some in batched(rows, ROWS_A_STATEMENT, strict=False):
            cells = [cell for row in some for cell in row + shared]
            cursor.execute(f"{start} VALUES {', '.join([places] * len(some))} RETURNING id", cells)
            ids += [pk for (pk,) in cursor.fetchall()]
    return sorted(ids)  # they rise from row to row, but SQLite may return them in any order


def _listeners(study: Study, names: list[str]) -> dict[str, tuple[Listener, int]]:
    """Each name's listener, who is made if need be, and the number of their last session."""
    stored = study.listeners.filter(external_id__in=names).annotate(last=Max("sessions__attempt", default=0))
    found = {listener.external_id: (listener, listener.last) for listener in stored}
    last = study.listeners.aggregate(last=Max("number", default=0))["last"]
    made = Listener.objects.bulk_create(
        Listener(study=study, number=number, external_id=name, anonymous=not name)
        for number, name in enumerate((name for name in dict.fromkeys(names) if name not in found), last + 1)
    )
    return found | {listener.external_id: (listener, 0) for listener in made}
