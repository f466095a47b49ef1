"""The trials of a study of systems: codecs, voices or models that each have a clip of the same items."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from random import Random
from statistics import median

import numpy as np
from numpy.typing import NDArray
lazy from scipy.signal import welch

from listen.design.anchors import PASS_HZ
from listen.design.controls import ANY_SOUND, closing_controls
from listen.design.loudness import gap, level, levelled, spiky
from listen.design.trials import Audio, ConditionDraft, Design, Excerpt, TrialDraft, whole
from listen.methods import METHODS
from listen.notes import Note, examples
lazy from scoring.audio.decoding.files import read_audio

PRACTISED_SYSTEMS = 8  # at most
BANDS_HZ = np.geomspace(100, 16_000, 24)

Lineup = tuple[str, ...]  # the systems of one trial


@dataclass(frozen=True)
class Material:
    clips: Mapping[str, Mapping[str, Audio]]  # item -> system -> clip. Every item has every system
    reference: str = ""
    texts: Mapping[str, str] = field(default_factory=dict)  # by item

    @property
    def systems(self) -> list[str]:
        return list(next(iter(self.clips.values())))

    def role(self, system: str) -> str:
        return "reference" if system == self.reference else system if system in PASS_HZ else ""


def system_study(
    material: Material,
    method: str,
    settings: dict[str, object],
    *,
    rounds: int = 1,
    as_rendered: bool = False,
    seed: int,
) -> Design:
    """Practice, then each of the method's trials on each item, `rounds` times, and then the controls."""
    rng = Random(seed)
    lineups = METHODS[method].lineups(material.systems, material.reference)
    items = rng.sample(list(material.clips), len(material.clips))
    played, notes = _levelled(material, method, as_rendered)
    question = str(settings.get("question", METHODS[method].question))

    def trial(role: str, lineup: Lineup, item: str) -> TrialDraft:
        stimuli, text = tuple(played[item][system] for system in lineup), material.texts.get(item, "")
        return TrialDraft(
            method, role, stimuli, question=question, item=item, text=text, level_gap=gap(stimuli)
        )

    tests = [trial("test", *turn) for turn in _in_turn(lineups, items) * rounds]
    practice = [trial("practice", *turn) for turn in zip(_practised(lineups, material), cycle(items[::-1]))]
    untouched = [material.reference] if material.reference else material.systems
    controls = closing_controls((played[item][system] for item in items for system in untouched), rng)
    return Design(
        [*tests, *practice, *controls],
        seed,
        not as_rendered,
        notes,
        stride=len(lineups),
        settings={**ANY_SOUND, method: settings},
    )


def _levelled(
    material: Material, method: str, as_rendered: bool
) -> tuple[dict[str, dict[str, Excerpt]], list[Note]]:
    """All at one loudness, since a clip that is rated by itself is still heard against the last one."""
    levels = [level(whole(clip)).lufs for row in material.clips.values() for clip in row.values()]
    audible = [lufs for lufs in levels if lufs is not None]
    goal = median(audible) if audible and not as_rendered else None
    systems = {name: ConditionDraft(name, method, role=material.role(name)) for name in material.systems}
    played, capped = {}, []
    for item, row in material.clips.items():
        clips = [replace(whole(row[name]), system=system) for name, system in systems.items()]
        apart = spiky(clips, goal)
        played[item] = dict(zip(systems, levelled(clips, goal, apart), strict=True))
        capped += [clip.audio.name for clip in apart]
    return played, examples("capped", capped)


def _in_turn(lineups: Sequence[Lineup], items: Sequence[str]) -> list[tuple[Lineup, str]]:
    """Every lineup on every item, in an order of which any stretch is spread evenly over both.

    Both advance together. Each time that would bring back an earlier match, the items slip on by one.
    """
    period = math.lcm(len(lineups), len(items))
    turns = range(len(lineups) * len(items))
    return [(lineups[turn % len(lineups)], items[(turn + turn // period) % len(items)]) for turn in turns]


def _practised(lineups: Sequence[Lineup], material: Material) -> list[Lineup]:
    """As few as play every system, so that they span the range of quality whatever that is."""
    unheard, chosen = set(_spanning(material)), []
    while unheard:
        chosen.append(max(lineups, key=lambda lineup: len(unheard.intersection(lineup))))
        unheard.difference_update(chosen[-1])
    return chosen


def _spanning(material: Material) -> list[str]:
    """Of too many systems: some at even steps, by how far their spectra are from the reference's."""
    systems = material.systems
    if len(systems) <= PRACTISED_SYSTEMS:
        return systems
    spectra = np.array([_spectrum(clip) for clip in next(iter(material.clips.values())).values()])
    usual = spectra[systems.index(material.reference)] if material.reference else np.median(spectra, axis=0)
    ranked = np.argsort((spectra - usual).std(axis=1))
    return [systems[ranked[round(place)]] for place in np.linspace(0, len(systems) - 1, PRACTISED_SYSTEMS)]


def _spectrum(clip: Audio) -> NDArray[np.float64]:
    """Decibels in each band, with a floor 80 dB under the strongest."""
    samples, rate = read_audio(clip.path)
    hertz, density = welch(samples.mean(axis=1), rate, nperseg=rate // 50)
    power = np.interp(BANDS_HZ, hertz, density, right=0)
    return np.asarray(10 * np.log10(power + 1e-8 * power.max() + 1e-30))
