"""Names, settings and limits as text, for pages, charts and reports."""

from collections.abc import Iterable

from scoring.audio.constants import GUARDS, IDENTITY_SERIES

LONGEST_NAME = 24


def shortened(name: str) -> str:
    """Cut in the middle, because a sweep's names often differ only at their ends."""
    half = LONGEST_NAME // 2
    return name if len(name) <= LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


def with_commas(values: Iterable[object]) -> str:
    return ", ".join(f"{value:g}" if isinstance(value, float) else str(value) for value in values) or "none"


def limits_in_words(limits: dict[str, float]) -> str:
    """In the contract's order, which a database's JSON may not keep."""
    names = dict.fromkeys(name for name in (*IDENTITY_SERIES, *GUARDS, *limits) if name in limits)
    return with_commas(f"{name} {limits[name]:.2g}" for name in names)
