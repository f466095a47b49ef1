"""A stored batch, as the plain values that a study is designed from."""

import math
from collections import defaultdict

from django.db.models import Q

from listen.design.candidates import Contender, Ladder, Reference
from listen.design.trials import Audio
from scoring.audio.measures import Problem, Request, deltas
from scoring.clips.store import Intake
from scoring.contract.effect import project, steps
from scoring.inputs.errors import InputError
from scoring.models import Batch, Render


def contenders(batch: Batch) -> list[Contender]:
    """Every candidate, in file order, with the ladders that it has whole."""
    spec = batch.spec
    ladders = _ladders(batch)
    plus, minus = spec.concept.plus, spec.concept.minus
    meaning = f"{plus.label}: {plus.hint}.\n" if plus.hint else ""
    opposite = f"The opposite is {minus.label}" + (f": {minus.hint}." if minus.hint else ".")
    return [
        Contender(
            id=candidate.pk,
            batch=batch.pk,
            name=candidate.name,
            status=candidate.status,
            failed=candidate.failed,
            rank=candidate.rank,
            score=candidate.score,
            ladders=ladders[candidate.pk],
            question=f"Which is more {plus.label}?",
            hint=meaning + opposite,
            level_axis=spec.axis.level_axis,
        )
        for candidate in batch.candidates.defer("detail")
    ]


def _ladders(batch: Batch) -> dict[int, dict[int, Ladder]]:
    """By candidate and seed. Holdout seeds are kept for confirming, so no listener hears them."""
    seeds = [*batch.spec.seeds.compare, *batch.spec.seeds.listen]
    scales = (0, max(batch.spec.scales), min(batch.spec.scales))
    renders = batch.renders.filter(kind="ladder", seed__in=seeds, scale__in=scales).select_related("clip")
    rungs = {(render.candidate_id, render.seed, render.scale): _audio(render) for render in renders}
    ladders: dict[int, dict[int, Ladder]] = defaultdict(dict)
    for candidate in {candidate for candidate, _, _ in rungs if candidate}:
        for seed in seeds:
            zero, plus, minus = (rungs.get((candidate, seed, scale)) for scale in scales)
            if zero and plus and minus:
                ladders[candidate][seed] = Ladder(zero, {"plus": plus, "minus": minus})
    return ladders


def references(batch: Batch) -> list[Reference]:
    """Those from onboard ladders, else from REF clips; the clearest first, and none that points backwards."""
    direction = batch.axis["direction"] if batch.axis else None
    return _by_clarity(_onboard_pairs(batch), direction) or _by_clarity(_ref_pairs(batch), direction)


def _onboard_pairs(batch: Batch) -> list[Reference]:
    # A batch on a frozen revision needs no ladders of its own.
    tops = Render.objects.filter(kind__startswith="onboard-", scale__gt=0, batch__concept=batch.concept_id)
    own_first = [Q(batch=batch), Q(batch__revision=batch.revision_id), Q()]
    for among in own_first:
        if newest := tops.filter(among).order_by("batch").last():
            rungs = tops.filter(batch=newest.batch_id).select_related("clip").order_by("scale")
            return _pairs(list(rungs), "onboard-pos", "onboard-neg")
    return []


def _ref_pairs(batch: Batch) -> list[Reference]:
    renders = batch.renders.filter(kind__startswith="ref-").exclude(seed__in=batch.spec.seeds.holdout)
    return _pairs(list(renders.select_related("clip").order_by("-pk")), "ref-plus", "ref-minus")


def _pairs(renders: list[Render], plus: str, minus: str) -> list[Reference]:
    """Where a seed has several renders of a kind, the last is taken."""
    clips = {(render.kind, render.seed): _audio(render) for render in renders}
    seeds = sorted(seed for kind, seed in clips if seed is not None and kind == plus)
    return [
        Reference(seed, clips[plus, seed], clips[minus, seed]) for seed in seeds if (minus, seed) in clips
    ]


def _by_clarity(pairs: list[Reference], direction: dict[str, float] | None) -> list[Reference]:
    features = _features([audio for pair in pairs for audio in (pair.plus, pair.minus)])

    def clarity(pair: Reference) -> float:
        """Audible steps from minus to plus: along the direction, or with none, in anything but level."""
        change = deltas(features[pair.plus], features[pair.minus])
        return project(change, direction)[0] if direction else math.hypot(*steps(change | {"rms": 0}))

    return sorted((pair for pair in pairs if clarity(pair) > 0), key=clarity, reverse=True)


def _features(clips: list[Audio]) -> dict[Audio, dict[str, float]]:
    with Intake() as intake:  # for its cache of measures
        outcomes = intake.measure(Request(audio.path) for audio in clips)
    features = {}
    for audio in clips:
        if isinstance(outcome := outcomes[Request(audio.path)], Problem):
            raise InputError(
                f"The stored copy of {audio.name} is missing or altered. Run `earwitness doctor`."
            )
        features[audio] = outcome.features
    return features


def _audio(render: Render) -> Audio:
    clip = render.clip
    return Audio(clip.hash, render.name, clip.path, clip.rate, clip.frames)
