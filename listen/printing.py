"""Verdicts and comparisons as the terminal shows them, from the same data as their JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from listen import wording

Data = dict[str, Any]
UNMATCHED_SHOWN = 30


def print_verdicts(console: Console, data: Data) -> None:
    sessions = ", ".join(f"{count:,} {standing}" for standing, count in data["sessions"].items())
    console.print(f"Study {data['study']}: {data['title']}", style="bold")
    console.print(f"Answers: {data['answers']:,}. Sessions: {sessions}.")
    rows = data["candidates"]
    _print_table(console, map(_verdict_cells, rows))
    scopes = dict.fromkeys(row["speaks_for"] for row in rows if row["speaks_for"])
    lines = [f"{row['name']}: {kind}." for row in rows for kind in row["disagreements"]]
    if scopes:
        lines.append(f"Verdicts speak for {', or '.join(scopes)}. {wording.NOT_PROOF}")
    if (sliders := data["flagged"]["slider_clips"])["ratings"]:
        share = "{flagged}/{ratings}".format_map
        untouched = data["flagged"]["untouched_clips"]
        lines.append(f"Rated worse than fine: slider clips {share(sliders)}, untouched {share(untouched)}.")
    for line in (*lines, *data["cautions"], *data["notes"]):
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


def _verdict_cells(row: Data) -> Data:
    sides, pairs, pooled = row["sides"], row["pairs"], row["pooled"]
    damaged = [side for side in sides if sides[side]["damage"] == "damaged"]
    return {
        "Candidate" if sides else "Condition": row["name"],
        "Gates": " ".join(filter(None, [row["status"], *row["failed"]])),
        "Score": wording.figure(row["score"]),
        "Chose a" if row["method"] == "preference" else "Right": _of(row),
        "95%": wording.percent_range(row["interval"]),
        "p": wording.p_value(row["p"]),
        "Verdict": ", ".join([row["verdict"], *row["marks"]]) if row["trials"] else "no answers yet",
        **{side.title(): _of(counts) for side, counts in sides.items()},
        "Pairs": pairs and f"{pairs['mostly_correct']}/{pairs['distinct']}",
        "Damage": " and ".join(damaged) or (any(s["damage"] for s in sides.values()) and "none found"),
        "All studies": pooled and _of(pooled),
    }


def _metric_cells(metric: Data, against: str) -> Data:
    lead = metric["difference"]
    return {
        "Metric": metric["name"],
        "rho": wording.signed(metric["rho"]),
        "95%": wording.signed_range(metric["interval"]),
        "p": wording.p_value(metric["p"]),
        "AUC": wording.figure(metric["auc"]),
        "Gap": wording.points(metric["gap"]),
        "75% right at": wording.value(metric["threshold"]),
        f"rho less {against}'s": lead
        and f"{wording.signed(lead['rho'])} ({wording.signed_range(lead['interval'])})",
    }


def _of(count: Data) -> str:
    return f"{count['correct']}/{count['trials']}"


def _print_table(console: Console, cells: Iterable[Data]) -> None:
    """A column that is empty throughout is left out."""
    rows: Sequence[Data] = list(cells)
    titles = [
        title
        for title in {k: None for row in rows for k in row}
        if any(_text(row.get(title)) for row in rows)
    ]
    if not titles:
        return
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for title in titles:
        table.add_column(title, overflow="fold")
    for row in rows:
        table.add_row(*(_text(row.get(title)) for title in titles))
    console.print(table)


def _text(cell: object) -> str:
    return "" if cell is None or cell is False else str(cell)
