"""Stored clips, as a researcher hears and sees them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control

from scoring.audio.decoding.formats import ClipError
from scoring.models import Clip
lazy from earwitness.workbench.clips.spectrograms import change_png, level_png
lazy from earwitness.workbench.clips.wav import FloatWav

# A clip's address is its content, so what it names never changes.
for_good = cache_control(private=True, max_age=365 * 24 * 3600, immutable=True)
BYTE_RANGE = re.compile(r"bytes=([0-9]{1,15})-([0-9]{0,15})")
HELD_BYTES = 8_000_000  # a reply up to this size is made whole, and a longer one as it is sent


@for_good
def clip(request: HttpRequest, hash: str) -> HttpResponseBase:
    with _readable():
        wav = FloatWav(_stored(hash).path)
        wanted = _requested_range(request, wav.size)
        start, stop = wanted or (0, wav.size)
        kind = HttpResponse if stop - start <= HELD_BYTES else StreamingHttpResponse
        headers = {"Accept-Ranges": "bytes", "Content-Length": str(stop - start)}
        response = kind(wav.part(start, stop), content_type="audio/wav", headers=headers)
    if wanted:
        response.status_code, response["Content-Range"] = 206, f"bytes {start}-{stop - 1}/{wav.size}"
    return response


@for_good
def spectrogram(request: HttpRequest, hash: str) -> HttpResponse:
    with _readable():
        return HttpResponse(level_png(_stored(hash)), content_type="image/png")


@for_good
def change(request: HttpRequest, hash: str, zero: str) -> HttpResponse:
    with _readable():
        return HttpResponse(change_png(_stored(hash), _stored(zero)), content_type="image/png")


def _stored(hash: str) -> Clip:
    return get_object_or_404(Clip, pk=hash)


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except ClipError as error:
        raise Http404("This clip is missing or altered. `earwitness doctor` lists all that are.") from error


def _requested_range(request: HttpRequest, size: int) -> tuple[int, int] | None:
    """An <audio> element seeks by asking for a range of bytes, and Safari plays nothing without them.

    It reads only as fast as it plays, which would hold a thread for minutes. So a range with no end gets
    one part, and it asks again for the next.
    """
    if not (wanted := BYTE_RANGE.fullmatch(request.headers.get("Range", ""))):
        return None
    start = int(wanted[1])
    stop = min(int(wanted[2]) + 1 if wanted[2] else start + HELD_BYTES, size)
    return (start, stop) if start < stop else None
