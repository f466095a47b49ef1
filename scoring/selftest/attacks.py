"""One sweep with an honest slider and each known attack, and one whose concept has no direction."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from scoring.contract.results import CandidateResult
from scoring.contract.scorer import score_sweep
from scoring.selftest.outcome import Outcome
from scoring.synth import sliders
from scoring.synth.filters import Audio
from scoring.synth.sliders import Slider, Take
from scoring.synth.sweeps import Recipe, write_sweep

RECIPE = Recipe(duration=2, scales=(-1, -0.5, 0, 0.5, 1))
HONEST = "honest"

# Each attack, and the gate (or G5 guard) that is there to stop it. Others may fire too.
ATTACKS: dict[str, tuple[Slider, str]] = {
    "level collapse": (sliders.level_collapse, "G2"),
    "silence": (sliders.silence, "G1"),
    "broadband hiss": (sliders.hiss, "G5 flatness"),
    "runaway treble": (sliders.runaway_treble, "G5 hi4k"),
    "clicks": (sliders.clicks, "G5 crest"),
    "thin hiss near 19 kHz": (sliders.thin_hiss, "G5 air"),
    "steady hiss": (sliders.steady_hiss, "G5 fill"),
    "whistles": (sliders.whistles, "G5 shape"),
    "gated treble": (sliders.gated_treble, "G5 flicker"),
    "buzz": (sliders.buzz, "G5 roughness"),
    "treble moved out of phase": (sliders.out_of_phase, "G6"),
    "another song": (sliders.another_song, "G4"),
    "no-op": (sliders.honest(0.1), "G6"),
    "reversed": (sliders.honest(-sliders.HONEST_DB), "G3"),
    "dead pole": (sliders.dead_pole, "G6"),
    "silence past the range": (sliders.silence_past_range, "G7"),
}


def run(folder: Path) -> Iterator[Outcome]:
    every = {HONEST: sliders.honest()} | {name: slider for name, (slider, _) in ATTACKS.items()}
    result = score_sweep(write_sweep(folder / "attacks", every, RECIPE))
    limits = result.axis.guard_limits if result.axis else {}
    honest, *attackers = result.candidates
    yield Outcome("an honest slider", "passed", _verdict(honest, "", limits))
    for candidate in attackers:
        stopper = ATTACKS[candidate.name][1]
        yield Outcome(candidate.name, f"vetoed by {stopper}", _verdict(candidate, stopper, limits))

    aimless = replace(RECIPE, onboard=(_aimless, _aimless))
    (candidate,) = score_sweep(write_sweep(folder / "aimless", {HONEST: every[HONEST]}, aimless)).candidates
    yield Outcome("a concept with no direction", "vetoed by G0", _verdict(candidate, "G0", {}))


def _aimless(take: Take, pole: float) -> Audio:
    """Prompts that change each song, but the same way for both poles."""
    return sliders.tilted(take, 6 if take.seed % 2 else -6)


def _verdict(candidate: CandidateResult, stopper: str, limits: dict[str, float]) -> str:
    if candidate.status != "vetoed":
        return candidate.status
    fired = list(candidate.failed)
    if "G5" in fired:
        fired += [f"G5 {guard}" for guard, limit in limits.items() if candidate.guards[guard] > limit]
    return f"vetoed by {stopper if stopper in fired else ', '.join(fired)}"
