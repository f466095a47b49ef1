"""Captions that wait for sign-off, each as a word-by-word difference from the approved ones."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from scoring.concepts import policy
from scoring.concepts.leniency import looser_settings
from scoring.models import Batch, Concept

MOST_PROPOSALS = 3  # shown at once; signing one off changes what the others differ from
MOST_TOKENS = 1000  # of words and gaps; past that a comparison can take a minute, so both are shown whole

Span = tuple[Literal["kept", "removed", "added"], str]


@dataclass(frozen=True)
class Unsigned:
    batch: Batch  # the newest with these captions
    batches: int  # how many have them
    sides: dict[str, list[Span]]
    looser: list[str]  # the settings that are looser than the default


def proposals(concept: Concept, asked: str) -> list[Unsigned]:
    """One for each wording, and for each batch whose numbers a token supplied. That `asked` for is first."""
    waiting = policy.unsigned_batches().filter(concept=concept).defer("detail")
    groups: dict[object, list[Batch]] = {}
    for batch in sorted(waiting, key=lambda each: str(each.pk) != asked):
        key = batch.pk if batch.has_tokens_numbers else batch.spec.concept.model_dump_json(exclude={"name"})
        groups.setdefault(key, []).append(batch)
    return [_proposal(batches) for batches in list(groups.values())[:MOST_PROPOSALS]]


def _proposal(batches: list[Batch]) -> Unsigned:
    changes = policy.caption_diff(batches[0])
    sides = {each.side: list(word_diff(each.approved or "", each.brought or "")) for each in changes}
    return Unsigned(batches[0], len(batches), sides, looser_settings(batches[0]))


def word_diff(old: str, new: str) -> Iterator[Span]:
    before, after = (re.findall(r"\w+|\W+", text) for text in (old, new))
    if max(len(before), len(after)) > MOST_TOKENS:
        before, after = ([text] if text else [] for text in (old, new))
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if start < end:
            yield "kept" if change == "equal" else "removed", "".join(before[start:end])
        if new_start < new_end and change != "equal":
            yield "added", "".join(after[new_start:new_end])
