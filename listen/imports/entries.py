"""What a file of answers holds, whatever its kind."""

from dataclasses import dataclass
from typing import NamedTuple

from listen.methods.method import Method
from listen.notes import Note


@dataclass(frozen=True)
class ImportOptions:
    """What a researcher says about a file. Each is empty where they say nothing."""

    listener: str = ""  # the column that names the listener
    # Regular expressions. The first group of these two gives the name.
    condition: str = ""
    item: str = ""
    skip: str = ""
    method: str = ""
    reference: str = ""


class Topic(NamedTuple):
    """What an answer is about: a condition that has a right answer, one system, or a choice of two."""

    condition: str = ""
    systems: tuple[str, ...] = ()
    item: str = ""
    side: str = ""
    clip: str = ""
    label: str = ""  # webMUSHRA's trial id


class Entry(NamedTuple):
    """One row."""

    topic: Topic
    value: float | None  # as a `Response` stores it, or None where the listener gave no answer
    milliseconds: int | None = None


class Sitting(NamedTuple):
    """A session of the other tool."""

    listener: str  # empty where the file names nobody
    id: str  # empty where it is known only by its rows
    entries: list[Entry]


@dataclass(frozen=True)
class AnswerFile:
    method: Method
    sittings: list[Sitting]
    systems: list[str]  # none where the answers are right or wrong
    by_session: bool  # the tool wrote whole sessions, so other rows under a known name are another session
    notes: list[Note]
