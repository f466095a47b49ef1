"""The sweep file: what was trained, on which seeds and scales it was rendered, and where the renders are."""

import math
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from inspect import isclass
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, Literal, Self, cast, get_args

from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from scoring.audio.constants import FEATURES, GUARDS, IDENTITY_SERIES, MAX_SECONDS, MIN_SECONDS
from scoring.inputs.documents import Document, read_document
from scoring.inputs.errors import InputError, suggestion
from scoring.renders.names import (
    MAX_CLIPS,
    MAX_LABEL,
    Seed,
    caption_owner,
    check_folder_name,
    check_name,
    name_key,
    read_seed,
    seed_order,
    tidy_scale,
)

MAX_SEEDS = 200  # in each set, and for each pole's onboard ladders
MIN_COMPARE_SEEDS = 3
USUAL_TOP_SCALES = (0.25, 4)  # a range that ends outside these must state its unit
MIN_KEEP = 0.5
OVER_RANGE = 1.5  # times the range

SPECTRUM = "spectrum"
TABLE_SUFFIXES = (".csv", ".tsv")
FEATURE_ALIASES = {"rms_pc": "rms", "width_db": "width", "flux_p90_med": "flux"}
MOVABLE = (*FEATURES, *GUARDS, *IDENTITY_SERIES)


def _known(word: str, known: tuple[str, ...]) -> str:
    name = FEATURE_ALIASES.get(word.lower(), word.lower())
    if name not in known:
        advice = suggestion(name, known) or f" Use one of: {', '.join(dict.fromkeys(known))}."
        raise ValueError(f"{word[:60]!r} is not known.{advice}")
    return name


def one_of(known: tuple[str, ...]) -> AfterValidator:
    return AfterValidator(lambda word: _known(word, known))


def _seed(value: object) -> Seed:
    if not isinstance(value, Seed):
        raise ValueError("a seed is a number or a word.")
    return read_seed(value)


Name = Annotated[str, AfterValidator(check_name)]
Feature = Annotated[str, one_of(FEATURES)]
SeedSet = Annotated[list[Annotated[Seed, BeforeValidator(_seed)]], Field(max_length=MAX_SEEDS)]
Scale = Annotated[float, Field(ge=-1e5, le=1e5), AfterValidator(tidy_scale)]
Positive = Annotated[float, Field(ge=1e-4, le=1e5)]
Seconds = Annotated[float, Field(ge=MIN_SECONDS, le=MAX_SECONDS)]
Place = Annotated[str, Field(min_length=1, max_length=1000)]


class Pole(Document):
    label: Annotated[str, Field(max_length=MAX_LABEL), AfterValidator(check_name)] = ""
    hint: str = Field("", max_length=500)


class Captions(Document):
    plus: str = Field(max_length=10_000)
    minus: str = Field(max_length=10_000)


class ConceptWording(Document):
    name: Name = ""
    plus: Pole = Field(default_factory=Pole)
    minus: Pole = Field(default_factory=Pole)
    captions: Captions | None = None


class Seeds(Document):
    compare: SeedSet
    holdout: SeedSet = []
    null: SeedSet = Field([], validation_alias=AliasChoices("null", "null_seeds"))
    listen: SeedSet = []

    @model_validator(mode="before")
    @classmethod
    def _one_null(cls, data: object) -> object:
        if isinstance(data, dict) and {"null", "null_seeds"} <= data.keys():
            raise ValueError("null and null_seeds mean the same. Keep one.")
        return data


class AxisSettings(Document):
    measure: Place = SPECTRUM
    intended: dict[Name, float] = {}
    level_axis: bool = False
    may_move: list[Annotated[str, one_of(MOVABLE)]] | None = None
    must_not_move: dict[Feature, Positive] = {}
    keep: float = Field(0.9, ge=MIN_KEEP, le=1)
    step: Annotated[float, Field(gt=0)] | None = None
    ladders: Place = "onboard"

    @property
    def waived(self) -> frozenset[str]:
        if self.may_move is None and self.measure == SPECTRUM:
            return frozenset(self.intended)
        return frozenset(self.may_move or ())

    @property
    def table(self) -> str | None:
        """The path of the file that holds the measure's values, if it is one."""
        return self.measure if self.measure.lower().endswith(TABLE_SUFFIXES) else None

    @field_validator("intended")
    @classmethod
    def _of_known_features(cls, signs: dict[str, float], info: ValidationInfo) -> dict[str, float]:
        """Another measure's parts are known only once it has been computed."""
        if info.data.get("measure") != SPECTRUM:
            return signs
        return {_known(feature, FEATURES): sign for feature, sign in signs.items()}

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.intended and not any(self.intended.values()):
            raise ValueError("intended has no direction. Give a feature 1 or -1, or leave intended out.")
        if self.step and self.measure == SPECTRUM:
            raise ValueError("step is for another measure: the spectrum's features have their audible steps.")
        if self.waived >= set(IDENTITY_SERIES):
            raise ValueError(
                "may_move can waive two of onset, envelope and chroma at most. "
                "A slider that moves all three makes another song, and needs `host: lm`."
            )
        return self


