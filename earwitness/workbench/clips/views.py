"""Stored clips, as a researcher hears and sees them."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control

from scoring.audio.formats import ClipError
from scoring.inputs.errors import InputError
from scoring.models import Clip

# A clip's address is its content, so what it names never changes.
for_good = cache_control(private=True, max_age=365 * 24 * 3600, immutable=True)
BYTE_RANGE = re.compile(r"bytes=([0-9]{1,15})-([0-9]{0,15})")


@for_good
def clip(request: HttpRequest, hash: str) -> HttpResponse:
    """As float WAV, which holds whatever was stored without loss, peaks above 1 included."""
    from scipy.io import wavfile

    from scoring.audio.files import read_audio

    with _readable():
        audio, rate = read_audio(_stored(hash).path)
    wav = io.BytesIO()
    wavfile.write(wav, rate, audio)  # soundfile stamps the time on a float WAV, and ranges must fit together
    return _requested_part(request, wav.getvalue())


@for_good
def spectrogram(request: HttpRequest, hash: str) -> HttpResponse:
    from earwitness.workbench.clips.spectrograms import level_png

    with _readable():
        return HttpResponse(level_png(_stored(hash)), content_type="image/png")


@for_good
def change(request: HttpRequest, hash: str, zero: str) -> HttpResponse:
    from earwitness.workbench.clips.spectrograms import change_png

    with _readable():
        return HttpResponse(change_png(_stored(hash), _stored(zero)), content_type="image/png")


def _stored(hash: str) -> Clip:
    return get_object_or_404(Clip, pk=hash)


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (InputError, ClipError) as error:
        raise Http404("This clip is missing or altered. `earwitness doctor` lists all that are.") from error


def _requested_part(request: HttpRequest, wav: bytes) -> HttpResponse:
    """An <audio> element seeks by asking for a range of bytes, and Safari plays nothing without them."""
    response = HttpResponse(wav, content_type="audio/wav", headers={"Accept-Ranges": "bytes"})
    if wanted := BYTE_RANGE.fullmatch(request.headers.get("Range", "")):
        first, last = int(wanted[1]), min(int(wanted[2] or len(wav)), len(wav) - 1)
        if first <= last:
            response.status_code, response.content = 206, wav[first : last + 1]
            response["Content-Range"] = f"bytes {first}-{last}/{len(wav)}"
    return response
