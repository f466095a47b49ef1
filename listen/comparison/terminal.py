"""A ranking of metrics as the terminal shows it."""

from collections import defaultdict

from rich.console import Console

from listen.comparison import summary
from listen.comparison.findings import Finding
from listen.comparison.ranking import MetricRanking, lead_over
from listen.results import wording
from listen.stats.agreement.resampling import Interval
from scoring.outputs.grids import grid_of, print_grid

LINES_SHOWN = 30
POINTS_SHOWN = 20


def print_ranking(console: Console, ranking: MetricRanking, against: str | None = None) -> None:
    console.print(f"Study {ranking.turnout.study.pk}: metrics against the answers", style="bold")
    findings = list(ranking.findings.values())
    if not findings:
        console.print("This study has no metrics yet. Give a file of them, or --compute.")
    # The tiers already say how each metric stands to the best.
    baseline = ranking.baseline(against) if against or not ranking.of_systems else None
    print_grid(console, grid_of(_cells(each, baseline) for each in findings if each.agreement))
    if conclusion := summary.conclusion(ranking):
        console.print(conclusion, style="bold")
        console.print(summary.ceiling_note(ranking))
        console.print(_legend(ranking))
    _print_untested(console, findings)
    for names, lines in summary.left_out(ranking):
        console.print(f"Left out of {names}:")
        for line in lines[:LINES_SHOWN]:
            console.print(f"  {line}")
        if len(lines) > LINES_SHOWN:
            console.print(f"  and {len(lines) - LINES_SHOWN:,} more, which --json lists")
    for line in ranking.turnout.cautions:
        console.print(line)


def _legend(ranking: MetricRanking) -> str:
    over = f"rho, r and tau are over {ranking.ears.unit}s, and p is corrected for the number of metrics."
    if not ranking.of_systems:
        return over
    return (
        f"{over} Systems is rho over the systems' means, and Within its mean inside each system. "
        "Pairs counts the differences that listeners found, and the metric orders as they did."
    )


def _print_untested(console: Console, findings: list[Finding]) -> None:
    reasons = defaultdict(list)
    for each in findings:
        if each.cannot_tell:
            reasons[each.cannot_tell].append(each)
    for reason, some in reasons.items():
        console.print(f"The data can't tell for {summary.listed([each.name for each in some])}: {reason}.")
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
    found, placing, own = finding.correlation, finding.placing, finding.figures()
    assert found
    assert placing
    lead = lead_over(finding, baseline)
    return {
        "Rank": placing.rank,
        "Metric": finding.name,
        "Tier": placing.tier,
        "Better": summary.direction_note(finding),
        "n": found.n,
        "rho": wording.signed(found.rho),
        "95%": _bracketed(found.interval),
        "r": wording.signed(found.r),
        "tau": wording.signed(found.tau),
        "p": wording.p_value(placing.p),
        "Systems": wording.signed(own.get("system_rho")),
        "Within": wording.signed(own.get("within_rho")),
        "Pairs": own.get("pairs_told_apart") and "{pairs_ordered}/{pairs_told_apart}".format_map(own),
        "AUC": wording.figure(own.get("auc")),
        "Gap": wording.signed(own.get("gap")),
        "At 75%": wording.value(own.get("threshold")),
        f"Lead over {baseline and baseline.name}": lead
        and f"{wording.signed(lead.rho)} {_bracketed(lead.interval)}",
    }


def _bracketed(interval: Interval | None) -> str:
    return f"[{','.join(map(wording.signed, interval))}]" if interval else ""
