"""Making a study from a folder of clips for each system."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from listen.design import anchors, inspection
from listen.design.system_files import File, SystemFiles, read_texts
from listen.design.systems import Material, system_study
from listen.design.trials import Audio
from listen.methods import METHODS
from listen.methods.method import Method
from listen.models import Study
from listen.notes import Note, first_few, listed, note
from listen.studies.clips import take_in
from listen.studies.options import SystemSetup
from listen.studies.proposal import Proposal
from scoring.clips.store import Intake
from scoring.inputs.errors import InputError, suggestion

MAX_SYSTEMS = 200

Clips = dict[str, dict[str, Audio]]  # item -> system -> clip


@contextmanager
def proposed_systems(
    found: SystemFiles, setup: SystemSetup, text: Path | IO[bytes] | None = None
) -> Iterator[Proposal]:
    """All that is wrong with the folders, the settings, the texts and the clips is refused at once."""
    method, items = METHODS[setup.method], found.shared_items
    reference = found.named(setup.reference)
    texts, text_problems = _texts(text, items)
    problems = [
        *first_few(found.problems),
        *found.mismatches(),
        *_system_problems(list(found.files), method, setup.reference, reference),
        *_wording_problems(method, setup),
        *text_problems,
    ]
    if too_large := _size_problems(found, method, reference, setup):  # before hours go into reading the clips
        raise InputError(*problems, *too_large)
    with Intake() as intake, TemporaryDirectory(prefix="earwitness-anchors-") as folder:
        files = {item: {system: own[item] for system, own in found.files.items()} for item in items}
        clips, faults = _take_in(files, intake)
        made, unmade = _anchors(clips, found, reference) if method.anchored else ([], [])
        if problems := problems + _crowding(len(found.files) + len(made), method) + faults:
            raise InputError(*problems)
        _add_anchors(clips, made, reference, intake, Path(folder))
        material = Material(clips, reference, texts)
        design = system_study(
            material,
            method.name,
            setup.block_settings,
            rounds=setup.rounds,
            as_rendered=setup.as_rendered,
            seed=setup.seed,
        )
        design.notes.extend(found.notes + found.left_out() + unmade + _inspected(material, method))
        yield Proposal(design, setup, Study.Kind.SYSTEMS, f"{found.title}: {method.title}", intake)


def _texts(text: Path | IO[bytes] | None, items: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    try:
        return read_texts(text, items) if text else ({}, [])
    except InputError as error:
        return {}, error.problems


def _system_problems(systems: list[str], method: Method, asked: str, reference: str) -> list[str]:
    if not systems:
        return []
    problems = []
    if asked and not reference:
        problems.append(
            f"The reference {asked!r} is not a system.{suggestion(asked, systems)} "
            f"The systems are: {listed(systems)}."
        )
    elif method.needs_reference and not reference:
        problems.append(f"{method.title} needs a reference. Name one of the systems: {listed(systems)}.")
    # One system can be given a score by itself, but has nothing to be compared with.
    if len(systems) == 1 and (method.needs_reference or not method.is_rating):
        problems.append(
            f"{systems[0]} is the only system that was found, and {method.title} needs two or more."
        )
    return problems


def _wording_problems(method: Method, setup: SystemSetup) -> list[str]:
    problems = []
    if setup.ties and method.is_rating:
        problems.append(f"Ties are for preference tests, and not for {method.title}.")
    if setup.words and not method.is_rating:
        problems.append("A preference test has no scale, so it takes no words for one.")
    elif setup.words and len(setup.words) != len(method.choices):
        problems.append(
            f"The {method.title} scale needs {len(method.choices)} words, and got {len(setup.words)}. "
            f"Best first, they replace: {listed([choice.label for choice in method.choices])}."
        )
    return problems


def _size_problems(found: SystemFiles, method: Method, reference: str, setup: SystemSetup) -> list[str]:
    if len(found.files) > MAX_SYSTEMS:
        return [
            f"That is {len(found.files):,} systems, past the limit of {MAX_SYSTEMS}. Is the pattern right?"
        ]
    lineups = method.lineups(list(found.files), reference)
    return setup.too_many(len(lineups) * len(found.shared_items))


def _crowding(systems: int, method: Method) -> list[str]:
    if not method.most_systems or systems <= method.most_systems:
        return []
    return [
        f"A {method.title} trial holds {method.most_systems} hidden clips, counting the reference and the "
        f"anchors, and this would make {systems}. Leave out {systems - method.most_systems} of the systems, "
        "or choose a method that plays them one at a time."
    ]


def _take_in(files: dict[str, dict[str, File]], intake: Intake) -> tuple[Clips, list[str]]:
    """The clips that can be played, and what is wrong with the others."""
    audio, faults = take_in(dict(file for row in files.values() for file in row.values()), intake)
    clips = {
        item: {system: audio[file.name] for system, file in row.items() if file.name in audio}
        for item, row in files.items()
    }
    return clips, first_few([f"{name} {fault}" for name, fault in faults.items()])


def _anchors(clips: Clips, found: SystemFiles, reference: str) -> tuple[list[str], list[Note]]:
    """Those to make, and a note for each that cannot be. A system of an anchor's name stands in."""
    rate = min((row[reference].rate for row in clips.values() if reference in row), default=math.inf)
    wanted = {name: hertz for name, hertz in anchors.PASS_HZ.items() if name not in found.files}
    made = [name for name in wanted if anchors.is_meaningful(name, rate)]
    return made, [
        note("no anchor", kilohertz=hertz / 1000, rate=rate / 1000)
        for name, hertz in wanted.items()
        if name not in made
    ]


def _add_anchors(clips: Clips, names: list[str], reference: str, intake: Intake, folder: Path) -> None:
    files: dict[str, dict[str, File]] = {item: {} for item in clips}
    for number, (item, row) in enumerate(clips.items()):
        for anchor in names:
            files[item][anchor] = File(f"{anchor}/{item}.flac", folder / f"{anchor}-{number}.flac")
            anchors.write_anchor(anchor, row[reference].path, files[item][anchor].path)
    filtered, faults = _take_in(files, intake)
    if faults:
        raise InputError(*faults)
    for item, row in filtered.items():
        clips[item] |= row


def _inspected(material: Material, method: Method) -> list[Note]:
    rows = material.clips.values()
    notes = inspection.silent(clip for row in rows for clip in row.values()) + inspection.twins(
        row.values() for row in rows
    )
    if method.anchored:  # its listeners switch clips in mid-sound, and would hear a jump
        others = [system for system in material.systems if not material.role(system)]
        notes += inspection.out_of_step(
            [(row[material.reference], row[system]) for row in rows for system in others]
        )
    return notes