class RenderSettings(Document):
    duration: Seconds = 4.0
    over_scale: Annotated[Positive, AfterValidator(tidy_scale)] | None = None
    long_duration: Seconds = 20.0


class Variant(Document):
    name: Annotated[str, AfterValidator(check_folder_name)]
    role: Annotated[str, one_of(("candidate", "baseline", "floor", "control", "alpha"))] = "candidate"
    args: dict[str, Any] = {}


class Sweep(Document):
    sweep: Name
    host: Literal["transformer", "lm"] = "transformer"
    concept: ConceptWording = Field(default_factory=ConceptWording)
    seeds: Seeds
    scales: Annotated[list[Scale], Field(max_length=201), AfterValidator(sorted)]
    range: Annotated[Positive, AfterValidator(tidy_scale)] | None = None
    unit: Positive = 1.0
    prompts: dict[Name, SeedSet] = {}
    axis: AxisSettings = Field(default_factory=AxisSettings)
    render: RenderSettings = Field(default_factory=RenderSettings)
    clips: Place = "."
    zeros: Place | None = None
    checkpoints: Place | None = None
    base: dict[str, Any] | None = None
    baseline: str
    variants: list[Variant] = Field(min_length=1)
    pair: Any = None  # notes

    @model_validator(mode="before")
    @classmethod
    def _no_stray_keys(cls, data: object) -> object:
        axis = data.get("axis") if isinstance(data, dict) else None
        for key in {"range", "prompts"} & set(axis if isinstance(axis, dict) else ()):
            raise ValueError(f"`{key}` belongs at the top, beside `scales`, and not under `axis`.")
        for key in AxisSettings.model_fields.keys() & set(data if isinstance(data, dict) else ()):
            raise ValueError(f"`{key}` belongs under `axis`, as in `axis: {{{key}: ...}}`.")
        return data

    @property
    def top(self) -> float:
        """The largest scale at which the slider must work."""
        return min(max(map(abs, self.scales)), self.range or math.inf)

    @property
    def ladder(self) -> list[float]:
        """The scales inside the range."""
        top = self.top
        return [scale for scale in self.scales if abs(scale) <= top]

    @property
    def ends(self) -> dict[str, float]:
        return {"plus": self.ladder[-1], "minus": self.ladder[0]}

    @property
    def rungs(self) -> list[float]:
        """The ladder without its zero."""
        return [scale for scale in self.ladder if scale]

    @property
    def over_scale(self) -> float:
        return self.render.over_scale or tidy_scale(OVER_RANGE * self.top)

    @property
    def over_range(self) -> list[float]:
        """The scales that serve G7: on each side, those outside the range, or else `over_scale`."""
        top = self.top
        below = [scale for scale in self.scales if scale < -top] or [-self.over_scale]
        return below + ([scale for scale in self.scales if scale > top] or [self.over_scale])

    @property
    def spare_scales(self) -> list[float]:
        """A stated `over_scale` that the outer rungs make needless. G7 reads it if it was rendered."""
        stated = self.render.over_scale or 0
        return [scale for scale in (-stated, stated) if stated > self.top and scale not in self.over_range]

    def prompt_of(self, seed: Seed | None) -> str:
        """Seeds that `prompts` leaves out share one."""
        return next((name for name, seeds in self.prompts.items() if seed in seeds), "")

    @property
    def prompt_groups(self) -> list[list[Seed]]:
        """Which measured seeds share a prompt, whatever it is called. Empty if all do."""
        groups: dict[str, list[Seed]] = {}
        for seed in sorted(self.seeds.compare + self.seeds.holdout + self.seeds.null, key=seed_order):
            groups.setdefault(self.prompt_of(seed), []).append(seed)
        return list(groups.values()) if len(groups) > 1 else []

    @property
    def names(self) -> list[str]:
        return [variant.name for variant in self.variants]

    def require_variant(self, name: str) -> None:
        if name not in self.names:
            advice = suggestion(name, self.names) or f" It has: {', '.join(self.names[:20])}."
            raise InputError(f"The sweep {self.sweep} has no variant {name!r}.{advice}")


def stored_sweep(data: dict[str, Any]) -> Sweep:
    """A batch's own record of its sweep. It met the rules of its day, so today's are not applied."""
    return _unchecked(Sweep, data | {"variants": [_unchecked(Variant, each) for each in data["variants"]]})


