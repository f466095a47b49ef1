import pytest
import soundfile
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from earwitness.jobs.worker import Worker
from listen.models import Sentinel
from listen.studies.promotion import promote
from scoring.batches.confirming import confirm
from tests.overview.reading import raise_alarm, reworded, score
from tests.support.renders import MINUS, PLUS
from tests.support.sweeps import RESEARCHER

# Notes each buffer that starts to play: where in it, when its beginning would have been, and its peak.
SPY = """
window.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
  const peak = this.buffer.getChannelData(0).reduce((top, x) => Math.max(top, Math.abs(x)), 0);
  started.push({ offset, origin: when - offset, peak });
  start.call(this, when, offset);
};
"""


@pytest.fixture
def page_of(researcher_page, live_server, settings):
    settings.PUBLIC_URL = live_server.url

    def visit(batch):
        researcher_page.add_init_script(SPY)
        researcher_page.goto(f"{live_server.url}/batches/{batch.pk}/")
        return researcher_page

    return visit


def started(page, count):
    page.wait_for_function("count => started.length >= count", arg=count)
    return page.evaluate("started")[count - 1]


def left_peak(path):
    return abs(soundfile.read(path)[0][:, 0]).max()


def test_a_researcher_confirms_promotes_and_reaches_the_sentinel(page_of, renders):
    page = page_of(score(renders))
    page.get_by_role("button", name="Confirm strong").click()
    page.wait_for_url("**/jobs/*/")
    Worker().drain()
    page.get_by_role("heading", name="strong is the winner").wait_for()

    page.get_by_role("button", name="Promote strong").click()
    expect(page.locator("#studies")).to_contain_text("12 trials")
    page.get_by_role("checkbox", name="Promote strong").check()
    page.get_by_role("checkbox", name="Promote steady").check()
    page.get_by_role("button", name="Promote the ticked").click()
    expect(page.locator("#studies li")).to_have_count(2)
    sentinels = Sentinel.objects.order_by("pk")
    assert [{each.name for each in s.promoted.all()} for s in sentinels] == [{"strong"}, {"strong", "steady"}]

    page.get_by_role("link", name="Listen now").first.click()
    page.wait_for_url(f"**/listen/{sentinels[0].study.listeners.get().token}/")


def test_a_ladder_is_heard_switching_scale_at_the_same_position(page_of, renders):
    for clip in renders.folder.glob("*-seed1/*.wav"):  # long enough to be still playing on a busy machine
        renders.change(clip, lambda audio: audio[list(range(len(audio))) * 12])
    audio, rate = soundfile.read(renders / f"steady-seed3/{PLUS}")
    audio[:, 0] *= 2 / abs(audio[:, 0]).max()
    soundfile.write(renders / f"steady-seed3/{PLUS}", audio, rate, "FLOAT")
    page = page_of(score(renders, host="lm"))
    page.get_by_role("button", name="Play").click()
    plus = started(page, 1)
    page.get_by_role("button", name="-1", exact=True).click()
    minus = started(page, 2)
    page.keyboard.press("0")
    zero = started(page, 3)

    assert plus["offset"] == 0 < minus["offset"] < zero["offset"]
    assert [minus["origin"], zero["origin"]] == pytest.approx([plus["origin"]] * 2, abs=1e-6)
    assert plus["peak"] == pytest.approx(left_peak(renders / f"steady-seed1/{PLUS}"))
    assert minus["peak"] == pytest.approx(left_peak(renders / f"steady-seed1/{MINUS}"))
    expect(page.get_by_role("button", name="0", exact=True)).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#clip-caption")).to_have_text("Seed 1, at -1")
    page.wait_for_function(
        "() => [...document.querySelectorAll('.picture img[src]')].every(i => i.naturalWidth)"
    )
    expect(page.locator("#change-picture")).to_be_hidden()  # two arrangements have no telling difference

    page.get_by_role("button", name="Stop").click()
    page.get_by_label("Ladder").select_option("Seed 2")
    expect(page.locator("#clip-caption")).to_have_text("Seed 2, at -1")
    page.route("**/*.wav", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("alert")).to_contain_text("did not arrive")
    page.get_by_label("Loop").check()
    page.get_by_role("button", name="Play").click()
    assert started(page, 4)["peak"] == started(page, 5)["peak"]

    # A peak above full scale lowers its whole ladder.
    page.get_by_label("Loop").uncheck()
    page.get_by_role("button", name="Play").wait_for()
    page.evaluate("started.length = 0")
    page.get_by_label("Ladder").select_option("Seed 3")
    page.get_by_role("button", name="+1", exact=True).click()
    assert started(page, 1)["peak"] == pytest.approx(1)
    page.get_by_role("button", name="-1", exact=True).click()
    assert started(page, 2)["peak"] == pytest.approx(left_peak(renders / f"steady-seed3/{MINUS}") / 2)


def test_the_pages_are_accessible_and_fit_a_phone(researcher_page, live_server, renders, tmp_path):
    page = researcher_page
    renders.copy("strong-seed1", "cut-seed1")
    renders.change(f"cut-seed1/{PLUS}", lambda audio: audio * 0)
    renders.set(variants=[{"name": name} for name in ("steady", "strong", "cut")])
    batch, _ = reworded(renders)
    confirm(batch.candidates.get(name="strong"), actor=RESEARCHER)
    raise_alarm(batch)
    promote(batch, actor=RESEARCHER, names=["steady"])
    here, report = f"{live_server.url}/batches/{batch.pk}/", tmp_path / "report.html"
    report.write_bytes(page.request.get(f"{here}export/report.html").body())

    for url in (live_server.url, here, f"{live_server.url}/concepts/{batch.concept_id}/", report.as_uri()):
        page.goto(url)
        for scheme, width in (("light", 1280), ("dark", 360)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            if url == here or scheme == "light":  # the other pages use no colours that a batch's does not
                results = Axe().run(page, options={"resultTypes": ["violations"]})
                assert results.violations_count == 0, results.generate_report()
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate("[...document.images].every(image => image.naturalWidth)")
