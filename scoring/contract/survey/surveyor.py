"""Surveying renders, with no Django and no storage: `survey(folder, pattern=...)`."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from scoring.audio.measures import Measurer, Progress
from scoring.contract.judging.reach import curve, lowest_median
from scoring.contract.judging.space import Parts, project
from scoring.contract.measuring.concept_measures import open_measure
from scoring.contract.measuring.evidence import Evidence, Kept, local_measurer
from scoring.contract.measuring.gathering import measure_with_song_pairs
from scoring.contract.measuring.ladders import make_rung
from scoring.contract.paired.limits import Limits
from scoring.contract.preparing.drafting import sweep_name
from scoring.contract.results import Rung
from scoring.contract.survey import advice, hosts
from scoring.contract.survey.direction import find_directions, step_sizes, steps_taken
from scoring.contract.survey.results import NAME, VERSION, SurveyResult
from scoring.contract.survey.settings import SurveySettings
from scoring.contract.survey.variants import ranked, right_way, survey_variant
from scoring.contract.sweep import ConceptWording, Pole, RenderSettings, Seeds, Sweep, Variant
from scoring.inputs.documents import validate
from scoring.inputs.errors import InputError
from scoring.renders.guessing import SCALE_WORD, SEED_WORD
from scoring.renders.listing import Listing, list_any
from scoring.renders.names import MAX_NAME, Slot, name_key, seed_order
from scoring.renders.root import Root
from scoring.renders.shelf import Shelf, labels_in_names

PROBLEMS_SHOWN = 5


@dataclass(frozen=True)
class Survey:
    result: SurveyResult
    spec: Sweep  # what was found, in the form in which every batch records it
    kept: list[Kept]


def survey(
    renders: Path | str,
    *,
    progress: Progress | None = None,
    cache: Path | str | None = None,
    **settings: object,
) -> SurveyResult:
    """`renders` is a folder or a manifest. `settings` are the command's options. Raises InputError."""
    checked = validate(settings, SurveySettings, name="The survey")
    root, listing = list_any(Path(renders), checked.pattern, checked.zeros)
    return survey_listing(root, listing, checked, local_measurer(progress, cache)).result


def survey_listing(root: Root, listing: Listing, settings: SurveySettings, measurer: Measurer) -> Survey:
    if settings.table and not root.within and os.path.isfile(settings.table):  # noqa: PTH113
        settings = settings.model_copy(update={"measure": os.path.realpath(settings.table)})
    labels = _labels(listing, settings)
    evidence = _measure(root, listing, settings, measurer)
    slots = [slot for slot in evidence.usable if slot.scale and slot.at(0) in evidence.usable]
    if not slots:
        reasons = list(dict.fromkeys(evidence.problems.values()))
        has_zeros = any(slot.scale == 0 for slot in evidence.shelf.files)
        option = [] if has_zeros or root.within else ["For example: --zeros '{seed}/dry.wav'"]
        raise InputError("No clip could be compared with its zero clip.", *reasons[:PROBLEMS_SHOWN], *option)
    spec = _spec(settings.name or _name(root, listing), labels, evidence, slots, settings)

    sizes, step_words = step_sizes(evidence, list(dict.fromkeys(slot.at(0) for slot in slots)), settings)
    taken = steps_taken(evidence, slots, sizes)
    ignored = () if settings.level_axis else evidence.concept_measure.level_parts
    directions = find_directions(taken, sizes, ignored, settings.intended)
    ladders: dict[str, list[Rung]] = {name: [] for name in spec.names}
    for slot in slots:
        ladders[slot.variant].append(
            _rung(evidence, slot, taken.get(slot), directions.by_song.get(slot.seed))
        )

    pairs, waived = evidence.song_pairs, settings.waived
    rearranges = hosts.rearranges((curve(rungs, waived) for rungs in ladders.values()), pairs, waived)
    problems = _problems(evidence)
    variants = [
        survey_variant(name, rungs, problems.get(name, []), settings, rearranges=rearranges)
        for name, rungs in ladders.items()
    ]
    variants = ranked(variants, spec.seeds.compare, settings, rearranges=rearranges)
    share = right_way([rung for rungs in ladders.values() for rung in rungs])
    result = SurveyResult(
        sweep=spec.sweep,
        contract=VERSION,
        contract_name=NAME,
        candidates=list(variants),
        limits=Limits.of(settings),
        measure=evidence.concept_measure.name,
        step_words=step_words,
        keep=settings.keep,
        may_move=sorted(waived),
        songs=len(spec.seeds.compare),
        direction=dict(directions.overall) if directions.overall else None,
        right_way=share,
        other_songs=lowest_median(pairs, waived) if pairs else None,
        rearranges=rearranges,
        draft=advice.draft(root, listing, spec, settings, variants, rearranges=rearranges),
        notes=[
            *[advice.REARRANGES] * rearranges,
            *advice.notes(variants, len(spec.seeds.compare), share, evidence.concept_measure.name),
            *advice.format_notes(evidence, slots),
            *listing.unread_notes,
            *[advice.UNLABELLED] * ("plus" not in labels),
        ],
    )
    return Survey(result, spec, [clip for clip in evidence.kept() if clip.slot.seed in spec.seeds.compare])