def _unchecked[D: Document](model: type[D], data: dict[str, Any]) -> D:
    def built(key: str, value: object) -> object:
        annotation = model.model_fields[key].annotation
        for kind in (annotation, *get_args(annotation)) if isinstance(value, dict) else ():
            if isclass(kind) and issubclass(kind, Document):
                return _unchecked(kind, data[key])
        return value

    fields: dict[str, Any] = {key: built(key, data[key]) for key in data.keys() & model.model_fields}
    return cast(D, model.model_construct(**fields))


def read_sweep(path: Path | str, *, name: str | None = None) -> Sweep:
    """The file as it is written. `open_sweep` also fills in what the renders' names tell."""
    name = name or str(path)
    if os.path.isdir(path):  # noqa: PTH112
        raise InputError(f"{name} is a folder. Name its sweep file; `earwitness init FOLDER` drafts one.")
    spec = read_document(Path(path), Sweep, name=name)
    problems = [
        *_seed_problems(spec.seeds),
        *_prompt_problems(spec),
        *_scale_problems(spec),
        *_variant_problems(spec),
    ]
    if problems:
        raise InputError(*(f"{name}: {problem}" for problem in problems))
    return spec


def _seed_problems(seeds: Seeds) -> Iterator[str]:
    if len(set(seeds.compare)) < MIN_COMPARE_SEEDS:
        yield f"seeds.compare needs at least {MIN_COMPARE_SEEDS} seeds, to take a median over."
    for name, members in seeds:
        if repeated := _repeated(map(str, members)):
            yield f"seeds.{name} lists {repeated} more than once. Keep one of each."
    for (first, these), (second, those) in combinations(seeds, 2):
        if shared := ", ".join(map(str, sorted(set(these) & set(those), key=seed_order))):
            yield f"seeds.{first} and seeds.{second} overlap in {shared}. Give each set seeds of its own."


def _prompt_problems(spec: Sweep) -> Iterator[str]:
    listed = [seed for seeds in spec.prompts.values() for seed in seeds]
    known = {seed for _, members in spec.seeds for seed in members}
    if repeated := _repeated(map(str, listed)):
        yield f"prompts lists the seed {repeated} more than once. A seed is one song, of one prompt."
    if unknown := ", ".join(str(seed) for seed in listed if seed not in known):
        yield f"prompts lists {unknown[:200]}, which `seeds` does not. Add it to a set, or leave it out."


def _scale_problems(spec: Sweep) -> Iterator[str]:
    if not (0 in spec.scales and spec.scales[0] < 0 < spec.scales[-1]):
        yield (
            "scales needs 0 and a scale of each sign, as in [-1, -0.5, 0, 0.5, 1]. "
            "Renders of one side alone can be ranked by a survey."
        )
        return
    if repeated := _repeated(f"{scale:g}" for scale in spec.scales):
        yield f"scales lists {repeated} more than once. Keep one of each, and write decimals with a point."
    top = spec.top
    if spec.range and spec.range > top:
        yield f"range ({spec.range:g}) is beyond the ladder, which ends at {top:g}. Lower it, or add scales."
    if not spec.ladder[0] < 0 < spec.ladder[-1]:
        yield f"range ({top:g}) must take in a scale of each sign. Raise it, or render smaller scales."
    if spec.over_scale <= top and spec.over_scale in map(abs, spec.over_range):
        yield f"render.over_scale ({spec.over_scale:g}) is inside the ladder. Set it above {top:g}."
    low, high = USUAL_TOP_SCALES
    if not low <= top <= high and "unit" not in spec.model_fields_set:
        yield f"scales reach {top:g}, outside {low:g} to {high:g}. State `unit`: the scale of one unit."


def _variant_problems(spec: Sweep) -> Iterator[str]:
    # Many file systems ignore letter case, so names that differ only in it would share their folders.
    keys = [name_key(name) for name in spec.names]
    if repeated := _repeated(keys):
        yield f"variants: the name {repeated} repeats. Give each variant its own, whatever the letter case."
    known = set(keys)
    for name, key in zip(spec.names, keys, strict=True):
        if caption_owner(key, known):
            yield f"variants: {name!r} would share folders with another's neutral captions. Rename it."
    if spec.baseline not in spec.names:
        advice = suggestion(spec.baseline, spec.names) or " Name one of the variants."
        yield f"baseline {spec.baseline[:200]!r} is not a variant.{advice}"
    if spec.base is not None and spec.base.get("seed") is None:
        yield "base has no `seed`. State the training seed, or the variants cannot be paired."
    seeds = len(spec.seeds.compare + spec.seeds.holdout + spec.seeds.listen)
    if (count := len(spec.variants) * seeds * (len(spec.scales) + 2)) > MAX_CLIPS:
        yield f"it names {count:,} clips, and the limit is {MAX_CLIPS:,}. Split the sweep."


def _repeated(words: Iterable[str]) -> str:
    return ", ".join(word for word, count in Counter(words).items() if count > 1)
