"""The sweep file: what was trained, on which seeds and scales it was rendered, and where the renders are."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, AliasChoices, Field, model_validator

from scoring.audio.constants import MAX_SECONDS, MIN_SECONDS
from scoring.contract import constants
from scoring.inputs.documents import Document, read_document
from scoring.inputs.errors import InputError, suggestion
from scoring.renders.names import (
    MAX_LABEL,
    SEED_LIMIT,
    caption_owner,
    check_folder_name,
    check_name,
    name_key,
    tidy_scale,
)

FEATURE_ALIASES = {"rms_pc": "rms", "width_db": "width", "flux_p90_med": "flux"}
MOVABLE = (*constants.FEATURES, *constants.GUARD_LIMITS, "onset")


def one_of(known: tuple[str, ...]) -> AfterValidator:
    def check(word: str) -> str:
        name = FEATURE_ALIASES.get(word.lower(), word.lower())
        if name not in known:
            advice = suggestion(name, known) or f" Use one of: {', '.join(dict.fromkeys(known))}."
            raise ValueError(f"{word[:60]!r} is not known.{advice}")
        return name

    return AfterValidator(check)


Name = Annotated[str, AfterValidator(check_name)]
Feature = Annotated[str, one_of(constants.FEATURES)]
SeedSet = Annotated[
    list[Annotated[int, Field(gt=-SEED_LIMIT, lt=SEED_LIMIT)]], Field(max_length=constants.MAX_SEEDS)
]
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


class Concept(Document):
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
    intended: dict[Feature, float] = {}
    level_axis: bool = False
    may_move: list[Annotated[str, one_of(MOVABLE)]] | None = None
    must_not_move: dict[Feature, Positive] = {}
    ladders: Place = "onboard"

    @property
    def waived(self) -> frozenset[str]:
        return frozenset(self.intended if self.may_move is None else self.may_move)

    @model_validator(mode="after")
    def _has_a_sign(self) -> Self:
        if self.intended and not any(self.intended.values()):
            raise ValueError("intended has no direction. Give a feature 1 or -1, or leave intended out.")
        return self


class RenderSettings(Document):
    duration: Seconds = 4.0
    over_scale: Annotated[Positive, AfterValidator(tidy_scale)] = 1.5
    long_duration: Seconds = 20.0


class Variant(Document):
    name: Annotated[str, AfterValidator(check_folder_name)]
    role: Annotated[str, one_of(("candidate", "baseline", "floor", "control", "alpha"))] = "candidate"
    args: dict[str, Any] = {}


class Sweep(Document):
    sweep: Name
    host: Literal["transformer", "lm"] = "transformer"
    concept: Concept = Field(default_factory=Concept)
    seeds: Seeds
    scales: Annotated[list[Scale], Field(max_length=201), AfterValidator(sorted)]
    unit: Positive = 1.0
    axis: AxisSettings = Field(default_factory=AxisSettings)
    render: RenderSettings = Field(default_factory=RenderSettings)
    clips: Place = "."
    checkpoints: Place | None = None
    base: dict[str, Any] | None = None
    baseline: str
    variants: list[Variant] = Field(min_length=1)
    pair: Any = None  # notes

    @property
    def ends(self) -> dict[str, float]:
        return {"plus": self.scales[-1], "minus": self.scales[0]}

    @property
    def rungs(self) -> list[float]:
        """The ladder without its zero."""
        return [scale for scale in self.scales if scale]

    @property
    def over_range(self) -> list[float]:
        return [-self.render.over_scale, self.render.over_scale]

    @property
    def names(self) -> list[str]:
        return [variant.name for variant in self.variants]

    def require_variant(self, name: str) -> None:
        if name not in self.names:
            advice = suggestion(name, self.names) or f" It has: {', '.join(self.names[:20])}."
            raise InputError(f"The sweep {self.sweep} has no variant {name!r}.{advice}")


def read_sweep(path: Path | str, *, name: str | None = None) -> Sweep:
    """The file as it is written. `layout.open_sweep` also fills in what the renders' names tell."""
    name = name or str(path)
    if os.path.isdir(path):  # noqa: PTH112
        raise InputError(f"{name} is a folder. Name its sweep file; `earwitness init FOLDER` drafts one.")
    spec = read_document(Path(path), Sweep, name=name)
    problems = [*_seed_problems(spec.seeds), *_scale_problems(spec), *_variant_problems(spec)]
    if problems:
        raise InputError(*(f"{name}: {problem}" for problem in problems))
    return spec


def _seed_problems(seeds: Seeds) -> Iterator[str]:
    if len(set(seeds.compare)) < constants.MIN_COMPARE_SEEDS:
        yield f"seeds.compare needs at least {constants.MIN_COMPARE_SEEDS} seeds, to take a median over."
    for name, members in seeds:
        if repeated := _repeated(map(str, members)):
            yield f"seeds.{name} lists {repeated} more than once. Keep one of each."
    for (first, these), (second, those) in combinations(seeds, 2):
        if shared := ", ".join(map(str, sorted(set(these) & set(those)))):
            yield f"seeds.{first} and seeds.{second} overlap in {shared}. Give each set seeds of its own."


def _scale_problems(spec: Sweep) -> Iterator[str]:
    if not (0 in spec.scales and spec.scales[0] < 0 < spec.scales[-1]):
        yield "scales needs 0 and a scale of each sign, as in [-1, -0.5, 0, 0.5, 1]."
        return
    if repeated := _repeated(f"{scale:g}" for scale in spec.scales):
        yield f"scales lists {repeated} more than once. Keep one of each, and write decimals with a point."
    top = max(map(abs, spec.scales))
    if spec.render.over_scale <= top:
        yield f"render.over_scale ({spec.render.over_scale:g}) is inside the ladder. Set it above {top:g}."
    low, high = constants.USUAL_TOP_SCALES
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
    if (count := len(spec.variants) * seeds * (len(spec.scales) + 2)) > constants.MAX_CLIPS:
        yield f"it names {count:,} clips, and the limit is {constants.MAX_CLIPS:,}. Split the sweep."


def _repeated(words: Iterable[str]) -> str:
    return ", ".join(word for word, count in Counter(words).items() if count > 1)
