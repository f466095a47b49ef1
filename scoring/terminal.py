"""Batches and gates as a terminal shows them."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from shlex import quote
from typing import TYPE_CHECKING, Any

from scoring.audio.measures import Progress

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

COLOURS = {
    **dict.fromkeys(("pass", "passed", "confirmed", "better"), "green"),
    **dict.fromkeys(("fail", "vetoed", "refuted", "worse"), "red"),
    **dict.fromkeys(("missing", "incomplete"), "yellow"),
}
PROBLEMS_SHOWN = 3


@contextmanager
def progress_bar(title: str = "Measuring") -> Iterator[Progress | None]:
    """On standard error, and only if someone is watching it."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def table(
    columns: Sequence[str], rows: Iterable[Sequence["str | Text"]], right: Sequence[str] = ()
) -> "Table":
    from rich import box
    from rich.table import Column, Table

    headers = (
        Column(name, justify="right" if name in right else "left", overflow="fold") for name in columns
    )
    made = Table(*headers, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for row in rows:
        made.add_row(*row)
    return made


def coloured(word: str | None, rest: str = "") -> "Text":
    from rich.text import Text

    return Text(f"{word or ''} {rest}".strip(), style=COLOURS.get(word or "", ""))


def number(value: float | None, digits: int = 2) -> str:
    return "" if value is None else f"{value:.{digits}f}"


def print_axis(console: "Console", axis: dict[str, Any]) -> None:
    if axis["direction"]:
        parts = sorted(axis["direction"].items(), key=lambda part: -abs(part[1]))
        console.print(
            "Direction:", ", ".join(f"{name} {part:+.2f}" for name, part in parts if round(part, 2))
        )
    gate = axis["gate"]
    console.print("G0", coloured(gate["state"]), "-", gate["reason"])


def print_batch(console: "Console", batch: dict[str, Any]) -> None:
    """`batch` is what `batches.describe` returns."""
    revision = f", revision {batch['revision']}" if batch["revision"] else ""
    console.print(
        f"Batch {batch['batch']}: {batch['sweep']} (concept {batch['concept']}{revision})", style="bold"
    )
    if batch["axis"]:
        print_axis(console, batch["axis"])
    if null := batch["null"]:
        console.print(
            f"Seed noise: {null['e95']:.2f} steps, the 95th percentile of {null['n']:,} pseudo-candidates."
        )
    candidates = sorted(batch["candidates"], key=lambda each: (not each["rank"], each["rank"] or 0))
    columns = ("Rank", "Candidate", "Status", "Score", "Plus", "Minus", "Vs baseline", "Confirmation")
    shown = columns if any(each["confirmation"] for each in candidates) else columns[:-1]
    rows = (_row(each)[: len(shown)] for each in candidates)
    console.print(table(shown, rows, right=("Rank", "Score", "Plus", "Minus")))
    shared = batch["axis"]["gate"]["reason"] if batch["axis"] else None
    for candidate in candidates:
        _print_reasons(console, candidate, shared)
    for note in batch["notes"]:
        console.print(note)


def _row(candidate: dict[str, Any]) -> list["str | Text"]:
    effect, pairing = candidate["effect"] or {}, candidate["pairing"] or {}
    role = "" if candidate["role"] == "candidate" else f" ({candidate['role']})"
    return [
        str(candidate["rank"] or ""),
        candidate["name"] + role,
        coloured(candidate["status"], " ".join(candidate["failed"])),
        number(candidate["score"], 3),
        number(effect.get("plus")),
        number(effect.get("minus")),
        coloured(pairing.get("verdict")),
        coloured(candidate["confirmation"]),
    ]


def _print_reasons(console: "Console", candidate: dict[str, Any], shared: str | None) -> None:
    """All but the `shared` reason, G0's, which stands above the table."""
    from rich.padding import Padding

    failed = [gate for gate in candidate["gates"] if gate["state"] == "fail" and gate["reason"] != shared]
    problems = [problem for problem in candidate["problems"] if problem != shared]
    lines = [f"{gate['name']}: {gate['reason']}" for gate in failed] + problems[:PROBLEMS_SHOWN]
    if len(problems) > PROBLEMS_SHOWN:
        lines.append(f"And {len(problems) - PROBLEMS_SHOWN} more: --json lists them all.")
    if lines := lines + candidate["notes"]:
        console.print(candidate["name"], style="bold")
        console.print(Padding("\n".join(lines), (0, 0, 0, 2), expand=False))


def print_next_steps(console: "Console", batch: dict[str, Any]) -> None:
    """Commands for the machine that holds the batch."""
    pk, lines = batch["batch"], [""]
    if not batch["captions_approved"]:
        lines.append(f"It needs a sign-off before it can be promoted: earwitness concept sign-off {pk}")
    for each in batch["candidates"]:
        if each["rank"] == 1 and not each["confirmation"]:
            lines.append(f"To confirm the leader: earwitness confirm {pk} {quote(each['name'])}")
    console.print("\n".join([*lines, f"To listen: earwitness study {pk}"]), soft_wrap=True)


def print_confirmation(console: "Console", confirmation: dict[str, Any]) -> None:
    """`confirmation` is what `confirming.describe` returns."""
    groups: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for check in confirmation["checks"]:
        groups.setdefault((check["where"], check["gate"]["state"]), []).append(check["gate"])
    rows = []
    for (where, state), gates in groups.items():
        reasons = () if state == "pass" else dict.fromkeys(gate["reason"] for gate in gates)
        rows.append((where, coloured(state, " ".join(gate["name"] for gate in gates)), "\n".join(reasons)))
    console.print(table(("Where", "Gates", "Why"), rows))
    console.print(confirmation["candidate"], "is", coloured(confirmation["status"]))
