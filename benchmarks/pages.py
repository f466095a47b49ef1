"""Time every researcher's page, chart, download and API GET on a real server, and count their queries.

The addresses come from the site's own URL patterns, so a new page is timed too. The server keeps a batch's
charts once it has drawn them, so for those only the first figure includes the drawing. It also keeps
a study's counted answers, so the first figure of a results page includes reading them. A download of
answers is streamed, and is timed to its first byte.
"""

import argparse
import json
import os
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import django
import httpx
lazy from django.contrib.auth.models import User
lazy from django.db import connection
lazy from django.test import Client
lazy from django.test.utils import CaptureQueriesContext
lazy from django.urls import get_resolver

from tests.support.processes import Installation
lazy from benchmarks import filling
lazy from earwitness.accounts import tokens
lazy from earwitness.workbench.batches import charts
lazy from earwitness.workbench.batches.downloads import BATCH_EXPORTS
lazy from earwitness.workbench.ears.downloads import STUDY_EXPORTS
lazy from listen.models import Presentation
lazy from listen.results import responses
lazy from scoring.models import Batch

BATCHES, ANSWERS = 200, 100_000
TARGET_MS = 300
REPEATS = 3
OF_SYSTEMS = [
    "ears/",
    "ears/systems.svg",
    "export/verdicts.html",
    "export/differences.csv",
    "export/answers.csv",
]
# Listeners' addresses, the API's "not found", and a file that only a survey has.
NOT_TIMED = re.compile(r"listen/|join/|api/($|<)|.*sweep\.yaml")


def routes(patterns, prefix: str = "") -> Iterator[str]:
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        elif not NOT_TIMED.match(route := prefix + str(each.pattern)):
            yield route


def addresses(lab) -> list[str]:
    """Each route, with the heaviest rows that it can show."""
    best = lab.usual.candidates.get(name="shelf-0")
    zero, end = (best.renders.get(kind="ladder", seed=1, scale=scale).clip_id for scale in (0, 1))
    numbers = {
        "batches": [lab.usual.pk, lab.wide.pk],
        "candidates": [best.pk],
        "clips": [end],
        "concepts": [lab.usual.concept_id],
        "minus": [zero],
        "sentinels": [lab.wide.sentinels.get().study_id],
        "studies": [lab.crowd.pk],
        "batches/charts": ["null", "pairing"],
        "batches/export": list(BATCH_EXPORTS),
        "candidates/charts": ["along", "level", "song"],
        "concepts/charts": ["scores", "margins"],
        "studies/export": [name for name in STUDY_EXPORTS if name != "differences.csv"],
    }

    def filled(route: str) -> list[str]:
        """A parameter's values go by the word before it, and any other row is the first of its kind."""
        if not (slot := re.search(r"([\w-]+)/(<[^>]+>)", route)):
            return [f"/{route}"]
        values = numbers.get(f"{route.split('/')[0]}/{slot[1]}") or numbers.get(slot[1], [1])
        return [each for value in values for each in filled(route.replace(slot[2], str(value), 1))]

    others = [
        f"/batches/{Batch.objects.latest('pk').pk}/export/report.html",  # with no chart drawn yet
        f"/batches/{lab.wide.pk}/?status=vetoed&page=2",
        f"/studies/new/?batch={lab.wide.pk}",
        f"/studies/{lab.crowd.pk}/metrics/",
        f"/studies/{lab.crowd.pk}/metrics/chart.svg?metric=along",
        f"/api/batches/{lab.wide.pk}?rungs=true",
        *(f"/studies/{lab.rated.pk}/{page}" for page in OF_SYSTEMS),
    ]
    found = [each for route in routes(get_resolver().url_patterns) for each in filled(route)]
    return [url for url in found if not url.endswith("systems.svg")] + others


def credentials() -> dict[str, str]:
    """Headers that are a researcher's login for the pages, and a token for the API."""
    user, _ = User.objects.get_or_create(username="benchmark")
    user.tokens.all().delete()
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    secret = tokens.create(user, "benchmark")
    return {"Cookie": f"sessionid={client.cookies['sessionid'].value}", "Authorization": f"Bearer {secret}"}


