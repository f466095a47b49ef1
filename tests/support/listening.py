"""Studies of a few very short trials, and a listener who speaks the page's protocol without a browser."""

import io
import tempfile
from datetime import timedelta
from itertools import zip_longest
from pathlib import Path

import numpy as np
import soundfile
from django.db.models import F
from django.test import Client

from listen.methods import METHODS
from listen.models import Session, Study
from listen.studies.manage import add_listener
from tests.support.store import store_clip


def tone(hz, *, seconds=1, rate=22050, channels=2):
    """A stored clip."""
    wave = 0.4 * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(path := Path(folder, "tone.wav"), np.tile(wave[:, None], channels), rate)
        return store_clip(path)


def trial(method="forced", role="test", *, a=None, b=None, clips=None, gains=(), seconds=0.2, **fields):
    """A trial's fields. It plays the first `seconds` of its clips, or with None all of them."""
    clips = clips or [a or tone(440)] + ([] if method in ("damage", "mos") else [b or tone(660)])
    stimuli = [
        {"index": index, "clip": clip, "gain": gain, "frames": round((seconds or clip.seconds) * clip.rate)}
        for index, (clip, gain) in enumerate(zip_longest(clips, gains, fillvalue=1))
    ]
    expected = 0 if method in ("direction", "forced", "abx") else None
    return {"role": role, "expected": expected} | fields, method, stimuli


def small_study(*trials, headphone_check=False, settings=None, **fields):
    """With one personal link. Without `trials`, it has three forced choices. `settings` are by method."""
    trials = trials or [trial()] * 3
    study = Study.objects.create(**{"kind": "pairs", "trial_count": len(trials), "minutes": 1} | fields)
    check = ({"role": "check", "expected": 0}, "headphones", [])
    for own, method, stimuli in [*trials, *[check] * headphone_check]:
        defaults = {"position": METHODS[method].stage, "settings": (settings or {}).get(method, {})}
        row = study.blocks.get_or_create(method=method, defaults=defaults)[0].trials.create(**own)
        for stimulus in stimuli:
            row.stimuli.create(**stimulus)
    add_listener(study)
    return study


def path_of(listener):
    return f"/listen/{listener.token}/"


def let_time_pass(seconds=60):
    Session.objects.update(advanced=F("advanced") - timedelta(seconds=seconds))


def decoded(file):
    return soundfile.read(io.BytesIO(file), always_2d=True)


class Taker:
    def __init__(self, home, query=""):
        self.client = Client(enforce_csrf_checks=True)
        self.home, self.query, self.state = home, query, None

    @classmethod
    def of(cls, study):
        """The study's first listener, who has pressed Start."""
        taker = cls(path_of(study.listeners.first()))
        taker.start()
        return taker

    @property
    def trial(self):
        return self.state["trial"]

    def page(self):
        return self.client.get(self.home + self.query)

    def start(self):
        response = self.client.post(f"{self.home}start{self.query}")
        self.state = response.json()
        return response

    def body(self, choice=0):
        """`choice` is a button's number, or a list of ratings."""
        where = {key: self.trial[key] for key in ("attempt", "step")}
        sent = {"ratings" if isinstance(choice, list) else "choice": choice}
        return where | sent | {"response_ms": 700, "plays": [1] * len(self.trial["clips"])}

    def send(self, body):
        response = self.client.post(f"{self.state['home']}answer", body, content_type="application/json")
        if response.status_code != 404:
            self.state = response.json()
        return response

    def answer(self, choice=0):
        let_time_pass()
        return self.send(self.body(choice))

    def finish(self, choice=0):
        while self.trial:
            assert self.answer(choice).status_code == 200

    def audio(self):
        """The current trial's files."""
        return [self.client.get(clip["url"]).getvalue() for clip in self.trial["clips"]]
