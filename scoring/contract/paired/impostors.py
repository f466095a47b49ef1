"""Zero clips that are not what they claim. With them, a candidate could be confirmed on easy or old songs."""

from collections.abc import Iterator
from dataclasses import dataclass

from scoring.audio.measures import Measured, Measurer, Problem, Request
from scoring.contract.interface import Songs
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.paired import pairing
from scoring.contract.paired.limits import SAME_SONG
from scoring.contract.sweep import Sweep
from scoring.renders.names import Slot
from scoring.renders.shelf import Shelf


@dataclass(frozen=True)
class _Claim:
    """That a zero clip is, or is not, the same song as another."""

    zero: Slot
    request: Request
    other: str
    same: bool


def _claims(shelf: Shelf, spec: Sweep, zeros: list[Slot], songs: Songs) -> Iterator[_Claim]:
    others = {f"the zero clip of seed {seed}": path for seed, path in songs.ranked.items()}
    for zero in filter(shelf.files.__contains__, zeros):
        path, baseline = shelf.path(zero), zero._replace(variant=spec.baseline)
        for other, other_path in others.items():
            yield _Claim(zero, Request(path, other_path), other, same=False)
        others[shelf.name(zero)] = path
        if baseline != zero and baseline in shelf.files:
            yield _Claim(zero, Request(path, shelf.path(baseline)), shelf.name(baseline), same=True)
        if zero.kind == "ladder" and (earlier := songs.holdout.get(zero.seed or 0)):
            yield _Claim(zero, Request(path, earlier), "the zero clip of an earlier confirmation", same=True)


def measure_without_impostors(
    evidence: Evidence, measurer: Measurer, spec: Sweep, zeros: list[Slot], songs: Songs
) -> None:
    """Measure all that was asked for, and reject those of `zeros` that are impostors."""
    claims = list(_claims(evidence.shelf, spec, zeros, songs))
    outcomes = evidence.measure(measurer, [claim.request for claim in claims])
    for claim in claims:
        if claim.zero in evidence.usable and (fault := _broken_claim(claim, outcomes[claim.request])):
            evidence.reject(
                claim.zero, f"{fault}. Render it on its own seed and prompt, with the slider off."
            )


def _broken_claim(claim: _Claim, outcome: Measured | Problem) -> str:
    comparison = None if isinstance(outcome, Problem) else outcome.comparison
    if not claim.same:
        is_copy = comparison and min(comparison.identity.values()) >= SAME_SONG
        return f"is the same song as {claim.other}, so it is no new evidence" if is_copy else ""
    how = (
        pairing.disagreement(comparison) if comparison else "that is unreadable, or another length or format"
    )
    return how and f"does not match {claim.other}: {how}"
