"""The seeds that a sweep lacks for its renders to be judged as sets, and which to add."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice

from scoring.contract.drafting import as_yaml
from scoring.contract.sampled.limits import MIN_SEEDS, MIN_ZEROS
from scoring.contract.sweep import Sweep
from scoring.renders.names import Seed


def scoring_shortfalls(spec: Sweep) -> list[str]:
    seeds = spec.seeds
    return _too_few("compare", seeds.compare) + _thin_prompts(spec, seeds.compare, seeds.null, "")


def holdout_shortfalls(spec: Sweep) -> list[str]:
    return _too_few("holdout", spec.seeds.holdout) + _thin_prompts(spec, spec.seeds.holdout, [], " holdout")


def enlarged(spec: Sweep) -> tuple[Sweep, list[str]]:
    """The sweep with seeds added until nothing falls short, and sentences that say which they are."""
    known = {seed for _, members in spec.seeds for seed in members}
    unused = (seed for seed in count(1) if seed not in known)
    notes = []
    if shortfalls := scoring_shortfalls(spec):
        spec, compare = _add(spec, "compare", _to_make_up(spec, spec.seeds.compare), unused)
        spec, null = _add(spec, "null", _lacking_zeros(spec, spec.seeds.compare, spec.seeds.null), unused)
        notes.append(" ".join([*shortfalls, *compare, *null]))
    if shortfalls := holdout_shortfalls(spec):
        spec, first = _add(spec, "holdout", _to_make_up(spec, spec.seeds.holdout), unused)
        spec, rest = _add(spec, "holdout", _lacking_zeros(spec, spec.seeds.holdout, []), unused)
        notes.append(" ".join(["A winner could not be confirmed.", *shortfalls, *first, *rest]))
    return spec, notes


def _too_few(name: str, seeds: Sequence[Seed]) -> list[str]:
    if len(seeds) >= MIN_SEEDS:
        return []
    return [f"Language-model sliders need {MIN_SEEDS} {name} seeds or more, and the sweep has {len(seeds)}."]


def _thin_prompts(spec: Sweep, seeds: Sequence[Seed], spare: Sequence[Seed], kind: str) -> list[str]:
    return [
        f"{prompt_in_words(prompt)} needs {MIN_ZEROS}{kind} zero clips, and has {MIN_ZEROS - lacking}."
        for prompt, lacking in Counter(_lacking_zeros(spec, seeds, spare)).items()
    ]


def prompt_in_words(prompt: str) -> str:
    return f"The prompt {prompt}" if prompt else "The unnamed prompt"


def _lacking_zeros(spec: Sweep, seeds: Sequence[Seed], spare: Sequence[Seed]) -> list[str]:
    """A prompt's name for each zero clip that it lacks."""
    zeros = Counter(map(spec.prompt_of, [*seeds, *spare]))
    prompts = dict.fromkeys(map(spec.prompt_of, seeds))
    return [prompt for prompt in prompts for _ in range(MIN_ZEROS - zeros[prompt])]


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
        f"Add {as_yaml(seeds)} to seeds.{name}" + (f" and to prompts.{prompt}." if prompt else ".")
        for prompt, seeds in added.items()
    ]
