"""Sending a sweep to a server on loopback, beside scoring it in place. Needs 6 GB of temporary disk."""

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
from tests.support.processes import Installation, wait_until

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


def seconds(action: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def send_zip(site: Installation, archive: Path) -> None:
    headers = {"Authorization": f"Bearer {site.variables['EARWITNESS_TOKEN']}"}
    with (
        httpx.Client(base_url=f"{site.url}/api/", headers=headers, timeout=600) as api,
        archive.open("rb") as file,
    ):
        job = api.post("sweeps/zip", files={"zip": file}).json()["job"]
        wait_until(lambda: api.get(f"jobs/{job}").json()["batch"], 600)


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
        local = seconds(site.run, "score", sweep)
    report(f"score in place: {clips:,} clips, {archive.stat().st_size / 1e6:,.0f} MB", f"{local:.1f} s")

    def beside_local(name: str, taken: float) -> None:
        report(f"  {name}", f"{taken:.1f} s, {taken / local:.1f} x")

    with server(folder, other) as site:
        beside_local("zip", seconds(send_zip, site, archive))
        archive.unlink()
        web = psutil.Process(site.processes[0].pid)
        memory = sum(each.memory_info().rss for each in (web, *web.children()))
        report("  server and worker afterwards", f"{memory / 1e6:.0f} MB")
    with server(folder, other) as site:
        push = ("push", "--to", site.url)
        beside_local("first push", seconds(site.run, *push, sweep))
        beside_local("push with one new candidate", seconds(site.run, *push, with_one_more(sweep)))
        beside_local("push to confirm", seconds(site.run, *push, sweep, "--confirm", 2, "shelf-0"))
    shutil.rmtree(sweep.parent)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as name:
        folder = Path(name)
        other = write_sweep(folder / "other", shelves(1), Recipe(duration=1), concept={"name": "other"})
        for candidates in CANDIDATES, 10 * CANDIDATES:
            measure(folder, other, candidates)


if __name__ == "__main__":
    main()
