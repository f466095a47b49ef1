"""What a ranking of metrics comes to, in the sentences that the terminal and the page share."""

from collections import defaultdict

from listen.comparison.findings import Finding
from listen.comparison.ranking import MetricRanking
from listen.results.wording import counted, signed
from listen.stats.agreement.ranking import Tier

TIER_TITLES: dict[Tier, str] = {
    "best": "The best, and those that cannot be told from it",
    "weaker": "Follow listeners, but less well than the best",
    "not established": "Not shown to follow listeners",
    "backwards": "Run against their known direction",
}
NAMES_SHOWN = 8


def conclusion(ranking: MetricRanking) -> str:
    tested = [each for each in ranking.findings.values() if each.agreement]
    if not tested:
        return ""
    if not ranking.best:
        subject = {1: f"{tested[0].name} is not", 2: "Neither metric is"}.get(
            len(tested), "No metric here is"
        )
        return f"{subject} shown to follow these listeners."
    leader, *others = ranking.best
    rho = signed(leader.agreement.rho if leader.agreement else None)
    if len(tested) == 1:
        return f"{leader.name} follows these listeners, with a rho of {rho}."
    if others:
        rest = f"{counted(len(others), 'other')} cannot be told from it"
    elif any(each.placing and each.placing.tier == "weaker" for each in tested):
        rest = "The others that follow them are clearly weaker"
    else:
        rest = "No other is shown to follow them"
    return f"{leader.name} follows these listeners best, with a rho of {rho}. {rest}."


def ceiling_note(ranking: MetricRanking) -> str:
    ears = ranking.ears
    if ears.ceiling is None:
        return "There is no ceiling to show, because too few listeners judged the same clips."
    systems = "" if ears.system_ceiling is None else f", and {ears.system_ceiling:.2f} over systems"
    return f"The ceiling, or how well listeners agree, is {ears.ceiling:.2f} over {ears.unit}s{systems}."


def direction_note(finding: Finding) -> str:
    if not finding.direction:
        return "unclear"
    return finding.direction if finding.metric.direction else f"{finding.direction}, from the data"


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
