"""From a variant's gates to its status, and the order of those that passed."""

from collections.abc import Iterable
from dataclasses import replace

from scoring.contract.files.echo import Echo
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.results import CandidateResult, Gate
from scoring.contract.sweep import Variant

MOOT = "Not checked: it lacks evidence, which could not lift the veto."


def gated[R: CandidateResult](
    kind: type[R], variant: Variant, gates: list[Gate], lacking: list[str], echo: Echo, evidence: Evidence
) -> R:
    """Its result, as yet without figures. `gates` start with G0, and `lacking` are its clips' problems."""
    g0, *own = gates
    failed = [gate.name for gate in gates if gate.state == "fail"]
    problems = [*echo.problems, *lacking, *[g0.reason] * (g0.state == "missing")]
    is_whole = not problems and all(gate.state == "pass" for gate in gates)
    if failed:  # no further render can lift a veto, so nobody is asked for any
        problems = [line for line in problems if line not in evidence.absences]
        own = [replace(gate, reason=MOOT) if gate.state == "missing" else gate for gate in own]
    return kind(
        name=variant.name,
        role=variant.role,
        status="vetoed" if failed else "passed" if is_whole else "incomplete",
        failed=failed,
        gates=[g0, *own],
        problems=list(dict.fromkeys(problems)),
        notes=echo.notes,
    )


def passed_best_first[R: CandidateResult](candidates: Iterable[R]) -> list[R]:
    passed = (each for each in candidates if each.status == "passed")
    return sorted(passed, key=lambda each: -(each.score or 0))
