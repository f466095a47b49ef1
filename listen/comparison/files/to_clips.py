"""Giving a metric's values to the clips of a study of systems."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import PureWindowsPath

from listen.comparison.files.matching import (
    ClipNames,
    KnownClip,
    Matched,
    Names,
    UnmatchedError,
    match_sheets,
    without_suffix,
)
from listen.comparison.files.sheet import Sheet, Subject
from listen.models import Stimulus, Study, Trial
from scoring.inputs.paths import endings

ClipSlot = tuple[str, str]  # a system and an item
JOINERS = "/_-"  # between a system and an item, in one name for both


def match_to_clips(study: Study, sheets: Sequence[Sheet]) -> dict[str, Matched[ClipSlot]]:
    matched = match_sheets(sheets, _ClipFinder(study, sheets).find)
    for each in matched.values():
        each.entries = [(system, value, item) for (system, item), value in each.values.items()]
    return matched


class _ClipFinder:
    def __init__(self, study: Study, sheets: Sequence[Sheet]) -> None:
        self._sheets = sheets
        stimuli = Stimulus.objects.filter(condition__study=study, trial__role=Trial.Role.TEST).order_by()
        self._clips = list(stimuli.values_list("condition__name", "trial__item", "clip", "name").distinct())
        self._tested = set(study.conditions.filter(role="").values_list("name", flat=True))
        self._systems, self._items = Names[ClipSlot](), Names[str]()
        self._slots = dict.fromkeys((system, item) for system, item, _, _ in self._clips)
        for slot in self._slots:
            self._systems.add(slot[0], slot[0], slot)
        for item in {item for _, item in self._slots}:
            self._items.add(without_suffix(item), item, item)

    def find(self, sheet: Sheet, subject: Subject) -> list[ClipSlot]:
        """The reference and the anchors have no slot: any metric tells them from the rest."""
        return [slot for slot in self._find(sheet, subject) if slot[0] in self._tested]

    def _find(self, sheet: Sheet, subject: Subject) -> list[ClipSlot]:
        system = subject.system or subject.run
        if subject.item:
            return self._by_name(system, subject.item)
        if not subject.clip:
            if sheet.names_clips:  # this is a row of totals, or a slip
                raise UnmatchedError(f"{subject} names no clip.")
            return self._systems.require(system)
        if system in self._systems:
            return self._by_name(system, self._item_in(subject.clip))
        if not self._is_bare(subject.clip) and (slots := self._paths.find(without_suffix(subject.clip))):
            return slots
        if not (system := system or self._system_of(sheet)):
            raise UnmatchedError(
                f"{subject} fits no one clip. Give its system's folder too, or name the file for its system."
            )
        return self._by_name(system, self._item_in(subject.clip))

    def _by_name(self, system: str, item: str) -> list[ClipSlot]:
        slot = self._systems.require(system)[0][0], self._items.require(without_suffix(item))[0]
        if slot not in self._slots:
            raise UnmatchedError(f"{system!r} has no clip of {item!r} in this study.")
        return [slot]

    def _is_bare(self, path: str) -> bool:
        return without_suffix(path) in self._items

    def _item_in(self, path: str) -> str:
        return next((ending for ending in endings(path) if self._is_bare(ending)), path)

    def _system_of(self, sheet: Sheet) -> str:
        """A tool that is run on one system names only items, and its file or folder names the system."""
        path = PureWindowsPath(sheet.name)
        return next((name for name in (path.stem, *path.parts[-2::-1]) if name in self._systems), "")

    @cached_property
    def _paths(self) -> ClipNames[ClipSlot]:
        clips = [
            KnownClip((system, item), digest, without_suffix(path), (system, item))
            for system, item, digest, name in self._clips
            for path in {name, *(f"{system}{joiner}{item}" for joiner in JOINERS)} - {""}
        ]
        asked = (without_suffix(subject.clip) for sheet in self._sheets for subject in sheet.subjects)
        return ClipNames(clips, asked)
