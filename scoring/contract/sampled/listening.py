"""`listen` clips rank nothing, so an optimizer could otherwise have listeners hear whatever it likes."""

from collections.abc import Iterator, Sequence
from statistics import quantiles

from scoring.contract.findings import judge
from scoring.contract.paired.gates import silence
from scoring.contract.sampled import gates
from scoring.contract.sampled.replays import same_songs
from scoring.contract.sampled.results import SampledCandidate, SampledRung
from scoring.contract.sampled.sets import ClipSet, Standard
from scoring.contract.slots import ladder_zeros

FENCE = 1.5  # interquartile ranges beyond a quartile, as for a box plot's whiskers


def reject_unfit(candidate: SampledCandidate, standard: Standard) -> None:
    """Those of its `listen` clips that are unlike the clips that were scored at their scale."""
    spec, evidence = standard.spec, standard.evidence
    for scale in (0, *spec.ends.values()):
        scored = [rung for rung in (*standard.zeros.rungs, *candidate.rungs) if rung.scale == scale]
        songs = [rung.signature for rung in scored if rung.signature]
        slots = (zero.at(scale) for zero in ladder_zeros(candidate.name, spec.seeds.listen))
        for slot in filter(evidence.usable.__contains__, slots):
            if evidence.prompt_of(slot) not in standard.space.prompts:
                evidence.reject(slot, "is of a prompt with no compare seeds. List its seed under `prompts`.")
            elif fault := next(_faults(standard.clip_set([slot]), scored, standard), None):
                evidence.reject(slot, fault)
            elif same_songs([evidence.signature(slot)], songs).any():
                evidence.reject(slot, "repeats another seed's song.")
            else:
                songs.append(evidence.signature(slot))


def _faults(clips: ClipSet, scored: Sequence[SampledRung], standard: Standard) -> Iterator[str]:
    """The limits on a set's tail, for a set of one. No gate limits `along`, so the scored clips do."""
    findings = [*silence(clips.rungs), *gates.clip_levels(clips.rungs, standard)]
    findings += [*gates.tail_style(clips, "", standard), *gates.tail_flaws(clips, "", standard)]
    if (gate := judge("", findings)).state == "fail":
        yield f"is outside the gates' limits. {gate.reason}"
    along, alongs = clips.rungs[0].along, [rung.along for rung in scored if rung.along is not None]
    if along is not None and len(alongs) > 1:
        low, _, high = quantiles(alongs)
        room = max(FENCE * (high - low), standard.limits.min_effect)
        if not low - room <= along <= high + room:
            yield (
                f"lies at {along:.2f} along the concept, "
                f"and the middle half of the scored clips at {low:.2f} to {high:.2f}."
            )
