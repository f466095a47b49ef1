"""`earwitness repool` on a panel of the usual size, beside plain NumPy. Each time is a whole process's."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from scoring.synth.panels import USUAL, Model, Size, critical_frames, write_panel

EARWITNESS = Path(sys.executable).with_name("earwitness")
MODELS = {f"model-{n}": Model(6 + n / 10, 4.5 + n / 10) for n in range(5)}

# Each pair on its own, on the critical pool and then on the complement. It is handed the critical frames,
# and skips the checks, the episode intervals and the storing. A draw at a time is plain NumPy's fastest way.
PLAIN = """
import itertools, json, sys, time
import numpy as np

folder, names = sys.argv[1], sys.argv[2:]
critical, errors = np.load(f"{folder}/critical.npy"), []
for name in names:
    dump = np.load(f"{folder}/{name}.npz")
    counted = dump["valid"] & dump["core"][:, None]
    steps = np.abs(dump[f"pred:{name}"].astype(np.float64) - dump["truth"]).mean(axis=2)
    errors.append((steps * counted).sum(axis=1) / np.maximum(counted.sum(axis=1), 1))
intervals, seconds = [], []
for pool in critical, ~critical:
    start = time.perf_counter()
    for a, b in itertools.combinations(errors, 2):
        delta, random = (b - a)[pool & counted.any(axis=1)], np.random.default_rng(0)
        means = [delta[random.integers(0, len(delta), len(delta))].mean() for _ in range(10_000)]
        intervals.append(np.percentile(means, [2.5, 97.5]).tolist())
    seconds.append(time.perf_counter() - start)
print(json.dumps({"intervals": intervals, "complement_seconds": seconds[1]}))
"""

WITH_DRAWS = """
import sys
from pathlib import Path
from scoring.repool.dumps import DumpScreen
from scoring.repool.engine import evaluate
from scoring.repool.registration import Thresholds

evaluate(DumpScreen(Path(sys.argv[1])).panel(), Thresholds(draws=int(sys.argv[2])))
"""

# A child's peak memory starts from its parent's, so a small process starts the one that is measured.
LAUNCHER = """
import resource, subprocess, sys, time

start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str


def run(*command: object) -> Run:
    launch = [sys.executable, "-c", LAUNCHER, *map(str, command)]
    *output, last = subprocess.run(launch, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    seconds, cpu_seconds, peak = map(float, last.split())
    return Run(
        seconds, cpu_seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024), "\n".join(output)
    )


def repool(folder: Path) -> Run:
    return run(EARWITNESS, "repool", folder / "screen.yaml", "--json")


def against_plain_numpy(folder: Path) -> None:
    with np.load(folder / "model-0.npz") as dump:
        np.save(folder / "critical.npy", critical_frames(dump["frame_index"], USUAL.steps))
    # On both sides of the plain run, so that a machine that slows down slows both alike.
    ours = [repool(folder), repool(folder)]
    plain = run(sys.executable, "-c", PLAIN, folder, *MODELS)
    ours += [repool(folder), repool(folder)]

    result, reference = json.loads(ours[0].output), json.loads(plain.output)
    intervals = [pair[key] for key in ("ci", "complement_ci") for pair in result["pairs"]]
    np.testing.assert_allclose(intervals, reference["intervals"], atol=1e-9)
    seconds = statistics.median(each.seconds for each in ours)
    critical_only = plain.seconds - reference["complement_seconds"]
    print(f"{result['critical_frames']:,} critical frames, {len(result['pairs'])} pairs; the intervals agree")
    print(f"earwitness {seconds:.2f} s, plain NumPy {plain.seconds:.2f} s")
    print(f"  ratio {seconds / plain.seconds:.3f} (target: at most 0.2)")
    print(f"  {seconds / critical_only:.3f} if NumPy alone skips the complement")
    print(
        f"  {statistics.median(each.cpu_seconds for each in ours) / plain.cpu_seconds:.3f} in processor time"
    )
    print(f"peak memory {max(each.megabytes for each in ours):.0f} MB (target: under 600)")


def memory_by_draws(folder: Path) -> None:
    for draws in 1_000, 10_000, 100_000:
        peak = run(sys.executable, "-c", WITH_DRAWS, folder / "screen.yaml", draws).megabytes
        print(f"  {peak:.0f} MB at {draws:,} draws, from Python (target: no growth)")


def write(folder: Path, size: Size) -> Path:
    return write_panel(folder, MODELS, size).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--large", action="store_true", help="also ten times the frames, which takes 4 GB of disk"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"EARWITNESS_HOME": f"{scratch}/home", "DATABASE_URL": ""}
        run(EARWITNESS, "migrate")
        usual = write(Path(scratch, "usual"), USUAL)
        against_plain_numpy(usual)
        memory_by_draws(usual)
        if options.large:
            large = repool(write(Path(scratch, "large"), replace(USUAL, frames=10 * USUAL.frames)))
            ratio = large.seconds / repool(usual).seconds
            print(f"ten times the frames: {ratio:.1f} times as long, {large.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
