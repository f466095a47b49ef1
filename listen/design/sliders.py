"""The trials of a full study and of a sentinel."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle, islice, zip_longest
from random import Random

from listen.design.candidates import DAMAGE_SEEDS, Contender, Reference, low_among
from listen.design.controls import broken_controls, rating, repeat_of, under_one_gain
from listen.design.loudness import Target, matched
from listen.design.trials import Audio, ConditionDraft, Design, TrialDraft, cut, pair_item, whole
from listen.methods.direction import DIRECTION, SIDES
from listen.notes import Note, note
from scoring.inputs.errors import InputError
from scoring.renders.names import Seed

TESTS = 10  # of one candidate, for one listener
REFERENCE_TRIALS = 4
PROMOTED_TRIALS = 6
LOW_SCORER_TRIALS = 4


@dataclass(frozen=True)
class Entrant:
    """A candidate's place in one study."""

    contender: Contender
    condition: ConditionDraft
    matched: bool

    @property
    def seconds(self) -> float:
        return max(ladder.zero.seconds for ladder in self.contender.ladders.values())

    @property
    def pairs(self) -> int:
        """Every seed, if each render is another arrangement: a liking for one song can pass for hearing."""
        contender = self.contender
        return max(TESTS, len(contender.sides) * len(contender.ladders) * contender.rearranges)


def full_study(
    contenders: Sequence[Contender],
    references: Mapping[int, Sequence[Reference]],
    *,
    as_rendered: bool = False,
    seed: int,
) -> Design:
    """`references` holds each batch's, the clearest first."""
    rng = Random(seed)
    entrants = _entrants(contenders, low_among(contenders), as_rendered)
    batches: dict[int, list[Entrant]] = {}
    for entrant in entrants:
        batches.setdefault(entrant.contender.batch, []).append(entrant)
    asked = _references_asked(batches, references)

    trials = [_reference_trial("practice", *pair) for pair in asked[:1]]
    for number, entrant in enumerate(entrants):
        tests = list(islice(_direction_trials(entrant, number, rng), entrant.pairs))
        trials += [*tests, *map(repeat_of, tests)]  # each listener is dealt one of the repeats
    trials += [_reference_trial("reference", *pair) for pair in asked[1:]]

    ratings = [trial for group in batches.values() for trial in _damage_trials(group)]
    zero = next(trial.stimuli[0] for trial in ratings if trial.role == "zero")
    ratings += [_reference_rating(*pair, side) for pair, side in zip(asked[1:], cycle(SIDES))]
    ratings = _one_length(ratings + broken_controls(zero))

    notes = [note("no references", batch=batch) for batch in batches if not references[batch]]
    notes += [each for first, *_ in batches.values() for each in first.contender.notes]
    design = _design(trials + under_one_gain(ratings), entrants, seed, notes)
    if all(entrant.pairs == TESTS for entrant in entrants):
        return design
    return replace(design, subset=TESTS, notes=[*design.notes, note("dealt seeds", count=TESTS)])


def sentinel_study(promoted: Sequence[Contender], low: Sequence[Contender], *, seed: int) -> Design:
    """With no low scorers at all, their trials go to the promoted candidates."""
    rng = Random(seed)
    # Borrowed low scorers may have been labelled otherwise, which would give them away.
    low = [replace(c, question=promoted[0].question, hint=promoted[0].hint) for c in low]
    entrants = _entrants([*promoted, *low], low, as_rendered=False)
    top, bottom = entrants[: len(promoted)], entrants[len(promoted) :]
    trials = _in_turn(top, PROMOTED_TRIALS + LOW_SCORER_TRIALS * (not bottom), rng)
    trials += _in_turn(bottom, LOW_SCORER_TRIALS, rng)
    song, ladder = rng.choice(list(promoted[0].ladders.items()))
    zero = whole(ladder.zero)
    ratings = [rating("zero", zero, seed=song), rng.choice(broken_controls(zero))]
    return _design(trials + under_one_gain(ratings), entrants, seed, [])


def _entrants(contenders: Sequence[Contender], low: Sequence[Contender], as_rendered: bool) -> list[Entrant]:
    spans_batches = len({c.batch for c in contenders}) > 1

    def entrant(contender: Contender) -> Entrant:
        name = f"{contender.name} (batch {contender.batch})" if spans_batches else contender.name
        condition = ConditionDraft(name, DIRECTION.name, contender.id, contender.batch, contender in low)
        return Entrant(contender, condition, matched=not (as_rendered or contender.level_axis))

    return [entrant(contender) for contender in contenders]


