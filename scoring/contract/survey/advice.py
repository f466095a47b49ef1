"""What a survey's figures do not say for themselves, and the sweep file that would take it further."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from scoring.contract.measuring.evidence import Evidence
from scoring.contract.preparing.drafting import as_yaml, draft_sweep
from scoring.contract.survey.resampling import MIN_SONGS
from scoring.contract.survey.results import SurveyedCandidate
from scoring.contract.survey.settings import SurveySettings
from scoring.contract.sweep import MIN_KEEP, SPECTRUM, Sweep
from scoring.renders.listing import Listing
from scoring.renders.names import Slot
from scoring.renders.root import Root

CONVINCING_SHARE = 2 / 3  # of clips that move the right way; chance is a half
NAMES_SHOWN = 5

REARRANGES = (
    "This host rearranges: even the smallest rungs are no more like their zero clips than different songs "
    "are. So there is no reach, and each effect is read at the ladder's end, where it includes the luck of "
    "the draw. Artefacts such as hiss are not checked, and can pass for an effect. To score such sliders as "
    "sets of renders, use `host: lm`, as the drafted sweep file does."
)
NO_DIRECTION = (
    "There is no direction, so nothing is ranked, and only identity and the deltas are shown. A direction "
    "comes from other songs. With one song, survey again with an intended direction, such as `centroid=1`, "
    "or with a measure that is one number, such as `pace` or `pitch`."
)
UNLABELLED = (
    "Listeners would be asked which clip is more Plus. Before you make a study, survey again with a label "
    "for each pole, such as Fast and Slow."
)


def notes(
    variants: Sequence[SurveyedCandidate], songs: int, right_way: float | None, measure: str
) -> Iterator[str]:
    if right_way is None:
        yield NO_DIRECTION
    elif right_way < CONVINCING_SHARE:
        others = ", ".join(f"`{name}`" for name in (SPECTRUM, "timbre", "pace", "pitch") if name != measure)
        yield (
            f"Only {right_way:.0%} of the clips moved the right way, and chance is 50%. Either most of these "
            f"sliders do little, or `{measure}` cannot hear the concept. Other measures are {others}."
        )
    if right_way is not None and songs < MIN_SONGS:
        yield f"The figures may not hold for other songs. Intervals need {MIN_SONGS} songs or more."
    sides = max(len(each.deltas) for each in variants)
    if halves := [each.name for each in variants if each.rank and len(each.deltas) < sides]:
        yield f"Ranked on one side only, which flatters them beside the others: {_listed(halves)}."
    if fewer := [f"{each.name} ({each.songs})" for each in variants if each.rank and each.songs < songs]:
        yield f"Ranked on fewer than the {songs} songs: {_listed(fewer)}."


def format_notes(evidence: Evidence, rungs: Iterable[Slot]) -> Iterator[str]:
    formats = {slot: (each.clip.rate, each.clip.channels) for slot, each in evidence.usable.items()}
    if unlike := [slot for slot in rungs if formats[slot] != formats[slot.at(0)]]:
        yield (
            "Some clips have another sample rate or number of channels than their zero clip, which can pass "
            f"for an effect. There are {len(unlike):,}, such as {evidence.shelf.name(unlike[0])}."
        )


def draft(
    root: Root,
    listing: Listing,
    spec: Sweep,
    settings: SurveySettings,
    variants: Sequence[SurveyedCandidate],
    *,
    rearranges: bool,
) -> str:
    """An upload's folder does not last, so its draft is for the folder that was zipped."""
    labels = {"plus": settings.plus, "minus": settings.minus}
    axis = settings.model_dump(
        include={"measure", "step", "intended", "level_axis", "may_move"}, exclude_defaults=True
    )
    if settings.keep >= MIN_KEEP and "keep" in settings.model_fields_set:
        axis["keep"] = settings.keep
    lines = [f"axis: {as_yaml(axis)}"] if axis else []
    lines += ["host: lm", "# prompts: {jazz: [1, 2, 3, 4]}  # if the seeds have several"] * rearranges
    if not rearranges and "keep" not in axis:
        lines += _identity_advice(variants, settings.keep)
    return draft_sweep(
        root,
        listing,
        home=root.folder if root.within else None,
        name=spec.sweep,
        labels=labels if all(labels.values()) else None,
        settings=lines,
    )


def _identity_advice(variants: Sequence[SurveyedCandidate], keep: float) -> list[str]:
    reaches = [min(each.reach.values()) for each in variants if each.reach]
    return [
        "# G4 wants an identity of 0.9 over the whole ladder.",
        f"# In the survey, the median variant kept {keep:g} up to scale {median(reaches):.2g}.",
        f"# `range` narrows the ladder, and `axis.keep` lowers that limit as far as {MIN_KEEP}.",
        "# `axis.may_move: [onset, envelope]` lets a slider change the rhythm.",
    ]


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - NAMES_SHOWN} more" if len(names) > NAMES_SHOWN else ""
    return ", ".join(names[:NAMES_SHOWN]) + more
