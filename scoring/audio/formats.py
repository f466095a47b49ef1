"""Which files are clips: their names, the contract's limits, and the signs of a file that is not finished."""

import re
from pathlib import Path

from scoring.audio.constants import MAX_CHANNELS, MAX_RATE, MAX_SECONDS, MIN_PLAYED_SECONDS, MIN_RATE

AUDIO_SUFFIXES = frozenset({
    ".aif", ".aifc", ".aiff", ".au", ".bwf", ".caf", ".flac", ".mp3", ".oga", ".ogg", ".opus", ".rf64",
    ".snd", ".sph", ".w64", ".wav", ".wave",
})  # fmt: skip
MAX_BYTES = 2_000_000_000  # the longest clip, at the highest rate, in 64-bit stereo, takes 1.84 GB

CUT_SHORT = "is cut short: it ends before its audio does. Let the renderer finish it, or render it again."
NO_LENGTH = (
    "has no length in its header, so it was written to a pipe or is still being written. "
    "Let the renderer finish it, or encode it again, straight to a file."
)

# libsndfile quietly repairs a header that promises more bytes than the file has, and says so only in its log.
_AUDIO_SIZE = re.compile(r"^ *(?:data|SSND|Data Size) *: (\d+) \(should be (\d+)\)", re.MULTILINE)
_FILE_SIZE = re.compile(r"^ *(?:RIFF|RIFX|riff|Riff size|FORM) *: (\d+) \(should be (\d+)\)", re.MULTILINE)
_UNCLOSED = re.compile(r"wasn't closed properly|^riff : 0 ", re.MULTILINE)
_OGG_UNFINISHED = re.compile("lacks an end-of-stream bit|Junk after the last page")
_HEADER_BYTES = 64  # careless writers count the header in the file's size twice
_UNKNOWN_FRAMES = 2**63 - 1


class ClipError(Exception):
    """A file is no usable clip. The message follows the file's name, and ends with the fix."""


def check_header(*, rate: int, channels: int, frames: int, size: int, log: str) -> None:
    """Refuse what can be refused without decoding. `log` is what libsndfile noted on opening the file."""
    if not MIN_RATE <= rate <= MAX_RATE:
        raise ClipError(
            f"has a sample rate of {rate:,} Hz. Resample it to between {MIN_RATE:,} and {MAX_RATE:,} Hz."
        )
    if channels > MAX_CHANNELS:
        raise ClipError(f"has {channels} channels. Mix it down to stereo or mono.")
    if frames == _UNKNOWN_FRAMES or _UNCLOSED.search(log) or (not frames and size > MIN_RATE):
        raise ClipError(NO_LENGTH)
    check_length(frames, rate)
    if _is_cut_short(log):
        raise ClipError(CUT_SHORT)


def check_length(frames: int, rate: int, *, shortest: float = MIN_PLAYED_SECONDS) -> None:
    if frames < round(shortest * rate):
        raise ClipError(
            f"is too short: it holds {frames * 1000 // rate} ms of audio, and a clip needs {shortest} s. "
            "Let the renderer finish it, or render it longer."
        )
    if frames > MAX_SECONDS * rate:
        raise ClipError(f"is too long: it holds {frames / rate:,.1f} s of audio. Cut it to {MAX_SECONDS} s.")


def _is_cut_short(log: str) -> bool:
    # A size that no clip can have is the placeholder of a program that wrote to a pipe.
    return bool(_OGG_UNFINISHED.search(log)) or any(
        int(found) + slack < int(promised) <= MAX_BYTES
        for pattern, slack in ((_AUDIO_SIZE, 0), (_FILE_SIZE, _HEADER_BYTES))
        for promised, found in pattern.findall(log)
    )


def has_placeholder_size(log: str) -> bool:
    return any(int(promised) > MAX_BYTES for promised, _ in _AUDIO_SIZE.findall(log))


def mp3_states_its_length(path: Path) -> bool:
    """Whether an MP3 opens with a Xing frame. Without one, the decoder's frame count is an estimate."""
    with path.open("rb") as file:
        tag = file.read(10)
        # An ID3v2 tag ends its header with its own size, seven bits a byte.
        tag_size = sum(byte << shift for byte, shift in zip(tag[6:], (21, 14, 7, 0), strict=True))
        file.seek(10 + tag_size if tag.startswith(b"ID3") else 0)
        return re.search(b"Xing|Info", file.read(48)) is not None
