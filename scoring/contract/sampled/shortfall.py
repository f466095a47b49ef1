"""The seeds that a sweep lacks for its renders to be judged as sets, and which to add."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, cycle, islice

from scoring.contract.sampled.limits import ADVISED_SEEDS, MIN_SEEDS, MIN_ZEROS
from scoring.contract.sweep import Sweep
from scoring.renders.names import Seed


def scoring_shortfalls(spec: Sweep) -> list[str]:
    return _too_few("compare", spec.seeds.compare) + _thin_prompts(_lacking_for_scoring(spec), "zero clips")


def holdout_shortfalls(spec: Sweep) -> list[str]:
    lacking = _lacking_zeros(list(map(spec.prompt_of, spec.seeds.holdout)))
    return _too_few("holdout", spec.seeds.holdout) + _thin_prompts(lacking, "holdout seeds")


def enlarged(spec: Sweep) -> tuple[Sweep, list[str]]:
    """The sweep with seeds added until nothing falls short, and sentences that say which they are."""
    known = {seed for _, members in spec.seeds for seed in members}
    unused = (seed for seed in count(1) if seed not in known)
    notes = []
    if shortfalls := scoring_shortfalls(spec):
        spec, compare = _add(spec, "compare", _to_make_up(spec, spec.seeds.compare), unused)
        spec, null = _add(spec, "null", _lacking_for_scoring(spec), unused)
        notes.append(" ".join([*shortfalls, *compare, *null]))
    if shortfalls := holdout_shortfalls(spec):
        more = _to_make_up(spec, spec.seeds.holdout)
        more += _lacking_zeros([*map(spec.prompt_of, spec.seeds.holdout), *more])
        spec, holdout = _add(spec, "holdout", more, unused)
        notes.append(" ".join(["A winner could not be confirmed.", *shortfalls, *holdout]))
    return spec, notes


def _too_few(name: str, seeds: Sequence[Seed]) -> list[str]:
    if len(seeds) >= MIN_SEEDS:
        return []
    return [
        f"Language-model sliders need {MIN_SEEDS} {name} seeds or more, and the sweep has {len(seeds)}. "
        f"About {ADVISED_SEEDS} are advisable."
    ]


def _thin_prompts(lacking: list[str], what: str) -> list[str]:
    return [
        f"{prompt_in_words(prompt)} needs {MIN_ZEROS} {what}, and has {MIN_ZEROS - short}."
        for prompt, short in Counter(lacking).items()
    ]


def prompt_in_words(prompt: str) -> str:
    return f"The prompt {prompt}" if prompt else "The unnamed prompt"


def _lacking_for_scoring(spec: Sweep) -> list[str]:
    return _lacking_zeros(list(map(spec.prompt_of, spec.seeds.compare)), map(spec.prompt_of, spec.seeds.null))


def _lacking_zeros(prompts: list[str], spare: Iterable[str] = ()) -> list[str]:
    """From each seed's prompt, a prompt's name for each zero clip that it lacks."""
    zeros = Counter([*prompts, *spare])
    return [prompt for prompt in dict.fromkeys(prompts) for _ in range(MIN_ZEROS - zeros[prompt])]


def _to_make_up(spec: Sweep, seeds: Sequence[Seed]) -> list[str]:
    """A prompt's name for each seed that the set lacks, the thinnest prompts first."""
    sizes = Counter(map(spec.prompt_of, seeds))
    prompts = sorted(dict.fromkeys(map(spec.prompt_of, spec.seeds.compare)), key=sizes.__getitem__)
    return list(islice(cycle(prompts), max(0, MIN_SEEDS - len(seeds))))


def _add(spec: Sweep, name: str, prompts: list[str], unused: Iterator[int]) -> tuple[Sweep, list[str]]:
    added: dict[str, list[Seed]] = {}
    for prompt in sorted(prompts):
        added.setdefault(prompt, []).append(next(unused))
    members = [*getattr(spec.seeds, name), *(seed for seeds in added.values() for seed in seeds)]
    update = {
        "seeds": spec.seeds.model_copy(update={name: members}),
        "prompts": {prompt: seeds + added.get(prompt, []) for prompt, seeds in spec.prompts.items()},
    }
    return spec.model_copy(update=update), [
        f"Add {seeds} to seeds.{name}" + (f" and to prompts.{prompt}." if prompt else ".")
        for prompt, seeds in added.items()
    ]
