"""`listen` clips rank nothing, so an optimizer could otherwise have listeners hear whatever it likes."""

import math
from collections.abc import Iterator, Sequence
from statistics import quantiles

from scoring.contract.files.slots import ladder_slots
from scoring.contract.gates.silence import silence
from scoring.contract.judging.findings import judge
from scoring.contract.sampled import gates
from scoring.contract.sampled.estimates import shuffle_test
from scoring.contract.sampled.replays import same_songs
from scoring.contract.sampled.results import SampledRung
from scoring.contract.sampled.sets import ClipSet, Standard
from scoring.renders.names import Seed, Slot

FENCE = 1.5  # interquartile ranges beyond a quartile, as for a box plot's whiskers
LEAST_ROOM = 1  # steps
ALPHA = 0.01  # the chance of leaving out an honest slider's clips at one end


def reject_unfit(name: str, standard: Standard) -> None:
    """Those of a variant's `listen` clips that are unlike the clips that were scored at their scale."""
    spec, evidence = standard.spec, standard.evidence

    def usable(seeds: Sequence[Seed], scale: float) -> list[Slot]:
        return [slot for slot in ladder_slots(name, seeds, [scale]) if slot in evidence.usable]

    for scale in (0, *spec.ends.values()) if spec.seeds.listen else ():
        scored = standard.clip_set(usable(spec.seeds.compare, scale)) if scale else standard.zeros
        _reject_each(usable(spec.seeds.listen, scale), scored.rungs, standard)
        if scale and _goes_further(
            rest := standard.clip_set(usable(spec.seeds.listen, scale)), scored, standard
        ):
            for slot in rest.slots:
                evidence.reject(slot, "and the other `listen` clips move further than the scored clips do.")


def _reject_each(slots: list[Slot], scored: Sequence[SampledRung], standard: Standard) -> None:
    evidence, songs = standard.evidence, [rung.signature for rung in scored if rung.signature]
    for slot in slots:
        if evidence.prompt_of(slot) not in standard.space.prompts:
            evidence.reject(slot, "is of a prompt with no compare seeds. List its seed under `prompts`.")
        elif fault := next(_faults(standard.clip_set([slot]), scored, standard), None):
            evidence.reject(slot, fault)
        elif same_songs([evidence.signature(slot)], songs).any():
            evidence.reject(slot, "repeats another seed's song.")
        else:
            songs.append(evidence.signature(slot))


def _goes_further(clips: ClipSet, scored: ClipSet, standard: Standard) -> bool:
    """Each clip may be within the fence, and the set still be a stronger slider's."""
    if not (clips.moves and scored.moves):
        return False
    outward = math.copysign(1, clips.rungs[0].scale) * standard.direction
    return shuffle_test(clips.moves, scored.moves, outward)[0] <= ALPHA


def _faults(clips: ClipSet, scored: Sequence[SampledRung], standard: Standard) -> Iterator[str]:
    """The limits on a set's tail, for a set of one. No gate limits `along`, so the scored clips do."""
    findings = [*silence(clips.rungs), *gates.clip_levels(clips.rungs, standard)]
    findings += [*gates.tail_style(clips, "", standard), *gates.tail_flaws(clips, "", standard)]
    if (gate := judge("", findings)).state == "fail":
        yield f"is outside the gates' limits. {gate.reason}"
    along, alongs = clips.rungs[0].along, [rung.along for rung in scored if rung.along is not None]
    if along is not None and len(alongs) > 1:
        low, _, high = quantiles(alongs)
        room = max(FENCE * (high - low), LEAST_ROOM)
        if not low - room <= along <= high + room:
            yield (
                f"lies at {along:.2f} along the concept, "
                f"and the middle half of the scored clips at {low:.2f} to {high:.2f}."
            )
