"""Candidates as a study sees them, and the choice of which to hear."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from listen.design.trials import Audio
from listen.methods.direction import SIDES
from listen.notes import Note
from scoring.inputs.errors import InputError, suggestion
from scoring.renders.names import Seed

DAMAGE_SEEDS = 2
STUDY_SIZE = 6
TOP_PASSED = 3
LOW_SCORERS = 2
LOW_SHARE = 0.5  # a low scorer scores under this share of the best
# A clip that fails one of these is wrecked, and so told from its zero clip whatever the slider does.
WRECKING_GATES = {"G1", "G2", "G4"}


@dataclass(frozen=True)
class Ladder:
    """The rungs that listeners hear, on one seed."""

    zero: Audio
    ends: dict[str, Audio]  # by side


@dataclass(frozen=True)
class Reference:
    """One seed's renders of the plus and the minus prompt."""

    seed: Seed
    plus: Audio
    minus: Audio


@dataclass(frozen=True)
class Contender:
    """A candidate, with what it takes to choose it and to ask about it."""

    id: int
    batch: int
    name: str
    status: str
    failed: Sequence[str]
    rank: int | None
    score: float | None
    ladders: dict[Seed, Ladder]  # by seed: the compare seeds, then the `listen` ones
    question: str
    hint: str
    level_axis: bool
    rearranges: bool = False  # each of its renders is another arrangement
    fewest_seeds: int = DAMAGE_SEEDS  # that it can be studied on; a survey may have one song
    notes: Sequence[Note] = ()  # about its batch

    @property
    def sides(self) -> list[str]:
        """A survey's may have only one."""
        return [side for side in SIDES if all(side in ladder.ends for ladder in self.ladders.values())]

    @property
    def key(self) -> str:
        """Its name among several batches."""
        return f"{self.batch}:{self.name}"

    @property
    def wrecked(self) -> bool:
        return not WRECKING_GATES.isdisjoint(self.failed)


def with_ladders(contenders: Sequence[Contender]) -> list[Contender]:
    return [each for each in contenders if len(each.ladders) >= each.fewest_seeds]


def named(contenders: Sequence[Contender], names: Sequence[str]) -> list[Contender]:
    """A bare name is taken from every batch that has it, and `3:cos` from batch 3. Commas part names."""
    chosen: dict[int, Contender] = {}
    problems = []
    spellings: dict[str, list[Contender]] = {}
    for contender in contenders:
        for spelling in (contender.name, contender.key):
            spellings.setdefault(spelling, []).append(contender)
    for name in (
        part.strip() for word in names for part in ([word] if word in spellings else word.split(","))
    ):
        if not (found := spellings.get(name, [])):
            known = list(dict.fromkeys(c.name for c in contenders))
            advice = suggestion(name, known) or f" Choose from: {', '.join(known[:30])}."
            problems.append(f"There is no candidate {name!r}.{advice}")
        problems += [_too_few_clips(f"{c.name} lacks", c) for c in found if not with_ladders([c])]
        chosen |= {contender.id: contender for contender in found}
    if problems:
        raise InputError(*problems)
    return list(chosen.values())


def _too_few_clips(who: str, contender: Contender) -> str:
    seeds = f"{contender.fewest_seeds} seeds" if contender.fewest_seeds > 1 else "any one seed"
    return (
        f"In batch {contender.batch}, {who} a zero clip and both ends on {seeds}. "
        "Render what `earwitness plan` lists, and score the sweep again."
    )


def default_choice(offered: Sequence[Contender]) -> list[Contender]:
    """Up to six of one batch's candidates: the best, the best vetoed, two low scorers, then any others."""
    if not (contenders := _sharing_seeds(offered)):
        raise InputError(_too_few_clips("no candidate has", offered[0]))
    by_score = sorted(contenders, key=lambda c: (c.score is None, -(c.score or 0)))
    passed = sorted((c for c in contenders if c.rank), key=lambda c: c.rank or 0)
    vetoed = [c for c in by_score if c.status == "vetoed"]
    chosen = passed[:TOP_PASSED] + vetoed[:1]
    best = (chosen[0].score or 0) if chosen else 0
    chosen += lowest([c for c in contenders if c not in chosen], best)[:LOW_SCORERS]
    return chosen + [c for c in by_score if c not in chosen][: STUDY_SIZE - len(chosen)]


def _sharing_seeds(contenders: Sequence[Contender]) -> list[Contender]:
    """The most that have the same seeds for damage, so that any of them can be rated side by side."""
    having: dict[frozenset[Seed], list[Contender]] = {}
    for contender in contenders:
        for seeds in combinations(contender.ladders, contender.fewest_seeds):
            having.setdefault(frozenset(seeds), []).append(contender)
    return max(having.values(), key=len, default=[])


def lowest(contenders: Sequence[Contender], best: float) -> list[Contender]:
    """The scored ones, in order of how well they would serve as low scorers beside a score of `best`."""
    scored = [c for c in contenders if c.score is not None]
    return sorted(scored, key=lambda c: (not is_low(c, best), c.wrecked, c.score))


def is_low(contender: Contender, best: float) -> bool:
    return contender.score is not None and contender.score < LOW_SHARE * best


def low_among(chosen: Sequence[Contender]) -> list[Contender]:
    """Those that score low beside a ranked one of their own batch."""
    passed = [c for c in chosen if c.rank]
    return [c for c in chosen if any(top.batch == c.batch and is_low(c, top.score or 0) for top in passed)]


def sentinel_low_scorers(contenders: Sequence[Contender], promoted_score: float) -> list[Contender]:
    """One or two. The second is taken only if it serves as well as the first."""
    ranked = lowest(contenders, promoted_score)[:LOW_SCORERS]
    merits = [(is_low(c, promoted_score), c.wrecked) for c in ranked]
    return [c for c, merit in zip(ranked, merits, strict=True) if merit == merits[0]]
