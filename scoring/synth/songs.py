"""A short band piece for each seed: drums, bass, chords and a melody.

The seed picks the key, tempo, groove, chords and tune. The band and the mix stay the same, as they do in a
generator's renders of one caption.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial

import numpy as np
import scipy.fft

from scoring.synth import instruments
from scoring.synth.filters import Audio, above, band, filtered, rms

LEVEL = 0.07  # rms, with room for a slider to add 10 dB
MAJOR = (0, 2, 4, 5, 7, 9, 11)
PENTATONIC = (0, 1, 2, 4, 5)  # scale degrees that suit every chord below
PROGRESSIONS = (
    (0, 4, 5, 3),
    (5, 3, 0, 4),
    (1, 4, 0, 5),
    (3, 4, 2, 5),
    (0, 5, 1, 4),
    (3, 2, 1, 0),
    (5, 1, 3, 2),
)

# Rhythms are the sixteenths of a bar on which a note starts.
KICKS = ((0, 6, 8), (0, 7, 10), (0, 3, 8, 10), (0, 8, 11), (0, 6, 10, 13), (0, 2, 8, 14))
COMPING = ((0, 3, 8, 11), (0, 6, 8, 14), (0, 4, 8, 10), (0, 3, 6, 8, 12))
PHRASES = (
    (0, 2, 3, 6, 8, 12),
    (0, 3, 6, 8, 10, 11),
    (2, 4, 6, 7, 10, 14),
    (0, 2, 4, 7, 10),
    (0, 3, 4, 8, 10, 12, 14),
)
BAR = 16
CHORD = 8  # sixteenths; quick changes, so that even a short clip has some harmony to follow


@dataclass(frozen=True)
class Note:
    step: int  # sixteenths from the start
    length: float  # in sixteenths
    sound: Callable[[Audio], Audio]
    gain: float
    pan: float = 0  # -1 is left


@dataclass(frozen=True)
class Arrangement:
    key: int  # MIDI note
    tempo: float
    swing: float
    chords: tuple[int, ...]
    kicks: tuple[int, ...]
    comping: tuple[int, ...]
    phrases: tuple[tuple[int, ...], ...]

    def hertz(self, degree: int, octave: int) -> float:
        note = self.key + 12 * (octave + degree // 7) + MAJOR[degree % 7]
        return 440 * 2 ** ((note - 69) / 12)

    def chord_at(self, step: int) -> int:
        return self.chords[step // CHORD % len(self.chords)]

    def seconds(self, step: float) -> float:
        return (step + self.swing * (step % 2 == 1)) * 15 / self.tempo


@lru_cache(maxsize=128)
def song(seed: int, seconds: float, rate: int) -> Audio:
    """(frames, 2) float32. Shared between callers, so it is read-only."""
    random = np.random.default_rng(seed)
    plan = _arrange(random)
    bars = range(int(seconds / plan.seconds(BAR)) + 1)
    mix = partial(_mix, plan=plan, frames=round(seconds * rate), rate=rate)
    rhythm = mix([note for bar in bars for note in (*_drums(plan, bar, rate), *_bass(plan, bar))])
    lead = mix([note for bar in bars for note in (*_chords(plan, bar), *_melody(plan, bar, random, rate))])
    audio = _mastered(rhythm + lead + _reverb(lead + 0.3 * rhythm, rate), rate)
    audio.flags.writeable = False
    return audio


def _arrange(random: np.random.Generator) -> Arrangement:
    def pick(choices: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
        return choices[random.integers(len(choices))]

    return Arrangement(
        key=int(random.integers(55, 64)),
        tempo=random.uniform(88, 116),
        swing=random.uniform(0, 0.28),
        chords=pick(PROGRESSIONS),
        kicks=pick(KICKS),
        comping=pick(COMPING),
        phrases=(pick(PHRASES), pick(PHRASES)),
    )


def _spans(rhythm: tuple[int, ...], bar: int) -> Iterator[tuple[int, int]]:
    """Each note's step, and the sixteenths until the next."""
    for start, end in zip(rhythm, (*rhythm[1:], BAR), strict=True):
        yield bar * BAR + start, end - start


