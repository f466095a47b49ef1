"""One candidate in full: its ladders, its gates, its pairing and its confirmations."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from earwitness.workbench.batches import ladders
from earwitness.workbench.batches.leaderboard import ranked
from earwitness.workbench.batches.parts import part_for
from scoring.contract.results import Check, Gate
from scoring.models import Batch, Candidate, Confirmation


@dataclass(frozen=True)
class AttemptTable:
    confirmation: Confirmation

    @property
    def faults(self) -> list[Check]:
        """Failures first. Missing clips hold up several gates in the same words, which are said once."""
        faults = [check for check in self.confirmation.result.checks if check.gate.state != "pass"]
        distinct = {(check.where, check.gate.reason): check for check in faults}
        return sorted(distinct.values(), key=lambda check: check.gate.state != "fail")

    @property
    def gates(self) -> list[str]:
        return sorted({check.gate.name for check in self.confirmation.result.checks})

    @property
    def places(self) -> list[tuple[str, list[Gate | None]]]:
        """Where it was checked, each with a cell for every one of `gates`."""
        names, found = self.gates, defaultdict[str, dict[str, Gate]](dict)
        for check in self.confirmation.result.checks:
            found[check.where][check.gate.name] = check.gate
        return [(where, [gates.get(name) for name in names]) for where, gates in found.items()]


def context(batch: Batch, asked: str, favourite: Candidate | None) -> dict[str, Any]:
    """Of the candidate whose id is `asked` for, or else of the favourite, or of the first."""
    order = [str(pk) for pk in ranked(batch.candidates.all()).values_list("pk", flat=True)]
    default = str(favourite.pk) if favourite else order[0]
    place = order.index(asked if asked in order else default)
    candidate = batch.candidates.prefetch_related("confirmations").get(pk=order[place])
    result = candidate.result
    return {
        "shown": candidate,
        "previous": order[place - 1] if place else None,
        "next": next(iter(order[place + 1 :]), None),
        "gates": [(gate, batch.rules.gate_titles[gate.name]) for gate in result.gates],
        "attempts": [AttemptTable(confirmation) for confirmation in candidate.confirmations.all()],
        "ladders": ladders.ladders_of(candidate, batch.spec),
        "frequency_marks": ladders.FREQUENCY_MARKS,
        "change_db": ladders.CHANGE_DB,
        **part_for(batch, "context").candidate_context(candidate),
    }
