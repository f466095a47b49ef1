"""Every study's checks: the headphone check, repeats, and clips that are broken on purpose."""

from dataclasses import replace

from listen.design.loudness import headroom, level
from listen.design.trials import ConditionDraft, Excerpt, TrialDraft
from listen.methods.damage import DAMAGE
from listen.methods.headphones import HEADPHONES

BROKEN_GAINS = (0.04, 0.0)  # far too quiet, and digital silence
HEADPHONE_TRIAL = TrialDraft(HEADPHONES.name, "check", (), expected=0)


def repeat_of(trial: TrialDraft) -> TrialDraft:
    return replace(trial, role="repeat", original=trial)


def rating(
    role: str,
    clip: Excerpt,
    condition: ConditionDraft | None = None,
    *,
    side: str = "",
    seed: int | None = None,
) -> TrialDraft:
    return TrialDraft(
        DAMAGE.name, role, (clip,), condition=condition, question=DAMAGE.question, side=side, seed=seed
    )


def broken_controls(untouched: Excerpt) -> list[TrialDraft]:
    return [rating("broken", replace(untouched, gain=gain)) for gain in BROKEN_GAINS]


def under_one_gain(ratings: list[TrialDraft]) -> list[TrialDraft]:
    """Lower all the clips alike if any would clip, so that they keep their levels against each other."""
    room = headroom(max(level(clip).peak * clip.gain for trial in ratings for clip in trial.stimuli))
    return [scaled(trial, room) for trial in ratings]


def scaled(trial: TrialDraft, gain: float) -> TrialDraft:
    return replace(trial, stimuli=tuple(replace(clip, gain=clip.gain * gain) for clip in trial.stimuli))
