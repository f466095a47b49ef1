"""The groups of clips that a sweep has, each told by the slots of its zero clips."""

from collections.abc import Iterable, Iterator, Sequence

from scoring.contract.judging.findings import HOLDOUT, NEUTRAL
from scoring.contract.sweep import MAX_SEEDS, Sweep
from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.names import ONBOARD_KINDS, Seed, Slot, seed_order
from scoring.renders.shelf import Shelf


def ladder_zeros(variant: str, seeds: Iterable[Seed], kind: str = "ladder") -> list[Slot]:
    return [Slot(kind, variant, seed, 0) for seed in sorted(seeds, key=seed_order)]


def ladder_slots(variant: str, seeds: Iterable[Seed], scales: Sequence[float]) -> Iterator[Slot]:
    return (zero.at(scale) for zero in ladder_zeros(variant, seeds) for scale in scales)


def pool(spec: Sweep) -> list[Slot]:
    """The baseline's zero clips on the compare seeds, then the null seeds'."""
    return ladder_zeros(spec.baseline, spec.seeds.compare) + ladder_zeros("", spec.seeds.null, "null")


def onboard_zeros(shelf: Shelf) -> list[Slot]:
    """The zero clip of every onboard ladder of which anything was rendered, or promised by the manifest."""
    kinds = ONBOARD_KINDS.values()
    zeros = {slot.at(0) for slot in [*shelf.files, *shelf.promised] if slot.kind in kinds}
    if len(zeros) > len(kinds) * MAX_SEEDS:
        raise InputError(f"There are over {MAX_SEEDS} onboard ladders a pole. Keep fewer.")
    return sorted(zeros, key=lambda zero: (zero.kind, seed_order(zero.seed)))


def top_scale(shelf: Shelf) -> float:
    """One scale for all onboard ladders, so that one that stops short is missed, and not read as weak."""
    return max([1.0, *(slot.scale or 0 for slot in shelf.files if slot.kind in ONBOARD_KINDS.values())])


def fresh_zeros(spec: Sweep, name: str, captions: Sequence[str]) -> dict[str, list[Slot]]:
    """The zero clip of each ladder that confirming reads, by where its checks say they were made."""
    kinds = {f"{NEUTRAL} {caption}": names.CAPTION + names.name_key(caption) for caption in captions}
    kinds = {HOLDOUT: "ladder"} | kinds
    return {where: ladder_zeros(name, spec.seeds.holdout, kind) for where, kind in kinds.items()}


def fresh_slots(spec: Sweep, name: str, captions: Sequence[str]) -> Iterator[Slot]:
    """Every clip of those ladders."""
    groups = fresh_zeros(spec, name, captions).values()
    return (zero.at(scale) for zeros in groups for zero in zeros for scale in spec.ladder)


def long_zero(name: str) -> Slot:
    return Slot("long", name, None, 0)
