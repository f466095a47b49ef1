"""Every study's checks: the headphone check, repeats, and clips that are broken on purpose."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from listen.design.loudness import headroom, level, played_lufs, scaled
from listen.design.trials import ConditionDraft, Excerpt, TrialDraft, cut
from listen.methods.damage import DAMAGE
from listen.methods.headphones import HEADPHONES
from scoring.inputs.errors import InputError
from scoring.renders.names import Seed

BROKEN_GAINS = (0.04, 0.0)  # far too quiet, and digital silence
LEAST_SHARED_GAIN = 0.25
UNTOUCHED_CLIPS = 3
CONTROL_SECONDS = 10  # enough to tell whether a clip is broken
CONTROL_CHOICE = 15  # clips looked at, to find those of ordinary loudness
ANY_SOUND: dict[str, dict[str, object]] = {DAMAGE.name: {"music": False}}  # the settings of their block
HEADPHONE_TRIAL = TrialDraft(HEADPHONES.name, "check", (), expected=0)


def repeat_of(trial: TrialDraft) -> TrialDraft:
    return replace(trial, role="repeat", original=trial)


def rating(
    role: str,
    clip: Excerpt,
    condition: ConditionDraft | None = None,
    *,
    side: str = "",
    seed: Seed | None = None,
) -> TrialDraft:
    return TrialDraft(
        DAMAGE.name, role, (clip,), condition=condition, question=DAMAGE.question, side=side, seed=seed
    )


def broken_controls(untouched: Excerpt) -> list[TrialDraft]:
    return [rating("broken", replace(untouched, gain=untouched.gain * gain)) for gain in BROKEN_GAINS]


def under_one_gain(ratings: list[TrialDraft]) -> list[TrialDraft]:
    """Lower all the clips alike if any would clip, so that they keep their levels against each other.

    A clip that is far past full scale goes down by itself. It would take the volume sample into silence.
    """
    rooms = [headroom(trial.stimuli) for trial in ratings]
    shared = min((room for room in rooms if room >= LEAST_SHARED_GAIN), default=1)
    return [
        replace(trial, stimuli=scaled(trial.stimuli, min(shared, room)))
        for trial, room in zip(ratings, rooms, strict=True)
    ]


def closing_controls(clips: Iterable[Excerpt], rng: Random) -> list[TrialDraft]:
    """A few of these clips that nobody should call too quiet, being of middling loudness, and broken ones."""
    audible = list({clip.audio: clip for clip in clips if level(clip).lufs is not None}.values())
    openings = [
        replace(cut(clip.audio, CONTROL_SECONDS), gain=clip.gain)
        for clip in rng.sample(audible, min(len(audible), CONTROL_CHOICE))
    ]
    if not (ranked := sorted((clip for clip in openings if level(clip).lufs is not None), key=played_lufs)):
        raise InputError(f"Every clip is silent, at least in its first {CONTROL_SECONDS} s. Check the files.")
    middling = ranked[max(0, (len(ranked) - UNTOUCHED_CLIPS + 1) // 2) :]
    untouched = [rating("zero", clip) for clip in islice(cycle(middling), UNTOUCHED_CLIPS)]
    return under_one_gain(untouched + broken_controls(middling[0]))
