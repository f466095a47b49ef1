"""The sentences for what is stored as a code: a study's notes, and the doubts about a session. No Django."""

from collections.abc import Mapping, Sequence
from typing import Any

Note = dict[str, Any]  # a `code` from NOTES, and the values that its sentence names

_PAIRS = "In {count} of {total} pairs, "
_EXAMPLE = " One is {a} against {b}."
NOTES = {
    # Studies of sliders
    "level axis": "Loudness is the concept of {names}, so those clips play as rendered.",
    "no references": "Batch {batch} has no onboard ladders or REF clips that point the right way, "
    "so it goes without practice and reference trials.",
    "no low scorer": "No candidate scores under half the promoted score, so discrimination went unmeasured.",
    "borrowed": "The low scorers are borrowed from batch {batch}.",
    # Studies of pairs
    "same audio": _PAIRS + "a and b are the same audio, which nobody can tell apart." + _EXAMPLE,
    "unequal lengths": _PAIRS + "a and b differ in length, which alone can tell which one X is." + _EXAMPLE,
    # Imports
    "no controls": "These answers came from another tool, with no controls, so no session could be checked.",
    "undecided": "Undecided or unanswered trials, which are left out: {count:,}.",
    "resent": "Sessions that were in the file more than once, and count once: {count:,}.",
    "several stimuli": "Some trial ids hold several stimuli, which count together. "
    "With no pattern, each stands alone.",
    "skipped": "Rows that were skipped on request, such as practice: {count:,}.",
    "several sessions": "Listeners with several different sessions under one name: {count:,}. "
    "Each counts as one listener, with all of their answers.",
    "unnamed sessions": "The file names no listeners, so each session is taken to be another person's.",
    "missing clips": "Clips that were not found, and so cannot be played or measured: {count:,}. "
    "One is {system}'s {item}.",
    # Stored as a sentence, by a version that had no code for it
    "sentence": "{text}",
}
DOUBTS = {
    "headphones": "Failed the headphone check twice.",
    "broken": "Missed {failed} of {total} broken controls.",
    "untouched": "Rated {failed} of {total} untouched clips broken, as with the sound off.",
    "references": "Only {passed} of {total} reference trials right.",
    "repeats": "Only {passed} of {total} repeats consistent.",
    "low_reference": "Rated the hidden reference under 90 on {failed} of {total} items.",
    "high_anchor": "Rated the 7 kHz anchor over 90 on {failed} of {total} items.",
}


def note(code: str, **values: object) -> Note:
    return {"code": code, **values}


def worded(notes: Sequence[Note]) -> list[str]:
    return [NOTES[each["code"]].format_map(each) for each in notes]


def doubt(code: str, controls: Mapping[str, Sequence[int]]) -> str:
    """Why a session is void or flagged."""
    passed, total = controls.get(code, (0, 0))
    return DOUBTS[code].format(passed=passed, failed=total - passed, total=total)
