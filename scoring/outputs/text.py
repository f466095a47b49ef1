"""Text that is safe to show, whoever wrote it."""

import re

# What a terminal would obey, and what XML forbids. Tabs and the ends of lines are neither.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]|\r(?!\n)")


def printable(text: str) -> str:
    """With a replacement mark for each control character, so that the reader sees that one was there."""
    return UNPRINTABLE.sub("\ufffd", text)


def shortened(name: str, longest: int = 24) -> str:
    """Cut in the middle, because a sweep's names often differ only at their ends."""
    half = longest // 2
    return name if len(name) <= longest else f"{name[: half - 1]}…{name[-half:]}"
