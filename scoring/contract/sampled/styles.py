"""Distances between clips' styles, without the shift that the concept itself makes."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from scoring.contract.files.slots import onboard_zeros, top_scale
from scoring.contract.judging.reach import Array
from scoring.contract.sampled.prompts import Prompt, PromptEvidence
from scoring.contract.sampled.replays import count_replays, same_songs
from scoring.renders.names import ONBOARD_KINDS, Slot

SMALLEST_SPREAD = 1e-9
POOLED_CLIPS = 4  # in a prompt's own spread, that of all the prompts counts for this many clips


def onboard_shifts(evidence: PromptEvidence) -> list[list[float]]:
    """Each pole's mean change of style, from its prompts' zero clips to their top rungs."""
    means = {prompt: np.mean([*_styles(evidence, zeros)], axis=0) for prompt, zeros in evidence.zeros.items()}
    top, shifts = top_scale(evidence.shelf), []
    for kind in ONBOARD_KINDS.values():
        tops = [zero.at(top) for zero in onboard_zeros(evidence.shelf) if zero.kind == kind]
        moves = [
            style - means[evidence.prompt_of(slot)]
            for slot in tops
            if slot in evidence.usable and evidence.prompt_of(slot) in means
            for style in _styles(evidence, [slot])
        ]
        shifts += [np.mean(moves, axis=0).tolist()] if moves else []
    return shifts


class StyleSpace:
    """Of the prompts that some ladders are on. Distances are taken within a prompt."""

    def __init__(
        self, evidence: PromptEvidence, prompts: Iterable[Prompt], shifts: Sequence[Sequence[float]]
    ) -> None:
        self._evidence = evidence
        self._concept = np.linalg.qr(np.transpose(shifts))[0] if shifts else None
        self.prompts = list(dict.fromkeys(prompts))
        self.zeros = [zero for prompt in self.prompts for zero in evidence.zeros[prompt]]
        self._zeros = {prompt: self._places(evidence.zeros[prompt]) for prompt in self.prompts}

    @property
    def knows_concept(self) -> bool:
        return self._concept is not None

    @cached_property
    def spread(self) -> float:
        """The zero clips' mean distance from each other."""
        return max(self.variety(self.zeros) or 0, SMALLEST_SPREAD)

    def distances(self, slots: Sequence[Slot]) -> dict[Slot, float]:
        """Each clip's mean distance from its prompt's zero clips, or a zero clip's from the rest.

        It is scaled as if every prompt had the same spread, or a varied one would hide strays in the others.
        """
        found: dict[Slot, float] = {}
        zeros = set(self.zeros)
        for prompt, members in self._by_prompt(slots).items():
            sums = _between(self._places(members), self._zeros[prompt]).sum(axis=1) * self._weights[prompt]
            count = len(self._zeros[prompt])
            found |= {
                slot: float(total) / (count - (slot in zeros))
                for slot, total in zip(members, sums, strict=True)
            }
        return found

    @cached_property
    def _weights(self) -> dict[Prompt, float]:
        """A few zero clips tell a prompt's spread badly, so it is drawn toward that of all the prompts."""
        weights = {}
        for prompt in self.prompts:
            zeros = self._evidence.zeros[prompt]
            share = (len(zeros) - 1) / (len(zeros) - 1 + POOLED_CLIPS)
            weights[prompt] = 1 / (share * (self.variety(zeros) or 0) / self.spread + 1 - share)
        return weights

    def variety(self, slots: Sequence[Slot]) -> float | None:
        """The clips' mean distance from each other. None if no two share a prompt."""
        groups = [self._places(group) for group in self._by_prompt(slots).values() if len(group) > 1]
        means = [_between(places, places).sum(axis=1) / (len(places) - 1) for places in groups]
        return float(np.concatenate(means).mean()) if means else None

    def replays(self, slots: Sequence[Slot], distance: float) -> float:
        """The share of the clips that have an earlier one's signature, or are this near to it in style.

        A song that starts at another place has another signature, and one with another tone another style.
        """
        members = [slot for group in self._by_prompt(slots).values() for slot in group]
        places, signatures = self._places(members), list(map(self._evidence.signature, members))
        alike = (_between(places, places) < distance) | same_songs(signatures, signatures)
        return count_replays(alike) / len(slots)

    def _by_prompt(self, slots: Sequence[Slot]) -> dict[Prompt, list[Slot]]:
        groups: dict[Prompt, list[Slot]] = {}
        for slot in slots:
            if self._evidence.prompt_of(slot) in self._zeros and self._evidence.style(slot) is not None:
                groups.setdefault(self._evidence.prompt_of(slot), []).append(slot)
        return groups

    def _places(self, slots: Sequence[Slot]) -> Array:
        styles = np.array(_styles(self._evidence, slots))
        return styles if self._concept is None else styles - styles @ self._concept @ self._concept.T


def _styles(evidence: PromptEvidence, slots: Iterable[Slot]) -> list[Array]:
    return [style for slot in slots if (style := evidence.style(slot)) is not None]


def _between(these: Array, those: Array) -> Array:
    """Shape (these, those). A row at a time, because an embedding may have thousands of numbers."""
    return np.array([np.linalg.norm(those - row, axis=1) for row in these])