def _drums(plan: Arrangement, bar: int, rate: int) -> Iterator[Note]:
    start = bar * BAR
    for step in plan.kicks:
        yield Note(start + step, 3, instruments.kick, 0.8)
    for step, gain in ((4, 0.5), (12, 0.5), (15, 0.12)):
        yield Note(start + step, 2, partial(instruments.snare, rate=rate), gain, -0.1)
    for step in range(0, BAR, 2):
        hat = partial(instruments.hat, rate=rate, is_open=step == BAR - 2)
        yield Note(start + step, 2, hat, 0.2 if step % 4 else 0.13, 0.25)


def _bass(plan: Arrangement, bar: int) -> Iterator[Note]:
    for step, length in _spans(tuple(sorted({*plan.kicks, CHORD})), bar):
        root = plan.chord_at(step)
        hertz = plan.hertz(root, octave=-2 if root > 1 else -1)
        yield Note(step, 0.9 * length, partial(instruments.bass, hertz=hertz), 0.36)


def _chords(plan: Arrangement, bar: int) -> Iterator[Note]:
    for step, length in _spans(plan.comping, bar):
        # A seventh chord folded into one octave, so that its voices move little.
        voices = sorted((plan.chord_at(step) + third) % 7 for third in (0, 2, 4, 6))
        for degree, pan in zip(voices, (-0.6, 0.3, -0.3, 0.6), strict=True):
            yield Note(step, length, partial(instruments.piano, hertz=plan.hertz(degree, 0)), 0.11, pan)


def _melody(plan: Arrangement, bar: int, random: np.random.Generator, rate: int) -> Iterator[Note]:
    ladder = [degree + 7 * octave for octave in (0, 1) for degree in PENTATONIC][:8]
    rung = int(random.integers(2, 6))
    for step, length in _spans(plan.phrases[bar % 2], bar):
        rung = int(np.clip(rung + random.choice((-2, -1, -1, 1, 1, 2)), 0, len(ladder) - 1))
        if step % 4 == 0:  # on the beat, land on the nearest note of the chord
            tones = [i for i, degree in enumerate(ladder) if (degree - plan.chord_at(step)) % 7 in (0, 2, 4)]
            rung = tones[int(np.argmin(np.abs(np.array(tones) - rung)))]
        sound = partial(instruments.pluck, hertz=plan.hertz(ladder[rung], 1), rate=rate)
        yield Note(step, length + 0.5, sound, 0.22, 0.1)


def _mix(notes: list[Note], *, plan: Arrangement, frames: int, rate: int) -> Audio:
    audio = np.zeros((frames, 2))
    for note in notes:
        start = round(plan.seconds(note.step) * rate)
        if start < frames:
            time = np.arange(round(note.length * 15 / plan.tempo * rate)) / rate
            sound = note.sound(time)[: frames - start, None]
            audio[start : start + len(sound)] += note.gain * sound * np.sqrt([1 - note.pan, 1 + note.pan])
    return audio


@cache
def _room(rate: int) -> Audio:
    time = np.arange(rate)[:, None] / rate
    tail = band(np.random.default_rng(3).standard_normal((rate, 2)), rate, 300, 5000) * np.exp(-6 * time)
    room: Audio = 0.2 * tail / np.sqrt(np.sum(tail**2, axis=0))
    return room


def _reverb(audio: Audio, rate: int) -> Audio:
    size = scipy.fft.next_fast_len(len(audio) + rate, real=True)
    spectrum = scipy.fft.rfft(audio, size, axis=0) * scipy.fft.rfft(_room(rate), size, axis=0)
    wet: Audio = scipy.fft.irfft(spectrum, size, axis=0)[: len(audio)]
    return wet


def _mastered(audio: Audio, rate: int) -> Audio:
    """One level and one share of treble for every song, and an end that does not click."""
    treble = filtered(audio, rate, lambda hertz: above(hertz, 4000))
    audio = audio + treble * (0.1 * rms(audio) / max(rms(treble), 0.02 * rms(audio)) - 1)
    fade = np.minimum(np.arange(len(audio))[::-1, None] / (0.03 * rate), 1)
    return np.asarray(audio * fade * LEVEL / rms(audio), dtype=np.float32)
