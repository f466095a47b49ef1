"""What the commands that take renders with no sweep file share."""

from argparse import ArgumentParser
from pathlib import Path

from scoring.inputs.errors import InputError


def add_renders_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("renders", type=Path, metavar="FOLDER", help="the renders' folder, or a manifest CSV")
    parser.add_argument(
        "--pattern", help="how the files are named, such as '{seed}/{variant}/alpha_{scale}.wav'"
    )
    parser.add_argument(
        "--zeros", metavar="PATTERN", help="zero clips that are named otherwise, such as '{seed}/dry.wav'"
    )


def write_new(path: Path, draft: str, advice: str) -> None:
    """A draft never replaces a sweep file, which someone may have edited."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(draft)
    except OSError as error:
        raise InputError(f"{path} was not written: {error.strerror}. {advice}") from error
