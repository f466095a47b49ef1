"""A concept's frozen measurements, in words."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from scoring.concepts.policy import revisions
from scoring.contract.constants import GUARD_LIMITS
from scoring.contract.measurement import Measurement
from scoring.models import Concept, Revision


@dataclass(frozen=True)
class Worded:
    revision: Revision
    settings: dict[str, str]
    changes: list[tuple[str, str, str]]  # each setting that differs from the revision before, was, and is


def measurements(concept: Concept) -> list[Worded]:
    """Newest first."""
    worded: list[Worded] = []
    for revision in revisions(concept):
        settings = _settings(revision.frozen)
        before = worded[-1].settings if worded else settings
        changes = [(name, before[name], now) for name, now in settings.items() if before[name] != now]
        worded.append(Worded(revision, settings, changes))
    return worded[::-1]


def listing(values: Iterable[Any]) -> str:
    return ", ".join(f"{value:g}" if isinstance(value, float) else str(value) for value in values) or "none"


def direction_in_words(direction: dict[str, float]) -> str:
    """Its largest parts first, without those that round to nothing."""
    parts = sorted(direction.items(), key=lambda part: -abs(part[1]))
    return listing(f"{feature} {part:+.2f}" for feature, part in parts if round(part, 2))


def guard_limits_in_words(limits: dict[str, float], waived: Collection[str]) -> str:
    """In the contract's order, which a database's JSON may not keep."""
    return listing(
        f"{guard} {'raised to ' if limits[guard] > usual else ''}{limits[guard]:.2g}"
        for guard, usual in GUARD_LIMITS.items()
        if guard not in waived
    )


def _settings(frozen: Measurement) -> dict[str, str]:
    settings, axis = frozen.settings, frozen.axis
    source = "Stated" if settings["axis.intended"] else "Measured"
    fixed = (f"{feature} within {limit:g}" for feature, limit in settings["axis.must_not_move"].items())
    return {
        "Direction": f"{source}: {direction_in_words(axis.direction or {})}",
        "Loudness": "is the concept" if settings["axis.level_axis"] else "is not the concept",
        "Seed noise": f"{frozen.null_e95:.2f} audible steps",
        "Compare seeds": listing(settings["seeds.compare"]),
        "Holdout seeds": listing(settings["seeds.holdout"]),
        "Null seeds": listing(settings["seeds.null"]),
        "Scales": f"{listing(settings['scales'])}; one unit is {settings['unit']:g}",
        "Renders": f"{settings['render.duration']:g} s; long {settings['render.long_duration']:g} s; "
        f"over-range at ±{settings['render.over_scale']:g}",
        "Guard limits": guard_limits_in_words(axis.guard_limits, settings["axis.may_move"]),
        "May move": listing(settings["axis.may_move"]),
        "Must not move": listing(fixed),
        "Contract": f"version {settings['contract']}",
    }
