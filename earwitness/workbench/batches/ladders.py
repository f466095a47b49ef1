"""A candidate's stored clips, grouped into the ladders that a researcher can audition."""

import math
from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q

from scoring.audio.constants import AIR_HZ, AUDIBLE_HZ, TREBLE_HZ
from scoring.contract.sweep import Sweep
from scoring.models import Candidate, Render
from scoring.renders.names import CAPTION, ONBOARD_KINDS, seed_order

# A spectrogram's axes. Height goes with the square root of frequency, which leaves room for the treble.
TOP_HZ = AUDIBLE_HZ[1]
FREQUENCY_MARKS = {
    f"{hertz // 1000} kHz": round(100 * (1 - math.sqrt(hertz / TOP_HZ)))  # percent from the top
    for hertz in (1000, TREBLE_HZ, AIR_HZ)
}
CHANGE_DB = 12


@dataclass(frozen=True)
class Audition:
    title: str
    rungs: list[Render]  # from the lowest scale to the highest
    first: Render  # the one shown at first: the ladder's plus end

    @property
    def zero(self) -> Render | None:
        return next((rung for rung in self.rungs if rung.scale == 0), None)


def ladders_of(candidate: Candidate, spec: Sweep) -> list[Audition]:
    """Its own, compare seeds first, and then the prompts' ladders, which show what it should sound like."""
    wanted = Q(candidate=candidate) | Q(batch=candidate.batch_id, kind__in=ONBOARD_KINDS.values())
    groups: dict[tuple[int, str, tuple[int, str, int]], list[Render]] = defaultdict(list)
    for render in Render.objects.filter(wanted).exclude(scale=None).select_related("clip").order_by("scale"):
        groups[_place(render, spec), render.kind, seed_order(render.seed)].append(render)
    return [
        Audition(
            _title(rungs[0], spec), rungs, min(rungs, key=lambda r: abs((r.scale or 0) - spec.ends["plus"]))
        )
        for _, rungs in sorted(groups.items())
    ]


def _place(render: Render, spec: Sweep) -> int:
    if render.kind == "ladder":
        return 0 if render.seed in spec.seeds.compare else 1
    return 2 if render.candidate_id else 3


def _title(render: Render, spec: Sweep) -> str:
    if render.kind == "long":
        return "Long render"
    if render.kind.startswith(CAPTION):
        return f"Caption {render.kind.removeprefix(CAPTION)}, seed {render.seed}"
    if render.kind == "ladder":
        purpose = next((name for name, seeds in spec.seeds if render.seed in seeds), "compare")
        return f"Seed {render.seed}" + ("" if purpose == "compare" else f" ({purpose})")
    pole = spec.concept.plus if render.kind == ONBOARD_KINDS["pos"] else spec.concept.minus
    return f"{pole.label} prompt, seed {render.seed}"
