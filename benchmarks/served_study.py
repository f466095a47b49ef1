"""The usual study (six candidates, 107 trials, 4 s stereo clips at 44.1 kHz) on a real `earwitness serve`."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scoring.synth import sliders
from scoring.synth.sweeps import write_sweep
from tests.support.processes import Installation


@contextmanager
def scored_batch() -> Iterator[tuple[Installation, int, Path]]:
    """An installation of its own, the batch in it, and that batch's sweep file."""
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as folder:
        site = Installation(
            Path(folder, "home"), DATABASE_URL="", EARWITNESS_PUBLIC_URL="", EARWITNESS_CLIPS=""
        )
        six = {f"shelf-{db}": sliders.honest(db) for db in range(3, 9)}
        sweep = write_sweep(Path(folder, "sweep"), six)
        try:
            yield site, site.json("score", sweep)["batch"], sweep
        finally:
            site.kill()


def personal_links(site: Installation, batch: int, count: int) -> list[str]:
    """The paths of that many listeners' links. One study makes at most 1,000."""
    sizes = [min(1000, count - made) for made in range(0, count, 1000)]
    studies = [site.json("study", batch, "--listeners", size, "--seed", 1) for size in sizes]
    return [link[link.index("/listen/") :] for study in studies for link in study["links"]]


def report(measure: str, figure: str, target: str = "", *, met: bool = True) -> None:
    verdict = f"{'meets' if met else 'MISSES'} {target}" if target else ""
    print(f"{measure:<62}{figure:>24}  {verdict}", flush=True)
