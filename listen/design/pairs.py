"""The trials of a pair study: any two clips, compared by any method."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from listen.design.controls import HEADPHONE_TRIAL, broken_controls, rating, repeat_of, under_one_gain
from listen.design.loudness import level, loudness, matched
from listen.design.subsets import largest_subset
from listen.design.trials import Audio, ConditionDraft, Design, TrialDraft, cut, pair_item, whole
from listen.methods import METHODS
from listen.methods.abx import ABX
from listen.methods.damage import DAMAGE
from listen.notes import Note, note
from scoring.audio.constants import LENGTH_TOLERANCE_SECONDS
from scoring.inputs.errors import InputError

UNTOUCHED_CLIPS = 3
CONTROL_SECONDS = 10  # enough to tell whether a clip is broken
CONTROL_CHOICE = 15  # clips looked at, to find those of ordinary loudness


@dataclass(frozen=True)
class Pair:
    condition: str
    method: str
    a: Audio
    b: Audio
    question: str = ""
    expected: int | None = None  # for a forced choice


def pair_study(
    pairs: Sequence[Pair],
    *,
    rounds: int = 1,
    minutes: int | None = None,
    as_rendered: bool = False,
    headphone_check: bool = False,
    seed: int,
) -> Design:
    """Each pair is asked `rounds` times. Past `minutes`, each listener gets a share of every condition."""
    rng = Random(seed)
    groups: dict[ConditionDraft, list[Pair]] = {}
    for pair in pairs:
        groups.setdefault(ConditionDraft(pair.condition, pair.method), []).append(pair)
    tests = [_tests(condition, group, rounds, as_rendered, rng) for condition, group in groups.items()]
    everything = [trial for group in tests for trial in group]
    checks = _checks(pairs, rng) + [HEADPHONE_TRIAL] * headphone_check

    def design(repeated: list[TrialDraft]) -> Design:
        trials = [*everything, *map(repeat_of, repeated), *checks]
        return Design(trials, seed, not as_rendered, _notes(pairs), settings={DAMAGE.name: {"music": False}})

    whole_study = design([group[0] for group in tests])
    if minutes is None:
        return whole_study
    # A listener's repeat has to be of a test in their own share, so every test gets one.
    shared_out = design(everything)
    subset = largest_subset(shared_out, minutes)
    return whole_study if subset is None else replace(shared_out, subset=subset)


def _tests(
    condition: ConditionDraft, pairs: list[Pair], rounds: int, as_rendered: bool, rng: Random
) -> list[TrialDraft]:
    """Round after round of one shuffled order, so that any run of them is a fair sample of the pairs."""
    once = [_test(condition, pair, as_rendered) for pair in rng.sample(pairs, len(pairs))]
    if condition.method != ABX.name:
        return [replace(trial) for trial in once * rounds]
    # X is drawn afresh for each trial, and is each clip equally often.
    answers = [answer for answer, _ in zip(cycle(rng.sample([0, 1], 2)), once * rounds)]
    rng.shuffle(answers)
    return [replace(trial, expected=answer) for trial, answer in zip(once * rounds, answers, strict=True)]


def _test(condition: ConditionDraft, pair: Pair, as_rendered: bool) -> TrialDraft:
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


def _checks(pairs: Sequence[Pair], rng: Random) -> list[TrialDraft]:
    """Untouched clips of middling loudness, which nobody should call too quiet, and the broken controls."""
    clips = list(dict.fromkeys(audio for pair in pairs for audio in (pair.a, pair.b)))
    audible = [audio for audio in clips if level(whole(audio)).lufs is not None]
    openings = [
        cut(audio, CONTROL_SECONDS) for audio in rng.sample(audible, min(len(audible), CONTROL_CHOICE))
    ]
    ranked = sorted(
        (slot for slot in openings if level(slot).lufs is not None), key=lambda s: loudness(level(s))
    )
    if not ranked:
        raise InputError(f"Every clip is silent, at least in its first {CONTROL_SECONDS} s. Check the files.")
    middling = ranked[max(0, (len(ranked) - UNTOUCHED_CLIPS + 1) // 2) :]
    untouched = [rating("zero", slot) for slot, _ in zip(cycle(middling), range(UNTOUCHED_CLIPS))]
    return under_one_gain(untouched + broken_controls(middling[0]))


def _notes(pairs: Sequence[Pair]) -> list[Note]:
    doubts = {
        "same audio": [pair for pair in pairs if pair.a == pair.b],
        "unequal lengths": [
            pair
            for pair in pairs
            if pair.method == ABX.name and abs(pair.a.seconds - pair.b.seconds) > LENGTH_TOLERANCE_SECONDS
        ],
    }
    return [
        note(doubt, count=len(found), total=len(pairs), a=found[0].a.name, b=found[0].b.name)
        for doubt, found in doubts.items()
        if found
    ]
