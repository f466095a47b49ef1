"""Many listeners at once on `earwitness serve` and SQLite. Each run ends with `kill -9`, under the load.

Listeners arrive at 40 a second, and are measured from one trial's time after the last has come.
"""

import argparse
import asyncio
import os
import resource
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import yaml

from benchmarks.crowd import TRIAL_SECONDS, Log, listener
from benchmarks.served_study import personal_links, report, scored_batch
from earwitness.home import DATABASE_FILE
from tests.support.processes import Installation

ARRIVALS_A_SECOND = 40
WARM_UP_SECONDS = 10  # for the server's start-up work, and its worker's
COPIES = 40  # of the six candidates: 6,500 clips
STORED = """
    SELECT '/listen/' || token || '/', listen_presentation.position FROM listen_presentation
    JOIN listen_session ON listen_session.id = session_id
    JOIN listen_listener ON listen_listener.id = listener_id
"""


async def crowd(site: Installation, homes: list[str], seconds: float, sweep: Path | None) -> None:
    log = Log()
    delays = np.arange(len(homes)) / ARRIVALS_A_SECOND
    tasks = [asyncio.create_task(listener(site.port, *each, log)) for each in zip(homes, delays, strict=True)]
    await asyncio.sleep(delays[-1] + TRIAL_SECONDS)
    began, bytes_before = time.monotonic(), log.audio_bytes
    log.answer_seconds.clear()
    scorer = site.start("score", sweep, "--json", stdout=subprocess.DEVNULL) if sweep else None
    while (elapsed := time.monotonic() - began) < seconds and not (scorer and scorer.poll() is not None):
        await asyncio.sleep(0.1)
    if scorer and scorer.poll():
        raise SystemExit("The scorer failed.")
    failed = len(log.errors)
    site.kill()
    await asyncio.sleep(0.2)  # replies that were already on their way count as acknowledged
    for task in tasks:
        task.cancel()

    case = f"{len(homes):,} listeners{', beside a large score' if sweep else ''}"
    if not log.answer_seconds:
        print(f"{case}: no answer came back in {elapsed:.0f} s")
        return
    median, tail, worst = 1000 * np.percentile(log.answer_seconds, [50, 95, 100])
    rate = (log.audio_bytes - bytes_before) / elapsed / 1e6
    print(f"{case}: {len(log.answer_seconds):,} answers in {elapsed:.0f} s, with {rate:.0f} MB/s of audio")
    report(
        "  answer: median, p95, worst", f"{median:.0f}, {tail:.0f}, {worst:.0f} ms", "100 ms", met=tail <= 100
    )
    report(
        "  failed requests, and waits for audio", f"{failed}, {log.stalls}", "0", met=not failed + log.stalls
    )
    with closing(sqlite3.connect(site.home / DATABASE_FILE)) as database:
        lost = len(log.acknowledged - set(database.execute(STORED)))
    report(
        "  acknowledged answers lost to kill -9", f"{lost} of {len(log.acknowledged):,}", "0", met=not lost
    )


def enlarged(sweep: Path) -> Path:
    """The sweep with each candidate many times over. Each copy differs in its last sample, so is measured."""
    document = yaml.safe_load(sweep.read_text())
    for name in [variant["name"] for variant in document["variants"]]:
        for copy in range(1, COPIES + 1):
            document["variants"].append({"name": f"copy{copy}-{name}"})
            for ladder in sweep.parent.glob(f"{name}-seed*"):
                folder = shutil.copytree(ladder, ladder.with_name(f"copy{copy}-{ladder.name}"))
                for clip in set(folder.glob("*.wav")) - {folder / "slider_zero.wav"}:
                    with clip.open("r+b") as file:
                        file.seek(-2, os.SEEK_END)
                        file.write(copy.to_bytes(2, "little"))
    sweep.write_text(yaml.safe_dump(document))
    os.sync()
    return sweep


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--listeners", type=int, nargs="*", default=[500, 2000], metavar="N")
    parser.add_argument(
        "--beside-scoring", type=int, default=500, metavar="N", help="listeners; 0 leaves it out"
    )
    parser.add_argument("--seconds", type=float, default=30, help="to measure each run for")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with scored_batch() as (site, batch, sweep):

        def run(count: int, scored: Path | None = None) -> None:
            site.serve()
            homes = personal_links(site, batch, count)
            time.sleep(WARM_UP_SECONDS)
            asyncio.run(crowd(site, homes, options.seconds, scored))

        for count in options.listeners:
            run(count)
        if options.beside_scoring:
            run(options.beside_scoring, enlarged(sweep))


if __name__ == "__main__":
    main()
