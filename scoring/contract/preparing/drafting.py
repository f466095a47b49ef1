"""A first sweep file, from the renders that someone has. Comments in it mark each guess.

The draft is always a valid sweep. Where the renders are too few, it names more, so that `plan` lists them.
"""

import json
import math
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

from scoring.audio.decoding.files import AudioFile
from scoring.audio.decoding.formats import ClipError
from scoring.contract.paired.limits import G6_FLIP_SEEDS, MIN_POOL
from scoring.contract.sweep import MAX_SEEDS, MIN_COMPARE_SEEDS, OVER_RANGE, USUAL_TOP_SCALES
from scoring.renders import names
from scoring.renders.folders import Found
from scoring.renders.listing import Listing
from scoring.renders.names import Seed
from scoring.renders.pattern import escape
from scoring.renders.root import Root
from scoring.renders.shelf import labels_in_names

BASELINE_NAMES = ("baseline", "base")
CLIPS_TIMED = 9


def draft_sweep(
    root: Root,
    listing: Listing,
    *,
    home: Path | None,
    name: str = "",
    labels: dict[str, str] | None = None,
    settings: Sequence[str] = (),
) -> str:
    """The text of a sweep file that is to be saved in the folder `home`, or anywhere if that is None.

    `settings` are further lines for it.
    """
    ladders = listing.ladders
    variants = sorted({clip.slot.variant for clip in ladders})
    baseline, scales = _baseline(variants, listing.clips), _commonest_ladder(ladders)
    lines = [
        "# Drafted from the renders. Check it: the first batch with a pass freezes its seeds and scales.",
        f"sweep: {as_yaml(name or sweep_name(root))}",
        *_concept(labels or labels_in_names(listing.clips)),
        *_clips(root, listing, home),
        *_seeds(listing, max(map(abs, scales))),
        *_scales(listing, scales),
        *settings,
        f"baseline: {as_yaml(baseline)}  # a guess",
        "variants:  # give a retrained baseline `role: floor`, to learn which differences are real",
        *(f"  - {{name: {as_yaml(name)}{', role: baseline' * (name == baseline)}}}" for name in variants),
    ]
    return "\n".join(lines) + "\n"


def sweep_name(root: Root) -> str:
    with suppress(ValueError):
        return names.check_name(root.folder.name)
    return "sweep"


def as_yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _baseline(variants: list[str], clips: list[Found]) -> str:
    """By its name, else the one that REF clips were rendered with, else the one with the most songs."""
    named = [name for name in variants if name.lower() in BASELINE_NAMES]
    referenced = [clip.slot.variant for clip in clips if clip.slot.kind == "ref"]
    zeros = [clip.slot for clip in clips if clip.slot.kind == "ladder" and not clip.slot.scale]
    renderers = Counter(zero.seed for zero in zeros)
    songs = Counter(zero.variant for zero in zeros if 2 * renderers[zero.seed] > len(variants))
    fullest = sorted(variants, key=lambda name: -songs[name])
    return next(name for name in named + referenced + fullest if name in variants)


def _concept(labels: dict[str, str]) -> list[str]:
    if not labels:
        return ["# concept: {plus: {label: Glossy}, minus: {label: Dusty}}  # listeners read these words"]
    poles = (f'  {side}: {{label: {as_yaml(label)}, hint: ""}}' for side, label in labels.items())
    return ["concept:  # listeners read each label and hint", *poles]


def _clips(root: Root, listing: Listing, home: Path | None) -> list[str]:
    source = listing.manifest or root.folder
    place = Path(os.path.relpath(source, os.path.realpath(home)) if home else source).as_posix()
    if not listing.pattern:
        return [] if place == "." else [f"clips: {as_yaml(place)}"]
    patterns = {"clips": listing.pattern.pattern.text, "zeros": listing.pattern.zeros}
    return [
        f"{key}: {as_yaml(Path(escape(place), text).as_posix())}" for key, text in patterns.items() if text
    ]


