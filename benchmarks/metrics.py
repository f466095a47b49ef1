"""Computing metrics against a plain loop over the same libraries, and ranking many metrics on many clips."""

import argparse
import itertools
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.served_study import report
from tests.support.processes import Installation

RATE, SECONDS, SYSTEMS = 24_000, 5, 10
SPEED_UP, RANKING_SECONDS = 1.7, 2
PLAIN_LOOP = """
import pathlib, sys, pesq, pystoi, soundfile, soxr, zimtohrli
for path in pathlib.Path(sys.argv[1]).glob("system-*/*.wav"):
    ours, rate = soundfile.read(path)
    theirs, _ = soundfile.read(path.parent.with_name("reference") / path.name)
    pesq.pesq(16000, soxr.resample(theirs, rate, 16000), soxr.resample(ours, rate, 16000), "wb")
    pystoi.stoi(theirs, ours, rate)
    zimtohrli.mos_from_signals(soxr.resample(theirs, rate, 48000), soxr.resample(ours, rate, 48000))
"""


def timed(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def write_table(path: Path, header: str, rows: Iterable[Iterable[object]]) -> Path:
    path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
    return path


def import_ratings(site: Installation, folder: Path, quality: np.ndarray, *options: object) -> int:
    """Four simulated listeners rate each clip, whose quality has the shape (systems, items)."""
    random, names = np.random.default_rng(0), ["reference", *(f"system-{n}" for n in range(SYSTEMS))]
    with_reference = np.vstack([np.full(quality.shape[1], 2), quality])
    rows = (
        (f"{item % 10}-{seat}", names[system], item, np.clip(round(3 + value + random.normal(0, 0.6)), 1, 5))
        for (system, item), value in np.ndenumerate(with_reference)
        for seat in range(4)
    )
    file = write_table(folder / "ratings.csv", "listener,system,item,rating", rows)
    return int(site.json("import", file, "--method", "mos", "--reference", "reference", *options)["study"])


def computing(site: Installation, folder: Path, items: int) -> None:
    random = np.random.default_rng(0)
    quality = random.normal(size=(SYSTEMS, items))
    moments = np.arange(SECONDS * RATE) / RATE
    phrasing = np.clip(0.5 + np.sin(2 * np.pi * moments), 0, 1)  # PESQ refuses a clip with no utterances
    for item in range(items):
        buzz = sum(np.sin(2 * np.pi * k * (100 + 3 * item + 2 * moments) * moments) / k for k in range(1, 40))
        clean = 0.15 * buzz * phrasing
        clips = {
            f"system-{n}": clean + random.normal(0, 0.005 / 2**value, len(clean))
            for n, value in enumerate(quality[:, item])
        }
        for name, samples in {"reference": clean, **clips}.items():
            (folder / name).mkdir(parents=True, exist_ok=True)
            soundfile.write(folder / name / f"{item}.wav", samples, RATE)
    study = import_ratings(site, folder.parent, quality, "--clips", folder)
    command = ("compare", study, "--compute", "pesq", "stoi", "zimtohrli")
    plain = timed(lambda: subprocess.run([sys.executable, "-c", PLAIN_LOOP, folder], check=True))
    first, second, ranking = (
        timed(lambda each=each: site.run(*each)) for each in (command, command, command[:2])
    )
    report(f"PESQ, STOI and Zimtohrli on {quality.size} clips, in a plain loop", f"{plain:.1f} s")
    speed = plain / first
    report(
        "the same by compare --compute",
        f"{first:.1f} s, {speed:.2f} x",
        f"{SPEED_UP} x",
        met=speed >= SPEED_UP,
    )
    extra = second - ranking
    report("a second run, less compare alone", f"{extra:.2f} s", "computing nothing", met=extra < first / 20)


def ranking(site: Installation, folder: Path, items: int) -> None:
    random = np.random.default_rng(1)
    quality = random.normal(0, 0.6, (SYSTEMS, 1)) + random.normal(0, 0.6, (SYSTEMS, items))
    study = import_ratings(site, folder, quality)
    rows = (
        (
            f"system-{system}",
            item,
            *np.round(quality[system, item] + random.normal(0, np.arange(4, 28) / 8), 5),
        )
        for system, item in itertools.product(range(SYSTEMS), range(items))
    )
    file = write_table(folder / "wide.csv", ",".join(["system,item", *(f"m{n}" for n in range(24))]), rows)
    reading = timed(lambda: site.run("compare", study, file))
    stored = timed(lambda: site.run("compare", study))
    for label, seconds in (("from a file", reading), ("that are stored", stored)):
        measure = f"compare, 24 metrics on {quality.size:,} clips {label}"
        report(measure, f"{seconds:.2f} s", f"{RANKING_SECONDS} s", met=seconds <= RANKING_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--computed", type=int, default=24, help="items to compute on, for each of 10 systems"
    )
    parser.add_argument("--ranked", type=int, default=500, help="items to rank on, for each of 10 systems")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as name:
        folder = Path(name)
        site = Installation(folder / "home")
        if options.computed:
            computing(site, folder / "clips", options.computed)
        if options.ranked:
            ranking(site, folder, options.ranked)


if __name__ == "__main__":
    main()
