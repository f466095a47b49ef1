"""Making a study from a CSV of pairs and the clips that it names."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from listen.design.pairfile import PairRow, read_pairs, refuse
from listen.design.pairs import Pair, pair_study
from listen.design.trials import Audio, Design
from listen.models import Study
from listen.studies.options import PairSetup
from listen.studies.records import store_study
from scoring.actor import Actor
from scoring.audio.measures import Problem, Request
from scoring.clips.store import Intake
from scoring.inputs.errors import InputError
from scoring.renders.root import Root

MAX_TRIALS = 20_000
MAX_TRIALS_UNSHARED = 2_000  # for one listener: several hours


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


def design_pair_study(source: PairSource, setup: PairSetup) -> Design:
    """Check everything, and store nothing."""
    with _designed(source, setup) as (design, _):
        return design


def create_pair_study(
    source: PairSource, *, actor: Actor, setup: PairSetup, simulated: bool = False
) -> Study:
    with _designed(source, setup) as (design, intake):
        hashes = {clip.audio.hash for trial in design.trials for clip in trial.stimuli}
        with intake.keep(hashes):
            title = Path(source.name).stem
            return store_study(
                design, setup, kind=Study.Kind.PAIRS, title=title, actor=actor, simulated=simulated
            )


@contextmanager
def _designed(source: PairSource, setup: PairSetup) -> Iterator[tuple[Design, Intake]]:
    rows = read_pairs(source.table, name=source.name, method=setup.method)
    _check_size(len(rows) * setup.rounds, setup)
    with Intake() as intake:
        clips = _clips(rows, source, intake)
        pairs = [Pair(r.condition, r.method, clips[r.a], clips[r.b], r.question, r.expected) for r in rows]
        design = pair_study(
            pairs,
            rounds=setup.rounds,
            minutes=setup.minutes,
            as_rendered=setup.as_rendered,
            headphone_check=setup.headphone_check,
            seed=setup.seed,
        )
        yield design, intake


def _check_size(trials: int, setup: PairSetup) -> None:
    if trials > MAX_TRIALS:
        raise InputError(f"That makes {trials:,} trials, past the limit of {MAX_TRIALS:,}. Use fewer rounds.")
    if trials > MAX_TRIALS_UNSHARED and setup.minutes is None:
        raise InputError(
            f"That makes {trials:,} trials, and one listener can take {MAX_TRIALS_UNSHARED:,} at most. "
            "Give a time budget in minutes, to share them out."
        )


def _clips(rows: list[PairRow], source: PairSource, intake: Intake) -> dict[str, Audio]:
    """Each clip that the rows name, checked. All that is wrong with them is refused at once."""
    lines: dict[str, int] = {}
    for row in rows:
        lines.setdefault(row.a, row.line)
        lines.setdefault(row.b, row.line)
    requests, reasons, clips = {}, {}, {}
    for name in lines:
        try:
            requests[name] = Request(source.locate(name), level_only=True)
        except LookupError as error:
            reasons[name] = str(error)
    outcomes = intake.measure(requests.values())
    for name, request in requests.items():
        if isinstance(outcome := outcomes[request], Problem):
            reasons[name] = outcome.reason
        else:
            clips[name] = Audio(outcome.clip.hash, name, request.path, outcome.clip.rate, outcome.clip.frames)
    refuse(
        [f"{source.name}, line {lines[name]}: {name} {reasons[name]}" for name in lines if name in reasons]
    )
    return clips
