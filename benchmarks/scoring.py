"""Time and memory of whole scoring processes, storing included. Needs 7 GB of temporary disk."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
import soundfile
import yaml

from benchmarks.served_study import report
from scoring.synth import sliders
from scoring.synth.songs import song
from scoring.synth.sweeps import Recipe, write_sweep, write_variant
from tests.support.processes import EARWITNESS

CANDIDATES, RUNS = 17, 5
USUAL = Recipe()


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of all its processes together, at their peak


def cost(*command: object, home: Path | None = None) -> Cost:
    variables = {"EARWITNESS_HOME": str(home), "EARWITNESS_CLIPS": "", "DATABASE_URL": ""}
    os.sync()  # so that it does not pay for writing what came before it
    finished, resident = threading.Event(), [0]
    start = time.perf_counter()
    process = psutil.Popen(list(map(str, command)), env=os.environ | variables, stdout=subprocess.DEVNULL)

    def watch() -> None:
        while not finished.wait(0.25):
            with suppress(psutil.Error):
                resident.append(sum(each.memory_info().rss for each in (process, *process.children())))

    threading.Thread(target=watch).start()
    status = os.waitpid(process.pid, 0)[1]
    seconds = time.perf_counter() - start
    finished.set()
    if status:
        sys.exit(f"{command} failed.")
    return Cost(seconds, max(resident) / 1e6)


class Bench:
    """Each scoring starts from a data folder that is in use, but has not seen the sweep."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.home, self.used = folder, folder / "home", folder / "used"
        other = write_sweep(folder / "other", shelves(1), Recipe(duration=1), concept={"name": "other"})
        cost(EARWITNESS, "score", other, home=self.used)

    def first(self, sweep: Path) -> Cost:
        shutil.rmtree(self.home, ignore_errors=True)
        shutil.copytree(self.used, self.home)
        return self.again(sweep)

    def again(self, sweep: Path) -> Cost:
        return cost(EARWITNESS, "score", sweep, "--json", home=self.home)

    def floor(self, sweep: Path) -> float:
        return cost(sys.executable, Path(__file__).with_name("floor.py"), sweep.parent).seconds


def shelves(count: int) -> dict[str, sliders.Slider]:
    return {f"shelf-{i}": sliders.honest(db) for i, db in enumerate(np.linspace(4, 7, count))}


def with_one_more(sweep: Path) -> Path:
    write_variant(sweep.parent, "newcomer", sliders.honest(5.55), USUAL)
    document = yaml.safe_load(sweep.read_text())
    document["variants"].append({"name": "newcomer"})
    larger = sweep.with_name("larger.yaml")
    larger.write_text(yaml.safe_dump(document))
    return larger


def usual_sweep(bench: Bench) -> float:
    """Returns the seconds of a first scoring."""
    sweep = write_sweep(bench.folder / "usual", shelves(CANDIDATES), USUAL)
    clips = len(list(sweep.parent.rglob("*.wav")))
    runs = []
    for _ in range(RUNS):
        first, floor = bench.first(sweep), bench.floor(sweep)
        runs.append((floor, first.seconds, first.megabytes, bench.again(with_one_more(sweep)).seconds))
        for ladder in sweep.parent.glob("newcomer-*"):
            shutil.rmtree(ladder)
    floor, seconds, megabytes, more = map(statistics.median, zip(*runs, strict=True))
    report(f"floor: {clips} clips of {USUAL.duration:g} s, median of {RUNS}", f"{floor:.2f} s")
    for name, taken, limit in (("first scoring", seconds, 1.65), ("with one new candidate", more, 0.7)):
        report(name, f"{taken:.2f} s, {taken / floor:.2f} x floor", f"{limit} x", met=taken <= limit * floor)
    report("first scoring's memory", f"{megabytes:.0f} MB")
    shutil.rmtree(sweep.parent)
    return seconds


def tenfold(bench: Bench, name: str, count: int, recipe: Recipe, usual_seconds: float) -> None:
    sweep = write_sweep(bench.folder / "tenfold", shelves(count), recipe)
    seconds, megabytes = bench.first(sweep)
    ratio = seconds / usual_seconds
    report(name, f"{seconds:.1f} s, {ratio:.1f} x", "11 x", met=ratio <= 11)
    report(f"{name}: memory", f"{megabytes:.0f} MB", "1 GB", met=megabytes < 1000)
    shutil.rmtree(sweep.parent)


def largest_clips(bench: Bench) -> None:
    """One onboard ladder for each pole, so that two workers each hold a clip and its zero clip."""
    music = song(1, 10, 192_000)
    for pole, gain in (("pos", 0.9), ("neg", 0.8)):
        ladder = bench.folder / "largest" / f"{pole}-seed1"
        ladder.mkdir(parents=True)
        for name, audio in (("blend_zero.wav", music), ("blend_plus1.wav", music * gain)):
            with soundfile.SoundFile(ladder / name, "w", 192_000, 2, "FLOAT") as file:
                for _ in range(60):
                    file.write(audio)
    seconds, megabytes = cost(EARWITNESS, "onboard", bench.folder / "largest", home=bench.used)
    figure = f"{seconds:.1f} s, {megabytes:.0f} MB"
    report("four 10-minute clips at 192 kHz, 922 MB each", figure, "1 GB", met=megabytes < 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the large sweeps")
    quick = parser.parse_args().quick
    seconds = statistics.median(cost(EARWITNESS, "--help").seconds for _ in range(RUNS))
    report("earwitness --help", f"{seconds:.2f} s", "0.5 s", met=seconds < 0.5)
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as folder:
        bench = Bench(Path(folder))
        seconds = usual_sweep(bench)
        if not quick:
            tenfold(bench, "ten times the clips", 176, USUAL, seconds)
            tenfold(
                bench, "clips ten times as long", CANDIDATES, Recipe(duration=40, long_duration=80), seconds
            )
            largest_clips(bench)


if __name__ == "__main__":
    main()
