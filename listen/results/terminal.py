"""Verdicts and comparisons as the terminal shows them, from the same data as their JSON."""

from collections.abc import Iterable
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table

from listen.results import wording
from listen.stats.damage import DAMAGED

Data = dict[str, Any]
UNMATCHED_SHOWN = 30


def print_verdicts(console: Console, data: Data) -> None:
    sessions = ", ".join(f"{count:,} {standing}" for standing, count in data["sessions"].items())
    console.print(f"Study {data['study']}: {data['title']}", style="bold")
    console.print(f"Answers: {data['answers']:,}. Sessions: {sessions}.")
    rows = data["candidates"]
    methods = {row["method"] for row in rows}
    _print_table(console, (_verdict_cells(row, methods) for row in rows))
    scopes = dict.fromkeys(row["speaks_for"] for row in rows if row["speaks_for"])
    lines = [f"{row['name']}: {kind}." for row in rows for kind in row["disagreements"]]
    lines += [
        f"{row['name']}: {_of(pooled)} over {pooled['studies']} studies."
        for row in rows
        if (pooled := row["pooled"])
    ]
    if any(row["pairs"] for row in rows):
        most = wording.hit_label(methods).replace("right", "were right")
        lines.append(f"Pairs counts the distinct pairs of clips on which most answers {most}.")
    if data["kind"] == "sentinel":
        lines.append(f"Promoted: {', '.join(row['name'] for row in rows if not row['low_scorer'])}.")
    if scopes:
        lines.append(f"Verdicts speak for {', or '.join(scopes)}. {wording.NOT_PROOF}")
    if (sliders := data["flagged"]["slider_clips"])["ratings"]:
        share = "{flagged}/{ratings}".format_map
        untouched = data["flagged"]["untouched_clips"]
        if all(end["damage"] != DAMAGED for row in rows for end in row["sides"].values()):
            lines.append("No damage found at any end.")
        lines.append(f"Rated worse than fine: slider clips {share(sliders)}, untouched {share(untouched)}.")
    for line in (*lines, *data["doubts"], *data["cautions"], *data["notes"]):
        console.print(line)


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


def _verdict_cells(row: Data, methods: set[str]) -> Data:
    sides, pairs = row["sides"], row["pairs"]
    return {
        "Candidate" if sides else "Condition": row["name"],
        "Gates": " ".join(filter(None, [row["status"], *row["failed"]])),
        "Score": wording.figure(row["score"]),
        "Method": row["method"] if len(methods) > 1 else None,
        wording.hit_label(methods).capitalize(): _of(row),
        "95%": wording.percent_range(row["interval"]),
        "p": wording.p_value(row["p"]),
        "Verdict": ", ".join([row["verdict"], *row["marks"]]) if row["trials"] else "no answers yet",
        **{side.title(): _of(end) + " damaged" * (end["damage"] == DAMAGED) for side, end in sides.items()},
        "Pairs": pairs and f"{pairs['mostly_correct']}/{pairs['distinct']}",
    }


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
    """A column that is empty throughout is left out."""
    rows = [{title: str(cell) for title, cell in row.items() if cell not in (None, "")} for row in cells]
    titles = list(dict.fromkeys(title for row in sorted(rows, key=len, reverse=True) for title in row))
    if not titles:
        return
    columns = {title: [title, *(row.get(title, "") for row in rows)] for title in titles}
    # In a narrow terminal, cells wrap at their spaces, and never inside a name or a figure.
    fits = sum(max(map(cell_len, column)) + 2 for column in columns.values()) <= console.width
    table = Table(box=None, padding=(0, 2 if fits else 1, 0, 0), pad_edge=False, header_style="dim")
    for title, column in columns.items():
        longest_word = max(map(cell_len, " ".join(column).split()))
        table.add_column(title, overflow="fold", width=None if fits else longest_word)
    for row in rows:
        table.add_row(*(row.get(title, "") for title in titles))
    console.print("", table, "")