def _commonest_ladder(ladders: list[Found]) -> list[float]:
    scales: dict[str, set[float]] = {}
    for clip in ladders:
        scales.setdefault(clip.slot.variant, {0.0}).add(clip.slot.scale or 0)
    counts = Counter(tuple(sorted(ladder)) for ladder in scales.values() if len(ladder) > 1)
    return list(max(counts, key=lambda ladder: (counts[ladder], len(ladder))))


def _seeds(listing: Listing, top: float) -> list[str]:
    """A holdout seed is rendered for few of the variants, or without the over-range scale."""
    slots = [clip.slot for clip in listing.ladders]
    variants = Counter(seed or 0 for _, seed in {(slot.variant, slot.seed) for slot in slots})
    whole = {slot.seed for slot in slots if abs(slot.scale or 0) >= top}
    fullest = sorted(_ordered(variants), key=lambda seed: (seed not in whole, -variants[seed]))
    shared = [seed for seed in fullest if seed in whole and 2 * variants[seed] > variants[fullest[0]]]
    compare = {*shared[:MAX_SEEDS], *fullest[:MIN_COMPARE_SEEDS]}
    null = {clip.slot.seed or 0 for clip in listing.clips if clip.slot.kind == "null"} - variants.keys()
    unused = (seed for seed in count(1) if seed not in variants and seed not in null)
    added = list(islice(unused, max(0, MIN_COMPARE_SEEDS - len(compare))))
    if not null and len(compare) + len(added) < G6_FLIP_SEEDS:
        null = set(islice(unused, MIN_POOL))
    advice = f"; {as_yaml(added)} added, to be rendered" if added else ""
    sets = {
        "compare": ([*compare, *added], f"at least {MIN_COMPARE_SEEDS}, for every variant{advice}"),
        "holdout": (variants.keys() - compare, "for confirming a winner; never rank on them"),
        "null": (null, "a zero clip each, to measure seed noise"),
    }
    return [
        "seeds:",
        *(
            f"  {name}: {as_yaml(_ordered(seeds)[:MAX_SEEDS])}  # {comment}"
            for name, (seeds, comment) in sets.items()
        ),
    ]


def _ordered(seeds: Iterable[Seed]) -> list[Seed]:
    return sorted(seeds, key=names.seed_order)


def _scales(listing: Listing, scales: list[float]) -> list[str]:
    top, comments = max(map(abs, scales)), []
    over_scale = OVER_RANGE * top
    if {clip.slot.scale for clip in listing.ladders} - set(scales):
        comments.append("the commonest ladder, which every variant needs")
    if not scales[0] < 0 < scales[-1]:
        scales = sorted({*scales, *(-scale for scale in scales if scale)})
        comments.append("mirrored, because a slider is scored on both sides")
    elif top > 1 and {-top, -1, 1, top} <= set(scales):
        scales, over_scale = scales[1:-1], top
        comments.append(f"a guess: {top:g} is the over-range scale, and not a rung")
    end = max(map(abs, scales))
    low, high = USUAL_TOP_SCALES
    render = {
        "duration": _seconds(listing.ladders),
        "over_scale": over_scale,
        "long_duration": _seconds([clip for clip in listing.clips if clip.slot.kind == "long"]),
    }
    comment = f"  # {'; '.join(comments)}" if comments else ""
    return [
        f"scales: [{', '.join(f'{scale:g}' for scale in scales)}]{comment}",
        *([] if low <= end <= high else [f"unit: {end:g}  # a guess: the scale that counts as one unit"]),
        f"render: {{{', '.join(f'{key}: {value:g}' for key, value in render.items() if value)}}}",
    ]


def _seconds(clips: list[Found]) -> float | None:
    """The shortest of a few zero clips: in whole seconds if it is near one, as generators work in frames."""
    lengths = []
    for path in list({clip.slot.seed: clip.path for clip in clips if not clip.slot.scale}.values())[
        :CLIPS_TIMED
    ]:
        with suppress(ClipError):
            file = AudioFile(path)
            lengths.append(sum(piece.shape[1] for piece in file.pieces()) / file.rate)
    if not lengths:
        return None
    seconds = min(lengths)
    is_whole = math.isclose(seconds, round(seconds), rel_tol=0.02)
    return round(seconds) if is_whole else math.floor(seconds * 10) / 10
