"""One variant's ladders on a set of seeds: what the gates read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median

from scoring.audio.measures import Comparison
from scoring.contract.judging.reach import by_scale
from scoring.contract.judging.space import project, steps
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.results import Axis, Rung
from scoring.renders.names import Slot


@dataclass(frozen=True)
class Ladders:
    rungs: dict[float, list[Rung]]  # by scale, in the seeds' order; only the usable ones
    problems: dict[float, list[str]]  # by scale, why the others are not
    unmeasured: dict[float, list[str]] = field(default_factory=dict)  # why usable ones have no `along`

    @classmethod
    def of(cls, rungs: Iterable[Rung]) -> Ladders:
        """Of just these rungs, with none taken to be lacking."""
        groups = by_scale(rungs)
        return cls(groups, {scale: [] for scale in groups})

    def __iter__(self) -> Iterator[Rung]:
        return (rung for rungs in self.rungs.values() for rung in rungs)

    @property
    def whole(self) -> dict[float, list[Rung]]:
        """The scales that have every seed. A median over fewer would reward leaving a bad seed out."""
        return {scale: rungs for scale, rungs in self.rungs.items() if not self.problems[scale]}

    @property
    def projected(self) -> Ladders:
        """For the gates that read the concept's measure, a clip that has no value in it is lacking too."""
        problems = {scale: lines + self.unmeasured.get(scale, []) for scale, lines in self.problems.items()}
        return Ladders(self.rungs, problems)

    def lacking(self, scales: Iterable[float] | None = None) -> list[str]:
        return list(dict.fromkeys(line for scale in scales or self.problems for line in self.problems[scale]))

    def end_effect(self, ends: Mapping[str, float]) -> dict[str, float] | None:
        """Each end's median progress, if both ends are whole and there is a direction."""
        rungs = {side: self.rungs[end] for side, end in ends.items()}
        if self.lacking(ends.values()) or any(rung.pull is None for end in rungs.values() for rung in end):
            return None
        return {side: median(map(progress, end)) for side, end in rungs.items()}


def progress(rung: Rung) -> float:
    """Its pull toward its own pole, or 0 if it moved the wrong way."""
    return max(0.0, (rung.pull or 0) * (1 if rung.scale > 0 else -1))


def read_ladders(
    evidence: Evidence, zeros: Sequence[Slot], scales: Sequence[float], axis: Axis | None = None
) -> Ladders:
    """With an `axis` that has a direction, the rungs are projected on it."""
    ladders = Ladders({scale: [] for scale in scales}, {scale: [] for scale in scales})
    for zero in zeros:
        for scale in scales:
            slot = zero.at(scale)
            if problems := [evidence.problems[each] for each in (zero, slot) if each in evidence.problems]:
                ladders.problems[scale] += problems
                continue
            measured = evidence.usable[slot]
            levels = Comparison(measured.clip.rms, evidence.usable[zero].clip.rms, {}, {}, {})
            rung = make_rung(evidence, slot, measured.comparison or levels)
            if axis and axis.direction:
                if change := evidence.change(slot, zero):
                    along, pull = project(steps(change, axis.steps), axis.direction)
                    rung = replace(rung, along=along, pull=pull)
                else:
                    ladders.unmeasured.setdefault(scale, []).extend(evidence.why_unmeasured([zero, slot]))
            ladders.rungs[scale].append(rung)
    return ladders


def make_rung(evidence: Evidence, slot: Slot, comparison: Comparison) -> Rung:
    clip = evidence.usable[slot].clip
    return Rung(
        seed=slot.seed or 0,
        scale=slot.scale or 0,
        deltas=comparison.deltas,
        identity=comparison.identity,
        guards=comparison.guards,
        along=None,
        pull=None,
        clip=evidence.shelf.name(slot),
        rms=comparison.rms,
        zero_rms=comparison.zero_rms,
        downmix_rms=clip.downmix_rms,
        downmix_gap_db=clip.downmix_gap_db,
    )
