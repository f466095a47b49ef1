"""A study's results as they leave the program. Their JSON, tables and CSV files all come from these."""

from typing import Any

from pydantic import AliasPath, BaseModel, ConfigDict, Field, field_validator

from listen.models import Study
from listen.results.disagreements import condition_results
from listen.results.eligibility import Standing
from listen.results.systems import SystemResults, compares_systems, system_results
from listen.results.verdicts import StudyVerdicts, study_verdicts
from listen.stats.ratings import Difference, Interval


def _at(path: str, **options: Any) -> Any:
    """A field that is read from this attribute of the typed results."""
    return Field(validation_alias=AliasPath(*path.split(".")), **options)


class Schema(BaseModel):
    model_config = ConfigDict(from_attributes=True, defer_build=True)


class CountOut(Schema):
    correct: int = _at("count.hits")
    trials: int = _at("count.trials")

    def __str__(self) -> str:
        return f"{self.correct}/{self.trials}"


class SideOut(CountOut):
    damage: str | None
    effect: float | None


class PooledOut(CountOut):
    studies: int


class PairsOut(Schema):
    distinct: int = _at("trials")
    mostly_correct: int = _at("hits")


class FlaggedOut(Schema):
    flagged: int = _at("hits")
    ratings: int = _at("trials")

    def __str__(self) -> str:
        return f"{self.flagged}/{self.ratings}"


class ConditionOut(Schema):
    name: str = _at("ears.name")
    method: str = _at("ears.condition.method")
    batch: int | None = _at("ears.candidate.batch_id", default=None)
    status: str | None = _at("ears.candidate.status", default=None)
    score: float | None = _at("ears.candidate.score", default=None)
    correct: int = _at("ears.count.hits")
    trials: int = _at("ears.count.trials")
    listeners: int = _at("ears.verdict.listeners")
    p: float | None = _at("ears.verdict.p")
    verdict: str = _at("ears.verdict.word")
    interval: Interval | None = _at("ears.verdict.interval")
    failed: list[str] = _at("ears.candidate.failed", default=[])
    marks: list[str] = _at("ears.marks")
    disagreements: list[str]
    sides: dict[str, SideOut] = _at("ears.sides")
    pairs: PairsOut | None = _at("ears.pairs")
    pooled: PooledOut | None
    holm_p: float | None = _at("ears.holm_p")
    speaks_for: str | None = _at("ears.speaks_for")
    low_scorer: bool = _at("ears.condition.low_scorer")
    confirmation: str | None = _at("ears.candidate.confirmation_status", default=None)

    @field_validator("sides", mode="before")
    @classmethod
    def _by_name(cls, sides: list[Any]) -> dict[str, Any]:
        return {side.name: side for side in sides}


class SystemOut(Schema):
    name: str
    mean: float
    interval: Interval | None
    ratings: int
    listeners: int
    items: int
    ranks: tuple[int, int]
    median: float | None
    quartiles: Interval | None
    wins: int | None
    ties: int | None
    losses: int | None


class OmissionOut(Schema):
    listener: str
    standing: Standing
    reason: str


class StudyOut(Schema):
    study: int = _at("study.pk")
    title: str = _at("study.title")
    kind: str = _at("study.kind")
    simulated: bool = _at("study.simulated")
    controls: bool = _at("has_controls")
    provisional: bool
    plan_met: bool
    planned_listeners: int = _at("study.planned_listeners")
    answers: int
    sessions: dict[str, int] = _at("session_counts")
    left_out: list[OmissionOut]
    doubts: list[str]
    cautions: list[str]
    notes: list[str] = _at("study.notes")


class VerdictsOut(StudyOut):
    flagged: dict[str, FlaggedOut]
    candidates: list[ConditionOut] = []


class SystemsOut(StudyOut):
    method: str = _at("method.name")
    measure: str  # what `mean` is
    reference: str | None
    speaks_for: str | None
    systems: list[SystemOut]
    differences: list[Difference]


def analyse(study: Study) -> StudyVerdicts | SystemResults:
    return system_results(study) if compares_systems(study) else study_verdicts(study)


def published(results: StudyVerdicts | SystemResults, *, pooling: bool = False) -> VerdictsOut | SystemsOut:
    """`pooling` adds the counts of other studies, which no table shows."""
    if isinstance(results, SystemResults):
        return SystemsOut.model_validate(results)
    candidates = [ConditionOut.model_validate(row) for row in condition_results(results, pooling=pooling)]
    return VerdictsOut.model_validate(results).model_copy(update={"candidates": candidates})


def results_of(study: Study) -> VerdictsOut | SystemsOut:
    return published(analyse(study), pooling=True)


def describe(study: Study) -> dict[str, Any]:
    """What `earwitness verdicts --json` prints."""
    return results_of(study).model_dump(mode="json")
