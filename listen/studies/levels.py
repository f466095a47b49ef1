"""The ceiling on loudness, for a study that was stored before there was one.

A migration cannot apply it, because a restored backup's clips are not in place until after it has run.
"""

from django.db import transaction

from listen.design.levels import lowerings, volume_sample
from listen.design.loudness import level
from listen.design.trials import Audio, Excerpt
from listen.models import Stimulus, Study
from listen.models.trials import stimuli_with
from scoring.audio.decoding.scale import HIGHEST_PEAK
from scoring.inputs.errors import InputError


def check_levels(study: Study) -> None:
    """Turn down what is too loud, and note it. Call it before a study's trials are read for playing."""
    if not (unchecked := Study.objects.filter(pk=study.pk, levels_checked=False)).exists():
        return
    trials = study.trials.prefetch_related(stimuli_with("clip"))
    stimuli = {trial: list(trial.stimuli.all()) for trial in trials}
    raised = [row[0] for trial, row in stimuli.items() if trial.role == "zero" and _is_drowned(row[0])]
    for control in raised:
        control.gain = 1 / max(1, control.clip.peak if control.clip else 1)
    clips = {trial: [clip for clip in map(_measured, row) if clip] for trial, row in stimuli.items()}
    if not (playable := [trial for trial in trials if clips[trial]]):
        return
    gains, notes = lowerings(list(clips.values()), clips[volume_sample(playable)][0])
    changed = {each.pk: each.gain for each in raised} | {
        each.pk: each.gain * gain
        for row, gain in zip(stimuli.values(), gains, strict=True)
        for each in row
        if gain < 1
    }
    is_whole = all(len(clips[trial]) == len(row) for trial, row in stimuli.items())
    with transaction.atomic():
        # Another process may have been quicker. With a clip missing, the check is made again next time.
        if stored := unchecked.select_for_update(no_key=True).first():
            Stimulus.objects.bulk_update([Stimulus(pk=pk, gain=gain) for pk, gain in changed.items()], ["gain"])
            unchecked.update(note_codes=stored.note_codes + notes, levels_checked=is_whole)


def _is_drowned(control: Stimulus) -> bool:
    """It was lowered along with a clip at the wrong scale. Nobody could set their volume on it."""
    return control.gain < 1 / HIGHEST_PEAK


def _measured(stimulus: Stimulus) -> Excerpt | None:
    """None if its file cannot be read, which must not keep listeners from the other trials."""
    clip = stimulus.clip
    assert clip
    excerpt = Excerpt(
        Audio(clip.hash, stimulus.name, clip.path, clip.rate, clip.frames), stimulus.frames, stimulus.gain
    )
    try:
        level(excerpt)
    except InputError:
        return None
    return excerpt
