"""Verdicts and comparisons as the terminal shows them, from the same data as their JSON."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console

from listen.models import Study
from listen.results import wording
from listen.results.schemas import SystemsOut, VerdictsOut
from listen.results.tables import differences_table, legend, main_table
from listen.stats.damage import DAMAGED
from scoring.outputs.grids import grid_of, print_grid

Data = dict[str, Any]
UNMATCHED_SHOWN = 30
DIFFERENCES_SHOWN = 45  # those of ten systems


def print_results(console: Console, results: VerdictsOut | SystemsOut) -> None:
    sessions = ", ".join(f"{count:,} {standing}" for standing, count in results.sessions.items())
    console.print(f"Study {results.study}: {results.title}", style="bold")
    console.print(f"Answers: {results.answers:,}. Sessions: {sessions}.")
    print_grid(console, main_table(results))
    if isinstance(results, SystemsOut):
        lines = _print_differences(console, results)
        lines += [f"Left out as {each.standing}: {each.listener}. {each.reason}" for each in results.left_out]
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


def print_comparison(console: Console, data: Data) -> None:
    console.print(f"Study {data['study']}: metrics against the answers", style="bold")
    metrics = data["metrics"]
    if not metrics:
        console.print("This study has no built-in metrics. Give a CSV of run,value or clip,value.")
    decided = [metric for metric in metrics if not metric["cannot_tell"]]
    _print_table(console, (_metric_cells(metric, data["against"]) for metric in decided))
    for reason in dict.fromkeys(metric["cannot_tell"] for metric in metrics if metric["cannot_tell"]):
        names = ", ".join(metric["name"] for metric in metrics if metric["cannot_tell"] == reason)
        console.print(f"The data can't tell for {names}: {reason}.")
    for metric in metrics:
        if metric["uploaded"]:
            _print_upload(console, metric)
    for line in data["cautions"]:
        console.print(line)


def _print_upload(console: Console, metric: Data) -> None:
    if metric["cannot_tell"]:
        cells = (
            {"Name": p["name"], "Side": p["side"], "Value": p["value"], "Right": _of(p)}
            for p in metric["points"]
        )
        _print_table(console, cells)
    if metric["uncovered"]:
        console.print(f"{metric['name']} has no value for: {', '.join(metric['uncovered'])}.")
    if unmatched := metric["unmatched"]:
        console.print(f"Rows of {metric['name']} that were not used:")
        for line in unmatched[:UNMATCHED_SHOWN]:
            console.print(f"  {line}")
        if len(unmatched) > UNMATCHED_SHOWN:
            console.print(f"  and {len(unmatched) - UNMATCHED_SHOWN:,} more, which --json lists")


def _metric_cells(metric: Data, against: str) -> Data:
    lead = metric["difference"]
    return {
        "Metric": metric["name"],
        "rho": wording.signed(metric["rho"]),
        "95%": _bracketed(metric["interval"]),
        "p": wording.p_value(metric["p"]),
        "AUC": wording.figure(metric["auc"]),
        "Gap": wording.signed(metric["gap"]),
        "At 75%": wording.value(metric["threshold"]),
        f"rho less {against}'s": lead and f"{wording.signed(lead['rho'])} {_bracketed(lead['interval'])}",
    }


def _bracketed(interval: list[float]) -> str:
    return f"[{','.join(map(wording.signed, interval))}]"


def _of(count: Data) -> str:
    return f"{count['correct']}/{count['trials']}"


def _print_table(console: Console, cells: Iterable[Data]) -> None:
    print_grid(console, grid_of(cells))
