"""The sentences for what is stored as a code: a study's notes, and the doubts about a session. No Django."""

from collections.abc import Mapping, Sequence
from typing import Any

Note = dict[str, Any]  # a `code` from NOTES, and the values that its sentence names

NAMES_SHOWN = 10
PROBLEMS_SHOWN = 20
_PAIRS = "In {count:,} of {total:,} pairs, "
NOTES = {
    # Studies of sliders
    "level axis": "Loudness is the concept of {names}, so those clips play as rendered.",
    "no references": "Batch {batch} has no onboard ladders or REF clips that point the right way, "
    "so it goes without practice and reference trials.",
    "no low scorer": "No candidate scores under half the promoted score, so discrimination went unmeasured.",
    "borrowed": "The low scorers are borrowed from batch {batch}.",
    "no labels": "Batch {batch} has no labels for its poles, so listeners are asked which clip is more Plus. "
    "Give it labels, and make the study from the new batch.",
    "survey rungs": "Listeners hear each variant of batch {batch} at the scales nearest its reach, "
    "where it was ranked.",
    "dealt seeds": "Each render is another arrangement, so the seeds are dealt out: "
    "a listener hears {count} of each candidate's pairs.",
    # Clips
    "turned down": "Some clips would play over 10 LU above the volume sample, so their trials are turned "
    "down, by up to {most:.1f} dB: {names}.",
    "silent": "Some clips are silent, or too quiet to measure, and play as they are: {names}.",
    "same audio": _PAIRS + "the two clips are the same audio, which nobody can tell apart: {names}.",
    "unequal lengths": _PAIRS + "a and b differ in length, which alone can tell which one X is: {names}.",
    "out of step": _PAIRS + "the clips are over 10 ms out of step, which alone can tell them apart: {names}.",
    # Studies of systems
    "twins": "Some systems have the same audio for an item: {names}.",
    "capped": "Some clips have peaks far above their loudness, as a failed render may, so they play quieter "
    "than the rest: {names}.",
    "left out": "Items that some system lacks are left out: {names}.",
    "passed over": "Folders with no clips of their own are not taken as systems: {names}.",
    "no anchor": "The {kilohertz:g} kHz anchor is left out: with a sample rate of {rate:g} kHz, "
    "the reference has next to nothing above that.",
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
    "unscreened": "No system was named as the hidden reference, so no listener was screened by it.",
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


def examples(code: str, found: Sequence[str], **values: object) -> list[Note]:
    """A note that counts what was found and names the first few, or none if nothing was."""
    return [note(code, examples=found[:NAMES_SHOWN], count=len(found), **values)] if found else []


def worded(notes: Sequence[Note]) -> list[str]:
    return [
        NOTES[each["code"]].format_map({"names": listed(each.get("examples", []), each.get("count"))} | each)
        for each in notes
    ]


def listed(names: Sequence[str], count: int | None = None) -> str:
    """The first few of `count` names. They may hold commas, so semicolons part them."""
    more = (count or len(names)) - len(shown := names[:NAMES_SHOWN])
    return "; ".join([*shown, *[f"and {more:,} more"] * (more > 0)])


def first_few(problems: Sequence[str]) -> list[str]:
    """Of one kind, so that hundreds of them do not bury the other kinds."""
    more = len(problems) - PROBLEMS_SHOWN
    return [*problems[:PROBLEMS_SHOWN], *[f"And {more:,} more of that kind."] * (more > 0)]


def doubt(code: str, controls: Mapping[str, Sequence[int]]) -> str:
    """Why a session is void or flagged."""
    passed, total = controls.get(code, (0, 0))
    return DOUBTS[code].format(passed=passed, failed=total - passed, total=total)
