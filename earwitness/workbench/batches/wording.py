"""Settings and limits as text, for pages and reports."""

from collections.abc import Iterable

from scoring.audio.constants import GUARDS, IDENTITY_SERIES


def with_commas(values: Iterable[object]) -> str:
    return ", ".join(f"{value:g}" if isinstance(value, float) else str(value) for value in values) or "none"


def limits_in_words(limits: dict[str, float]) -> str:
    """In the contract's order, which a database's JSON may not keep."""
    names = dict.fromkeys(name for name in (*IDENTITY_SERIES, *GUARDS, *limits) if name in limits)
    return with_commas(f"{name} {limits[name]:.2g}" for name in names)
