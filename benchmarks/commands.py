"""Every command as a whole process, on a small lab's data and on ten times as much."""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.served_study import report
from scoring.synth import sliders
from scoring.synth.sweeps import write_sweep
from tests.support.processes import Installation

CANDIDATES, PAIRS, ANSWERS = 6, 20, 3000
HELP_SECONDS, GROWTH = 0.5, 11


def write_inputs(folder: Path, size: int) -> Path:
    """A sweep, and beside it a pairs file, a file of answers and a metric."""
    count = CANDIDATES * size
    shelves = {f"shelf-{number}": sliders.honest(6 - 5 * number / count) for number in range(count)}
    sweep = write_sweep(folder, shelves, confirmable=["shelf-0"])
    clips = sorted(folder.glob("shelf-*-seed?/*_plus*.wav"))[: PAIRS * size]
    pairs = [f"c{n % 4},{clip},{clip.with_name('slider_zero.wav')}" for n, clip in enumerate(clips)]
    chance = random.Random(0)
    answers = [
        f"{n // 120},c{n % 8},{int(chance.random() < 0.55 + n % 8 / 20)}" for n in range(ANSWERS * size)
    ]
    files = {
        "pairs.csv": ["condition,a,b", *pairs],
        "answers.csv": ["listener,condition,correct", *answers],
        "metric.csv": ["run,value", *(f"c{n},{n}" for n in range(8))],
    }
    for name, lines in files.items():
        (folder / name).write_text("\n".join(lines))
    return sweep


def commands(site: Installation, sweep: Path) -> Iterator[tuple[str, Installation, list[object]]]:
    """In an order in which each finds what it needs."""
    folder = sweep.parent
    backup, unpacked = folder.parent / "backup.zip", Installation(folder.parent / "restored")
    unpacked.run("migrate")
    steps = {
        "onboard": ["onboard", folder],
        "plan": ["plan", sweep],
        "score": ["score", sweep],
        "score, unchanged": ["score", sweep],
        "confirm": ["confirm", 1, "shelf-0"],
        "concept show": ["concept", "show", "gloss"],
        "repool --batch": ["repool", "--batch", 1],
        "study": ["study", 1],
        "study --pairs": ["study", "--pairs", folder / "pairs.csv"],
        "promote": ["promote", 1],
        "import": ["import", folder / "answers.csv"],
        "verdicts": ["verdicts", 4],
        "compare": ["compare", 4, folder / "metric.csv"],
        "export scores": ["export", "scores", 1],
        "export answers": ["export", "answers", 4],
        "export report": ["export", "report", 1],
        "researcher add": ["researcher", "add", "benchmark"],
        "token add": ["token", "add", "benchmark"],
        "doctor": ["doctor"],
        "backup": ["backup", backup],
        "delete": ["delete", 1],
    }
    yield from ((name, site, arguments) for name, arguments in steps.items())
    yield "restore", unpacked, ["restore", backup]
    sweep.unlink()
    yield "init", site, ["init", folder]


def seconds(site: Installation, *arguments: object) -> float:
    start = time.perf_counter()
    site.run(*arguments)
    return time.perf_counter() - start


def time_all(size: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as folder:
        site = Installation(Path(folder, "home"))
        sweep = write_inputs(Path(folder, "sweep"), size)
        site.run("migrate")
        os.sync()  # or storing would wait for the renders to reach the disk
        return {name: seconds(where, *arguments) for name, where, arguments in commands(site, sweep)}


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as folder:
        site = Installation(folder)
        asking = seconds(site, "--help")
        report("--help", f"{asking:.2f} s", f"under {HELP_SECONDS} s", met=asking < HELP_SECONDS)
        report("making a data folder", f"{seconds(site, 'migrate'):.2f} s")
        report("selftest", f"{seconds(site, 'selftest'):.2f} s")
    small, large = time_all(1), time_all(10)
    for name in small:
        growth = large[name] / small[name]
        figure = f"{small[name]:.2f} s, {large[name]:.2f} s: {growth:.1f}x"
        report(name, figure, f"at most {GROWTH}x", met=growth <= GROWTH)


if __name__ == "__main__":
    main()
