"""A leaderboard as a terminal shows it. It is drawn from JSON, so that `push` can show a server's."""

from typing import Any

lazy from rich.console import Console
lazy from rich.padding import Padding
lazy from rich.text import Text

from scoring.terminal import coloured, filled_table, number

PROBLEMS_SHOWN = 3
PARTS_SHOWN = 7


def direction_in_words(direction: dict[str, float]) -> str:
    """Its largest parts first, without those that round to nothing."""
    parts = sorted(direction.items(), key=lambda part: -abs(part[1]))
    words = [f"{name} {part:+.2f}" for name, part in parts if round(part, 2)]
    more = f" and {len(words) - PARTS_SHOWN} more" if len(words) > PARTS_SHOWN else ""
    return ", ".join(words[:PARTS_SHOWN]) + more


def print_axis(console: Console, axis: dict[str, Any]) -> None:
    if axis["direction"]:
        console.print("Direction:", direction_in_words(axis["direction"]))
    gate = axis["gate"]
    console.print("G0", coloured(gate["state"]), "-", gate["reason"])


def print_leaderboard(console: Console, batch: dict[str, Any]) -> None:
    if batch["axis"]:
        print_axis(console, batch["axis"])
    if null := batch["null"]:
        console.print(
            f"Seed noise: {null['e95']:.2f} steps, the 95th percentile of {null['n']:,} pseudo-candidates."
        )
    candidates = sorted(batch["candidates"], key=lambda each: (not each["rank"], each["rank"] or 0))
    console.print(filled_table(list(map(_cells, candidates)), right=("Rank", "Score", "Plus", "Minus")))
    shared = batch["axis"]["gate"]["reason"] if batch["axis"] else None
    for candidate in candidates:
        _print_reasons(console, candidate, shared)
    for note in batch["notes"]:
        console.print(note)


def _cells(candidate: dict[str, Any]) -> dict[str, str | Text]:
    effect, pairing, reach = (candidate.get(key) or {} for key in ("effect", "pairing", "reach"))
    role = "" if candidate["role"] == "candidate" else f" ({candidate['role']})"
    return {
        "Rank": str(candidate["rank"] or ""),
        "Candidate": candidate["name"] + role,
        "Status": coloured(candidate["status"], " ".join(candidate["failed"])),
        "Score": number(candidate["score"], 3),
        "Interval": " to ".join(map(number, candidate.get("interval") or ())),
        "Plus": number(effect.get("plus")),
        "Minus": number(effect.get("minus")),
        "Reach": f"{-reach.get('minus', 0):.3g} to {reach.get('plus', 0):+.3g}" if reach else "",
        "Vs baseline": coloured(pairing.get("verdict")),
        "Ties with": ", ".join(candidate.get("ties", ())),
        "Confirmation": coloured(candidate["confirmation"]),
    }


def _print_reasons(console: Console, candidate: dict[str, Any], shared: str | None) -> None:
    """All but the `shared` reason, G0's, which stands above the table."""
    failed = [gate for gate in candidate["gates"] if gate["state"] == "fail" and gate["reason"] != shared]
    problems = [problem for problem in candidate["problems"] if problem != shared]
    lines = [f"{gate['name']}: {gate['reason']}" for gate in failed] + problems[:PROBLEMS_SHOWN]
    if len(problems) > PROBLEMS_SHOWN:
        lines.append(f"And {len(problems) - PROBLEMS_SHOWN} more: --json lists them all.")
    if lines := lines + candidate["notes"]:
        console.print(candidate["name"], style="bold")
        console.print(Padding("\n".join(lines), (0, 0, 0, 2), expand=False))
