"""What every kind of study is checked with: repeats, and clips that are broken on purpose."""

from dataclasses import replace

from listen.design.loudness import headroom, level
from listen.design.methods import DAMAGE
from listen.design.trials import ConditionDraft, Slot, TrialDraft

BROKEN_GAINS = (0.04, 0.0)  # far too quiet, and digital silence


def repeat_of(trial: TrialDraft) -> TrialDraft:
    return replace(trial, role="repeat", original=trial)


def rating(
    role: str, slot: Slot, condition: ConditionDraft | None = None, *, side: str = "", seed: int | None = None
) -> TrialDraft:
    return TrialDraft(
        DAMAGE.name, role, slot, condition=condition, question=DAMAGE.question, side=side, seed=seed
    )


def broken_controls(untouched: Slot) -> list[TrialDraft]:
    return [rating("broken", replace(untouched, gain=gain)) for gain in BROKEN_GAINS]


def under_one_gain(ratings: list[TrialDraft]) -> list[TrialDraft]:
    """Lower all the clips alike if any would clip, so that they keep their levels against each other."""
    room = headroom(max(level(trial.a).peak * trial.a.gain for trial in ratings))
    return [replace(trial, a=replace(trial.a, gain=trial.a.gain * room)) for trial in ratings]
