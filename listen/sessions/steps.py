"""What a listener faces at each step of a session: the headphone check, if any, and then the plan's trials.

A step is numbered by how many answers came before it. All that a browser may know of one is in its `card`.
"""

import io
from dataclasses import dataclass
from functools import cached_property
from threading import Condition
from typing import Any, cast

import soundfile
from cachetools import LRUCache, cached
from django.utils.crypto import salted_hmac

from listen.design.methods import ABX, METHODS, PAIR_STUDY_DEFINITIONS, Method
from listen.design.timing import minutes_needed
from listen.methods import headphones
from listen.models import Session, Study, Trial
from listen.sessions.playback import Format, Sound, encode, render
from scoring.models import Clip

CACHED_TRIALS = 50_000  # the largest study fits
RATING_ADVICE = "Some clips are broken on purpose. Leave the volume alone."


class Programme:
    """A study's trials, ready to play."""

    def __init__(self, study: Study) -> None:
        self.trials = {trial.pk: trial for trial in study.trials.select_related("a", "b")}
        self.seconds = {pk: sum(s.seconds for s in sounds(trial)) for pk, trial in self.trials.items()}
        clips = [clip for trial in self.trials.values() for clip in (trial.a, trial.b) if clip]
        self.format = Format.shared_by(clips)

    def sample(self) -> bytes:
        """A clip to set the volume on: one that no slider has touched, where the study has any."""
        liking = [Trial.Role.PRACTICE, Trial.Role.ZERO, Trial.Role.TEST]
        trial = next(trial for role in liking for trial in self.trials.values() if trial.role == role)
        return render(sounds(trial)[0], self.format)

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


def sounds(trial: Trial, swapped: bool = False) -> list[Sound]:
    """In the order shown."""
    parts = {"a": (trial.a, trial.a_frames, trial.a_gain), "b": (trial.b, trial.b_frames, trial.b_gain)}
    shown = [parts[slot] for slot in METHODS[trial.method].slots(trial.expected, swapped)]
    slots = cast(list[tuple[Clip, int, float]], shown)
    # X's length would be the answer, so in ABX all three take the longest.
    least = max(frames / clip.rate for clip, frames, _ in slots) if trial.method == ABX.name else 0
    return [Sound(clip.path, frames, gain, max(least, frames / clip.rate)) for clip, frames, gain in slots]


@dataclass(frozen=True)
class TrialStep:
    session: Session
    position: int

    @property
    def number(self) -> int:
        return len(self.session.headphones) + self.position

    @property
    def programme(self) -> Programme:
        return programme_of(self.session.listener.study)

    @property
    def trial(self) -> Trial:
        return self.programme.trials[self.session.plan[self.position][0]]

    @property
    def method(self) -> Method:
        return METHODS[self.trial.method]

    @property
    def seconds(self) -> float:
        return self.programme.seconds[self.trial.pk]

    def audio(self, slot: int) -> bytes:
        return render(sounds(self.trial, self.session.plan[self.position][1])[slot], self.programme.format)

    def card(self) -> dict[str, Any]:
        trial, method, programme = self.trial, self.method, self.programme
        ids = [trial_id for trial_id, _ in self.session.plan]
        parts = list(dict.fromkeys(programme.trials[trial_id].method for trial_id in ids))
        minutes = minutes_needed(programme.seconds[trial_id] for trial_id in ids[self.position :])
        practice = " (practice)" if trial.role == Trial.Role.PRACTICE else ""
        of_pairs = self.session.listener.study.kind == Study.Kind.PAIRS
        return {
            "part": {
                "title": f"Part {parts.index(method.name) + 1} of {len(parts)}",
                "instructions": method.instructions,
            },
            "count": f"Trial {self.position + 1} of {len(ids)}{practice}",
            "time_left": f"about {minutes} min left",
            "progress": self.position / len(ids),
            "question": trial.question or method.question,
            "hint": trial.hint,
            "advice": RATING_ADVICE if method.is_rating else "Can't tell? Guess.",
            "choices": _choices(method, PAIR_STUDY_DEFINITIONS if of_pairs else method.definitions),
        }


@dataclass(frozen=True)
class CheckStep:
    session: Session
    number: int
    method = headphones.METHOD
    seconds = headphones.STEP_SECONDS

    @property
    def seed(self) -> int:
        """From the secret key, so that nothing a listener knows leads to the answer."""
        message = f"{self.session.listener.token}/{self.session.attempt}/{self.number}"
        return int(salted_hmac("headphones", message, algorithm="sha256").hexdigest(), 16)

    def audio(self, slot: int) -> bytes:
        sample_rms = programme_of(self.session.listener.study).sample_rms
        return encode(headphones.noise(self.seed, slot, sample_rms), headphones.RATE)

    def card(self) -> dict[str, Any]:
        again, done = divmod(self.number, headphones.ROUND)
        return {
            "part": {
                "title": "Headphone check, second try" if again else "Headphone check",
                "instructions": headphones.SECOND_TRY if again else self.method.instructions,
            },
            "count": f"Headphone check {done + 1} of {headphones.ROUND}",
            "time_left": "",
            "progress": done / headphones.ROUND,
            "question": self.method.question,
            "hint": "",
            "advice": "Can't tell? Listen again.",
            "choices": _choices(self.method, ()),
        }


Step = TrialStep | CheckStep


def open_steps(session: Session) -> list[Step]:
    """The current step and the next. There are fewer at the end of the plan, or of a round of the check."""
    if session.finished:
        return []
    checked = len(session.headphones)
    if session.listener.study.headphone_check and (left := headphones.left_in_round(session.headphones)):
        return [CheckStep(session, number) for number in range(checked, checked + left)[:2]]
    return [TrialStep(session, position) for position in range(session.position, len(session.plan))[:2]]


def _choices(method: Method, definitions: tuple[str, ...]) -> list[dict[str, str]]:
    details = definitions if method.is_rating else ("",) * len(method.buttons)
    # Under a button that plays A, a second plain "A" would be a puzzle.
    labels = [f"Choose {button}" if button in method.labels else button for button in method.buttons]
    return [{"label": label, "detail": detail} for label, detail in zip(labels, details, strict=True)]
