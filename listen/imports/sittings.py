"""Telling webMUSHRA's sessions apart. It appends whatever it is sent, so a session sent twice is there twice.

A session is its id, where the file has one, or else its rows: each session answers every trial, so rows that
answer every trial twice are two sessions.
"""

from collections import Counter
from itertools import groupby

from listen.imports.entries import Entry, Sitting, Topic
from listen.notes import Note, note


def separate(sitting: Sitting) -> list[Sitting]:
    """The sessions in the rows that share a listener and an id, resent ones included."""
    places = _places(sitting.entries)
    sessions: list[list[Entry]] = [[] for _ in range(max(places) + 1)]
    for place, entry in zip(places, sitting.entries, strict=True):
        sessions[place].append(entry)
    return [sitting._replace(entries=entries) for entries in sessions]


def follow_one_another(entries: list[Entry]) -> bool:
    """Whether each session's rows stand together, as webMUSHRA writes them."""
    places = _places(entries)
    return max(places) > 0 and len(list(groupby(places))) == max(places) + 1


def without_resends(sittings: list[Sitting]) -> tuple[list[Sitting], list[Note]]:
    distinct: dict[object, Sitting] = {}
    for place, sitting in enumerate(sittings):
        # Only times that vary, and agree to the millisecond, show that equal answers were given once.
        timed = sitting.id or len({entry.milliseconds for entry in sitting.entries}) > 1
        rows = frozenset(Counter(sitting.entries).items())
        distinct.setdefault((sitting.listener, rows) if timed else place, sitting)
    resent = len(sittings) - len(distinct)
    return list(distinct.values()), [note("resent", count=resent)] if resent else []


def shared_names(sittings: list[Sitting]) -> list[Note]:
    names = [name for name, count in Counter(each.listener for each in sittings).items() if count > 1]
    return [note("several sessions", count=len(names))] if names else []


def _places(entries: list[Entry]) -> list[int]:
    """The number of each row's session. A trial, such as a practice, may come more than once in each."""
    times = Counter(entry.topic for entry in entries)
    sessions, seen, places = min(times.values()), Counter[Topic](), []
    for entry in entries:
        places.append(seen[entry.topic] * sessions // times[entry.topic])
        seen[entry.topic] += 1
    return places
