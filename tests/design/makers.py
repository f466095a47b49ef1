"""Candidates and clips that exist only as values."""

from pathlib import Path

from listen.design.candidates import Contender, Ladder, Reference
from listen.design.order import Outline
from listen.design.trials import Audio
from listen.methods import METHODS


def audio(name, seconds=4, rate=44100):
    return Audio(name, name, Path(name), rate, round(seconds * rate))


def contender(number, score=0.5, *, rank=None, failed=(), seeds=(1, 2, 3), batch=1, level_axis=False):
    def ladder(seed):
        ends = {side: audio(f"{batch}/{number}/{seed}/{side}") for side in ("plus", "minus")}
        return Ladder(audio(f"{batch}/zero/{seed}"), ends)

    status = "unscored" if score is None else "vetoed" if failed else "passed"
    ladders = {seed: ladder(seed) for seed in seeds}
    return Contender(
        100 * batch + number,
        batch,
        f"c{number}",
        status,
        failed,
        rank,
        score,
        ladders,
        f"Q{batch}",
        "",
        level_axis,
    )


def references(count=3):
    return [Reference(seed, audio(f"plus{seed}"), audio(f"minus{seed}")) for seed in range(count)]


def cards(design):
    """A card's id is its trial's place in the design."""
    ids = {trial: number for number, trial in enumerate(design.trials)}
    conditions = {condition: number for number, condition in enumerate(design.conditions)}
    return [
        Outline(
            ids[t],
            t.method,
            t.role,
            conditions.get(t.condition),
            ids.get(t.original),
            t.expected,
            t.item,
            len(t.stimuli),
            METHODS[t.method].stage,
            tuple(clip.system for clip in t.stimuli),
        )
        for t in design.trials
    ]
