"""The ceiling on loudness. Listeners set their volume on one clip, and nothing may play far above it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from listen.design.loudness import played_lufs, scaled
from listen.design.trials import Design, Excerpt, TrialDraft
from listen.notes import Note, examples

REACH_LU = 10
MARGIN_LU = 0.1  # another meter may read a little higher


class HasRole(Protocol):
    @property
    def role(self) -> str: ...


def volume_sample[T: HasRole](trials: Iterable[T]) -> T:
    """The trial whose first stimulus the volume is set on: an untouched control, where the study has any."""
    return min(trials, key=lambda trial: (trial.role != "zero", trial.role != "test"))


def lowerings(trials: Sequence[Sequence[Excerpt]], sample: Excerpt) -> tuple[list[float], list[Note]]:
    """For each trial's clips, the gain that brings them within reach, and a note that names the loud ones.

    A trial's clips are turned down together, so that they keep their levels against each other.
    """
    ceiling = played_lufs(sample) + REACH_LU
    excesses = [max(map(played_lufs, clips), default=ceiling) - ceiling for clips in trials]
    gains = [10 ** (-(excess + MARGIN_LU) / 20) if excess > 0 else 1 for excess in excesses]
    loud = [clip for clips in trials for clip in clips if played_lufs(clip) > ceiling]
    names = dict.fromkeys(clip.audio.name for clip in sorted(loud, key=played_lufs, reverse=True))
    return gains, examples("turned down", list(names), most=max(excesses) + MARGIN_LU)


def within_reach(design: Design) -> Design:
    sample = volume_sample(design.trials).stimuli[0]
    gains, notes = lowerings([trial.stimuli for trial in design.trials], sample)
    lowered: dict[TrialDraft, TrialDraft] = {}
    for trial, gain in zip(design.trials, gains, strict=True):
        original = trial.original and lowered[trial.original]
        lowered[trial] = replace(trial, stimuli=scaled(trial.stimuli, gain), original=original)
    return replace(design, trials=list(lowered.values()), notes=design.notes + notes)
