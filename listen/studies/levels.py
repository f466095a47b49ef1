"""The ceiling on loudness, for a study that was stored before there was one.

A migration cannot apply it, because a restored backup's clips are not in place until after it has run.
"""

from dataclasses import replace

from django.db import transaction

from listen.design.levels import lowerings, volume_sample
from listen.design.loudness import headroom
from listen.design.trials import Excerpt
from listen.models import Stimulus, Study
from listen.models.trials import stimuli_with
from listen.studies.clips import stored_audio
from scoring.audio.decoding.scale import HIGHEST_PEAK
from scoring.inputs.errors import InputError


def check_levels(study: Study) -> None:
    """Turn down what is too loud, and note it. Call it before a study's trials are read for playing."""
    if not (unchecked := Study.objects.filter(pk=study.pk, levels_checked=False)).exists():
        return
    trials = study.trials.prefetch_related(stimuli_with("clip"))
    clips = {each: _measured(each) for trial in trials for each in trial.stimuli.all()}
    rows = {trial: [clip for each in trial.stimuli.all() if (clip := clips[each])] for trial in trials}
    if not (playable := [trial for trial in trials if rows[trial]]):
        return
    gains, notes = lowerings(list(rows.values()), rows[volume_sample(playable)][0])
    changed = [
        Stimulus(pk=each.pk, gain=new)
        for trial, gain in zip(trials, gains, strict=True)
        for each in trial.stimuli.all()
        if (new := (clips[each] or each).gain * gain) != each.gain
    ]
    with transaction.atomic():
        # Another process may have been quicker. With a clip missing, the check is made again next time.
        if stored := unchecked.select_for_update(no_key=True).first():
            Stimulus.objects.bulk_update(changed, ["gain"])
            unchecked.update(note_codes=stored.note_codes + notes, levels_checked=all(clips.values()))


def _measured(stimulus: Stimulus) -> Excerpt | None:
    """None if its file cannot be read, which must not keep listeners from the other trials."""
    assert stimulus.clip
    unchanged = Excerpt(stored_audio(stimulus.clip, stimulus.name), stimulus.frames)
    try:
        room = headroom([unchanged])
    except InputError:
        return None
    # An untouched control that was lowered along with a clip at the wrong scale is no use as a volume sample.
    is_drowned = stimulus.trial.role == "zero" and stimulus.gain < 1 / HIGHEST_PEAK
    return replace(unchanged, gain=room if is_drowned else stimulus.gain)
