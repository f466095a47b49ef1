"""The renders that a sweep still lacks, in a form that can drive any renderer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import ladder_zeros, onboard_zeros, top_scale
from scoring.contract.interface import GatedContract
from scoring.contract.registry import contract_for
from scoring.contract.sweep import Sweep
from scoring.renders.names import ONBOARD_KINDS, Seed, Slot
from scoring.renders.shelf import Shelf


@dataclass(frozen=True)
class Wanted:
    kind: str  # as in a manifest
    variant: str | None  # None: the base model, with no slider
    seed: Seed
    prompt: str | None  # its name in the sweep's `prompts`
    scale: float
    duration: float
    path: str  # absolute
    required: bool  # a `listen` seed's clips are not
    add_to_manifest: bool


def missing_renders(
    layout: Layout, *, onboard: bool = True, confirm: Sequence[str] = (), captions: Sequence[str] = ()
) -> list[Wanted]:
    """For scoring, and for confirming the `confirm` variants. A frozen concept needs no `onboard`."""
    spec, shelf = contract_for(layout.spec).enlarged(layout.spec)[0], layout.shelf
    contract = contract_for(spec)
    assert isinstance(contract, GatedContract)  # it has been given the seeds that gates need
    slots = [*(_onboard(shelf, spec, contract.onboard_seeds) if onboard else ()), *contract.slots(spec)]
    for name in dict.fromkeys(confirm):
        spec.require_variant(name)
        slots += contract.later_slots(spec, name, captions)
    return [_wanted(slot, spec, shelf) for slot in slots if slot not in shelf.files]


def _wanted(slot: Slot, spec: Sweep, shelf: Shelf) -> Wanted:
    # Any seed will do for a long render, and one that played no part in ranking is the better test.
    seed = (spec.seeds.holdout or spec.seeds.compare)[0] if slot.seed is None else slot.seed
    return Wanted(
        kind=slot.kind,
        variant=slot.variant or None,
        seed=seed,
        prompt=spec.prompt_of(seed) or None,
        scale=slot.scale or 0,
        duration=spec.render.long_duration if slot.kind == "long" else spec.render.duration,
        path=str(shelf.path(slot)),
        required=not (slot.kind == "ladder" and slot.seed in spec.seeds.listen),
        add_to_manifest=shelf.is_unlisted(slot),
    )


def _onboard(shelf: Shelf, spec: Sweep, fewest: int) -> Iterator[Slot]:
    begun, top = onboard_zeros(shelf), top_scale(shelf)
    for kind in ONBOARD_KINDS.values():
        zeros = [zero for zero in begun if zero.kind == kind]
        spare = [zero for zero in ladder_zeros("", spec.seeds.compare, kind) if zero not in zeros]
        for zero in zeros + spare[: max(0, fewest - len(zeros))]:
            yield from (zero, zero.at(top))
