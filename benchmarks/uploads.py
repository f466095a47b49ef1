"""Sending a sweep to a server on loopback, beside scoring it in place. Needs 6 GB of temporary disk."""

import os
import shutil
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

from benchmarks.scoring import USUAL, shelves, with_one_more
from benchmarks.served_study import report
from scoring.synth.sweeps import Recipe, write_sweep
from tests.support.processes import Installation

CANDIDATES = 6


@contextmanager
def server(folder: Path, other: Path) -> Iterator[Installation]:
    """In use, but it has not seen the sweep."""
    site = Installation(folder / "home", DATABASE_URL="", EARWITNESS_CLIPS="", EARWITNESS_PUBLIC_URL="")
    site.run("researcher", "add", "benchmark")
    site.variables["EARWITNESS_TOKEN"] = site.run("token", "add", "benchmark").stdout.strip()
    try:
        site.serve()
        site.run("push", other, "--to", site.url)
        yield site
    finally:
        site.kill()
        shutil.rmtree(site.home)


def timed(name: str, action: Callable[..., object], *arguments: object, beside: float = 0) -> float:
    """The CPU time is that of the client, the server and the worker together."""

    def cpu() -> float:
        own = psutil.Process()
        return sum(sum(each.cpu_times()[:4]) for each in (own, *own.children(recursive=True)))

    os.sync()  # so that it does not pay for writing what came before it
    used, start = cpu(), time.perf_counter()
    action(*arguments)
    seconds = time.perf_counter() - start
    ratio = f", {seconds / beside:.2f} times scoring in place" if beside else ""
    report(name, f"{seconds:.1f} s, {cpu() - used:.1f} s of CPU{ratio}")
    return seconds


def send_zip(site: Installation, archive: Path) -> None:
    headers = {"Authorization": f"Bearer {site.variables['EARWITNESS_TOKEN']}"}
    with (
        httpx.Client(base_url=f"{site.url}/api/", headers=headers, timeout=600) as api,
        archive.open("rb") as file,
    ):
        job = api.post("sweeps/zip", files={"zip": file}).json()["job"]
        while (state := api.get(f"jobs/{job}").json()["state"]) in ("waiting", "running"):
            time.sleep(0.2)
    if state != "done":
        raise SystemExit(f"The zip's job ended as {state}.")


def zipped(sweep: Path) -> Path:
    """Stored, not deflated: audio hardly shrinks."""
    archive = sweep.parent.with_suffix(".zip")
    with zipfile.ZipFile(archive, "w") as file:
        for path in sweep.parent.rglob("*"):
            file.write(path, path.relative_to(archive.parent))
    return archive


def measure(folder: Path, other: Path, candidates: int) -> None:
    sweep = write_sweep(folder / "sweep", shelves(candidates), USUAL, confirmable=["shelf-0"])
    archive, clips = zipped(sweep), len(list(sweep.parent.rglob("*.wav")))
    with server(folder, other) as site:
        size = f"{clips:,} clips, {archive.stat().st_size / 1e6:,.0f} MB"
        in_place = timed(f"score in place: {size}", site.run, "score", sweep)
    with server(folder, other) as site:
        timed("  zip", send_zip, site, archive, beside=in_place)
        archive.unlink()
    with server(folder, other) as site:
        push = (site.run, "push", "--to", site.url)
        timed("  first push", *push, sweep, beside=in_place)
        timed("  push with one new candidate", *push, with_one_more(sweep, 5.55))
        timed("  push to confirm", *push, sweep, "--confirm", 2, "shelf-0")
    shutil.rmtree(sweep.parent)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as name:
        folder = Path(name)
        other = write_sweep(folder / "other", shelves(1), Recipe(duration=1), concept={"name": "other"})
        for candidates in CANDIDATES, 10 * CANDIDATES:
            measure(folder, other, candidates)


if __name__ == "__main__":
    main()
