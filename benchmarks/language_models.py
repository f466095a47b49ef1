"""Time and memory of scoring a language-model sweep, storing included. Needs 8 GB of temporary disk."""

import statistics
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.scoring import RUNS, Bench, against
from benchmarks.served_study import report
from scoring.synth.filters import Audio, above, filtered
from scoring.synth.sliders import Slider, Take
from scoring.synth.sweeps import Recipe, write_sweep

SEEDS, PROMPTS, CANDIDATES = 20, 2, 4
SONGS, PIECES = 16, 8


def spliced(decibels: float) -> Slider:
    """Each clip is pieces of a few songs, since synthesizing thousands would take minutes."""

    def slide(take: Take, scale: float) -> Audio:
        random = np.random.default_rng(zlib.crc32(f"{decibels} {take.seed} {scale}".encode()))
        songs = (replace(take, plan=int(plan)).audio for plan in random.integers(SONGS, size=PIECES))
        audio = np.concatenate([np.array_split(song, PIECES)[place] for place, song in enumerate(songs)])
        return filtered(audio, take.rate, lambda hertz: 10 ** (decibels * scale / 20 * above(hertz, 2200)))

    return slide


def write_seeds(folder: Path, count: int) -> Path:
    seeds = list(range(101, 101 + count))
    variants = {f"shelf-{number}": spliced(5 + number) for number in range(CANDIDATES)}
    prompts = {f"prompt-{number}": seeds[number::PROMPTS] for number in range(PROMPTS)}
    recipe = Recipe(null=(), scales=(-1, -0.5, 0, 0.5, 1), onboard=(spliced(10), spliced(10)))
    for seed in seeds:  # one at a time, so that its zero clip is synthesized once
        one = replace(recipe, compare=(seed,))
        sweep = write_sweep(folder, variants, one, host="lm", seeds={"compare": seeds}, prompts=prompts)
    for unread in folder.glob("shelf-[!0]*/slider_zero.wav"):  # the floor gets no clip that scoring does not
        unread.unlink()
    return sweep


def measure(bench: Bench, usual: Path, tenfold: Path, runs: int = RUNS) -> None:
    costs = [(bench.floor(usual.parent), *bench.first("score", usual)) for _ in range(runs)]
    floor, seconds, megabytes = map(statistics.median, zip(*costs, strict=True))
    clips = len(list(usual.parent.rglob("*.wav")))
    report(f"floor: {clips} clips of 4 s on {SEEDS} seeds, median of {runs}", f"{floor:.2f} s")
    against("first scoring", seconds, floor, 2)
    report("first scoring's memory", f"{megabytes:.0f} MB", "1 GB", met=megabytes < 1000)
    longer, megabytes = bench.first("score", tenfold)
    report(
        "ten times the seeds", f"{longer:.1f} s, {longer / seconds:.1f} x", "12 x", met=longer <= 12 * seconds
    )
    report("ten times the seeds: memory", f"{megabytes:.0f} MB", "1 GB", met=megabytes < 1000)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as name:
        folder = Path(name)
        measure(
            Bench(folder), write_seeds(folder / "usual", SEEDS), write_seeds(folder / "tenfold", 10 * SEEDS)
        )


if __name__ == "__main__":
    main()
