"""A survey as a terminal shows it, and the phrases that its page shares."""

from collections.abc import Iterable, Mapping
from typing import Any

lazy from rich.console import Console

from scoring.contract.judging.space import steps
from scoring.contract.printing import direction_in_words
from scoring.contract.results import from_json
from scoring.contract.survey.results import Objection, SurveyedCandidate, SurveyResult
from scoring.terminal import filled_table, number

CHANGES_SHOWN, PROBLEMS_SHOWN = 3, 9
OBJECTIONS = {"G1": "silence", "G2": "level"}


def print_survey(console: Console, batch: dict[str, Any]) -> None:
    result = from_json(SurveyResult, batch | {"candidates": []})
    variants = [from_json(SurveyedCandidate, each) for each in batch["candidates"]]
    console.print(reading(result))
    if result.direction and len(result.direction) > 1:
        console.print("Direction:", direction_in_words(result.direction))
    right = ("Rank", "Effect", "Minus", "Plus", "Right\nway")
    console.print(filled_table(list(map(_cells, variants)), right))
    if any(each.ranks for each in variants):
        console.print(
            f'"Could be" gives the ranks that {result.songs} songs leave open. More songs settle more.'
        )
    objected: dict[str, list[str]] = {}
    for each in variants:
        objected.setdefault(objections_in_words(each.objections), []).append(each.name)
    for words, names in objected.items():
        if words:
            console.print(f"Scoring would object to {', '.join(names)}: {words}.")
    problems = list(dict.fromkeys(problem for each in variants for problem in each.problems))
    for problem in problems[:PROBLEMS_SHOWN]:
        console.print(f"Left out: {problem}")
    if len(problems) > PROBLEMS_SHOWN:
        console.print(f"And {len(problems) - PROBLEMS_SHOWN} more: --json lists them all.")
    for note in result.notes:
        console.print(note)


def reading(result: SurveyResult) -> str:
    """How to read the figures."""
    reach = f"Reach is the scale at which identity falls to {result.keep:g}, or else the ladder's end."
    songs = (
        "" if result.other_songs is None else f"Different songs have an identity of {result.other_songs:.2f}."
    )
    where = "at the ladder's end" if result.rearranges else "at the reach"
    effect = f"Effects are in {result.step_words}, {where}, and the weaker side ranks."
    share = f"{result.right_way or 0:.0%} of all clips moved the right way."
    sentences = [
        reach * (not result.rearranges),
        songs,
        *([] if result.right_way is None else [effect, share]),
    ]
    return " ".join(filter(None, sentences))


def open_ranks(variant: SurveyedCandidate) -> str:
    best, worst = variant.ranks or (0, 0)
    return "" if not best else f"{best}" if best == worst else f"{best} to {worst}"


def reach_in_words(variant: SurveyedCandidate) -> str:
    reach = variant.reach or {}
    return " to ".join(
        f"{sign}{_rounded(reach[side])}" for side, sign in (("minus", "-"), ("plus", "+")) if side in reach
    )


def changes_in_words(deltas: Mapping[str, float]) -> str:
    """The features that moved most, in audible steps."""
    largest = sorted(steps(deltas).items(), key=lambda part: -abs(part[1]))[:CHANGES_SHOWN]
    return ", ".join(f"{feature} {size:+.1f}" for feature, size in largest)


def objections_in_words(objections: Iterable[Objection]) -> str:
    """Each gate once, at the smallest scale where it objects."""
    first = {each.gate: each for each in sorted(objections, key=lambda each: -abs(each.scale))}
    return ", ".join(
        f"{gate} {OBJECTIONS.get(gate, each.check)} at {each.scale:+g}"
        for gate, each in sorted(first.items())
    )


def _rounded(scale: float) -> str:
    return f"{scale:.2g}" if scale < 10 else f"{round(scale, 1):g}"


def _cells(variant: SurveyedCandidate) -> dict[str, str]:
    effect = variant.effect or {}
    identities = "  ".join(f"{point.scale:+g}: {point.identity:.2f}" for point in variant.curve)
    deltas = {} if effect else variant.deltas  # shown only where there is no effect to rank by
    return {
        "Rank": str(variant.rank or ""),
        "Could\nbe": open_ranks(variant),
        "Variant": variant.name,
        "Effect": number(variant.weaker_effect),
        "Interval": " to ".join(map(number, variant.effect_interval or ())),
        **{side.title(): number(effect.get(side)) if len(effect) > 1 else "" for side in ("minus", "plus")},
        "Reach": reach_in_words(variant),
        "Right\nway": "" if variant.right_way is None else f"{variant.right_way:.0%}",
        "Identity by scale": "" if effect else identities,
        "Steps at the minus end": changes_in_words(deltas["minus"]) if "minus" in deltas else "",
        "Steps at the plus end": changes_in_words(deltas["plus"]) if "plus" in deltas else "",
    }
