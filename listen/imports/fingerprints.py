"""How imported answers are recognized: by what they say, and not by a file's name or bytes.

So a copy that a spreadsheet has sorted and saved again is the same file. Fingerprints are stored, and must
stay the same for the same answers.
"""

import hashlib
from collections import Counter, defaultdict
from functools import lru_cache

from listen.imports.entries import AnswerFile, Entry, Sitting
from listen.imports.file_kinds import RIGHT
from listen.methods.mushra import MUSHRA
from scoring.inputs import names

loosely = lru_cache(maxsize=4096)(names.loosely)


def of_listeners(file: AnswerFile) -> dict[str, str]:
    entries: dict[str, list[Entry]] = defaultdict(list)
    for sitting in file.sittings:
        entries[sitting.listener] += sitting.entries
    return {name: _of_answers(name, own) for name, own in entries.items()}


def of_file(file: AnswerFile, listeners: dict[str, str], roles: dict[str, str]) -> str:
    """The same ratings are another study on another scale, or when screened by another reference."""
    screening = sorted((loosely(name), role) for name, role in roles.items() if name in file.systems)
    reading = [file.method.name, screening if file.method is MUSHRA else []]
    return _digest(sorted(listeners.values()) + (reading if file.systems else []))


def within(file: str, study: int) -> str:
    """For a file that another study already holds."""
    return _digest([file, study])


def of_sessions(sittings: list[Sitting]) -> list[str]:
    """A session is its id, or else its rows. A listener's second session with equal answers has its own."""
    seen, prints = Counter[str](), []
    for sitting in sittings:
        first = _digest(sitting.id) if sitting.id else _of_answers(sitting.listener, sitting.entries)
        prints.append(_digest([first, seen[first]]) if seen[first] else first)
        seen[first] += 1
    return prints


def _of_answers(listener: str, entries: list[Entry]) -> str:
    return _digest([loosely(listener), sorted(map(_said, entries))])


def _said(entry: Entry) -> tuple[object, ...]:
    topic = entry.topic
    if not topic.systems:
        where = (loosely(topic.item), topic.side) if topic.item or topic.side else ()
        return (loosely(topic.condition), entry.value == RIGHT, *where)
    systems, value = tuple(map(loosely, topic.systems)), float(entry.value or 0)
    if systems[::-1] < systems:  # which of two was in column `a` makes no difference
        systems, value = systems[::-1], 1 - value
    return (systems, loosely(topic.item), value)


def _digest(content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()