def count_queries(urls: list[str]) -> dict[str, int]:
    """In this process. Addresses that take only POST are left out."""
    charts.batch_svg.cache_clear()  # or a second count would skip their queries
    charts.candidate_svg.cache_clear()
    responses.read.cache_clear()
    client, counts = Client(headers=credentials() | {"Host": "localhost"}), {}
    client.get("/api/token")  # a token's first use is recorded, with one more query
    for url in urls:
        with CaptureQueriesContext(connection) as queries:
            response = client.get(url)
            response.getvalue()
        if response.status_code != 405:
            counts[url] = len(queries)
    return counts


def time_requests(site: Installation, urls: list[str]) -> dict[str, tuple[float, float, int]]:
    """Milliseconds on a server that has just started, the median of later ones, and the status."""
    with httpx.Client(base_url=site.url, headers=credentials(), timeout=300, trust_env=False) as client:

        def fetch(url: str) -> tuple[float, int]:
            """A download that is streamed is timed to its first byte."""
            started = time.perf_counter()
            with client.stream("GET", url) as response:
                arrivals = [time.perf_counter() for _ in response.iter_raw()] or [time.perf_counter()]
            arrived = arrivals[0 if "/export/answers." in url else -1]
            return 1000 * (arrived - started), response.status_code

        started = time.perf_counter()
        site.serve()
        fetch("/static/icon.svg")
        print(f"The server gave its first file {time.perf_counter() - started:.1f} s after it was started.")
        first = {url: fetch(url) for url in urls}
        # In rounds, so that a busy moment on the machine cannot spoil every timing of one address.
        rounds = [{url: fetch(url)[0] for url in urls} for _ in range(REPEATS)]
        later = {url: statistics.median(each[url] for each in rounds) for url in urls}
    return {url: (first[url][0], later[url], first[url][1]) for url in urls}


def fill(folder: Path, factor: int) -> dict[str, int]:
    """Returns each address's queries from when there were two batches and a few hundred answers."""
    noted = folder / "queries.json"
    if not noted.exists():
        lab = filling.found(folder / "renders")
        counts = count_queries(addresses(lab))
        filling.grow(lab, batches=factor * BATCHES, answers=factor * ANSWERS)
        noted.write_text(json.dumps(counts))
    return json.loads(noted.read_text())


def measure(folder: Path, factor: int, only: str) -> None:
    settings = {"DATABASE_URL": "", "EARWITNESS_PUBLIC_URL": "", "EARWITNESS_CLIPS": ""}
    site = Installation(folder / "home", EARWITNESS_WEBHOOK_URL="", **settings)
    site.run("migrate")
    os.environ |= site.variables | {"DJANGO_SETTINGS_MODULE": "earwitness.settings"}
    django.setup()
    before = fill(folder, factor)
    after = count_queries([url for url in addresses(filling.Lab.stored()) if re.search(only, url)])
    try:
        timings = time_requests(site, list(after))
    finally:
        site.kill()
    answers = Presentation.objects.count()
    print(f"{Batch.objects.count():,} batches, {answers:,} answers. Target: {TARGET_MS} ms.")
    print(f"{'':<52}{'first ms':>9}{'later ms':>9}   queries, nearly empty and full")
    for url, (first, later, status) in timings.items():
        faults = {
            "SLOW": later > TARGET_MS,
            "slow at first": later <= TARGET_MS < first,
            "MORE QUERIES": after[url] > before.get(url, after[url]),
            f"STATUS {status}": status >= 400,
        }
        name = re.sub("[0-9a-f]{64}", "HASH", url)
        marks = ", ".join(fault for fault, applies in faults.items() if applies)
        print(f"{name:<52}{first:>9.0f}{later:>9.0f}{before.get(url, ''):>6}{after[url]:>4}  {marks}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="ten times the batches and answers")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="fill this once, and use it on later runs"
    )
    parser.add_argument("--only", default="", metavar="REGEX", help="time just these addresses")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="earwitness-benchmark-") as scratch:
        measure(options.keep or Path(scratch), 10 if options.large else 1, options.only)


if __name__ == "__main__":
    main()
