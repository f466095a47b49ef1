"""Studies of a few very short trials, and a listener who speaks the page's protocol without a browser."""

import io
import tempfile
from datetime import timedelta
from pathlib import Path

import numpy as np
import soundfile
from django.db.models import F
from django.test import Client

from listen.models import Session, Study
from listen.studies.manage import add_listener
from tests.support.store import store_clip


def tone(hz, *, seconds=1, rate=22050, channels=2):
    """A stored clip."""
    wave = 0.4 * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(path := Path(folder, "tone.wav"), np.tile(wave[:, None], channels), rate)
        return store_clip(path)


def trial(method="forced", role="test", *, a=None, b=None, seconds=0.2, **fields):
    """A trial's fields. It plays the first `seconds` of its clips, or with None all of them."""
    clips = {"a": a or tone(440)} | ({} if method == "damage" else {"b": b or tone(660)})
    frames = {f"{slot}_frames": round((seconds or clip.seconds) * clip.rate) for slot, clip in clips.items()}
    expected = "" if method in ("damage", "preference") else "a"
    return {"method": method, "role": role, "expected": expected} | clips | frames | fields


def small_study(*trials, **fields):
    """With one personal link. Without `trials`, it has three forced choices."""
    trials = trials or [trial()] * 3
    study = Study.objects.create(**{"kind": "pairs", "trial_count": len(trials), "minutes": 1} | fields)
    for each in trials:
        study.trials.create(**each)
    add_listener(study)
    return study


def path_of(listener):
    return f"/listen/{listener.token}/"


def let_time_pass(seconds=60):
    Session.objects.update(advanced=F("advanced") - timedelta(seconds=seconds))


def decoded(wav):
    return soundfile.read(io.BytesIO(wav), always_2d=True)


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
        where = {key: self.trial[key] for key in ("attempt", "step")}
        return where | {"choice": choice, "response_ms": 700, "plays": [1] * len(self.trial["clips"])}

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
