"""No clip may fall silent: G1 inside the range, and G7 outside it."""

from collections.abc import Iterable, Iterator

from scoring.contract.gates.limits import SILENCE_RATIO
from scoring.contract.judging.findings import Finding, judge
from scoring.contract.measuring.evidence import SILENCE_DBFS, decibels
from scoring.contract.measuring.ladders import Ladders
from scoring.contract.results import Gate, Rung


def silence(rungs: Iterable[Rung]) -> Iterator[Finding]:
    least = decibels(SILENCE_RATIO)
    for rung in rungs:
        subject, drop = f"The level of {rung.clip}", decibels(rung.rms) - decibels(rung.zero_rms)
        yield Finding("drop", f"{subject}, against its zero clip,", drop, "at least", least, rung.clip, " dB")
        yield Finding("level", subject, decibels(rung.rms), "at least", SILENCE_DBFS, rung.clip, " dBFS")


def over_range_gate(ladders: Ladders, spare: Iterable[Rung] = ()) -> Gate:
    """G7. The `spare` rungs can fail it, but are not needed to pass."""
    return judge("G7", silence([*ladders, *spare]), ladders.lacking())
