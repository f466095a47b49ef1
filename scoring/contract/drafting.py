"""A first sweep file, from the renders in a folder. Comments in it mark each guess."""

import json
import math
from collections import Counter
from contextlib import suppress
from pathlib import Path

from scoring.audio.files import AudioFile
from scoring.audio.formats import ClipError
from scoring.contract import constants
from scoring.contract.layout import labels_in_names
from scoring.contract.sweep import RenderSettings
from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.folders import Found, find_renders
from scoring.renders.root import Root

BASELINE_NAMES = ("baseline", "base")
CLIPS_TIMED = 9
FULL_SHARE = 0.8  # a holdout seed has no over-range clips, so it falls below this share of a compare seed's


def draft_sweep(folder: Path) -> str:
    """The text of a sweep file that belongs in `folder`."""
    root = Root(folder)
    clips = list(find_renders(root, root.folder, _variant_names(root)))
    ladders = [clip for clip in clips if clip.slot.kind == "ladder"]
    if not ladders:
        raise InputError(
            f"{folder} holds no renders with the usual names, such as cos-seed7/03_slider_Dusty_minus1.wav. "
            "For other names, write the sweep file yourself, and point `clips` at a manifest CSV."
        )
    variants = sorted({clip.slot.variant for clip in ladders})
    baseline = _baseline(variants, clips)
    lines = [
        "# Drafted from the renders in this folder. Check it: the first batch freezes its seeds and scales.",
        f"sweep: {_yaml(_sweep_name(root))}",
        *_concept(labels_in_names(clips)),
        *_seeds(ladders, clips),
        *_scales(ladders, clips),
        f"baseline: {_yaml(baseline)}  # a guess",
        "variants:  # give a retrained baseline `role: floor`, to learn which differences are real",
        *(f"  - {{name: {_yaml(name)}{', role: baseline' * (name == baseline)}}}" for name in variants),
    ]
    return "\n".join(lines) + "\n"


def _sweep_name(root: Root) -> str:
    with suppress(ValueError):
        return names.check_name(root.folder.name)
    return "sweep"


def _variant_names(root: Root) -> list[str]:
    owners = set()
    for entry in root.entries(root.folder):
        owner, _ = names.read_seed_folder(entry.name) or ("", 0)
        with suppress(ValueError):
            owners.add(names.check_folder_name(owner))
    return [owner for owner in sorted(owners) if not names.caption_owner(owner, owners)]


def _baseline(variants: list[str], clips: list[Found]) -> str:
    """By its name, else the one that REF clips were rendered with."""
    named = [name for name in variants if name.lower() in BASELINE_NAMES]
    referenced = [clip.slot.variant for clip in clips if clip.slot.kind == "ref"]
    return next(name for name in named + referenced + variants if name in variants)


def _concept(labels: dict[str, str]) -> list[str]:
    if not labels:
        return ["# concept: {plus: {label: Glossy}, minus: {label: Dusty}}  # listeners read these words"]
    poles = (f'  {side}: {{label: {_yaml(label)}, hint: ""}}' for side, label in labels.items())
    return ["concept:  # listeners read each label and hint", *poles]


def _seeds(ladders: list[Found], clips: list[Found]) -> list[str]:
    counts = Counter(clip.slot.seed or 0 for clip in ladders)
    fullest = sorted(counts, key=lambda seed: (-counts[seed], seed))
    variants = Counter(seed for _, seed in {(clip.slot.variant, clip.slot.seed) for clip in ladders})
    everyone = max(variants.values())
    shared = [
        seed
        for seed in fullest
        if variants[seed] == everyone and counts[seed] > FULL_SHARE * counts[fullest[0]]
    ]
    compare = {*shared, *fullest[: constants.MIN_COMPARE_SEEDS]}
    null = {clip.slot.seed or 0 for clip in clips if clip.slot.kind == "null"} - counts.keys()
    return [
        "seeds:",
        f"  compare: {sorted(compare)}  # at least {constants.MIN_COMPARE_SEEDS}, for every variant",
        f"  holdout: {sorted(counts.keys() - compare)}  # for confirming a winner; never rank on them",
        f"  null: {sorted(null)}  # a zero clip each, to measure seed noise",
    ]


def _scales(ladders: list[Found], clips: list[Found]) -> list[str]:
    scales = sorted({clip.slot.scale or 0 for clip in ladders})
    top = max(map(abs, scales))
    inner = [scale for scale in scales if abs(scale) < top]
    if {-1, 1} <= set(inner):
        scales, over_scale, guess = (
            inner,
            top,
            f"  # a guess: {top:g} is the over-range scale, and not a rung",
        )
    else:
        over_scale, guess = RenderSettings().over_scale * (top or 1), ""
    end = max(map(abs, scales))
    low, high = constants.USUAL_TOP_SCALES
    render = {
        "duration": _seconds(ladders),
        "over_scale": over_scale,
        "long_duration": _seconds([clip for clip in clips if clip.slot.kind == "long"]),
    }
    return [
        f"scales: [{', '.join(f'{scale:g}' for scale in scales)}]{guess}",
        *([] if low <= end <= high else [f"unit: {end:g}  # a guess: the scale that counts as one unit"]),
        f"render: {{{', '.join(f'{key}: {value:g}' for key, value in render.items() if value)}}}",
    ]


def _seconds(clips: list[Found]) -> float | None:
    """The median length of a few clips: in whole seconds if it is near one, as generators work in frames."""
    lengths = []
    for clip in clips[:CLIPS_TIMED]:
        with suppress(ClipError):
            file = AudioFile(clip.path)
            lengths.append(sum(piece.shape[1] for piece in file.pieces()) / file.rate)
    if not lengths:
        return None
    seconds = sorted(lengths)[len(lengths) // 2]
    return (
        round(seconds)
        if math.isclose(seconds, round(seconds), rel_tol=0.02)
        else math.floor(seconds * 10) / 10
    )


def _yaml(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
