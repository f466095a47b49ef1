"""A report's methods, in sentences filled from what was really done."""

from collections.abc import Iterator

from django.db.models import Count

from earwitness.workbench.overview import standings
from earwitness.workbench.overview.measurements import direction_in_words, guard_limits_in_words, listing
from listen import wording
from listen.counting import Standing
from listen.stats.verdicts import ALPHA, MANY_LISTENERS
from listen.verdicts import StudyVerdicts
from scoring.contract import constants
from scoring.models import Batch, Clip, Confirmation


def scoring_methods(batch: Batch) -> str:
    parts = [_material] if batch.host == "lm" else [_material, _score, _direction, _gates, _noise, _winner]
    return " ".join(sentence for part in parts for sentence in part(batch))


def _material(batch: Batch) -> Iterator[str]:
    spec = batch.spec
    rates = Clip.objects.filter(renders__batch=batch).order_by("rate").values_list("rate", flat=True)
    yield (
        f"{_counted(len(spec.variants), 'candidate slider')} from {spec.concept.minus.label} to "
        f"{spec.concept.plus.label} {'was' if len(spec.variants) == 1 else 'were'} rendered for "
        f"{spec.render.duration:g} s at {listing(rate / 1000 for rate in rates.distinct())} kHz, "
        f"on seeds {listing(spec.seeds.compare)}, at scales {listing(spec.scales)}."
    )
    if batch.host == "lm":
        yield "They act on a language model, which rewrites the arrangement, so they were not gated or scored."


def _score(batch: Batch) -> Iterator[str]:
    yield (
        f"Under Earwitness's scoring contract {batch.contract}, each clip was compared with the zero clip of its "
        f"seed in {listing(constants.FEATURES)}, each in units of an assumed audible step. A side's effect is the "
        "median over seeds of the movement along the concept at that end of the ladder, discounted by movement "
        f"in other directions, per {batch.spec.unit:g} of scale. "
        f"The score is E / (E + {constants.HALF_SCORE_EFFECT}), where E is the weaker side's effect."
    )


def _direction(batch: Batch) -> Iterator[str]:
    axis = standings.standard(batch).axis
    if not axis.direction:
        yield "The concept had no direction, so no score could be given."
        return
    source = "stated in advance" if batch.spec.axis.intended else "measured on renders of its prompts"
    yield f"The concept's direction was {source} ({direction_in_words(axis.direction)})."
    if axis.p is not None:
        yield (
            f"A sign-flip test of the prompts' renders gave p = {wording.p_value(axis.p)}, "
            f"or {wording.p_value(axis.p_paired)} with each seed's two poles flipped together."
        )
    if batch.revision:
        yield f"The measurement was frozen on {batch.revision.created:%Y-%m-%d}, as revision {batch.revision.number}."


def _gates(batch: Batch) -> Iterator[str]:
    axis, over_scale = batch.spec.axis, batch.spec.render.over_scale
    standard = standings.standard(batch)
    typical, worst = standard.level_limits
    yield (
        f"A candidate was vetoed if a clip fell silent, up to scale ±{over_scale:g}; if its level changed by over "
        f"{typical} dB (median) or {worst} dB (any seed); if its rank correlation with scale was under "
        f"{constants.MIN_RHO}, or an end moved the wrong way on over a third of the seeds; if it correlated with "
        f"its zero clip under {constants.IDENTITY_MEDIAN} (median) or {constants.IDENTITY_FLOOR} (any seed) in "
        f"{listing(constants.IDENTITY_SERIES)}; or if an artefact guard passed its limit "
        f"({guard_limits_in_words(standard.axis.guard_limits, axis.waived)})."
    )
    if "onset" in axis.waived:
        yield "The median onset correlation was waived."
    for feature, limit in axis.must_not_move.items():
        yield f"The median change in {feature} had to stay within {limit:g}."


def _noise(batch: Batch) -> Iterator[str]:
    if batch.null and standings.scored(batch).exists():
        yield (
            f"E also had to exceed {standings.noise_limit(batch):.2f}; among {batch.null['n']:,} pseudo-candidates "
            f"that only changed the seed, its {constants.NULL_PERCENTILE}th percentile was {batch.null['e95']:.2f}."
        )
    if batch.retrain_floor is not None:
        yield (
            f"Training the baseline, {batch.spec.baseline}, again changed its effect by up to "
            f"{batch.retrain_floor:.2g}, and smaller differences count as ties."
        )


def _winner(batch: Batch) -> Iterator[str]:
    attempts = Confirmation.objects.filter(candidate__batch=batch)
    tally = attempts.aggregate(attempts=Count("pk"), candidates=Count("candidate", distinct=True))
    if not tally["attempts"]:
        yield "No candidate was checked on holdout seeds."
        return
    yield (
        f"Confirmation, on holdout seeds ({listing(batch.spec.seeds.holdout)}) and a "
        f"{batch.spec.render.long_duration:g} s render, was tried {_counted(tally['attempts'], 'time')}, "
        f"on {_counted(tally['candidates'], 'candidate')}."
    )


def listening_methods(verdicts: StudyVerdicts) -> str:
    study, sessions = verdicts.study, verdicts.sessions
    listeners = _counted(verdicts.counted, "simulated listener" if study.simulated else "listener")
    levels = "matched in loudness (ITU-R BS.1770)" if study.loudness_matched else "at their rendered levels"
    left_out = [
        f"{sessions[kind]} {kind}" for kind in Standing if kind != Standing.COUNTED and sessions[kind]
    ]
    sentences = [
        f"In study {study.pk}, {listeners} of {study.planned_listeners:,} planned took a blind test of "
        f"{study.trial_count} trials. They heard an end of a ladder and the zero clip of its seed in random "
        f"order, {levels}, and chose the one with more of the concept. They also rated single clips as fine, "
        "degraded or broken; missing a broken control voided the session."
    ]
    if left_out:
        sentences.append(f"Sessions that did not count: {listing(left_out)}.")
    test = "a t test over listeners' accuracies"
    if verdicts.counted < MANY_LISTENERS:
        test = "an exact binomial test, and speak for those listeners only"
    return " ".join([*sentences, f"Verdicts are one-sided at {ALPHA} in each direction, by {test}."])


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
