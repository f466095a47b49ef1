"""What one listener waits for, in real Chromium against `earwitness serve`. It takes about six minutes."""

import argparse
import sqlite3
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import urljoin

import httpx
import numpy as np
import soundfile
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.served_study import personal_links, report, scored_batch
from earwitness.home import DATABASE_FILE
from tests.support.browser import launch
from tests.support.processes import Installation

SAMPLE_MS = 4000
WAV_BYTES = 4 * 44100 * 2 * 3  # one of the usual study's clips, as 24-bit WAV

# From each key press until a trial is drawn with its first clip scheduled, and until that is due to sound.
STOPWATCH = """
window.waits = [];
let pressed = null;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
  if (pressed !== null && !document.getElementById("trial").hidden) {
    const ready = performance.now() - pressed;
    waits.push({ ready, sound: ready + 1000 * (when - this.context.currentTime) });
    pressed = null;
  }
  start.call(this, when, offset);
};
"""
# Counts the times that a trial has stood still, for longer than a blink, until a clip had arrived.
STALLS = """
window.stalls = 0;
let before = null;
setInterval(() => {
  const loading = document.querySelector(".clip[data-state=loading]");
  stalls += Boolean(loading && loading === before);
  before = loading;
}, 50);
"""


def open_page(browser: Browser, link: str, megabits: float | None = None) -> Page:
    page = browser.new_context(viewport={"width": 1280, "height": 900}).new_page()
    page.add_init_script(STOPWATCH + STALLS)
    if megabits:
        line = {"downloadThroughput": megabits * 1e6 / 8, "uploadThroughput": megabits * 1e6 / 32}
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, "latency": 20, **line})
    page.goto(link)
    return page


def start(page: Page, *, after_ms: int) -> float:
    """Milliseconds from Start, pressed this long after its screen shows, to the first trial's sound."""
    for button, delay in (("continue", 0), ("start", after_ms)):
        page.wait_for_selector(f"#{button}:focus")
        page.wait_for_timeout(delay)
        page.keyboard.press("Enter")
    page.wait_for_selector("#trial [data-state=playing]")
    return float(page.evaluate("waits.pop().sound"))


def page_weight(browser: Browser, link: str) -> None:
    page = open_page(browser, link)
    start(page, after_ms=0)
    sizes = page.evaluate("performance.getEntriesByType('resource').map((r) => [r.name, r.decodedBodySize])")
    code = sum(size for url, size in sizes if url.endswith((".js", ".css")))
    report("script and style, uncompressed", f"{code / 1000:.1f} kB", "60 kB", met=code <= 60_000)
    page.context.close()


def download(site: Installation, link: str) -> None:
    """A whole session's audio. Its clock is set back before each answer, to save 20 minutes."""
    sizes = []
    database = sqlite3.connect(site.home / DATABASE_FILE)
    with httpx.Client(trust_env=False) as client, closing(database):
        state = client.post(f"{link}start").json()
        while trial := state["trial"]:
            sizes += [len(client.get(urljoin(link, clip["url"])).content) for clip in trial["clips"]]
            with database:
                database.execute("UPDATE listen_session SET advanced = '2000-01-01 00:00:00'")
            answer = {"attempt": 1, "step": trial["step"], "choice": 0, "response_ms": 1}
            state = client.post(f"{link}answer", json=answer | {"plays": [1] * len(trial["clips"])}).json()
    share = np.mean(sizes) / WAV_BYTES
    figure = f"{sum(sizes) / 1e6:.0f} MB, {share:.0%}"
    report("the usual study's audio, and its share of 24-bit WAV", figure, "40%", met=share <= 0.4)


def first_sound(browser: Browser, links: list[str], case: str, *, after_ms: int = 0, target_ms: int) -> None:
    waits = []
    for link in links:
        page = open_page(browser, link, 20)
        waits.append(start(page, after_ms=after_ms))
        page.context.close()
    measure = f"{case} to first sound, 20 Mbit/s, worst of {len(waits)}"
    report(measure, f"{max(waits):.0f} ms", f"{target_ms} ms", met=max(waits) <= target_ms)


def next_trial(browser: Browser, link: str, trials: int) -> None:
    """On a slow line, for a listener who answers the moment that they may."""
    page = open_page(browser, link, 1)
    start(page, after_ms=SAMPLE_MS)
    for number in range(1 + trials):
        page.wait_for_selector(".choice[aria-disabled=false]")
        if number == 0:
            page.evaluate("stalls = 0")
        page.keyboard.press("1")
        page.wait_for_selector(".clip[data-state=playing], #practised:focus")
        if page.locator("#practised").is_visible():
            page.keyboard.press("Enter")
    waits, stalls = page.evaluate("[waits.slice(1), stalls]")
    report(f"waits for a clip in {trials} trials, 1 Mbit/s", str(stalls), "0", met=not stalls)
    for moment, target in (("ready", "100 ms"), ("sound", "")):
        median, tail = np.percentile([wait[moment] for wait in waits], [50, 95])
        measure = f"answer to next trial {moment}, 1 Mbit/s, median and p95"
        report(measure, f"{median:.0f} and {tail:.0f} ms", target, met=tail <= 100)
    page.context.close()


def switches(browser: Browser, link: str) -> None:
    page = open_page(browser, link)
    start(page, after_ms=0)
    page.wait_for_selector(".lane:last-child[data-state=ready]")
    for key in islice(cycle("123456789r"), 100):
        page.keyboard.press(key)
        page.wait_for_timeout(130)
    median, tail = np.percentile([wait["sound"] for wait in page.evaluate("waits")], [50, 95])
    measure = "MUSHRA: key press to the other clip, median and p95 of 100"
    report(measure, f"{median:.1f} and {tail:.1f} ms", "20 ms", met=tail <= 20)
    page.context.close()


def mushra_links(site: Installation, sweep: Path, count: int) -> list[str]:
    """Nine systems, the anchors and the open reference make trials of 12 clips, each of 10 s."""
    clips = cycle(sorted(sweep.parent.rglob("*.wav")))
    systems = sweep.parent.with_name("systems")
    for system in range(9):
        (folder := systems / f"system{system}").mkdir(parents=True)
        for item in range(4):
            samples = np.concatenate([soundfile.read(path)[0] for path in islice(clips, 3)])
            soundfile.write(folder / f"item{item}.wav", samples[: 10 * 44100], 44100)
    options = ("--method", "mushra", "--reference", "system0", "--listeners", count)
    study = site.json("study", "--systems", systems, *options)
    return [site.url + link[link.index("/listen/") :] for link in study["links"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--trials", type=int, default=20, choices=range(1, 70), metavar="N", help="answers to time"
    )
    parser.add_argument("--starts", type=int, default=5, metavar="N", help="of each kind, to time")
    options = parser.parse_args()
    starts = options.starts
    with scored_batch() as (site, batch, sweep), sync_playwright() as playwright:
        site.serve()
        links = [site.url + path for path in personal_links(site, batch, 3 + 2 * starts)]
        browser = launch(playwright)
        first_sound(browser, links[:starts], "Start (at once)", target_ms=350)
        first_sound(browser, links[starts:-3], "Start (after the sample)", after_ms=SAMPLE_MS, target_ms=350)
        page_weight(browser, links.pop())
        next_trial(browser, links.pop(), options.trials)
        download(site, links.pop())
        links = mushra_links(site, sweep, starts + 1)
        first_sound(browser, links[:-1], "MUSHRA: Start (at once)", target_ms=1000)
        switches(browser, links[-1])


if __name__ == "__main__":
    main()
