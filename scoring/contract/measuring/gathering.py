"""The steps of measuring a sweep that every contract takes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from scoring.audio.measures import Measured, Measurer, Request, deltas
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import ladder_zeros, onboard_zeros, pool, top_scale
from scoring.contract.judging.findings import first_of
from scoring.contract.judging.reach import song_pairs
from scoring.contract.judging.space import is_unmoved
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.results import CandidateResult
from scoring.contract.sweep import Sweep
from scoring.inputs.errors import InputError
from scoring.renders.names import ONBOARD_KINDS, REF_KINDS, Slot


def refuse_if_empty(layout: Layout) -> None:
    spec = layout.spec
    if not any(slot.kind == "ladder" and slot.seed in spec.seeds.compare for slot in layout.shelf.files):
        example = layout.shelf.name(pool(spec)[0])
        raise InputError(
            f"{layout.file.name}: clips ({spec.clips}) holds no renders of these variants and seeds, "
            f"such as {example}. Check the path and the names; `earwitness plan` lists what to render."
        )


def ask_onboard(evidence: Evidence) -> None:
    top = top_scale(evidence.shelf)
    for zero in onboard_zeros(evidence.shelf):
        evidence.ask(zero)
        evidence.ask(zero.at(top), zero)
    for slot in evidence.shelf.files:
        if slot.kind in ONBOARD_KINDS.values() and slot.scale not in (0, top):
            evidence.ask(slot, slot.at(0), level_only=True)


def ask_references(evidence: Evidence, spec: Sweep) -> None:
    """The REF clips, which only studies play."""
    for slot in evidence.shelf.files:
        if slot.kind in REF_KINDS.values() and slot.seed in spec.seeds.compare + spec.seeds.listen:
            evidence.ask(slot, level_only=True)


def measure_with_song_pairs(evidence: Evidence, measurer: Measurer, zeros: list[Slot]) -> None:
    """Measure all that was asked for, and how alike the songs of these zero clips are."""
    paths = [evidence.shelf.path(zero) for zero in zeros if zero in evidence.shelf.files]
    pairs = [Request(*pair, loose=True) for pair in song_pairs(paths)]
    outcomes = map(evidence.measure(measurer, pairs).get, pairs)
    comparisons = [each.comparison for each in outcomes if isinstance(each, Measured)]
    evidence.song_pairs = [each.identity for each in comparisons if each]


def refuse_shared_problems(evidence: Evidence, spec: Sweep) -> None:
    """A problem in a candidate's own clips is only noted, but every candidate rests on these."""
    baseline = ladder_zeros(spec.baseline, spec.seeds.compare)
    problems = [evidence.problems[zero] for zero in baseline if zero in evidence.problems]
    problems += evidence.faults(pool(spec) + onboard_zeros(evidence.shelf))
    problems += _repeated_songs(evidence, spec)
    if problems:
        raise InputError(*dict.fromkeys(problems))


def listening_notes(evidence: Evidence, spec: Sweep, candidates: Iterable[CandidateResult] = ()) -> list[str]:
    """A line for each variant. The vetoed share one, since their vetoes already say what is wrong."""
    played = [slot for slot in evidence.problems if slot.seed in spec.seeds.listen or slot.scale is None]
    faults: dict[str, list[str]] = defaultdict(list)
    for slot in played:
        faults[slot.variant] += evidence.faults([slot])
    count = sum(len(faults.pop(each.name, ())) for each in candidates if each.failed)
    lines = [first_of(each) for each in faults.values() if each]
    if count:
        lines.append(f"the vetoed candidates' clips on `listen` seeds that fail a check ({count:,} in all).")
    return [f"Left out of listening: {line}" for line in lines]


def _repeated_songs(evidence: Evidence, spec: Sweep) -> Iterator[str]:
    """A renderer that ignores the seed passes one song off as several, with no seed noise."""
    songs: dict[Slot, dict[str, float]] = {}
    for zero in filter(evidence.usable.__contains__, pool(spec)):
        features = evidence.usable[zero].features
        for other, known in songs.items():
            if is_unmoved(deltas(features, known)):
                both = f"{evidence.shelf.name(other)} and {evidence.shelf.name(zero)}"
                yield f"{both} are the same audio, but each seed is another song. Render each on its seed."
                break
        songs[zero] = features
