"""What a listener faces at each step of a session's plan. A step's number is how many answers came before."""

from dataclasses import dataclass
from functools import cached_property
from io import RawIOBase

from django.utils.crypto import salted_hmac

from listen.methods.method import Method, Order
from listen.models import Session, Trial
from listen.sessions.playback import Noise, encoded, size_for
from listen.sessions.programme import Programme, programme_of


@dataclass(frozen=True)
class Step:
    session: Session
    number: int

    @cached_property
    def programme(self) -> Programme:
        return programme_of(self.session.listener.study)

    @cached_property
    def trial(self) -> Trial:
        return self.programme.trials[self.session.plan[self.number][0]]

    @property
    def order(self) -> Order:
        return list(self.session.plan[self.number][1])

    @cached_property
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

    def audio(self, slot: int) -> RawIOBase:
        """Raises ClipError if a clip's file is lost."""
        programme, trial = self.programme, self.trial
        if not self.is_check:
            return encoded(programme.sound(trial, self.order, slot)).open(programme.file_size(trial))
        noises = [self._noise(stimulus) for stimulus in self.order]
        return encoded(noises[slot]).open(size_for(noises))

    def _noise(self, stimulus: int) -> Noise:
        # From the secret key, so that nothing a listener knows leads to the noises.
        message = f"{self.session.listener.token}/{self.session.attempt}/{self.number}/{stimulus}"
        seed = int(salted_hmac("headphones", message, algorithm="sha256").hexdigest(), 16)
        return Noise(seed, stimulus == self.trial.expected, self.programme.sample_lufs)


def open_steps(session: Session) -> list[Step]:
    """The current step and the next. There are fewer at the end of the plan, or of the headphone check."""
    if session.finished or session.is_stopped:
        return []
    steps = [Step(session, number) for number in range(session.position, len(session.plan))[:2]]
    return [step for step in steps if step.is_check == steps[0].is_check]
