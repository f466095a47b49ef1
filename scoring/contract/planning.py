"""The renders that a sweep still lacks, in a form that can drive any renderer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scoring.contract import constants
from scoring.contract.axis import onboard_zeros, top_scale
from scoring.contract.candidates import ladder_zeros
from scoring.contract.confirm import fresh_zeros, long_zero
from scoring.contract.layout import Layout
from scoring.renders.names import ONBOARD_KINDS, Slot


@dataclass(frozen=True)
class Wanted:
    kind: str  # as in a manifest
    variant: str | None  # None: the base model, with no slider
    seed: int
    scale: float
    duration: float
    path: str  # absolute
    required: bool  # a `listen` seed's clips are not
    add_to_manifest: bool


def missing_renders(
    layout: Layout, *, onboard: bool = True, confirm: Sequence[str] = (), captions: Sequence[str] = ()
) -> list[Wanted]:
    """For scoring, and for confirming the `confirm` variants. A frozen concept needs no `onboard`."""
    spec, shelf = layout.spec, layout.shelf
    slots = [*(_onboard(layout) if onboard and spec.host != "lm" else ()), *_scoring(layout)]
    for name in dict.fromkeys(confirm):
        spec.require_variant(name)
        for zeros in fresh_zeros(spec, name, captions).values():
            slots += (zero.at(scale) for zero in zeros for scale in spec.scales)
        slots += (long_zero(name).at(scale) for scale in (spec.ends["minus"], 0, spec.ends["plus"]))
    # Any seed will do for a long render, and one that played no part in ranking is the better test.
    long_seed = (spec.seeds.holdout or spec.seeds.compare)[0]
    return [
        Wanted(
            kind=slot.kind,
            variant=slot.variant or None,
            seed=long_seed if slot.seed is None else slot.seed,
            scale=slot.scale or 0,
            duration=spec.render.long_duration if slot.kind == "long" else spec.render.duration,
            path=str(shelf.path(slot)),
            required=not (slot.kind == "ladder" and slot.seed in spec.seeds.listen),
            add_to_manifest=shelf.is_unlisted(slot),
        )
        for slot in slots
        if slot not in shelf.files
    ]


def _onboard(layout: Layout) -> Iterator[Slot]:
    begun, top = onboard_zeros(layout.shelf), top_scale(layout.shelf)
    for kind in ONBOARD_KINDS.values():
        zeros = [zero for zero in begun if zero.kind == kind]
        spare = [zero for zero in ladder_zeros("", layout.spec.seeds.compare, kind) if zero not in zeros]
        for zero in zeros + spare[: max(0, constants.G0_SEEDS_PER_POLE - len(zeros))]:
            yield from (zero, zero.at(top))


def _scoring(layout: Layout) -> Iterator[Slot]:
    spec = layout.spec
    is_measured = spec.host != "lm"
    if is_measured:
        yield from ladder_zeros("", spec.seeds.null, "null")
    scales = sorted(spec.scales + spec.over_range) if is_measured else spec.scales
    for name in spec.names:
        yield from (zero.at(scale) for zero in ladder_zeros(name, spec.seeds.compare) for scale in scales)
        yield from (zero.at(scale) for zero in ladder_zeros(name, spec.seeds.listen) for scale in spec.scales)
