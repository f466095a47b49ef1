"""Where one MP3 ends and the next begins, in a file that holds several joined end to end.

Decoded as one stream, the tags between them are damage, and each one's padding is a gap in the audio.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from scoring.audio.decoding.formats import ClipError

MAX_MP3_BYTES = 100_000_000  # the longest clip, at the highest bit rate, takes 24 MB
MAX_SEGMENTS = 5000

_SYNC = re.compile(rb"\xff[\xe0-\xff]")
# An ID3v2 tag's header, or the silent Xing frame in which an encoder states the length of what follows.
_LANDMARK = re.compile(
    rb"ID3[\x02-\x04]\x00.(?P<tag>[\x00-\x7f]{4})"
    rb"|\xff[\xe2\xe3\xf2\xf3\xfa\xfb].{4}\x00{7,32}(?:Xing|Info)"
    rb"\x00\x00\x00(?P<flags>[\x00-\x0f])(?P<counts>.{8})",
    re.DOTALL,
)
_HAS_FRAMES_AND_BYTES = 0b11


@dataclass(frozen=True)
class Segment:
    start: int
    stop: int
    stated_bytes: int | None = None
    tag_bytes: int = 0  # of the tag before it

    @property
    def is_cut_short(self) -> bool:
        """Some encoders count the tag in."""
        missing = (self.stated_bytes or 0) - (self.stop - self.start)
        return missing > 0 and missing != self.tag_bytes


def segments(path: Path) -> list[Segment]:
    if path.stat().st_size > MAX_MP3_BYTES:
        raise ClipError(
            f"is an MP3 of over {MAX_MP3_BYTES // 10**6} MB, which is more than any clip needs. Cut it."
        )
    found, start, position, stated, tag_bytes = [], 0, 0, None, 0
    data = path.read_bytes()
    while mark := _LANDMARK.search(data, position):
        found.append(Segment(start, mark.start(), stated, tag_bytes))
        if len(found) > 2 * MAX_SEGMENTS:
            raise ClipError(f"is over {MAX_SEGMENTS:,} MP3s joined. Encode it again, as one.")
        if mark["tag"]:
            tag_bytes = 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(mark["tag"])))
            start = position = mark.start() + tag_bytes
            stated = None
        else:
            has_bytes = mark["flags"][0] & _HAS_FRAMES_AND_BYTES == _HAS_FRAMES_AND_BYTES
            start, position = mark.span()
            stated = int.from_bytes(mark["counts"][4:]) if has_bytes else None
    found.append(Segment(start, len(data), stated, tag_bytes))
    return [each for each in found if _SYNC.search(data, each.start, each.stop)]
