"""Finding the clips that confirm a stored candidate: on disk, or else as an earlier attempt stored them."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from scoring.audio.measures import Measured, Measurer, Request
from scoring.contract.files.opening import Layout, lay_out, open_sweep
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate
from scoring.renders.names import Slot
from scoring.renders.shelf import Shelf


class RendersGone(InputError):
    """Nothing says where a batch's later clips are."""


@dataclass
class _Restocked(Shelf):
    """A stored clip goes by the name that it was brought under, and not by its place in the store."""

    stored: dict[Slot, str] = field(default_factory=dict)

    def name(self, slot: Slot) -> str:
        return self.stored.get(slot) or super().name(slot)


def find_later_clips(batch: Batch, path: Path | None, within: Path | None) -> Layout:
    """The batch's own sweep, with only the places of its files taken from `path`."""
    places = batch.spec
    if path is None:
        path = Path(batch.source)
        if not (batch.source and path.parent.is_dir()):
            raise RendersGone(
                f"Batch {batch.pk} was uploaded, or its folder is gone. Upload the later clips."
            )
    elif path.is_dir():
        path /= "sweep.yaml"
        if "{" not in places.clips:
            places = places.model_copy(update={"clips": "."})
    else:
        places = open_sweep(path, within=within).spec
    measure = (batch.spec.axis.table and places.axis.table) or batch.spec.axis.measure
    axis = batch.spec.axis.model_copy(update={"ladders": ".", "measure": measure})
    changes = {"clips": places.clips, "zeros": places.zeros, "checkpoints": None, "axis": axis}
    return lay_out(batch.spec.model_copy(update=changes), path, within=within)


def with_stored_clips(layout: Layout, candidate: Candidate, wanted: set[Slot]) -> Layout:
    """A clip that was brought once need not be brought again."""
    shelf = _Restocked(**vars(layout.shelf))
    for render in candidate.renders.select_related("clip"):
        if (slot := render.slot(candidate.name)) in wanted and slot not in shelf.files:
            shelf.files[slot], shelf.stored[slot] = [render.clip.path], render.name
    return replace(layout, shelf=shelf)


def require_same_clips(candidate: Candidate, shelf: Shelf, measurer: Measurer) -> None:
    """If the ranked clips have changed, the later ones come from another checkpoint than the one scored."""
    renders = candidate.renders.filter(kind="ladder", seed__in=candidate.batch.spec.seeds.compare)
    pairs = [
        (Request(path, level_only=True), Request(render.clip.path, level_only=True))
        for render in renders.exclude(scale=0).select_related("clip")
        for path in shelf.files.get(render.slot(candidate.name), [])
    ]
    outcomes = measurer(request for pair in pairs for request in pair)
    for pair in pairs:
        now, then = (
            each.clip.fingerprint if isinstance(each, Measured) else None for each in map(outcomes.get, pair)
        )
        if now is None or now != then:
            raise InputError(
                f"{shelf.root.name(pair[0].path)} has changed since batch {candidate.batch_id} was scored. "
                "Score the sweep again, and confirm the candidate in the new batch."
            )
