"""Driving the listener's page as a listener does, by keyboard."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from listen.models import Stimulus
from tests.support.listening import path_of

PATIENCE_MS = 30_000

# Notes each audio context, and each buffer that the page plays, with how loud and how bright it is.
EARS = """
window.contexts = [];
window.played = [];
window.AudioContext = class extends AudioContext {
  constructor(options) { super(options); contexts.push(this); }
};
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (target) {
  this.isEnvelope = target instanceof AudioParam;
  return connect.call(this, target);
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
  const samples = this.buffer.getChannelData(0);
  const energy = (part) => samples.reduce((sum, sample, i) => sum + (i ? part(sample, i) ** 2 : 0), 0);
  const [all, treble] = [energy((sample) => sample), energy((sample, i) => sample - samples[i - 1])];
  const rms = Math.sqrt(all / samples.length);
  const [seconds, loop] = [this.buffer.duration, [this.loopStart, this.loopEnd]];
  const earsDiffer = this.buffer.getChannelData(this.buffer.numberOfChannels - 1)[99] !== samples[99];
  if (!this.isEnvelope) played.push({ offset, seconds, loop, rms, brightness: treble / all, earsDiffer });
  if (window.hurried && !this.loop) start.call(this, 0, offset, 0.01);
  else start.call(this, when, offset);
};
"""


def check_access(page):
    """Every rule of axe on a light desktop, and those that could then differ on a dark phone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme, width, rules in (("light", 1280, None), ("dark", 360, ["color-contrast", "target-size"])):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 720})
        options = {"resultTypes": ["violations"]} | ({"runOnly": rules} if rules else {})
        assert page.evaluate("async (options) => (await axe.run(options)).violations", options) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


class Wiretap:
    """All that the server sends to a listener's page, but for its script and style."""

    # What says where in the session a trial comes.
    COUNTERS = (
        rb'"step": \d+|/audio/1/\d+|Trial \d+| \(practice\)|about \d+|"progress": [\d.]+|"next": \[.*?\]'
    )

    def __init__(self, page):
        self.received = {}
        page.route(re.compile("^(?!.*/static/).*/listen/"), self._record)

    def _record(self, route):
        response = route.fetch()
        self.received.setdefault(response.url, []).append((response.headers | {"date": ""}, response.body()))
        route.fulfill(response=response)

    def told(self, study, *planted):
        """Which of these words were sent, or any of the study's clips' ids and gains."""
        stimuli = Stimulus.objects.filter(trial__block__study=study)
        gains = [str(each.gain)[:6] for each in stimuli if len(str(each.gain)) > 6]
        everything = b"".join(
            f"{url}{headers}".encode() + body for url, sent in self.received.items() for headers, body in sent
        )
        secrets = {*planted, ".wav", ".flac", *gains, *(each.clip_id[:12] for each in stimuli)}
        return [secret for secret in secrets if secret.encode() in everything]

    def clips(self):
        """Each clip's step, its file, and what it looks like: its headers, its size and FLAC's own header."""
        for url, ((headers, body), *_) in self.received.items():
            if "/audio/" in url:
                yield int(url.split("/")[-2]), body, (str(headers), len(body), body[:42])

    def replies(self):
        """To the answers, less their counters."""
        (sent,) = (sent for url, sent in self.received.items() if url.endswith("/answer"))
        return [re.sub(self.COUNTERS, b"", body) for _, body in sent]


class Tab:
    def __init__(self, page, link):
        self.page = page
        page.add_init_script(EARS)
        page.goto(link)

    @property
    def choices(self):
        return self.page.get_by_role("group").last.get_by_role("button")

    @classmethod
    def on(cls, page, live_server, study):
        """The study's personal link, at its first trial."""
        tab = cls(page, live_server.url + path_of(study.listeners.first()))
        tab.begin()
        return tab

    def enter(self, button):
        """Press a screen's main button. Where that is out of view, Enter first moves the focus to it."""
        self.until(f".screen:not([hidden]) #{button}:not([hidden], [aria-disabled=true])")
        if self.page.evaluate("document.activeElement.tagName") == "H1":
            self.page.keyboard.press("Enter")
        self.until(f"#{button}:focus")
        self.page.keyboard.press("Enter")

    def begin(self):
        self.enter("continue")
        self.enter("start")

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible(timeout=PATIENCE_MS)

    def until(self, selector, then=""):
        """Wait for a selector, and run a script at once. Playwright's own waits miss a short clip."""
        self.page.evaluate(
            f"""async (selector) => {{
              const deadline = Date.now() + {PATIENCE_MS};
              while (!document.querySelector(selector)) {{
                if (Date.now() > deadline) throw new Error("Waited in vain for " + selector);
                await new Promise((resolve) => setTimeout(resolve, 5));
              }}
              {then}
            }}""",
            selector,
        )

    def until_playing(self, clip, then=""):
        self.until(f".clip:nth-child({clip})[data-state=playing]", then)

    def until_unlocked(self):
        self.until(".choice[aria-disabled=false]")

    def until_answerable(self):
        """Past any part's instructions."""
        ready = ".choice[aria-disabled=false], #reference.heard[data-state=playing]"
        self.until(f"{ready}, #part:not([hidden])")
        if self.page.locator("#part").is_visible():
            self.enter("begin-part")
            self.until(ready)

    def answer(self, key="1"):
        self.until_unlocked()
        self.page.keyboard.press(key)

    def select(self, number):
        """Play a hidden clip until it has been heard."""
        lane = f".lane:nth-child({number + 1})"
        for key in ["0", "n"] if number == 11 else [str(number % 10)]:
            self.page.keyboard.press(key)
        self.until(f"{lane}.heard[data-state=playing]")

    def slide(self, number, rating):
        """Hear a hidden clip, and rate it a multiple of ten."""
        self.until("#reference.heard")
        self.select(number)
        for key in ["End"] + ["PageDown"] * (10 - rating // 10):
            self.page.keyboard.press(key)

    def played(self):
        return self.page.evaluate("played")
