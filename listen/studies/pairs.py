"""Making a study from a CSV of pairs and the clips that it names."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from listen.design.pairfile import PairRow, read_pairs
from listen.design.pairs import ClipPair, pair_notes, pair_study
from listen.design.trials import Audio
from listen.models import Study
from listen.notes import first_few
from listen.studies.clips import take_in
from listen.studies.options import PairSetup
from listen.studies.proposal import Proposal
from scoring.clips.store import Intake
from scoring.inputs.errors import InputError
from scoring.renders.root import Root


@dataclass(frozen=True)
class PairSource:
    name: str  # of the CSV
    table: Path | IO[bytes]
    # From a clip's name in the CSV to its file. A LookupError gives the reason why there is none.
    locate: Callable[[str], Path]

    @classmethod
    def on_disk(cls, path: Path) -> Self:
        """Clips' paths start from the CSV's folder."""
        root = Root(path.parent)
        return cls(path.name, path, lambda written: root.locate(written, field="A clip's path"))


@contextmanager
def proposed_pairs(source: PairSource, setup: PairSetup) -> Iterator[Proposal]:
    """All that is wrong with the rows and their clips is refused at once."""
    rows, problems = read_pairs(source.table, name=source.name, method=setup.method)
    with Intake() as intake:
        clips, faults = _clips(rows, source, intake)
        if problems := problems + setup.too_many(len(rows)) + faults:
            raise InputError(*problems)
        pairs = [
            ClipPair(r.condition, r.method, clips[r.a], clips[r.b], r.question, r.expected) for r in rows
        ]
        design = pair_study(pairs, rounds=setup.rounds, as_rendered=setup.as_rendered, seed=setup.seed)
        design.notes.extend(pair_notes(pairs))
        yield Proposal(design, setup, Study.Kind.PAIRS, Path(source.name).stem, intake)


def _clips(rows: list[PairRow], source: PairSource, intake: Intake) -> tuple[dict[str, Audio], list[str]]:
    lines: dict[str, int] = {}
    for row in rows:
        for name in filter(None, (row.a, row.b)):
            lines.setdefault(name, row.line)
    files, lost = {}, {}
    for name in lines:
        try:
            files[name] = source.locate(name)
        except LookupError as error:
            lost[name] = str(error)
    clips, faults = take_in(files, intake)
    return clips, [
        problem
        for reasons in (lost, faults)
        for problem in first_few([f"{source.name}, line {lines[n]}: {n} {why}" for n, why in reasons.items()])
    ]
