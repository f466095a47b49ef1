"""Storing one clip by itself."""

from scoring.audio.measures import Problem, Request
from scoring.clips.store import Intake
from scoring.inputs.errors import InputError
from scoring.models import Clip


def store_clip(path):
    request = Request(path, level_only=True)
    with Intake() as intake:
        outcome = intake.measure([request])[request]
        if isinstance(outcome, Problem):
            raise InputError(str(outcome))
        with intake.keep([outcome.clip.hash]):
            return Clip.objects.get(pk=outcome.clip.hash)
