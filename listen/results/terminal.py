"""A study's results as the terminal shows them."""

from rich.console import Console

from listen.results import wording
from listen.results.analysis import Results
from listen.results.disagreements import condition_results
from listen.results.systems import SystemResults
from listen.results.tables import differences_table, legend, main_table, omissions_table
from listen.results.verdicts import StudyVerdicts
from listen.stats.damage import DAMAGED
from scoring.outputs.grids import print_grid

DIFFERENCES_SHOWN = 45  # those of ten systems


def print_results(console: Console, results: Results) -> None:
    sessions = ", ".join(f"{count:,} {standing}" for standing, count in results.session_counts.items())
    console.print(f"Study {results.study.pk}: {results.study.title}", style="bold")
    console.print(f"Answers: {results.answers:,}. Sessions: {sessions}.")
    print_grid(console, main_table(results))
    if isinstance(results, SystemResults):
        lines = _print_differences(console, results)
        print_grid(console, omissions_table(results.left_out))
    else:
        lines = [*_about_candidates(results), *results.doubts]
    for line in (*legend(results), *lines, *results.cautions, *results.study.notes):
        console.print(line)


def _print_differences(console: Console, results: SystemResults) -> list[str]:
    """Where they fit on a screen or two. Returns what to say of them."""
    if not results.differences:
        return []
    summary = wording.differences_found(results.differences)
    if len(results.differences) > DIFFERENCES_SHOWN:
        return [f"{summary} `earwitness export differences {results.study.pk}` lists them."]
    print_grid(console, differences_table(results.differences))
    return [summary]


def _about_candidates(verdicts: StudyVerdicts) -> list[str]:
    rows = condition_results(verdicts)
    lines = [f"{row.ears.name}: {kind}." for row in rows for kind in row.disagreements]
    pooled = [(row.ears.name, row.pooled) for row in rows if row.pooled]
    lines += [f"{name}: {own.count} over {own.studies} studies." for name, own in pooled]
    if verdicts.is_sentinel:
        promoted = (ears.name for ears in verdicts.conditions if not ears.condition.low_scorer)
        lines.append(f"Promoted: {', '.join(promoted)}.")
    sliders, untouched = verdicts.flagged["slider_clips"], verdicts.flagged["untouched_clips"]
    if sliders.trials:
        if all(end.damage != DAMAGED for ears in verdicts.conditions for end in ears.sides):
            lines.append("No damage found at any end.")
        lines.append(f"Rated worse than fine: slider clips {sliders}, untouched {untouched}.")
    return lines
