"""Writing a synthesized sweep to disk, laid out as a renderer would."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import yaml

from scoring.synth.filters import Audio
from scoring.synth.sliders import Slider, Take, honest

CONCEPT = {
    "name": "gloss",
    "plus": {"label": "Glossy", "hint": "bright, shiny, polished"},
    "minus": {"label": "Dusty", "hint": "dull, worn, muffled"},
}
PROMPT = honest(8)  # what the prompts themselves do to a song


@dataclass(frozen=True)
class Recipe:
    duration: float = 4
    rate: int = 44100
    compare: tuple[int, ...] = (1, 2, 3)
    holdout: tuple[int, ...] = (21, 22)
    null: tuple[int, ...] = (31, 32, 33)
    listen: tuple[int, ...] = ()
    scales: tuple[float, ...] = (-1, -0.5, -0.25, 0, 0.25, 0.5, 1)
    over_scale: float = 1.5
    long_duration: float = 20
    onboard: tuple[Slider, Slider] | None = (PROMPT, PROMPT)  # the pos and neg poles; None writes no ladders


def write_sweep(
    folder: Path,
    sliders: Mapping[str, Slider],
    recipe: Recipe = Recipe(),
    *,
    confirmable: Collection[str] = (),
    floors: Collection[str] = (),
    **keys: object,
) -> Path:
    """Render the sweep and return its sweep file. The first slider is the baseline.

    The `confirmable` ones also get holdout and long renders. `keys` go into the sweep file as they are.
    """
    for name, slider in sliders.items():
        write_variant(folder, name, slider, recipe)
        if name in confirmable:
            write_confirmation(folder, name, slider, recipe)
    _write_shared(folder, recipe)
    baseline = next(iter(sliders))
    roles = dict.fromkeys(floors, "floor") | {baseline: "baseline"}
    document = {
        "sweep": folder.name,
        "concept": CONCEPT,
        "seeds": {kind: getattr(recipe, kind) for kind in ("compare", "holdout", "null", "listen")},
        "scales": recipe.scales,
        "render": {key: getattr(recipe, key) for key in ("duration", "over_scale", "long_duration")},
        "baseline": baseline,
        "variants": [{"name": name, "role": roles.get(name, "candidate")} for name in sliders],
    }
    path = folder / "sweep.yaml"
    path.write_text(
        yaml.safe_dump(document | keys, sort_keys=False, default_flow_style=None), encoding="utf-8"
    )
    return path


def write_variant(folder: Path, name: str, slider: Slider, recipe: Recipe) -> None:
    scales = (-recipe.over_scale, *recipe.scales, recipe.over_scale)
    for seed in recipe.compare + recipe.listen:
        take = Take(seed, recipe.duration, recipe.rate)
        wanted = scales if seed in recipe.compare else _ends(recipe)
        write_ladder(folder / f"{name}-seed{seed}", slider, take, wanted)


def write_confirmation(folder: Path, name: str, slider: Slider, recipe: Recipe) -> None:
    for seed in recipe.holdout:
        take = Take(seed, recipe.duration, recipe.rate, is_holdout=True)
        write_ladder(folder / f"{name}-seed{seed}", slider, take, recipe.scales)
    long_take = Take(recipe.holdout[0], recipe.long_duration, recipe.rate)
    write_ladder(folder / f"confirm-{name}-long", slider, long_take, _ends(recipe))


def write_ladder(folder: Path, slider: Slider, take: Take, scales: Iterable[float]) -> None:
    for scale in scales:
        if scale == 0:
            write_clip(folder / "slider_zero.wav", take.audio, take.rate)
            continue
        name = f"slider_Glossy_plus{scale:g}" if scale > 0 else f"slider_Dusty_minus{-scale:g}"
        # No two trained sliders render the same bytes. An inaudible trim keeps that true here.
        trim = 1 - zlib.crc32(f"{folder.parent.name}/{folder.name}/{name}".encode()) / 2**42
        write_clip(folder / f"{name}.wav", slider(take, scale) * trim, take.rate)


def write_clip(path: Path, audio: Audio, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:  # given a path, libsndfile would wait for the disk after every clip
        soundfile.write(file, np.rint(np.clip(audio, -1, 1) * 32767).astype(np.int16), rate)


def _write_shared(folder: Path, recipe: Recipe) -> None:
    for seed in recipe.null:
        write_ladder(folder / f"null-seed{seed}", PROMPT, Take(seed, recipe.duration, recipe.rate), [0])
    for pole, sign, prompt in zip(("pos", "neg"), (1, -1), recipe.onboard or (), strict=False):
        for seed in recipe.compare:
            take, ladder = Take(seed, recipe.duration, recipe.rate), folder / "onboard" / f"{pole}-seed{seed}"
            write_clip(ladder / "blend_zero.wav", take.audio, take.rate)
            write_clip(ladder / "blend_plus1.wav", prompt(take, sign), take.rate)


def _ends(recipe: Recipe) -> tuple[float, ...]:
    return min(recipe.scales), 0, max(recipe.scales)