def _design(trials: list[TrialDraft], entrants: list[Entrant], seed: int, notes: list[Note]) -> Design:
    if loud := [entrant.condition.name for entrant in entrants if entrant.contender.level_axis]:
        notes = [*notes, note("level axis", names=", ".join(loud))]
    return Design(trials, seed, any(entrant.matched for entrant in entrants), notes)


def _in_turn(entrants: Sequence[Entrant], total: int, rng: Random) -> list[TrialDraft]:
    supplies = [_direction_trials(entrant, number, rng) for number, entrant in enumerate(entrants)]
    return [next(supply) for supply in islice(cycle(supplies), total)]


def _direction_trials(entrant: Entrant, number: int, rng: Random) -> Iterator[TrialDraft]:
    """Without end. The sides alternate, and every seed has a turn before any has one on its other side."""
    sides, ladders = entrant.contender.sides, entrant.contender.ladders
    seeds = rng.sample(list(ladders), len(ladders))
    for turn in count():
        lap, place = divmod(turn, len(seeds))
        # An even number of seeds would meet the same sides again, so neighbours change places on odd laps.
        is_swapped = lap % 2 == 1 and len(seeds) % 2 == 0 and len(sides) == 2
        yield _direction_trial(entrant, sides[(number + turn) % len(sides)], seeds[place ^ is_swapped])


def _direction_trial(entrant: Entrant, side: str, seed: Seed) -> TrialDraft:
    ladder = entrant.contender.ladders[seed]
    trial = _question(entrant, "test", ladder.ends[side], ladder.zero, "b", seed)
    item = pair_item(trial.stimuli, side)
    return replace(
        trial, condition=entrant.condition, item=item, side=side, expected=0 if side == "plus" else 1
    )


def _references_asked(
    batches: Mapping[int, Sequence[Entrant]], references: Mapping[int, Sequence[Reference]]
) -> list[tuple[Entrant, Reference]]:
    """For the practice and the reference trials: each batch's clearest pair, then its second, and so on."""
    offers = [[(entrants[0], pair) for pair in references[batch]] for batch, entrants in batches.items()]
    in_turn = [offer for turn in zip_longest(*offers) for offer in turn if offer]
    return list(islice(cycle(in_turn), 1 + REFERENCE_TRIALS))


def _reference_rating(entrant: Entrant, pair: Reference, side: str) -> TrialDraft:
    clip = pair.plus if side == "plus" else pair.minus
    return rating("reference", cut(clip, entrant.seconds), side=side, seed=pair.seed)


def _reference_trial(role: str, entrant: Entrant, pair: Reference) -> TrialDraft:
    return _question(entrant, role, pair.plus, pair.minus, "mean", pair.seed)


def _question(entrant: Entrant, role: str, a: Audio, b: Audio, target: Target, seed: Seed) -> TrialDraft:
    # A length would tell the two clips apart, and a reference from a ladder.
    seconds = min(a.seconds, b.seconds, entrant.seconds)
    first, second, gap = matched(cut(a, seconds), cut(b, seconds), target if entrant.matched else "own")
    question, hint = entrant.contender.question, entrant.contender.hint
    return TrialDraft(
        DIRECTION.name, role, (first, second), 0, question=question, hint=hint, seed=seed, level_gap=gap
    )


def _damage_trials(entrants: Sequence[Entrant]) -> list[TrialDraft]:
    """For the candidates of one batch."""
    first = entrants[0].contender
    shared = [seed for seed in first.ladders if all(seed in e.contender.ladders for e in entrants)]
    if len(seeds := shared[:DAMAGE_SEEDS]) < first.fewest_seeds:
        names = ", ".join(entrant.contender.name for entrant in entrants)
        raise InputError(
            f"In batch {first.batch}, {names} do not have their zero clip and both ends on "
            f"{'the same two seeds' if first.fewest_seeds > 1 else 'any one seed'}. "
            "Render the missing clips and score them again, or name other candidates."
        )
    trials = []
    for entrant, zero_seed in zip(entrants, cycle(seeds)):
        ladders = entrant.contender.ladders
        trials += [
            rating("test", whole(ladders[seed].ends[side]), entrant.condition, side=side, seed=seed)
            for side in entrant.contender.sides
            for seed in seeds
        ]
        trials.append(rating("zero", whole(ladders[zero_seed].zero), entrant.condition, seed=zero_seed))
    return trials


def _one_length(ratings: list[TrialDraft]) -> list[TrialDraft]:
    """Cut the clips to the shortest of them, but for any that would lose more than a tenth."""
    shortest = min(trial.seconds for trial in ratings)
    return [
        replace(trial, stimuli=tuple(replace(cut(c.audio, shortest), gain=c.gain) for c in trial.stimuli))
        if shortest >= 0.9 * trial.seconds
        else trial
        for trial in ratings
    ]
