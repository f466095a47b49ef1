"""Verdicts as the terminal shows them, from the same data as their JSON."""

from rich.console import Console

from listen.models import Study
from listen.results import wording
from listen.results.schemas import SystemsOut, VerdictsOut
from listen.results.tables import differences_table, legend, main_table, omissions_table
from listen.stats.damage import DAMAGED
from scoring.outputs.grids import print_grid

DIFFERENCES_SHOWN = 45  # those of ten systems


def print_results(console: Console, results: VerdictsOut | SystemsOut) -> None:
    sessions = ", ".join(f"{count:,} {standing}" for standing, count in results.sessions.items())
    console.print(f"Study {results.study}: {results.title}", style="bold")
    console.print(f"Answers: {results.answers:,}. Sessions: {sessions}.")
    print_grid(console, main_table(results))
    if isinstance(results, SystemsOut):
        lines = _print_differences(console, results)
        print_grid(console, omissions_table(results.left_out))
    else:
        lines = [*_about_candidates(results), *results.doubts]
    for line in (*legend(results), *lines, *results.cautions, *results.notes):
        console.print(line)


def _print_differences(console: Console, results: SystemsOut) -> list[str]:
    """Where they fit on a screen or two. Returns what to say of them."""
    if not results.differences:
        return []
    summary = wording.differences_found(results.differences)
    if len(results.differences) > DIFFERENCES_SHOWN:
        return [f"{summary} `earwitness export differences {results.study}` lists them."]
    print_grid(console, differences_table(results.differences))
    return [summary]


def _about_candidates(results: VerdictsOut) -> list[str]:
    rows = results.candidates
    lines = [f"{row.name}: {kind}." for row in rows for kind in row.disagreements]
    lines += [f"{row.name}: {row.pooled} over {row.pooled.studies} studies." for row in rows if row.pooled]
    if results.kind == Study.Kind.SENTINEL:
        lines.append(f"Promoted: {', '.join(row.name for row in rows if not row.low_scorer)}.")
    sliders, untouched = results.flagged["slider_clips"], results.flagged["untouched_clips"]
    if sliders.ratings:
        if all(end.damage != DAMAGED for row in rows for end in row.sides.values()):
            lines.append("No damage found at any end.")
        lines.append(f"Rated worse than fine: slider clips {sliders}, untouched {untouched}.")
    return lines
