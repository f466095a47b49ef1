"""The clips that a listener may fetch: those of the current step and the next, and none once it has ended."""

import logging
from collections.abc import Callable
from io import RawIOBase

from django.http import FileResponse, HttpRequest, HttpResponseBase

from listen.sessions.answer import session_at
from listen.sessions.cards import EXAMPLES
from listen.sessions.playback import Noise, Sound, encoded
from listen.sessions.steps import Step, open_steps
from listen.views.access import for_listeners, refusal
from scoring.audio.decoding.formats import ClipError
from scoring.inputs.errors import InputError

log = logging.getLogger(__name__)


@for_listeners("GET")
def clip(request: HttpRequest, token: str, attempt: int, number: int, slot: int) -> HttpResponseBase:
    session = session_at(token)
    steps = [
        step
        for step in open_steps(session)
        if (attempt, number) == (session.attempt, step.number) and slot < len(step.labels)
    ]
    return _send(steps, lambda step: step.audio(slot))


@for_listeners("GET")
def sample(request: HttpRequest, token: str) -> HttpResponseBase:
    return _send(open_steps(session_at(token)), lambda step: _unfilled(step.programme.sample))


@for_listeners("GET")
def example(request: HttpRequest, token: str, name: str) -> HttpResponseBase:
    steps = [step for step in open_steps(session_at(token)) if step.is_check and name in EXAMPLES]
    return _send(steps, lambda step: _unfilled(Noise(0, name == "tone", step.programme.sample_lufs)))


def _unfilled(source: Sound | Noise) -> RawIOBase:
    flac = encoded(source)
    return flac.open(flac.least_size)


def _send(steps: list[Step], audio: Callable[[Step], RawIOBase]) -> HttpResponseBase:
    if not steps:
        return refusal(404, "unknown")
    try:
        return FileResponse(audio(steps[0]), content_type="audio/flac")
    except (ClipError, InputError) as error:
        study = steps[0].session.listener.study_id
        log.error("A clip of study %s cannot be played: %s Run `earwitness doctor`.", study, error)
        return refusal(424, "missing clip")
