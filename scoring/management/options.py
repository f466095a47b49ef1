"""Arguments that several commands share."""

from argparse import ArgumentParser
from pathlib import Path


def add_renders_arguments(parser: ArgumentParser) -> None:
    """For a command that takes renders with no sweep file."""
    parser.add_argument("renders", type=Path, metavar="FOLDER", help="the renders' folder, or a manifest CSV")
    parser.add_argument(
        "--pattern", help="how the files are named, such as '{seed}/{variant}/alpha_{scale}.wav'"
    )
    parser.add_argument(
        "--zeros", metavar="PATTERN", help="zero clips that are named otherwise, such as '{seed}/dry.wav'"
    )
