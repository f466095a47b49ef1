"""What a contract provides. Storing, printing, exports, pages, freezing, plan and confirm ask no more."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

lazy from rich.console import Console

from scoring.audio.constants import GUARDS
from scoring.audio.measures import Measurer
from scoring.contract.files.opening import Layout
from scoring.contract.judging.findings import GATE_TITLES
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.printing import print_leaderboard
from scoring.contract.results import CandidateResult, ConfirmResult, SweepResult
from scoring.contract.sweep import Sweep
from scoring.renders.names import Seed, Slot


class Contract:
    """How a stored batch is read and shown."""

    name: ClassVar[str]  # that of its folder
    version: ClassVar[int]
    purpose: ClassVar[str] = ""  # what a list of batches says of one that meets no gates
    result_type: ClassVar[type[SweepResult]] = SweepResult
    candidate_type: ClassVar[type[CandidateResult]] = CandidateResult
    has_gates: ClassVar[bool] = False
    gate_titles: ClassVar[Mapping[str, str]] = GATE_TITLES

    def columns(self, candidate: CandidateResult) -> dict[str, object]:
        """Its own cells in a candidate's row of scores.csv."""
        return {}

    def show(self, console: Console, batch: dict[str, Any]) -> None:
        """Print the batch, from what `--json` prints of it."""
        print_leaderboard(console, batch)


class SweepContract(Contract, ABC):
    """One that takes a sweep file."""

    def accepts(self, spec: Sweep) -> bool:
        """If not, the sweep goes to the next contract for its host."""
        return True

    def enlarged(self, spec: Sweep) -> tuple[Sweep, list[str]]:
        """The sweep with the seeds that it lacks for scoring, and what to add to its file."""
        return spec, []

    @abstractmethod
    def gather(self, layout: Layout, measurer: Measurer, *, listening: bool) -> Evidence:
        """Measure the clips that rank the candidates and, with `listening`, check those that studies play."""

    @abstractmethod
    def judge(self, layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SweepResult: ...


@dataclass(frozen=True)
class Songs:
    """Zero clips that are already known, by seed. They show whether the new ones are what they claim."""

    ranked: Mapping[Seed, Path]  # of the compare and null seeds, which a holdout seed's must not be
    holdout: Mapping[Seed, Path] = field(default_factory=dict)  # of earlier candidates, which it must be


@dataclass(frozen=True)
class Examination:
    """A passed candidate that is to be confirmed."""

    layout: Layout  # its batch's sweep, and where the later clips are
    batch: SweepResult  # it is held to this direction and these limits
    candidate: CandidateResult
    captions: Sequence[str]  # the neutral captions' names
    songs: Songs


class GatedContract(SweepContract):
    """One whose candidates can pass. Only its batches freeze a concept, and are confirmed and promoted."""

    has_gates = True
    guards: ClassVar[Sequence[str]] = GUARDS
    onboard_seeds: ClassVar[int]  # how many onboard ladders it needs for each pole

    def columns(self, candidate: CandidateResult) -> dict[str, object]:
        return {
            **{gate.name: gate.state for gate in candidate.gates},
            **{f"{gate.name}_margin": gate.margin for gate in candidate.gates},
            **{guard: candidate.guards.get(guard) for guard in self.guards},
        }

    @abstractmethod
    def slots(self, spec: Sweep) -> Iterator[Slot]:
        """The clips that scoring reads, apart from the onboard ladders."""

    @abstractmethod
    def later_slots(self, spec: Sweep, name: str, captions: Sequence[str]) -> Iterator[Slot]:
        """The clips that confirming a candidate reads."""

    @abstractmethod
    def examine(self, examination: Examination, measurer: Measurer) -> tuple[ConfirmResult, Evidence]:
        """The outcome, and the clips that it rests on."""
