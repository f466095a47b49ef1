"""Which files are clips: their names, and their limits."""

import os
import stat
from pathlib import Path

from scoring.audio.constants import MAX_CHANNELS, MAX_RATE, MAX_SECONDS, MIN_PLAYED_SECONDS, MIN_RATE

AUDIO_SUFFIXES = frozenset({
    ".aac", ".aif", ".aifc", ".aiff", ".au", ".bwf", ".caf", ".flac", ".m4a", ".mka", ".mp3", ".mp4", ".oga",
    ".ogg", ".opus", ".rf64", ".snd", ".sph", ".w64", ".wav", ".wave", ".weba", ".webm",
})  # fmt: skip
MAX_BYTES = 2_000_000_000  # the longest clip, at the highest rate, in 64-bit stereo, takes 1.84 GB

CUT_SHORT = "is cut short: it ends before its audio does. Let the renderer finish it, or render it again."
DAMAGED = "is damaged or cut short. Let the renderer finish it, or render it again."
NOT_AUDIO = "is not audio that can be read. Save it as WAV, FLAC, Ogg, MP3, M4A or WebM."


class ClipError(Exception):
    """A file is no usable clip. The message follows the file's name, and ends with the fix."""


def stored_path(root: Path, digest: str) -> Path:
    """Where the clip folder `root` keeps the file with this hash."""
    return Path(root, digest[:2], digest)


def regular_file(path: Path) -> os.stat_result:
    """The file's status. Opening a pipe or a device could block for ever."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise ClipError("does not exist. Render it, or correct its name.") from error
    except OSError as error:
        raise unreadable(error) from error
    if not stat.S_ISREG(status.st_mode):
        raise ClipError("is not a file. Name an audio file.")
    if status.st_size > MAX_BYTES:
        raise ClipError(f"is over {MAX_BYTES / 1e9:g} GB, which is more than any clip needs. Cut it.")
    return status


def unreadable(error: OSError) -> ClipError:
    return ClipError(f"cannot be read: {error.strerror}. Check its permissions and its disk.")


def check_format(rate: int, channels: int) -> None:
    if not MIN_RATE <= rate <= MAX_RATE:
        raise ClipError(
            f"has a sample rate of {rate:,} Hz. Resample it to between {MIN_RATE:,} and {MAX_RATE:,} Hz."
        )
    if channels > MAX_CHANNELS:
        raise ClipError(f"has {channels} channels. Mix it down to stereo or mono.")


def check_length(frames: int, rate: int, *, shortest: float = MIN_PLAYED_SECONDS) -> None:
    if not frames:
        raise ClipError("is empty: it holds no audio. Let the renderer finish it, or render it again.")
    if frames < round(shortest * rate):
        raise ClipError(
            f"is too short: it holds {frames * 1000 // rate} ms of audio, and a clip needs {shortest} s. "
            "Let the renderer finish it, or render it longer."
        )
    if frames > MAX_SECONDS * rate:
        raise ClipError(f"is too long: it holds over {MAX_SECONDS} s of audio. Cut it to that.")
