"""Time and memory of scoring and surveys, storing included. Needs 7 GB of temporary disk."""

import argparse
import itertools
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
from scoring.contract.scorer import score_sweep
from scoring.synth import sliders
from scoring.synth.songs import song
from scoring.synth.sweeps import Recipe, write_sweep, write_variant
from tests.support.processes import EARWITNESS

CANDIDATES, RUNS = 17, 5
USUAL = Recipe()
SURVEY_SONGS, SURVEY_METHODS, SURVEY_SCALES, SURVEY_RATE = 5, 10, range(-3, 4), 48_000


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of all its processes together, at their peak


def cost(*command: object, home: Path | None = None, **variables: str) -> Cost:
    variables |= {"EARWITNESS_HOME": str(home), "EARWITNESS_CLIPS": "", "DATABASE_URL": ""}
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

    def first(self, *arguments: object) -> Cost:
        shutil.rmtree(self.home, ignore_errors=True)
        shutil.copytree(self.used, self.home)
        return self.again(*arguments)

    def again(self, *arguments: object) -> Cost:
        return cost(EARWITNESS, *arguments, "--json", home=self.home)

    def fresh(self, *arguments: object) -> Cost:
        """With no data folder, and nothing that numba has compiled."""
        with tempfile.TemporaryDirectory(dir=self.folder) as empty:
            return cost(EARWITNESS, *arguments, "--json", home=Path(empty, "home"), NUMBA_CACHE_DIR=empty)

    def floor(self, folder: Path) -> float:
        return cost(sys.executable, Path(__file__).with_name("floor.py"), folder).seconds


def against(name: str, seconds: float, floor: float, limit: float) -> None:
    report(
        name, f"{seconds:.2f} s, {seconds / floor:.2f} x floor", f"{limit} x", met=seconds <= limit * floor
    )


def shelves(count: int) -> dict[str, sliders.Slider]:
    return {f"shelf-{i}": sliders.honest(db) for i, db in enumerate(np.linspace(4, 7, count))}


def with_one_more(sweep: Path, decibels: float) -> Path:
    write_variant(sweep.parent, "newcomer", sliders.honest(decibels), USUAL)
    document = yaml.safe_load(sweep.read_text())
    document["variants"].append({"name": "newcomer"})
    larger = sweep.with_name("larger.yaml")
    larger.write_text(yaml.safe_dump(document))
    return larger


def in_a_training_loop(sweep: Path) -> float:
    """The seconds that `score_sweep` takes in a process that has scored all but one of the candidates."""
    start = time.perf_counter()
    score_sweep(sweep)
    return time.perf_counter() - start


def usual_sweep(bench: Bench) -> float:
    """Returns the seconds of a first scoring."""
    sweep = write_sweep(bench.folder / "usual", shelves(CANDIDATES), USUAL)
    clips = len(list(sweep.parent.rglob("*.wav")))
    score_sweep(sweep)
    runs = []
    for run in range(RUNS):
        fresh, first, floor = (
            bench.fresh("score", sweep),
            bench.first("score", sweep),
            bench.floor(sweep.parent),
        )
        larger = with_one_more(sweep, 5.55 + run / 100)
        runs.append(
            (floor, *first, fresh.seconds, in_a_training_loop(larger), bench.again("score", larger).seconds)
        )
        for ladder in sweep.parent.glob("newcomer-*"):
            shutil.rmtree(ladder)
    floor, seconds, megabytes, fresh_seconds, looped, more = map(statistics.median, zip(*runs, strict=True))
    report(f"floor: {clips} clips of {USUAL.duration:g} s, median of {RUNS}", f"{floor:.2f} s")
    against("first scoring", seconds, floor, 1.5)
    report("first scoring's memory", f"{megabytes:.0f} MB")
    longer = fresh_seconds - seconds
    report("first scoring on a fresh install", f"{longer:.2f} s longer", "3 s", met=longer <= 3)
    against("with one new candidate", more, floor, 0.7)
    against("score_sweep again in one process, with one new candidate", looped, floor, 0.2)
    shutil.rmtree(sweep.parent)
    return seconds


def write_survey(folder: Path) -> None:
    """As published demos are: mono MP3s of 10 s, with a zero clip in each method's folder."""
    for seed in range(SURVEY_SONGS):
        music = song(seed, 10, SURVEY_RATE).mean(axis=1)
        treble = np.diff(music, prepend=0)
        for method, scale in itertools.product(range(SURVEY_METHODS), SURVEY_SCALES):
            path = folder / f"song{seed}/method{method}/alpha_{scale}.mp3"
            path.parent.mkdir(parents=True, exist_ok=True)
            # The gain makes every file distinct, so that none is spared by being measured once.
            steered = (music + treble * scale * (method + 1) / 40) * (1 - method / 1000)
            soundfile.write(path, steered, SURVEY_RATE, bitrate_mode="CONSTANT", compression_level=0.85)


def survey(bench: Bench) -> None:
    folder, measures = bench.folder / "survey", ("spectrum", "timbre", "pace")
    write_survey(folder)
    command = ["survey", folder, "--pattern", "song{seed}/{variant}/alpha_{scale}.mp3", "--measure"]
    runs = [[bench.first(*command, measure) for measure in measures] for _ in range(RUNS)]
    floor = statistics.median(bench.floor(folder) for _ in range(RUNS))
    plain, *others = (statistics.median(cost.seconds for cost in each) for each in zip(*runs, strict=True))
    report(f"floor: {len(list(folder.rglob('*.mp3')))} MP3 clips of 10 s, median of {RUNS}", f"{floor:.2f} s")
    against("survey", plain, floor, 1.5)
    megabytes = max(cost.megabytes for run in runs for cost in run)
    report("survey's memory", f"{megabytes:.0f} MB", "500 MB", met=megabytes < 500)
    for measure, seconds in zip(measures[1:], others, strict=True):
        report(f"survey with {measure}", f"{seconds / plain - 1:+.0%}", "15%", met=seconds <= 1.15 * plain)
    shutil.rmtree(folder)


def tenfold(bench: Bench, name: str, count: int, recipe: Recipe, usual_seconds: float) -> None:
    sweep = write_sweep(bench.folder / "tenfold", shelves(count), recipe)
    seconds, megabytes = bench.first("score", sweep)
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
        survey(bench)
        if not quick:
            tenfold(bench, "ten times the clips", 176, USUAL, seconds)
            tenfold(
                bench, "clips ten times as long", CANDIDATES, Recipe(duration=40, long_duration=80), seconds
            )
            largest_clips(bench)


if __name__ == "__main__":
    main()