def _measure(root: Root, listing: Listing, settings: SurveySettings, measurer: Measurer) -> Evidence:
    """Song by song, so that a zero clip is still in memory for all that are compared with it."""
    shelf = Shelf(root, listing.folder, "", manifest=listing.manifest, pattern=listing.pattern)
    shelf.add(listing.ladders)
    evidence = Evidence(shelf, open_measure(settings, shelf))
    rungs = (slot for slot in [*shelf.files, *shelf.promised] if slot.scale)
    slots = sorted(rungs, key=lambda slot: (seed_order(slot.seed), slot.variant, slot.scale))
    zeros = dict.fromkeys(slot.at(0) for slot in slots)
    for slot in slots:
        if (zero := slot.at(0)) in shelf.files:
            evidence.ask(zero)
            evidence.ask(slot, zero, loose=True)
        else:
            evidence.problems[zero] = (
                f"{shelf.name(slot)} and the rest of its ladder have no zero clip, the song with the slider "
                "off. If those are named otherwise, give the zero clips a pattern of their own."
            )
    measure_with_song_pairs(evidence, measurer, list({zero.seed: zero for zero in zeros}.values()))
    return evidence


def _problems(evidence: Evidence) -> dict[str, list[str]]:
    """By variant: why a clip was left out, or has no part in the effect."""
    found: dict[str, dict[str, None]] = {}
    for slot, problem in [*evidence.problems.items(), *evidence.unmeasured.items()]:
        found.setdefault(slot.variant, {})[problem] = None
    return {name: list(problems) for name, problems in found.items()}


def _rung(evidence: Evidence, slot: Slot, taken: Parts | None, direction: Parts | None) -> Rung:
    comparison = evidence.usable[slot].comparison
    assert comparison  # it was asked for with its zero clip
    along, pull = project(taken, direction) if taken and direction else (None, None)
    return replace(make_rung(evidence, slot, comparison), along=along, pull=pull)


def _labels(listing: Listing, settings: SurveySettings) -> dict[str, str]:
    given = {"plus": settings.plus, "minus": settings.minus}
    labels = labels_in_names(listing.clips) | {side: label for side, label in given.items() if label}
    if len({name_key(label) for label in labels.values()}) < len(labels):
        raise InputError(f"Both poles are labelled {labels['plus']!r}. Give each its own label.")
    return labels


def _name(root: Root, listing: Listing) -> str:
    """The folder's, and the words that the pattern starts with, which tell two concepts in it apart."""
    text = listing.pattern.pattern.text if listing.pattern else ""
    words = re.findall(r"[^\W_]{3,}", text.partition("{")[0])
    telling = (word for word in words if not (SEED_WORD.match(word) or SCALE_WORD.match(word)))
    return " ".join([sweep_name(root), *telling])[:MAX_NAME]


def _spec(
    name: str, labels: dict[str, str], evidence: Evidence, slots: list[Slot], settings: SurveySettings
) -> Sweep:
    """Unchecked, because a survey may have one song, one side, and any number of either."""
    variants = sorted({slot.variant for slot in [*evidence.usable, *evidence.problems]})
    seconds = min(evidence.usable[slot.at(0)].clip.seconds for slot in slots)
    return Sweep.model_construct(
        sweep=name,
        concept=ConceptWording(
            plus=Pole(label=labels.get("plus", "Plus")), minus=Pole(label=labels.get("minus", "Minus"))
        ),
        seeds=Seeds.model_construct(compare=sorted({slot.seed or 0 for slot in slots}, key=seed_order)),
        scales=sorted({0.0, *(slot.scale or 0 for slot in slots)}),
        axis=settings.axis,
        render=RenderSettings.model_construct(duration=round(seconds, 1)),
        baseline=variants[0],
        variants=[Variant.model_construct(name=each) for each in variants],
    )
