"""Storing answers from another tool as a study, once."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone

from listen.imports import fingerprints
from listen.imports.entries import AnswerFile, ImportOptions, Sitting
from listen.imports.reading import read_answers
from listen.imports.records import add_sessions, set_roles
from listen.imports.roles import Role, roles_of
from listen.methods.mushra import MUSHRA
from listen.models import Import, Session, Study
from listen.notes import Note, listed, note
from listen.results import wording
from listen.results.screening import screen_panel
from listen.results.systems import compares_systems
from scoring.actor import Actor
from scoring.inputs.errors import InputError
from scoring.inputs.names import loosely
lazy from listen.design.system_files import SystemFiles
lazy from listen.imports.clips import attachment


class Imported(NamedTuple):
    study: Study
    new_sessions: int
    clips: int
    dropped: list[str]  # computed metrics, whose clips or reference were replaced

    @property
    def summary(self) -> str:
        counts = {"session": self.new_sessions, "clip": self.clips}
        if added := [wording.counted(count, noun) for noun, count in counts.items() if count]:
            text = f"Added {wording.listing(added)} to study {self.study.pk}."
        else:
            text = f"These answers are already in study {self.study.pk}. Nothing was added."
        if self.dropped:
            text += (
                " Its clips or its reference changed, so these metrics were removed and must be computed "
                f"again: {listed(self.dropped)}."
            )
        return text


def import_answers(
    source: Path | IO[bytes],
    *,
    file_name: str,
    options: ImportOptions = ImportOptions(),  # noqa: B008 (it is frozen)
    into: Study | None = None,
    clips: SystemFiles | None = None,
    actor: Actor,
) -> Imported:
    """Make a study of the file, or add the sessions that the study `into` lacks."""
    stored_reference = known.name if into and (known := into.reference) else ""
    if into:
        options = _options_of(into, options, stored_reference)
    file, problems = read_answers(source, file_name, options)
    roles, attached = {}, None
    with ExitStack() as stack:
        with _collecting(problems):
            roles = roles_of(file, options.reference, [*(clips.files if clips else ()), stored_reference])
        with _collecting(problems):
            attached = (
                stack.enter_context(attachment(clips, file, roles)) if clips and file.sittings else None
            )
        if problems:
            raise InputError(*problems)
        study, new, dropped = _store(file, roles, into, file_name, actor)
        if attached:
            dropped += attached.attach(study)
            study.revise_notes(attached.notes, dropping="missing clips")
    return Imported(study, new, len(attached.clips) if attached else 0, dropped)


@contextmanager
def _collecting(problems: list[str]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        problems += error.problems


def _store(
    file: AnswerFile, roles: dict[str, str], into: Study | None, file_name: str, actor: Actor
) -> tuple[Study, int, list[str]]:
    """Returns the study, how many sessions were new, and the metrics that were dropped."""
    listeners = fingerprints.of_listeners(file)
    sessions = dict(zip(fingerprints.of_sessions(file.sittings), file.sittings, strict=True))
    if into:
        _check_fit(into, file, _new(into, sessions, listeners), file_name)
    record = _record(fingerprints.of_file(file, listeners, roles), into, file_name, len(sessions), actor)
    study, new = record.study, {}
    if not record.listeners:
        new = _new(study, sessions, listeners)
        add_sessions(study, file, new)
    dropped = set_roles(study, file, roles)
    if not record.listeners:
        _complete(record, sorted({*listeners.values(), *sessions}), [*_checks(file, roles), *file.notes])
    return study, len(new), dropped


def _checks(file: AnswerFile, roles: dict[str, str]) -> list[Note]:
    """What the study goes without."""
    if file.method is not MUSHRA:
        return [note("no controls")]
    return [] if Role.REFERENCE in roles.values() else [note("unscreened")]


def _options_of(study: Study, options: ImportOptions, reference: str) -> ImportOptions:
    """A study that grows keeps its method and its reference."""
    if study.kind != Study.Kind.IMPORTED:
        raise InputError(f"into: study {study.pk} was not imported, so it takes no file of answers.")
    if not compares_systems(study):
        return options
    method = study.blocks.get().method
    if options.method not in ("", method):
        raise InputError(f"method: study {study.pk} has the method {method}, and keeps it.")
    if reference and loosely(options.reference) not in ("", loosely(reference)):
        raise InputError(f"reference: study {study.pk} has the reference {reference}, and keeps it.")
    return replace(options, method=method, reference=reference or options.reference)


def _new(study: Study, sessions: dict[str, Sitting], listeners: dict[str, str]) -> dict[str, Sitting]:
    """Those that the study never held, so the erased stay erased. Names take their stored spelling."""
    known = {key for keys in study.imports.values_list("listeners", flat=True) for key in keys}
    known |= set(Session.objects.filter(listener__study=study).values_list("fingerprint", flat=True))
    stored = {loosely(name): name for name in study.listeners.values_list("external_id", flat=True)}
    stored_as = {name: stored.get(loosely(name), name) for name in listeners}
    return {
        key: sitting if stored_as[name] in listeners else sitting._replace(listener=stored_as[name])
        for key, sitting in sessions.items()
        if key not in known and listeners[name := sitting.listener] not in known
    }


def _check_fit(study: Study, file: AnswerFile, new: dict[str, Sitting], file_name: str) -> None:
    if study.blocks.exclude(method=file.method.name).exists():
        raise InputError(f"into: {file_name} holds another kind of answer than study {study.pk} does.")
    there = set(study.listeners.values_list("external_id", flat=True))
    changed = [] if file.by_session else [each.listener for each in new.values() if each.listener in there]
    if changed:
        who = listed([name or "unnamed listeners" for name in changed])
        raise InputError(
            f"into: study {study.pk} already has other answers from {who}, so some might count twice. "
            "Give new listeners names of their own, or import the whole file as a new study."
        )


def _record(fingerprint: str, into: Study | None, file_name: str, sessions: int, actor: Actor) -> Import:
    """The file's record, with its study. Until the import is complete, it lists no listeners."""
    if into and Import.objects.filter(fingerprint=fingerprint).exclude(study=into).exists():
        fingerprint = fingerprints.within(fingerprint, into.pk)
    same = Import.objects.filter(fingerprint=fingerprint).select_related("study")
    if known := same.first():
        return known
    try:
        with transaction.atomic():
            study = into or Study.objects.create(
                title="".join(filter(str.isprintable, Path(file_name).name))[:200],
                kind=Study.Kind.IMPORTED,
                planned_listeners=sessions,
                loudness_matched=False,
                created_by=actor.name,
            )
            return study.imports.create(fingerprint=fingerprint, listeners=[])
    except IntegrityError:  # another process stored it at the same moment
        return same.get()


@transaction.atomic
def _complete(record: Import, keys: list[str], notes: list[Note]) -> None:
    study = record.study
    study.lock()
    sessions = Session.objects.filter(listener__study=study)
    study.planned_listeners = sessions.count()
    study.trial_count = sessions.aggregate(most=Max("position", default=0))["most"]
    study.revise_notes(notes, dropping="unscreened")
    study.closed = timezone.now()
    study.save(update_fields=["planned_listeners", "trial_count", "closed"])
    record.listeners = keys
    record.save()
    screen_panel(study.pk)
