"""A whole one-candidate study, from its link to its verdict."""

import re
from collections import defaultdict
from dataclasses import replace

import pytest
import soundfile
from django.db.models import F
from django.urls import reverse
from playwright.sync_api import expect

from listen.models import Stimulus
from listen.studies.sliders import create_study
from scoring.batches.storing import score_and_store
from scoring.synth import sliders
from scoring.synth.sweeps import write_sweep
from tests.browser.listener import Tab
from tests.support.listening import path_of
from tests.support.sweeps import QUICK, RESEARCHER

NAME, SWEEP, SCALE, TAG = "planted-name", "planted-sweep", 0.731947, "planted-tag"


@pytest.mark.longest
def test_a_listener_who_hears_the_slider_certifies_it(live_server, study, researcher_page):
    page = researcher_page
    tab = Tab(page, live_server.url + path_of(study.listeners.get()))
    tab.take_slider_study(trials=27)

    session = study.listeners.get().sessions.get()
    assert (session.finished - session.started).total_seconds() > 16 * 2 + 11  # every clip of 1 s, in full
    page.goto(live_server.url + reverse("ears", args=[study.pk]))
    expect(page.get_by_text("27 answers stored")).to_contain_text("1 counted")
    row = page.locator("#verdicts tbody")
    for words in ("strong", "passed", "11/11", "audible", "none found"):
        expect(row).to_contain_text(words)


def planted_study(folder):
    recipe = replace(QUICK, scales=(-SCALE, -0.5, 0, 0.5, SCALE))
    sweep = write_sweep(folder / SWEEP, {NAME: sliders.honest(8)}, recipe)
    for path in folder.rglob("*.wav"):
        samples, rate = soundfile.read(path, dtype="int16")
        with soundfile.SoundFile(path, "w", rate, channels=2) as file:
            file.title = TAG
            file.write(samples)
    return create_study([score_and_store(sweep, actor=RESEARCHER)], actor=RESEARCHER)


def test_no_byte_that_the_browser_gets_tells_one_trial_from_another(page, live_server, tmp_path):
    study = planted_study(tmp_path)
    stimuli = list(Stimulus.objects.all())
    slider_clip = Stimulus.objects.filter(trial__role="test", trial__side="plus").first()
    assert TAG.encode() in slider_clip.clip.path.read_bytes()
    assert f"{NAME}-seed" in slider_clip.name
    assert str(SCALE) in slider_clip.name
    Stimulus.objects.update(frames=F("frames") / 10)  # to be quick

    received = []

    def record(route):
        response = route.fetch()
        received.append((response.url, response.headers, response.body()))
        route.fulfill(response=response)

    page.route("**/*", record)
    Tab(page, live_server.url + path_of(study.listeners.get())).take_slider_study(trials=27)
    page.unroute_all(behavior="wait")

    secrets = {NAME, SWEEP, TAG, str(SCALE), "slider_", "blend_", ".wav"}
    secrets |= {each.clip_id[:12] for each in stimuli}
    secrets |= {str(each.gain)[:6] for each in stimuli if len(str(each.gain)) > 6}
    everything = b"".join(f"{url}{headers}".encode() + body for url, headers, body in received)
    assert [secret for secret in secrets if secret.encode() in everything] == []

    # Nor does anything else: but for their samples, a trial's clips look alike, and so do all that are rated.
    looks = defaultdict(set)
    for url, headers, body in received:
        if "/audio/" in url:
            step = int(url.split("/")[-2])
            looks[min(step, 16)].add((str(headers | {"date": ""}), len(body), body[:42]))
    assert [len(looks[step]) for step in range(17)] == [1] * 17
    counters = rb'"step": \d+|/audio/1/\d+|Trial \d+|about \d+|"progress": [\d.]+|"next": \[.*?\]'
    replies = [re.sub(counters, b"", body) for url, _, body in received if url.endswith("/answer")]
    after_practice, pairs, ratings = replies[0], set(replies[1:15]), set(replies[15:-1])
    assert b"feedback" in after_practice
    assert (len(pairs), len(ratings)) == (1, 1)
