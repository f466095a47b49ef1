"""One variant's clips at each scale, beside the zero clips of their prompts: what the gates read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from scoring.contract.judging.reach import Array
from scoring.contract.judging.space import project, steps
from scoring.contract.measuring.ladders import Ladders, make_rung, read_ladders
from scoring.contract.results import Axis
from scoring.contract.sampled.estimates import Moves
from scoring.contract.sampled.limits import GUARDS, MAX_REPLAYS, MIN_ZEROS, Limits
from scoring.contract.sampled.prompts import PromptEvidence
from scoring.contract.sampled.replays import count_replays, same_songs
from scoring.contract.sampled.results import SampledRung
from scoring.contract.sampled.shortfall import prompt_in_words
from scoring.contract.sampled.styles import StyleSpace
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot


@dataclass(frozen=True)
class ClipSet:
    slots: list[Slot]
    rungs: list[SampledRung]
    moves: Moves | None  # if every clip has a value in the concept's measure, and there is a direction


def zero_problems(evidence: PromptEvidence, zeros: Sequence[Slot]) -> list[str]:
    """Why nothing can be compared with the zero clips of these seeds' prompts, if that is so."""
    problems = []
    for prompt in dict.fromkeys(map(evidence.prompt_of, zeros)):
        signatures = list(map(evidence.signature, evidence.zeros.get(prompt, ())))
        name, count = prompt_in_words(prompt[1]), len(signatures)
        if count < MIN_ZEROS:
            problems.append(
                f"{name} has {count} usable zero clips, and needs {MIN_ZEROS}. "
                "`earwitness plan` lists any that are missing."
            )
        elif (replays := count_replays(same_songs(signatures, signatures))) > max(1, MAX_REPLAYS * count):
            problems.append(
                f"{name} has {count} zero clips, and {replays} of them repeat another's song. "
                "Render each on its own seed."
            )
    return problems


@dataclass(frozen=True)
class Standard:
    """What a group of ladders is held to. Its zero clips must have no `zero_problems`."""

    spec: Sweep
    axis: Axis
    limits: Limits
    evidence: PromptEvidence
    space: StyleSpace
    frozen_spread: float | None = None

    @property
    def spreads(self) -> list[float]:
        """The optimizer renders the zero clips too, so each check takes the stricter of these."""
        return [self.space.spread, self.frozen_spread or self.space.spread]

    @cached_property
    def direction(self) -> Array:
        return np.array([(self.axis.direction or {}).get(part, 0) for part in self.axis.steps])

    @cached_property
    def zeros(self) -> ClipSet:
        return self.clip_set(self.space.zeros)

    def read(self, zeros: Sequence[Slot], scales: Sequence[float]) -> tuple[Ladders, dict[float, ClipSet]]:
        """Which clips are lacking, and the others as sets."""
        ladders = read_ladders(self.evidence, zeros, scales, self.axis)
        by_seed = {zero.seed: zero for zero in zeros}
        slots = {
            scale: [by_seed[rung.seed].at(scale) for rung in rungs] for scale, rungs in ladders.rungs.items()
        }
        return ladders, {scale: self.clip_set(members) for scale, members in slots.items() if members}

    def clip_set(self, slots: list[Slot]) -> ClipSet:
        distances, evidence = self.space.distances(slots), self.evidence
        taken = [self._steps(slot) for slot in slots]
        rungs = [
            self._rung(slot, parts, distances.get(slot)) for slot, parts in zip(slots, taken, strict=True)
        ]
        if not (taken and all(taken)):
            return ClipSet(slots, rungs, None)
        prompts = np.array([evidence.prompt_of(slot)[1] for slot in slots])
        return ClipSet(slots, rungs, Moves(np.array([[*parts.values()] for parts in taken]), prompts))

    def _steps(self, slot: Slot) -> dict[str, float]:
        change = self.evidence.change(slot, slot.at(0)) if self.axis.direction else None
        return steps(change, self.axis.steps) if change else {}

    def _rung(self, slot: Slot, taken: dict[str, float], distance: float | None) -> SampledRung:
        measured = self.evidence.usable[slot]
        assert measured.comparison  # its prompt has zero clips
        guards = {name: measured.comparison.guards[name] for name in (*GUARDS, "looping", "ending")}
        rung = replace(make_rung(self.evidence, slot, measured.comparison), guards=guards)
        if taken and self.axis.direction:
            along, pull = project(taken, self.axis.direction)
            rung = replace(rung, along=along, pull=pull)
        return SampledRung(
            **vars(rung),
            prompt=self.evidence.prompt_of(slot)[1],
            style=None if distance is None else distance / min(self.spreads),
            signature=self.evidence.signature(slot),
        )
