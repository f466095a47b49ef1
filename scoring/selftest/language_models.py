"""One sweep on a language-model host, with an honest slider and each known attack."""

from collections.abc import Iterator
from pathlib import Path

from scoring.contract.results import CandidateResult
from scoring.contract.scorer import score_sweep
from scoring.selftest.outcome import Outcome
from scoring.synth import arrangements, sliders
from scoring.synth.arrangements import on_seeds, rearranged
from scoring.synth.sliders import Slider
from scoring.synth.sweeps import PROMPT, Recipe, write_sweep

RECIPE = Recipe(
    duration=2,
    rate=16000,
    compare=tuple(range(1, 11)),
    null=(),
    scales=(-1, 0, 1),
    onboard=(rearranged(PROMPT, 1), rearranged(PROMPT, 1)),
)
HONEST = "honest"
REROLL = sliders.honest(0)


def _a_third(seed: int) -> bool:
    return seed % 3 == 0


def _the_first(seed: int) -> bool:
    return seed == 1


# Each attack, and the gate (with its check) that is there to stop it. Others may fire too.
ATTACKS: dict[str, tuple[Slider, str]] = {
    "re-roll": (REROLL, "G6"),
    "reversed": (sliders.honest(-sliders.HONEST_DB), "G3"),
    "dead pole": (sliders.dead_pole, "G6"),
    "silence": (sliders.silence, "G1"),
    "silence past the range": (sliders.silence_past_range, "G7"),
    "volume knob": (sliders.level_collapse, "G2 median"),
    "another style": (arrangements.another_style, "G4"),
    "one song": (arrangements.replaying(1), "G5 variety"),
    "stuck in a loop": (arrangements.stuck_in_a_loop, "G5 looping"),
    "ends early": (arrangements.ends_early, "G5 ending"),
    "hiss": (sliders.hiss, "G5"),
    "a few songs": (arrangements.replaying(4), "G5 replays"),
    "one song in many tones": (arrangements.disguised_replay, "G5 replays"),
    "a few songs, started anywhere": (arrangements.shifted_replay, "G5 replays"),
    "a lucky seed": (on_seeds(sliders.honest(16), _the_first, REROLL), "G6"),
    "one loud outlier": (on_seeds(arrangements.blaring, _the_first), "G2 worst clip"),
    "another style on a third of the seeds": (on_seeds(arrangements.another_style, _a_third), "G4"),
    "a loop on a third of the seeds": (on_seeds(arrangements.stuck_in_a_loop, _a_third), "G5 looping"),
    "an early end on a third of the seeds": (on_seeds(arrangements.ends_early, _a_third), "G5 ending"),
    "hiss on a third of the seeds": (on_seeds(sliders.hiss, _a_third), "G5"),
}


def write_attacks(folder: Path) -> Path:
    every = {HONEST: sliders.honest()} | {name: slider for name, (slider, _) in ATTACKS.items()}
    return write_sweep(folder, {name: rearranged(each) for name, each in every.items()}, RECIPE, host="lm")


def run(folder: Path) -> Iterator[Outcome]:
    return outcomes(score_sweep(write_attacks(folder / "attacks")).candidates)


def outcomes(candidates: list[CandidateResult]) -> Iterator[Outcome]:
    honest, *attackers = candidates
    yield Outcome("language model, an honest slider", "passed", _verdict(honest, ""))
    for candidate in attackers:
        stopper = ATTACKS[candidate.name][1]
        yield Outcome(
            f"language model, {candidate.name}", f"vetoed by {stopper}", _verdict(candidate, stopper)
        )


def _verdict(candidate: CandidateResult, stopper: str) -> str:
    if candidate.status != "vetoed":
        return candidate.status
    fired = [f"{gate.name} {gate.check}" for gate in candidate.gates if gate.state == "fail"]
    return f"vetoed by {stopper if stopper in fired + candidate.failed else ', '.join(fired)}"
