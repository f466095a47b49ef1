"""A stored batch, as the plain values that a study is designed from."""

from collections import defaultdict

from django.db.models import Q
from django.utils.translation import gettext

from listen.design.candidates import DAMAGE_SEEDS, Contender, Ladder, Reference
from listen.design.trials import Audio
from listen.notes import Note, note
from listen.studies.clips import stored_audio
from scoring.batches.playing import clarities, playable_seeds
from scoring.contract.survey.results import NAME as SURVEY
from scoring.models import Batch, Render
from scoring.renders.names import Seed, seed_order


def contenders(batch: Batch, *, scored_only: bool = False) -> list[Contender]:
    """Every candidate, in file order, with the ladders that it has whole."""
    spec = batch.spec
    ladders = _ladders(batch, playable_seeds(batch, scored_only=scored_only))
    plus, minus = spec.concept.plus, spec.concept.minus
    meaning = f"{plus.label}: {plus.hint}.\n" if plus.hint else ""
    against = f"{minus.label}: {minus.hint}" if minus.hint else minus.label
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
            question=gettext("Which is more {quality}?").format(quality=plus.label),
            hint=meaning + gettext("The opposite is {quality}.").format(quality=against),
            level_axis=spec.axis.level_axis,
            rearranges=batch.overall.rearranges,
            fewest_seeds=1 if batch.contract == SURVEY else DAMAGE_SEEDS,
            notes=_notes(batch),
        )
        for candidate in batch.candidates.defer("detail")
    ]


def _notes(batch: Batch) -> list[Note]:
    """What a researcher should know before asking listeners about this batch."""
    applies = {
        "no labels": batch.spec.concept.plus.label == "Plus",
        "survey rungs": batch.contract == SURVEY and not batch.overall.rearranges,
    }
    return [note(code, batch=batch.pk) for code, is_so in applies.items() if is_so]


def _ladders(batch: Batch, seeds: list[Seed]) -> dict[int, dict[Seed, Ladder]]:
    """By candidate and seed."""
    heard = _heard_scales(batch)
    scales = {0, *(scale for ends in heard.values() for scale in ends.values())}
    renders = batch.renders.filter(kind="ladder", scale__in=scales).select_related("clip")
    rungs: dict[tuple[int | None, Seed | None, float | None], Audio]
    rungs = {(row.candidate_id, row.seed, row.scale): stored_audio(row.clip, row.name) for row in renders}
    ladders: dict[int, dict[Seed, Ladder]] = defaultdict(dict)
    for candidate, ends in heard.items():
        for seed in seeds:
            if ends and all((candidate, seed, scale) in rungs for scale in (0, *ends.values())):
                clips = {side: rungs[candidate, seed, scale] for side, scale in ends.items()}
                ladders[candidate][seed] = Ladder(rungs[candidate, seed, 0], clips)
    return ladders


def _heard_scales(batch: Batch) -> dict[int, dict[str, float]]:
    """By candidate and side. A sweep's share their ends, but each variant of a survey has its own."""
    if batch.contract == SURVEY:
        return dict(batch.candidates.values_list("pk", "detail__heard_at"))
    return dict.fromkeys(batch.candidates.values_list("pk", flat=True), batch.spec.ends)


def references(batch: Batch) -> list[Reference]:
    """Those from onboard ladders, else from REF clips; the clearest first, and none that points backwards."""
    return _by_clarity(batch, _onboard_pairs(batch)) or _by_clarity(batch, _ref_pairs(batch))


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
    clips = {(render.kind, render.seed): stored_audio(render.clip, render.name) for render in renders}
    seeds = sorted((seed for kind, seed in clips if seed is not None and kind == plus), key=seed_order)
    return [
        Reference(seed, clips[plus, seed], clips[minus, seed]) for seed in seeds if (minus, seed) in clips
    ]


def _by_clarity(batch: Batch, pairs: list[Reference]) -> list[Reference]:
    found = clarities(batch, [(pair.plus.path, pair.minus.path) for pair in pairs]) if pairs else []
    return [
        pair for clarity, pair in sorted(zip(found, pairs, strict=True), key=lambda x: -x[0]) if clarity > 0
    ]
