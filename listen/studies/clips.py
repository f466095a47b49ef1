"""Taking in the clips that a researcher brings for a study."""

from collections.abc import Mapping
from pathlib import Path

from listen.design.trials import Audio
from scoring.audio.decoding.scale import wrong_scale
from scoring.audio.measures import Problem, Request
from scoring.clips.store import Intake
from scoring.models import Clip


def stored_audio(clip: Clip, name: str) -> Audio:
    return Audio(clip.hash, name, clip.path, clip.rate, clip.frames)


def take_in(files: Mapping[str, Path], intake: Intake) -> tuple[dict[str, Audio], dict[str, str]]:
    """By their names: the clips that can be played, and what is wrong with each of the others."""
    requests = {name: Request(path, level_only=True) for name, path in files.items()}
    outcomes = intake.measure(requests.values())
    clips, faults = {}, {}
    for name, request in requests.items():
        if isinstance(outcome := outcomes[request], Problem):
            faults[name] = outcome.reason
        elif fault := wrong_scale(clip := outcome.clip):
            faults[name] = fault
        else:
            clips[name] = Audio(clip.hash, name, request.path, clip.rate, clip.frames, clip.fingerprint)
    return clips, faults
