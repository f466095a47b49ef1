"""A gate is a list of findings, each a value against a limit. The tightest one speaks for the gate."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from scoring.contract.results import Check, ConfirmResult, ConfirmStatus, Gate

HOLDOUT, NEUTRAL, LONG = "holdout seeds", "neutral caption", "long render"  # where a confirmation checks
REVISE = "Seeds are frozen, so a researcher then revises the concept with the changed sweep."
NO_DIRECTION = "There is no direction to measure along. Render the onboard ladders, or set axis.intended."
NO_NEUTRAL_CAPTIONS = (
    "Not checked: prompts that were never trained on, as the concept has no neutral captions."
)

GATE_TITLES = {
    "G0": "direction exists",
    "G1": "silence",
    "G2": "level",
    "G3": "direction",
    "G4": "same song",
    "G5": "artefacts",
    "G6": "beats seed noise",
    "G7": "over-range",
}


class Finding(NamedTuple):
    check: str
    subject: str  # "The median level change at scale +1"
    value: float
    must_be: Literal["at most", "at least", "above"]
    limit: float
    clip: str | None = None
    unit: str = ""

    @property
    def margin(self) -> float:
        room = self.limit - self.value if self.must_be == "at most" else self.value - self.limit
        return room / abs(self.limit)

    @property
    def holds(self) -> bool:
        return self.margin > 0 if self.must_be == "above" else self.margin >= 0

    @property
    def sentence(self) -> str:
        # As many digits as it takes to tell a near miss from its limit.
        digits = next((n for n in (3, 4, 5) if f"{self.value:.{n}g}" != f"{self.limit:.{n}g}"), 3)
        value, limit = (
            f"{round(number, 6) + 0:.{digits}g}{self.unit}" for number in (self.value, self.limit)
        )
        return f"{self.subject} is {value}, and must be {self.must_be} {limit}."


def judge(name: str, findings: Iterable[Finding], lacking: Sequence[str] = ()) -> Gate:
    """What was rendered can fail a gate, but only the whole evidence can pass it."""
    worst = min(findings, key=lambda finding: (finding.holds, finding.margin), default=None)
    if lacking and (worst is None or worst.holds):
        return missing(name, lacking)
    if worst is None:
        return Gate(name, "pass", "Every check of this gate is switched off by `may_move`.")
    state: Literal["pass", "fail"] = "pass" if worst.holds else "fail"
    return Gate(name, state, worst.sentence, worst.check, worst.value, worst.limit, worst.margin, worst.clip)


def missing(name: str, lacking: Sequence[str]) -> Gate:
    return Gate(name, "missing", first_of(lacking))


def first_of(problems: Sequence[str]) -> str:
    return problems[0] + (f" (And {len(problems) - 1} more.)" if len(problems) > 1 else "")


def conclude(checks: list[Check]) -> ConfirmResult:
    states = {check.gate.state for check in checks}
    status: ConfirmStatus = (
        "refuted" if "fail" in states else "incomplete" if "missing" in states else "confirmed"
    )
    has_captions = any(check.where.startswith(NEUTRAL) for check in checks)
    return ConfirmResult(status, checks, [] if has_captions else [NO_NEUTRAL_CAPTIONS])
