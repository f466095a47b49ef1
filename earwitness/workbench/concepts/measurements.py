"""A concept's frozen measurements, in words."""

from dataclasses import dataclass

from earwitness.workbench.batches.wording import limits_in_words, with_commas
from scoring.contract.measurement import Measurement
from scoring.contract.printing import direction_in_words
from scoring.models import Concept, Revision

PAIRED_ONLY = ("Seed noise", "Identity to keep", "Long render")


@dataclass(frozen=True)
class Worded:
    revision: Revision
    settings: dict[str, str]
    changes: list[tuple[str, str, str]]  # each setting that differs from the revision before, was, and is


def measurements(concept: Concept) -> list[Worded]:
    """Newest first."""
    worded: list[Worded] = []
    for revision in concept.revisions.all():
        settings = _settings(revision.frozen)
        before = worded[-1].settings if worded else settings
        changes = [
            (name, before[name], now) for name, now in settings.items() if before.get(name, now) != now
        ]
        worded.append(Worded(revision, settings, changes))
    return worded[::-1]


def _settings(frozen: Measurement) -> dict[str, str]:
    settings, axis = frozen.settings, frozen.axis
    is_sampled = bool(frozen.extras)
    source = "Stated" if settings["axis.intended"] else "Measured"
    fixed = (f"{feature} within {limit:g}" for feature, limit in settings["axis.must_not_move"].items())
    guards = {
        guard: top for guard, top in axis.guard_limits.items() if guard not in settings["axis.may_move"]
    }
    words = {
        "Measure": axis.measure,
        "Direction": f"{source}: {direction_in_words(axis.direction or {})}",
        "Loudness": "is the concept" if settings["axis.level_axis"] else "is not the concept",
        "Seed noise": "no null" if frozen.null_e95 is None else f"{frozen.null_e95:.2f} {axis.step_words}",
        "Compare seeds": with_commas(settings["seeds.compare"]),
        "Holdout seeds": with_commas(settings["seeds.holdout"]),
        "Null seeds": with_commas(settings["seeds.null"]),
        "Scales": f"{with_commas(settings['scales'])}; one unit is {settings['unit']:g}",
        # Contract 1 froze none of these three.
        "Range": with_commas([settings.get("range", "the whole ladder")]),
        "Identity to keep": with_commas([settings.get("axis.keep", "as the contract set it")]),
        "Seeds by prompt": "; ".join(map(with_commas, settings.get("prompts", []))) or "all share one",
        "Renders": f"{settings['render.duration']:g} s; over-range at ±{settings['render.over_scale']:g}",
        "Long render": f"{settings['render.long_duration']:g} s",
        "Guard limits": limits_in_words(guards),
        "May move": with_commas(settings["axis.may_move"]),
        "Must not move": with_commas(fixed),
        "Contract": f"version {settings['contract']}" + ", for language models" * is_sampled,
    }
    return {name: text for name, text in words.items() if not (is_sampled and name in PAIRED_ONLY)}
