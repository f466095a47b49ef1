"""Giving a metric's values to the trials of a study of sliders or pairs."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from listen.comparison.files.matching import (
    ClipNames,
    KnownClip,
    Matched,
    Names,
    UnmatchedError,
    match_sheets,
)
from listen.comparison.files.sheet import Sheet, Subject
from listen.comparison.values import Entry, lead_entry, tested_trials
from listen.methods.direction import DIRECTION
from listen.methods.method import PAIR
from listen.models import Study, Trial
from scoring.inputs.names import SIDE_SPELLINGS, loosely

NO_PARTNER = "is in a pair whose other clip has no value, while other pairs take a difference."

TrialSlot = tuple[Trial, int | None]  # one of its stimuli, or the trial as a whole


def match_to_trials(study: Study, sheets: Sequence[Sheet]) -> dict[str, Matched[TrialSlot]]:
    matched = match_sheets(sheets, _TrialFinder(tested_trials(study), sheets).find)
    for each in matched.values():
        each.entries = _entries(each)
    return matched


def _entries(matched: Matched[TrialSlot]) -> list[Entry]:
    """Each trial's one value, or else each one's difference: the two cannot share a scale."""
    given: dict[Trial, dict[int | None, float]] = defaultdict(dict)
    for (trial, index), value in matched.values.items():
        given[trial][index] = value
    if len({(trial, line) for (trial, _), line in matched.lines.items()}) == len(given):  # one row each
        return [_single_entry(trial, *next(iter(own.items()))) for trial, own in given.items()]
    whole = {trial: own for trial, own in given.items() if {0, 1} <= own.keys()}
    lone = dict.fromkeys(line for (trial, _), line in matched.lines.items() if trial not in whole)
    matched.unused += [(line, f"{line.subject} {NO_PARTNER}") for line in lone]
    return [lead_entry(trial, own[0] - own[1]) for trial, own in whole.items()]


def _single_entry(trial: Trial, index: int | None, value: float) -> Entry:
    return (
        (trial.pk, value, PAIR[index]) if trial.method.two_sided and index is not None else (trial.pk, value)
    )


class _TrialFinder:
    def __init__(self, trials: Sequence[Trial], sheets: Sequence[Sheet]) -> None:
        self._trials, self._sheets = trials, sheets

    def find(self, sheet: Sheet, subject: Subject) -> list[TrialSlot]:
        return self._by_clip(subject) if subject.clip else self._by_run(sheet, subject)

    def _by_run(self, sheet: Sheet, subject: Subject) -> list[TrialSlot]:
        run, spelling = subject.run or subject.system, subject.side.removeprefix("'").casefold()
        if spelling and spelling not in SIDE_SPELLINGS:
            raise sheet.error(
                subject, f"side {spelling[:40]!r} should be plus or minus, pos or neg, or + or -."
            )
        trials = self._runs.require(run)
        if spelling and not (trials := [each for each in trials if each.side == SIDE_SPELLINGS[spelling]]):
            raise UnmatchedError(f"{run!r} has no {SIDE_SPELLINGS[spelling]} side in this study.")
        if subject.item and not (
            trials := [each for each in trials if loosely(each.item) == loosely(subject.item)]
        ):
            raise UnmatchedError(
                f"{run!r} has no item {subject.item!r} in this study. Name clips by their paths."
            )
        return [(trial, None) for trial in trials]

    def _by_clip(self, subject: Subject) -> list[TrialSlot]:
        if not (slots := self._clips.find(subject.clip)):
            raise UnmatchedError(f"{subject.clip!r} is in none of this study's test pairs.")
        if not (slots := [slot for slot in slots if slot[1] == 0 or slot[0].method.name != DIRECTION.name]):
            raise UnmatchedError(f"{subject.clip!r} is a zero clip. A pair takes its slider clip's value.")
        return slots

    @cached_property
    def _runs(self) -> Names[Trial]:
        names = Names[Trial]("Give its full name, as the verdicts show it.")
        for trial in self._trials:
            assert trial.condition
            # In a study of several batches, a condition's name says its batch, and its candidate's does not.
            own = trial.condition.candidate
            for name in {trial.condition.name, *([own.name, f"{own.batch_id}:{own.name}"] if own else [])}:
                names.add(name, trial.condition, trial)
        return names

    @cached_property
    def _clips(self) -> ClipNames[TrialSlot]:
        clips = (
            KnownClip[TrialSlot](each.clip_id or each.name, each.clip_id, each.name, (trial, each.index))
            for trial in self._trials
            for each in trial.stimuli.all()
            if each.clip_id or each.name
        )
        return ClipNames(clips, (subject.clip for sheet in self._sheets for subject in sheet.subjects))
