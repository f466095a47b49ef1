"""The trials of a pair study: any two clips, compared by any method."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from listen.design import inspection
from listen.design.controls import ANY_SOUND, closing_controls, repeat_of
from listen.design.loudness import matched
from listen.design.trials import Audio, ConditionDraft, Design, TrialDraft, pair_item, whole
from listen.methods import METHODS
from listen.methods.abx import ABX
from listen.notes import Note


@dataclass(frozen=True)
class ClipPair:
    condition: str
    method: str
    a: Audio
    b: Audio
    question: str = ""
    expected: int | None = None  # for a forced choice


def pair_study(pairs: Sequence[ClipPair], *, rounds: int = 1, as_rendered: bool = False, seed: int) -> Design:
    """Each pair is asked `rounds` times. Every test has a repeat, and a listener is dealt one a condition."""
    rng = Random(seed)
    groups: dict[ConditionDraft, list[ClipPair]] = {}
    for pair in pairs:
        groups.setdefault(ConditionDraft(pair.condition, pair.method), []).append(pair)
    tests = [test for each, group in groups.items() for test in _tests(each, group, rounds, as_rendered, rng)]
    controls = closing_controls((whole(audio) for pair in pairs for audio in (pair.a, pair.b)), rng)
    return Design([*tests, *map(repeat_of, tests), *controls], seed, not as_rendered, settings=ANY_SOUND)


def pair_notes(pairs: Sequence[ClipPair]) -> list[Note]:
    couples = [(pair.a, pair.b) for pair in pairs]
    abx = [(pair.a, pair.b) for pair in pairs if pair.method == ABX.name]
    silent = inspection.silent(dict.fromkeys(audio for couple in couples for audio in couple))
    return silent + inspection.identical(couples) + inspection.unequal(abx) + inspection.out_of_step(abx)


def _tests(
    condition: ConditionDraft, pairs: list[ClipPair], rounds: int, as_rendered: bool, rng: Random
) -> list[TrialDraft]:
    """Round after round of one shuffled order, so that any run of them is a fair sample of the pairs."""
    once = [_test(condition, pair, as_rendered) for pair in rng.sample(pairs, len(pairs))]
    if condition.method != ABX.name:
        return [replace(trial) for trial in once * rounds]
    # X is drawn afresh for each trial, and is each clip equally often.
    answers = [answer for answer, _ in zip(cycle(rng.sample([0, 1], 2)), once * rounds)]
    rng.shuffle(answers)
    return [replace(trial, expected=answer) for trial, answer in zip(once * rounds, answers, strict=True)]


def _test(condition: ConditionDraft, pair: ClipPair, as_rendered: bool) -> TrialDraft:
    a, b, gap = matched(whole(pair.a), whole(pair.b), "own" if as_rendered else "mean")
    question = pair.question or METHODS[pair.method].question
    return TrialDraft(
        pair.method,
        "test",
        (a, b),
        pair.expected,
        condition,
        question=question,
        item=pair_item((a, b)),
        level_gap=gap,
    )
