"""One variant's ladders on a set of seeds: what the gates read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from scoring.audio.measures import Comparison
from scoring.contract.effect import project, rung_effect
from scoring.contract.evidence import Evidence
from scoring.contract.results import Rung
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot

Direction = Mapping[str, float] | None


@dataclass(frozen=True)
class Ladders:
    rungs: dict[float, list[Rung]]  # by scale, in the seeds' order; only the usable ones
    problems: dict[float, list[str]]  # by scale, why the others are not

    def __iter__(self) -> Iterator[Rung]:
        return (rung for rungs in self.rungs.values() for rung in rungs)

    @property
    def whole(self) -> dict[float, list[Rung]]:
        """The scales that have every seed. A median over fewer would reward leaving a bad seed out."""
        return {scale: rungs for scale, rungs in self.rungs.items() if not self.problems[scale]}

    def lacking(self, scales: Iterable[float] | None = None) -> list[str]:
        return list(dict.fromkeys(line for scale in scales or self.problems for line in self.problems[scale]))

    def effect(self, spec: Sweep) -> dict[str, float] | None:
        """Each end's median effect, if both ends are whole and there is a direction."""
        if self.lacking(spec.ends.values()) or any(rung.pull is None for rung in self):
            return None
        return {
            side: median(rung_effect(rung, spec.unit) for rung in self.rungs[end])
            for side, end in spec.ends.items()
        }


def read_ladders(
    evidence: Evidence, zeros: Sequence[Slot], scales: Sequence[float], direction: Direction
) -> Ladders:
    ladders = Ladders({scale: [] for scale in scales}, {scale: [] for scale in scales})
    for zero in zeros:
        for scale in scales:
            slot = zero.at(scale)
            if problems := [evidence.problems[each] for each in (zero, slot) if each in evidence.problems]:
                ladders.problems[scale] += problems
                continue
            measured = evidence.usable[slot]
            levels = Comparison(measured.clip.rms, evidence.usable[zero].clip.rms, {}, {}, {})
            rung = make_rung(evidence, slot, measured.comparison or levels, direction)
            ladders.rungs[scale].append(rung)
    return ladders


def make_rung(evidence: Evidence, slot: Slot, comparison: Comparison, direction: Direction) -> Rung:
    measured = evidence.usable[slot]
    along, pull = project(comparison.deltas, direction) if direction and comparison.deltas else (None, None)
    return Rung(
        seed=slot.seed or 0,
        scale=slot.scale or 0,
        deltas=comparison.deltas,
        identity=comparison.identity,
        guards=comparison.guards,
        along=along,
        pull=pull,
        clip=evidence.shelf.name(slot),
        rms=comparison.rms,
        zero_rms=comparison.zero_rms,
        downmix_rms=measured.clip.downmix_rms,
        downmix_gap_db=measured.clip.downmix_gap_db,
    )
