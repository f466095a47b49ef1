"""What one listener waits for, in real Chromium against `earwitness serve`. It takes about four minutes."""

import argparse

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.served_study import personal_links, report, scored_batch
from tests.support.browser import launch

LINE = {"offline": False, "latency": 20, "downloadThroughput": 20e6 / 8, "uploadThroughput": 5e6 / 8}
STARTS = 5
SAMPLE_MS = 4000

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


def open_page(browser: Browser, link: str, *, throttled: bool = False) -> Page:
    page = browser.new_context().new_page()
    page.add_init_script(STOPWATCH)
    if throttled:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", LINE)
    page.goto(link)
    return page


def start(page: Page, *, after_ms: int) -> float:
    """Milliseconds from Start, pressed this long after its screen shows, to the first trial's sound."""
    for button, delay in (("continue", 0), ("start", after_ms)):
        page.wait_for_selector(f"#{button}:focus")
        page.wait_for_timeout(delay)
        page.keyboard.press("Enter")
    page.wait_for_selector(".clip[data-state=playing]")
    return float(page.evaluate("waits.pop().sound"))


def page_weight(browser: Browser, link: str) -> None:
    page = open_page(browser, link)
    start(page, after_ms=0)
    sizes = page.evaluate("performance.getEntriesByType('resource').map((r) => [r.name, r.decodedBodySize])")
    code = sum(size for url, size in sizes if url.endswith((".js", ".css")))
    report("script and style, uncompressed", f"{code / 1000:.1f} kB", "60 kB", met=code <= 60_000)
    page.context.close()


def first_sound(browser: Browser, links: list[str], when: str, after_ms: int) -> None:
    waits = []
    for link in links:
        page = open_page(browser, link, throttled=True)
        waits.append(start(page, after_ms=after_ms))
        page.context.close()
    worst = max(waits)
    report(
        f"Start ({when}) to first sound, 20 Mbit/s, worst of {len(waits)}",
        f"{worst:.0f} ms",
        "1 s",
        met=worst <= 1000,
    )


def next_trial(browser: Browser, link: str, trials: int) -> None:
    page = open_page(browser, link)
    start(page, after_ms=0)
    for _ in range(1 + trials):
        page.wait_for_selector(".choice[aria-disabled=false]")
        page.keyboard.press("1")
        page.wait_for_selector(".clip[data-state=playing], #practised:focus")
        if page.locator("#practised").is_visible():
            page.keyboard.press("Enter")
    waits = page.evaluate("waits.slice(1)")
    for moment, target in (("ready", "100 ms"), ("sound", "")):
        median, tail = np.percentile([wait[moment] for wait in waits], [50, 95])
        measure = f"answer to next trial {moment}, median and p95 of {trials}"
        report(measure, f"{median:.0f} and {tail:.0f} ms", target, met=tail <= 100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--trials", type=int, default=20, choices=range(1, 70), metavar="N", help="answers to time"
    )
    trials = parser.parse_args().trials
    with scored_batch() as (site, batch, _), sync_playwright() as playwright:
        site.serve()
        links = [site.url + path for path in personal_links(site, batch, 2 + 2 * STARTS)]
        browser = launch(playwright)
        page_weight(browser, links.pop())
        first_sound(browser, links[:STARTS], "at once", 0)
        first_sound(browser, links[STARTS:-1], "after the sample", SAMPLE_MS)
        next_trial(browser, links[-1], trials)


if __name__ == "__main__":
    main()
