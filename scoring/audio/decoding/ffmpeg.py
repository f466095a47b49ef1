"""MP3, M4A, AAC, WebM, and FLAC with no length, through PyAV.

Their headers may misstate the length, and seeking in them is not exact. So only decoding from the start
tells how long one is, or reaches a place in it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from scoring.audio.decoding import mp3
from scoring.audio.decoding.formats import CUT_SHORT, DAMAGED, NOT_AUDIO, ClipError

# FFmpeg also reads playlists, with which an uploaded file could make it open other files or addresses.
ONLY_FILES = {"format_whitelist": "mp3,aac,mov,matroska,flac,wav,aiff", "protocol_whitelist": "file,subfile"}
# A container's length may count the codec's delay and padding, which are not decoded.
LENGTH_SLACK_SECONDS = 0.15


class FfmpegDecoder:
    frames: int | None = None

    def __init__(self, path: Path) -> None:
        self._url = f"file:{path}"
        with _opened(self._url) as container:
            self._segments = mp3.segments(path) if container.format.name == "mp3" else []
            # For raw MP3 and AAC, FFmpeg's length is a guess from the bit rate.
            self._seconds = None if container.format.name in ("mp3", "aac") else _stated_seconds(container)
            is_lossless = container.streams.audio[0].codec_context.codec.lossless
        self.is_open_ended = not (self._segments[-1].stated_bytes if self._segments else self._seconds)
        first = self._rewind()
        self.rate, self.channels = first.sample_rate, first.layout.nb_channels
        self.is_deep = is_lossless and first.format.bits > 16
        self.is_float = is_lossless and first.format.name.startswith(("flt", "dbl"))

    def read(self, start: int, count: int) -> NDArray[np.float32]:
        if start < self._queue.samples_read:
            self._rewind()
        while (gap := start - self._queue.samples_read) and self._take(min(gap, self.rate)):
            pass
        if not (frame := self._take(count)):
            return np.empty((self.channels, 0), np.float32)
        if frame.format.name != "fltp":
            (frame,) = av.AudioResampler("fltp").resample(frame)
        return np.array(frame.to_ndarray(), np.float32)

    def _rewind(self) -> av.AudioFrame:
        self._decoding, self._queue = _decode(self._url, self._segments, self._seconds), av.AudioFifo()
        if not (first := next(self._decoding, None)):
            raise ClipError(NOT_AUDIO)
        self._queue.write(first)
        return first

    def _take(self, count: int) -> av.AudioFrame | None:
        while self._queue.samples < count and (frame := next(self._decoding, None)):
            try:
                self._queue.write(frame)
            except ValueError as error:
                raise ClipError(
                    "changes its sample rate or channels part of the way through. Encode it again, as one."
                ) from error
        return self._queue.read(count, partial=True)


def _decode(url: str, segments: list[mp3.Segment], seconds: float | None) -> Iterator[av.AudioFrame]:
    for segment in segments:
        yield from _frames(f"subfile,,start,{segment.start},end,{segment.stop},,:{url}", "mp3")
        if segment.is_cut_short:
            raise ClipError(CUT_SHORT)
    if not segments:
        decoded = 0.0
        for frame in _frames(url):
            decoded += frame.samples / frame.sample_rate
            yield frame
        if seconds and decoded < seconds - LENGTH_SLACK_SECONDS:
            raise ClipError(CUT_SHORT)


def _frames(url: str, format: str | None = None) -> Iterator[av.AudioFrame]:
    with _opened(url, format) as container:
        has_begun = has_gap = False
        for packet in container.demux(audio=0):
            try:
                frames = container.streams.audio[0].decode(packet)
            except av.InvalidDataError:
                # What is not audio may come before or after an MP3's, but not in the middle of it.
                if format != "mp3":
                    raise
                has_gap = has_begun
                continue
            for frame in frames:
                if has_gap:
                    raise ClipError(DAMAGED)
                has_begun, frame.pts = True, None  # the queue would refuse times that start again
                yield frame


@contextmanager
def _opened(url: str, format: str | None = None) -> Iterator[InputContainer]:
    try:
        container = av.open(url, format=format, container_options=ONLY_FILES)
    except av.FFmpegError as error:
        raise ClipError(f"{NOT_AUDIO} If it is still being written, let the renderer finish it.") from error
    with container:
        if not container.streams.audio or not container.streams.audio[0].codec_context:
            raise ClipError(NOT_AUDIO)
        try:
            yield container
        except av.FFmpegError as error:
            raise ClipError(DAMAGED) from error


def _stated_seconds(container: InputContainer) -> float | None:
    stream = container.streams.audio[0]
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    # WebM states only the whole file's, in which a video may run on after the audio.
    return container.duration / av.time_base if container.duration and len(container.streams) == 1 else None
