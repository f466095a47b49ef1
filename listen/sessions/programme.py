"""A study's trials, ready to play."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from functools import cache, cached_property
from threading import Condition

from cachetools import LRUCache, cached

from listen.design.levels import volume_sample
from listen.design.loudness import played_lufs
from listen.design.trials import Excerpt
from listen.methods.method import Order
from listen.models import Stimulus, Study, Trial
from listen.models.trials import stimuli_with
from listen.sessions.playback import Format, Sound, size_for
from listen.studies.clips import stored_audio
from listen.studies.levels import check_levels

CACHED_TRIALS = 50_000  # the largest study fits


class Programme:
    def __init__(self, study: Study) -> None:
        check_levels(study)
        self.trials = study.trials.prefetch_related(stimuli_with("clip")).in_bulk()
        self.stimuli = {pk: list(trial.stimuli.all()) for pk, trial in self.trials.items()}
        # Of each trial but the headphone check's.
        self.block_of = {
            pk: each.block_id for pk, each in self.trials.items() if each.role != Trial.Role.CHECK
        }
        self.seconds = {
            pk: trial.method.usual_seconds([each.seconds for each in self.stimuli[pk]], trial.expected)
            for pk, trial in self.trials.items()
        }
        self.format = Format.shared_by(
            {each.clip for row in self.stimuli.values() for each in row if each.clip}
        )
        self.file_size = cache(self._file_size)
        self._kind_size = cache(lambda kind: size_for(self._peers(kind)))

    def lengths(self, trial: Trial, order: Order) -> list[float]:
        """Of each slot, in seconds."""
        return trial.method.lengths([each.seconds for each in self.stimuli[trial.pk]], order, trial.expected)

    def sound(self, trial: Trial, order: Order, slot: int) -> Sound:
        stimulus = self.stimuli[trial.pk][trial.method.slots(order, trial.expected)[slot]]
        assert stimulus.clip
        seconds = self.lengths(trial, order)[slot]
        return Sound(stimulus.clip.path, stimulus.frames, stimulus.gain, seconds, self.format)

    @cached_property
    def sample(self) -> Sound:
        """The clip that the volume is set on."""
        return self._sounds(volume_sample(self.trials.values()))[0]

    @cached_property
    def sample_lufs(self) -> float:
        stimulus = self.stimuli[volume_sample(self.trials.values()).pk][0]
        assert stimulus.clip
        audio = stored_audio(stimulus.clip, stimulus.name)
        return played_lufs(Excerpt(audio, stimulus.frames, stimulus.gain * self.format.gain))

    def _sounds(self, trial: Trial) -> list[Sound]:
        order = range(len(self.stimuli[trial.pk]))
        return [self.sound(trial, order, slot) for slot in order]

    def _file_size(self, trial: Trial) -> int:
        """Of each of its clips. Dull or quiet audio compresses well, so its own size would give it away."""
        return max(size_for(self._sounds(trial)), self._kind_size(_kind(trial, self.stimuli[trial.pk])))

    @cached_property
    def _kinds(self) -> dict[Hashable, list[Trial]]:
        kinds = defaultdict(list)
        for pk, trial in self.trials.items():
            kinds[_kind(trial, self.stimuli[pk])].append(trial)
        return kinds

    def _peers(self, kind: Hashable) -> list[Sound]:
        """Each clip of this kind of trial at its loudest. Controls with no ordinary peer stand in for one."""
        trials = self._kinds[kind]
        sounds = sorted(
            (each for trial in trials for each in self._sounds(trial)), key=lambda each: each.gain
        )
        loudest = list({sound.path: sound for sound in sounds}.values())
        all_controls = all(trial.role == Trial.Role.BROKEN for trial in trials)
        return [replace(sound, gain=1) for sound in loudest] if all_controls else loudest


def _kind(trial: Trial, stimuli: list[Stimulus]) -> Hashable:
    """Trials of one kind have files of one size: all systems on an item, and single clips of one length."""
    if any(stimulus.condition_id for stimulus in stimuli):
        return trial.block_id, trial.item
    return (trial.block_id, stimuli[0].seconds) if len(stimuli) == 1 else trial.pk


# A study's trials never change. The time is in the key because a restored database gives out ids again.
@cached(
    LRUCache(CACHED_TRIALS, getsizeof=lambda programme: len(programme.trials)),
    key=lambda study: (study.pk, study.created),
    condition=Condition(),
)
def programme_of(study: Study) -> Programme:
    return Programme(study)
