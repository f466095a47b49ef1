"""What a ranking of metrics comes to, in the sentences that the terminal and the page share."""

from collections import defaultdict

from listen.comparison.findings.finding import Finding
from listen.comparison.findings.of_systems import ClipEars
from listen.comparison.findings.rows import MetricFigures
from listen.comparison.ranking import MetricRanking
from listen.results.wording import counted, figure, signed, value
from listen.stats.agreement.shuffling import could_pass
from listen.stats.agreement.tiers import Tier

TIER_TITLES: dict[Tier, str] = {
    "best": "The best, and those that cannot be told from it",
    "weaker": "Follow listeners, but less well than the best",
    "too few systems": "Correlate here, but the systems are too few to rule out luck",
    "not established": "Not shown to follow listeners",
    "backwards": "Run against their known direction",
}
NAMES_SHOWN = 8
FROM_THE_DATA = "*"


def conclusion(ranking: MetricRanking) -> str:
    """Empty where no metric could be tested."""
    tested = [each for each in ranking.in_order if each.agreement]
    if not tested:
        return ""
    found = _the_best(ranking, alone=len(tested) == 1) if ranking.best else _none_follows(ranking, tested)
    strongest = max([*ranking.best, *ranking.in_tier("too few systems")], key=_strength, default=None)
    if strongest is None or strongest in ranking.best:
        return found
    systems = counted(len({point.name for point in strongest.points}), "system")
    rho = signed(strongest.figures.rho)
    return f"{found} {strongest.name} has a rho of {rho}, but {systems} are too few to rule out luck."


def _the_best(ranking: MetricRanking, *, alone: bool) -> str:
    leader, *others = ranking.best
    rho = signed(leader.figures.rho)
    if alone:
        return f"{leader.name} follows these listeners, with a rho of {rho}."
    if others:
        rest = f"{f'Another {len(others)}' if others[1:] else others[0].name} cannot be told from it"
    elif ranking.in_tier("weaker"):
        rest = "The others that follow them are clearly weaker"
    else:
        rest = "No other is shown to follow them"
    return f"{leader.name} follows these listeners best, with a rho of {rho}. {rest}."


def _none_follows(ranking: MetricRanking, tested: list[Finding]) -> str:
    subject = {1: f"{tested[0].name} is not", 2: "Neither metric is"}.get(len(tested), "No metric here is")
    grids = [each.agreement.grid for each in tested if each.agreement]
    if any(could_pass(grid, len(grids)) for grid in grids):
        return f"{subject} shown to follow these listeners."
    rows = counted(max(grid.rows for grid in grids), _row(ranking))
    return f"{rows} are too few to show that any of {len(grids)} metrics follows these listeners."


def _row(ranking: MetricRanking) -> str:
    """What is resampled and shuffled whole."""
    return {"clip": "item", "side": "candidate"}.get(ranking.ears.unit, "condition")


def _strength(finding: Finding) -> float:
    return abs(finding.figures.rho or 0)


def ceiling_note(ranking: MetricRanking) -> str:
    ears = ranking.ears
    if ears.ceiling is None:
        return "There is no ceiling to show, because too few listeners judged the same clips."
    systems = "" if ears.system_ceiling is None else f", and {ears.system_ceiling:.2f} over systems"
    return f"The ceiling, or how well listeners agree, is {ears.ceiling:.2f} over {ears.unit}s{systems}."


def direction_note(finding: Finding) -> str:
    if not finding.direction:
        return "unclear"
    return finding.direction + FROM_THE_DATA * (not finding.metric.direction)


def legend(ranking: MetricRanking) -> list[tuple[str, str]]:
    """A column's title, and the rest of a sentence about it."""
    ears, unit = ranking.ears, _row(ranking)
    if isinstance(ears, ClipEars):
        better = "more wins" if ears.results.choices else "better ratings"
        also = " It also allows for luck in how the systems line up."
        own = [
            ("Systems", "is rho between the systems' means."),
            ("Within", "is the mean of each system's own rho."),
            ("Pairs", "counts the differences that listeners found, and how many the metric gets right."),
        ]
    else:
        better = "more votes" if ears.is_preference else "more right answers"
        also = f" With few {unit}s the interval is rough, so go by p."
        own = [
            ("AUC", "is the chance that an audible point has a higher value than another."),
            ("Gap", "is the share above the metric's median, less the share below it."),
            ("75% at", "is the value at which a fitted curve crosses 75%."),
        ]
    return [
        ("Better", f"says which values go with {better}. A {FROM_THE_DATA} marks one read from the data."),
        ("rho", f"is Spearman's, over {ears.unit}s. Its interval resamples whole {unit}s."),
        ("p", f"is corrected for the number of metrics, and the interval is not.{also}"),
        *own,
    ]


def own_cells(figures: MetricFigures) -> dict[str, str]:
    """Those that only some kinds of study have, under the legend's titles."""
    pairs = f"{figures.pairs_ordered}/{figures.pairs_told_apart}" if figures.pairs_told_apart else ""
    return {
        "Systems": signed(figures.system_rho),
        "Within": signed(figures.within_rho),
        "Pairs": pairs,
        "AUC": figure(figures.auc),
        "Gap": signed(figures.gap),
        "75% at": value(figures.threshold),
    }


def left_out(ranking: MetricRanking) -> list[tuple[str, list[str]]]:
    """The rows and clips that gave no value, each listed once, under the metrics that lack it."""
    lacking = defaultdict(list)
    for name, each in ranking.findings.items():
        lines = each.metric.unmatched
        if each.metric.origin != "built in" and (uncovered := each.uncovered):
            lines = [f"There is no value for {listed(uncovered)}.", *lines]
        for line in dict.fromkeys(lines):
            lacking[line].append(name)
    groups = defaultdict(list)
    for line, names in lacking.items():
        groups[listed(names)].append(line)
    return list(groups.items())


def listed(names: list[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return ", ".join(names[:NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
