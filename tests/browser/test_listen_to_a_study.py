"""A whole one-candidate study, from its link to its verdict, with no leak on the way."""

from dataclasses import replace

import soundfile
from django.urls import reverse
from playwright.sync_api import expect

from listen.models import Stimulus
from listen.studies.sliders import create_study
from scoring.batches.storing import score_and_store
from scoring.synth import sliders
from scoring.synth.sweeps import write_sweep
from tests.browser.listener import Tab, Wiretap
from tests.support.listening import path_of
from tests.support.sweeps import QUICK, RESEARCHER

SCALE = 0.731947


def planted_study(folder):
    recipe = replace(QUICK, scales=(-SCALE, -0.5, 0, 0.5, SCALE))
    sweep = write_sweep(folder / "planted-sweep", {"planted-name": sliders.honest(8)}, recipe)
    for path in folder.rglob("*.wav"):
        samples, rate = soundfile.read(path, dtype="int16")
        with soundfile.SoundFile(path, "w", rate, channels=2) as file:
            file.title = "planted-tag"
            file.write(samples)
    study = create_study([score_and_store(sweep, actor=RESEARCHER)], actor=RESEARCHER)
    slider_clip = Stimulus.objects.filter(trial__role="test", trial__side="plus").first()
    assert b"planted-tag" in slider_clip.clip.path.read_bytes()
    assert "planted-name" in slider_clip.name
    assert str(SCALE) in slider_clip.name
    return study


def take_study(tab):
    """Choose the brighter clip of each pair, and rate a clip broken if it can hardly be heard."""
    tab.begin()
    for step in range(27):
        tab.until_answerable()
        a, b = tab.played()[-2:]
        if step < 16:
            tab.answer("1" if a["brightness"] > b["brightness"] else "2")
        else:
            tab.answer("3" if b["rms"] < 0.01 else "1")
        if step == 0:
            tab.enter("practised")
    tab.sees("Thank you for listening")


def test_a_listener_certifies_a_slider_that_nothing_but_its_sound_tells_them_of(
    researcher_page, hurried, live_server, tmp_path
):
    page, study = researcher_page, planted_study(tmp_path)
    wire = Wiretap(page)
    take_study(Tab(page, live_server.url + path_of(study.listeners.get())))
    page.unroute_all(behavior="wait")

    assert wire.told(study, "planted", str(SCALE), "slider_", "blend_") == []
    # Both clips of each of the 16 pairs look alike, and so do all that are rated.
    assert len({(min(step, 16), looks) for step, _, looks in wire.clips()}) == 17
    after_practice, *replies, _ = wire.replies()
    assert b"feedback" in after_practice
    assert (len(set(replies[:14])), len(set(replies[14:]))) == (1, 1)

    page.goto(live_server.url + reverse("ears", args=[study.pk]))
    expect(page.get_by_text("27 answers stored")).to_contain_text("1 counted")
    for words in ("planted-name", "11/11", "audible", "none found"):
        expect(page.locator("#verdicts tbody")).to_contain_text(words)
