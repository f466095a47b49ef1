"""Attaching audio to an imported study of systems, so that its cells play and metrics can be computed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath

from listen.design.system_files import File, SystemFiles
from listen.design.trials import Audio
from listen.imports.entries import AnswerFile
from listen.imports.records import drop_computed_metrics
from listen.imports.roles import Role
from listen.models import Stimulus, Study, Trial
from listen.notes import Note, first_few, listed, note
from listen.studies.clips import take_in
from scoring.clips.store import Intake, free_clips
from scoring.inputs.errors import InputError
from scoring.inputs.names import loosely


@dataclass(frozen=True)
class Attachment:
    clips: dict[tuple[str, str], Audio]  # by system and item, spelled loosely
    notes: list[Note]
    intake: Intake

    def attach(self, study: Study) -> list[str]:
        """Clips that were attached before are replaced. Returns the metrics that went with them."""
        with self.intake.keep(clip.hash for clip in self.clips.values()):
            study.lock()
            _add_unrated_reference(study)
            stimuli = Stimulus.objects.filter(condition__study=study)
            before = dict(stimuli.exclude(clip=None).values_list("pk", "clip"))
            owners: dict[Audio, list[int]] = {}
            for pk, system, item in stimuli.values_list("pk", "condition__name", "trial__item"):
                if clip := self.clips.get((loosely(system), loosely(item))):
                    owners.setdefault(clip, []).append(pk)
            for clip, own in owners.items():
                Stimulus.objects.filter(pk__in=own).update(clip=clip.hash, name=clip.name, frames=clip.frames)
            is_replaced = any(
                before.get(pk, clip.hash) != clip.hash for clip in owners for pk in owners[clip]
            )
            dropped = drop_computed_metrics(study) if is_replaced else []
        free_clips(set(before.values()))
        return dropped


@contextmanager
def attachment(found: SystemFiles, file: AnswerFile, roles: dict[str, str]) -> Iterator[Attachment]:
    """The file's clips, checked and ready to store. Anchors are seldom kept, so they may be missing."""
    topics = {entry.topic for sitting in file.sittings for entry in sitting.entries}
    rated = {(system, topic.item) for topic in topics for system in topic.systems}
    if not any(item for _, item in rated):
        raise InputError("clips: they can be attached only to answers that name their systems and items.")
    references = {(name, item) for name, role in roles.items() if role == Role.REFERENCE for _, item in rated}
    files = _match(found, rated | references)
    needed = sorted({name for name, _ in rated if roles.get(name) not in (Role.LOW_ANCHOR, Role.MID_ANCHOR)})
    problems = found.problems or _absent(found, needed, {system for system, _ in files}, min(rated)[1])
    with Intake() as intake:
        audio, faults = take_in(dict(files.values()), intake)
        if problems := first_few(problems) + first_few([f"{name} {why}" for name, why in faults.items()]):
            raise InputError(*problems)
        missing = sorted(rated - set(files))
        notes = [note("missing clips", count=len(missing), system=s, item=i) for s, i in missing[:1]]
        clips = {(loosely(system), loosely(item)): audio[own.name] for (system, item), own in files.items()}
        yield Attachment(clips, notes, intake)


def _match(found: SystemFiles, cells: set[tuple[str, str]]) -> dict[tuple[str, str], File]:
    """A table may give an item as its file's name, with the extension."""
    files = {(loosely(s), loosely(i)): file for s, own in found.files.items() for i, file in own.items()}
    return {
        (system, item): file
        for system, item in cells
        for spelling in (PurePath(item).stem, item)
        if (file := files.get((loosely(system), loosely(spelling))))
    }


def _absent(found: SystemFiles, needed: list[str], present: set[str], item: str) -> list[str]:
    folders = {loosely(name): list(items) for name, items in found.files.items()}
    return [
        f"clips: none of {name}'s is named for an item, such as {item}. It has {listed(own[:3], len(own))}."
        if (own := folders.get(loosely(name)))
        else f"clips: there is no folder for the system {name}. There are {listed(list(found.files))}."
        for name in needed
        if name not in present
    ]


def _add_unrated_reference(study: Study) -> None:
    """A trial that nobody answered holds the reference's clip of each item on which it was not rated."""
    if reference := study.reference:
        lacking = study.trials.exclude(item__in=reference.stimuli.values("trial__item"))
        block = study.blocks.get()
        trials = Trial.objects.bulk_create(
            Trial(block=block, role=Trial.Role.REFERENCE, item=item)
            for item in sorted(set(lacking.values_list("item", flat=True)))
        )
        Stimulus.objects.bulk_create(Stimulus(trial=trial, index=0, condition=reference) for trial in trials)
