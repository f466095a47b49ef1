"""A ranking of metrics as the terminal shows it."""

from collections import defaultdict

from rich.console import Console

from listen.comparison.findings.finding import Finding
from listen.comparison.ranking import MetricRanking, lead_over
from listen.comparison.reports import sentences
from listen.results import wording
from listen.stats.two_way import Interval
from scoring.outputs.grids import grid_of, print_grid

LINES_SHOWN = 30
POINTS_SHOWN = 20


def print_ranking(console: Console, ranking: MetricRanking, against: str | None = None) -> None:
    console.print(f"Study {ranking.turnout.study.pk}: metrics against the answers", style="bold")
    if not ranking.findings:
        console.print("This study has no metrics yet. Give a file of them, or --compute.")
    if conclusion := sentences.conclusion(ranking):
        console.print(conclusion, style="bold")
        console.print(sentences.ceiling_note(ranking), end="\n\n")
        _print_tiers(console, ranking, against)
    _print_untested(console, ranking.in_order)
    for names, lines in sentences.left_out(ranking):
        console.print(f"Left out of {names}:")
        for line in lines[:LINES_SHOWN]:
            console.print(f"  {line}")
        if len(lines) > LINES_SHOWN:
            console.print(f"  and {len(lines) - LINES_SHOWN:,} more, which --json lists")
    for line in ranking.turnout.cautions:
        console.print(line)


def _print_tiers(console: Console, ranking: MetricRanking, against: str | None) -> None:
    baseline = ranking.baseline(against)
    if not against and baseline and baseline.metric.origin != "built in":
        baseline = None  # it is the best, and the tiers say how each metric stands to that
    titles = set()
    for tier, title in sentences.TIER_TITLES.items():
        if findings := ranking.in_tier(tier):
            grid = grid_of(_cells(each, baseline) for each in findings)
            console.print(f"{title}:")
            print_grid(console, grid)
            titles |= set(grid.titles)
    for title, meaning in sentences.legend(ranking):
        if title in titles:
            console.print(title, meaning, style="dim")


def _print_untested(console: Console, findings: list[Finding]) -> None:
    reasons = defaultdict(list)
    for each in findings:
        if each.cannot_tell:
            reasons[each.cannot_tell].append(each)
    for reason, some in reasons.items():
        console.print(f"The data can't tell for {sentences.listed([each.name for each in some])}: {reason}.")
        brought = [each for each in some if each.metric.origin != "built in"]
        rows = [
            {
                "Metric": each.name,
                "Name": f"{point.name} {point.part}",
                "Value": wording.value(point.value),
                "Ears": wording.value(point.ears),
            }
            for each in brought
            for point in each.points
        ]
        print_grid(console, grid_of(rows if len(rows) <= POINTS_SHOWN else []))


def _cells(finding: Finding, baseline: Finding | None) -> dict[str, object]:
    figures, lead = finding.figures, lead_over(finding, baseline)
    return {
        "#": figures.rank,
        "Metric": finding.name,
        "Better": sentences.direction_note(finding),
        "n": figures.n,
        "rho": wording.signed(figures.rho),
        "95%": _bracketed(finding.correlation.interval if finding.correlation else None),
        "r": wording.signed(figures.r),
        "tau": wording.signed(figures.tau),
        "p": wording.p_value(figures.p),
        **sentences.own_cells(figures),
        f"Lead over {baseline and baseline.name}": lead
        and f"{wording.signed(lead.rho)} {_bracketed(lead.interval)}",
    }


def _bracketed(interval: Interval | None) -> str:
    return f"[{','.join(map(wording.signed, interval))}]" if interval else ""
