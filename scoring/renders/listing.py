"""The clips that a folder, a manifest or a pattern holds, in one form."""

import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.folders import Found, find_renders, variant_names
from scoring.renders.names import Seed, Slot
from scoring.renders.root import Root
from scoring.renders.slider_pattern import SliderPattern
lazy from scoring.renders.guessing import pattern_advice
lazy from scoring.renders.manifest import read_manifest

UNREAD_SHOWN = 20


@dataclass(frozen=True)
class Listing:
    folder: Path  # where renders with the usual names go
    clips: list[Found]
    manifest: Path | None = None
    pattern: SliderPattern | None = None
    others: list[str] = field(default_factory=list)  # variants in the manifest that were not asked for

    @property
    def ladders(self) -> list[Found]:
        return [clip for clip in self.clips if clip.slot.kind == "ladder"]

    @property
    def unread_notes(self) -> list[str]:
        unread = self.pattern.unread if self.pattern else []
        notes = [f"Left out: {problem}" for problem in unread[:UNREAD_SHOWN]]
        more = len(unread) - len(notes)
        return [*notes, f"Left out likewise: {more:,} more."] if more else notes


def list_any(
    source: Path, pattern: str | None = None, zeros: str | None = None, *, within: Path | None = None
) -> tuple[Root, Listing]:
    """All the renders of a folder or a manifest, for someone who has no sweep file yet."""
    is_manifest = os.path.isfile(source)  # noqa: PTH113
    root = Root(source.parent if is_manifest else source, within)
    name = (source.name if is_manifest else "The upload") if within else str(source)
    if is_manifest:
        if pattern or zeros:
            raise InputError(f"{name} is a file. Give a pattern a folder, or a manifest no pattern.")
        listing = list_manifest(root, root.folder / source.name)
    elif not os.path.isdir(source):  # noqa: PTH112
        raise InputError(f"There is no folder {name}. Check the path.")
    elif pattern:
        listing = list_pattern(root, pattern, zeros)
    elif zeros:
        raise InputError("A pattern for zero clips needs a pattern for the other clips too.")
    else:
        listing = list_folders(root, root.folder, variant_names(root, root.folder))
    if len(listing.clips) > names.MAX_CLIPS:
        raise InputError(f"{name} holds more than the limit of {names.MAX_CLIPS:,} clips.")
    if not any(clip.slot.scale for clip in listing.ladders):
        raise InputError(*_nothing_found(root, name, listing))
    return root, listing


def list_upload(upload: Path, pattern: str, zeros: str) -> tuple[Root, Listing]:
    """As `list_any`, but the pattern may be a manifest's path, and folders may wrap the renders."""
    folder = upload
    while True:
        root = Root(folder, upload)
        try:
            if is_manifest_name(pattern):
                manifest = root.locate(pattern, field="The manifest")
                if not os.path.isfile(manifest):  # noqa: PTH113
                    raise InputError(f"The upload holds no manifest {pattern}. Check its path.")
                return list_any(manifest, within=upload)
            return list_any(folder, pattern, zeros, within=upload)
        except InputError:
            entries = root.entries(folder)
            if len(entries) != 1 or not entries[0].is_dir():
                raise
            folder = Path(entries[0].path)


def is_manifest_name(text: str) -> bool:
    return text.lower().endswith((".csv", ".tsv"))


def list_folders(root: Root, folder: Path, variants: Collection[str]) -> Listing:
    return Listing(folder, list(find_renders(root, folder, variants)))


def list_manifest(root: Root, path: Path, variants: Collection[str] | None = None) -> Listing:
    clips, others = read_manifest(root, path, variants)
    # In a sweep, a variant's own zero clip is what shows that it was rendered as the baseline was.
    lenders = [clip for clip in clips if variants is None or not clip.slot.variant]
    return Listing(path.parent, _shared_out(clips, lenders, variants), manifest=path, others=others)


def list_pattern(
    root: Root, text: str, zeros: str | None, variants: Collection[str] | None = None
) -> Listing:
    pattern = SliderPattern(root, text, zeros)
    if variants and len(variants) > 1 and "variant" not in pattern.pattern.fields:
        raise InputError(f"The pattern {text!r} needs {{variant}}, because there are several.")
    return Listing(pattern.folder, _shared_out(pattern.clips, pattern.clips, variants), pattern=pattern)


def zeros_as_null(clips: list[Found], seeds: Collection[Seed]) -> list[Found]:
    """A null seed needs only a zero clip, so one that was rendered with a ladder will do."""
    lacking = set(seeds) - {clip.slot.seed for clip in clips if clip.slot.kind == "null"}
    return [Found(Slot("null", "", seed, 0), path) for seed, path in _zeros(clips).items() if seed in lacking]


def _shared_out(clips: list[Found], lenders: list[Found], variants: Collection[str] | None) -> list[Found]:
    """The clips of `variants`, in their spelling. A ladder with no zero clip borrows its song's."""
    slid = sorted({clip.slot.variant for clip in clips if clip.slot.scale != 0}, reverse=True)
    spellings = {names.name_key(name): name for name in (slid if variants is None else variants)}
    if variants and len(variants) == 1:
        spellings.setdefault(names.ONLY_VARIANT, *variants)
    kept = [clip for clip in clips if clip.slot.kind in names.SHARED_KINDS]
    kept += [
        clip._replace(slot=clip.slot._replace(variant=name))
        for clip in clips
        if (name := spellings.get(names.name_key(clip.slot.variant)))
    ]
    zeros, own = _zeros(lenders), {clip.slot for clip in kept if clip.exists}
    wanted = dict.fromkeys(clip.slot.at(0) for clip in kept if clip.slot.kind == "ladder")
    return kept + [Found(zero, zeros[zero.seed]) for zero in wanted if zero not in own and zero.seed in zeros]


def _zeros(clips: list[Found]) -> dict[Seed | None, Path]:
    """Each song's zero clip: one that belongs to no variant's ladder, or else the first."""
    slid = {clip.slot.variant for clip in clips if clip.slot.scale}
    zeros = [clip for clip in clips if clip.slot.kind == "ladder" and not clip.slot.scale and clip.exists]
    zeros.sort(key=lambda clip: clip.slot.variant in slid)
    return {clip.slot.seed: clip.path for clip in reversed(zeros)}


def _nothing_found(root: Root, name: str, listing: Listing) -> Iterator[str]:
    if listing.manifest:
        yield f"{name} lists no ladder clip at a scale other than 0."
        return
    if listing.pattern:
        yield f"{name} holds no slider clips that fit the pattern {listing.pattern.pattern.text!r}."
        yield from listing.pattern.unread[:3]
    else:
        yield f"{name} holds no renders with the usual names, such as cos-seed7/03_slider_Dusty_minus1.wav."
    yield from pattern_advice(root)
