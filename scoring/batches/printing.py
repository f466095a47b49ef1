"""Batches and confirmations as a terminal shows them, from what `--json` prints."""

from shlex import quote
from typing import Any

lazy from rich.console import Console

from scoring.contract.registry import find_contract
from scoring.terminal import coloured, table


def print_batch(console: Console, batch: dict[str, Any]) -> None:
    revision = f", revision {batch['revision']}" if batch["revision"] else ""
    concept = f" (concept {batch['concept']}{revision})" if batch["concept"] else ""
    console.print(f"Batch {batch['batch']}: {batch['sweep']}{concept}", style="bold")
    find_contract(batch["contract_name"]).show(console, batch)


def print_next_steps(console: Console, batch: dict[str, Any]) -> None:
    """Commands for the machine that holds the batch."""
    pk, lines = batch["batch"], [""]
    passed = [
        each
        for each in batch["candidates"]
        if each["status"] == "passed" and each["confirmation"] != "refuted"
    ]
    if passed and not batch["captions_approved"]:
        lines.append(f"It needs a sign-off before it can be promoted: earwitness concept sign-off {pk}")
    leader = min(passed, key=lambda each: each["rank"], default=None)
    if leader and not leader["confirmation"]:
        lines.append(f"To confirm the leader: earwitness confirm {pk} {quote(leader['name'])}")
    console.print("\n".join([*lines, f"To listen: earwitness study {pk}"]), soft_wrap=True)


def print_confirmation(console: Console, confirmation: dict[str, Any]) -> None:
    groups: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for check in confirmation["checks"]:
        groups.setdefault((check["where"], check["gate"]["state"]), []).append(check["gate"])
    rows = []
    for (where, state), gates in groups.items():
        reasons = () if state == "pass" else dict.fromkeys(gate["reason"] for gate in gates)
        rows.append((where, coloured(state, " ".join(gate["name"] for gate in gates)), "\n".join(reasons)))
    console.print(table(("Where", "Gates", "Why"), rows))
    console.print(confirmation["candidate"], "is", coloured(confirmation["status"]))
    for note in confirmation["notes"]:
        console.print(note)
