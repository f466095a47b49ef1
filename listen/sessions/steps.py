"""What a listener faces at each step of a session's plan.

A step is numbered by how many answers came before it. All that a browser may know of one is in its `card`.
"""

import io
from dataclasses import dataclass
from functools import cached_property
from threading import Condition
from typing import Any

import soundfile
from cachetools import LRUCache, cached
from django.utils.crypto import salted_hmac

from listen.design.timing import minutes_needed
from listen.methods import headphones
from listen.methods.method import Method, Order
from listen.models import Session, Study, Trial
from listen.sessions.playback import Format, Sound, encode, render

CACHED_TRIALS = 50_000  # the largest study fits


class Programme:
    """A study's trials, ready to play."""

    def __init__(self, study: Study) -> None:
        self.trials = study.trials.prefetch_related("stimuli__clip").in_bulk()
        self.stimuli = {pk: list(trial.stimuli.all()) for pk, trial in self.trials.items()}
        self.seconds = {
            pk: trial.method.usual_seconds([each.seconds for each in self.stimuli[pk]], trial.expected)
            for pk, trial in self.trials.items()
        }
        self.format = Format.shared_by(
            {each.clip for row in self.stimuli.values() for each in row if each.clip}
        )

    def lengths(self, trial: Trial, order: Order) -> list[float]:
        """Of each slot, in seconds."""
        return trial.method.lengths([each.seconds for each in self.stimuli[trial.pk]], order, trial.expected)

    def audio(self, trial: Trial, order: Order, slot: int) -> bytes:
        stimulus = self.stimuli[trial.pk][trial.method.slots(order, trial.expected)[slot]]
        assert stimulus.clip
        seconds = self.lengths(trial, order)[slot]
        return render(Sound(stimulus.clip.path, stimulus.frames, stimulus.gain, seconds), self.format)

    def sample(self) -> bytes:
        """A clip to set the volume on: one that no slider has touched, where the study has any."""
        liking = [Trial.Role.PRACTICE, Trial.Role.ZERO, Trial.Role.TEST]
        trial = next(trial for role in liking for trial in self.trials.values() if trial.role == role)
        return self.audio(trial, range(len(self.stimuli[trial.pk])), 0)

    @cached_property
    def sample_rms(self) -> float:
        samples, _ = soundfile.read(io.BytesIO(self.sample()), dtype="float32")
        return float((samples**2).mean() ** 0.5)


# A study's trials never change. The time is in the key because a restored database gives out ids again.
@cached(
    LRUCache(CACHED_TRIALS, getsizeof=lambda programme: len(programme.trials)),
    key=lambda study: (study.pk, study.created),
    condition=Condition(),
)
def programme_of(study: Study) -> Programme:
    return Programme(study)


@dataclass(frozen=True)
class Step:
    session: Session
    number: int

    @property
    def programme(self) -> Programme:
        return programme_of(self.session.listener.study)

    @property
    def trial(self) -> Trial:
        return self.programme.trials[self.session.plan[self.number][0]]

    @property
    def order(self) -> Order:
        return list(self.session.plan[self.number][1])

    @property
    def method(self) -> Method:
        return self.trial.method

    @property
    def labels(self) -> tuple[str, ...]:
        return self.method.labels_for(self.order)

    @property
    def is_check(self) -> bool:
        return self.trial.role == Trial.Role.CHECK

    @property
    def seconds(self) -> float:
        """What must be heard before it is answered."""
        return self.method.least_seconds(self.programme.lengths(self.trial, self.order))

    def audio(self, slot: int) -> bytes:
        if not self.is_check:
            return self.programme.audio(self.trial, self.order, slot)
        # From the secret key, so that nothing a listener knows leads to the noises.
        message = f"{self.session.listener.token}/{self.session.attempt}/{self.number}"
        seed = int(salted_hmac("headphones", message, algorithm="sha256").hexdigest(), 16)
        return encode(headphones.noise(seed, self.order[slot], self.programme.sample_rms), headphones.RATE)

    def card(self) -> dict[str, Any]:
        return {
            **(self._place_in_check() if self.is_check else self._place_in_test()),
            "question": self.trial.question or self.method.question,
            "hint": self.trial.hint,
            "advice": self.method.advice,
            "choices": [{"label": each.label, "detail": each.detail} for each in self.method.offered],
        }

    def _place_in_test(self) -> dict[str, Any]:
        programme = self.programme
        planned = [programme.trials[pk] for pk, _ in self.session.plan]
        trials = [trial for trial in planned if trial.role != Trial.Role.CHECK]
        done = self.number - (len(planned) - len(trials))
        parts = list(dict.fromkeys(trial.block_id for trial in trials))
        practice = " (practice)" if self.trial.role == Trial.Role.PRACTICE else ""
        return {
            "part": {
                "title": f"Part {parts.index(self.trial.block_id) + 1} of {len(parts)}",
                "instructions": self.method.instructions,
            },
            "count": f"Trial {done + 1} of {len(trials)}{practice}",
            "time_left": f"about {minutes_needed(programme.seconds[t.pk] for t in trials[done:])} min left",
            "progress": done / len(trials),
        }

    def _place_in_check(self) -> dict[str, Any]:
        again, done = divmod(self.number, headphones.ROUND)
        return {
            "part": {
                "title": "Headphone check, second try" if again else "Headphone check",
                "instructions": headphones.SECOND_TRY if again else self.method.instructions,
            },
            "count": f"Headphone check {done + 1} of {headphones.ROUND}",
            "time_left": "",
            "progress": done / headphones.ROUND,
        }


def open_steps(session: Session) -> list[Step]:
    """The current step and the next. There are fewer at the end of the plan, or of a round of the check."""
    if session.finished:
        return []
    steps = [Step(session, number) for number in range(session.position, len(session.plan))[:2]]
    return [step for step in steps if step.is_check == steps[0].is_check]
