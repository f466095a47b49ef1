"""A study's results, whatever its kind, and the description from which their JSON and CSV files both come."""

from dataclasses import asdict
from typing import Any

from listen.models import Study
from listen.results.disagreements import ConditionResult, condition_results
from listen.results.systems import SystemResults, compares_systems, system_results
from listen.results.turnout import Turnout
from listen.results.verdicts import StudyVerdicts, study_verdicts

Results = StudyVerdicts | SystemResults


def analyse(study: Study) -> Results:
    return system_results(study) if compares_systems(study) else study_verdicts(study)


def describe(study: Study) -> dict[str, Any]:
    """What `earwitness verdicts --json` prints."""
    results = analyse(study)
    own = _systems(results) if isinstance(results, SystemResults) else _verdicts(results)
    return _turnout(results) | own


def _turnout(turnout: Turnout) -> dict[str, Any]:
    study = turnout.study
    return {
        "study": study.pk,
        "title": study.title,
        "kind": study.kind,
        "simulated": study.simulated,
        "controls": turnout.has_controls,
        "provisional": turnout.provisional,
        "plan_met": turnout.plan_met,
        "planned_listeners": study.planned_listeners,
        "answers": turnout.answers,
        "sessions": turnout.session_counts,
        "left_out": [each._asdict() for each in turnout.left_out],
        "doubts": turnout.doubts,
        "cautions": turnout.cautions,
        "notes": study.notes,
    }


def _systems(results: SystemResults) -> dict[str, Any]:
    return {
        "method": results.method.name,
        "measure": results.measure,  # what a system's `mean` is
        "reference": results.reference,
        "speaks_for": results.speaks_for,
        "systems": list(map(asdict, results.systems)),
        "differences": list(map(asdict, results.differences)),
    }


def _verdicts(verdicts: StudyVerdicts) -> dict[str, Any]:
    return {
        "flagged": {clips: {"flagged": n.hits, "ratings": n.trials} for clips, n in verdicts.flagged.items()},
        "candidates": list(map(_condition, condition_results(verdicts))),
    }


def _condition(row: ConditionResult) -> dict[str, Any]:
    ears, pooled = row.ears, row.pooled
    candidate, verdict, pairs = ears.candidate, ears.verdict, ears.pairs
    return {
        "name": ears.name,
        "method": ears.condition.method,
        "batch": candidate and candidate.batch_id,
        "status": candidate and candidate.status,
        "score": candidate and candidate.score,
        **ears.count.describe(),
        "listeners": verdict.listeners,
        "p": verdict.p,
        "verdict": verdict.word,
        "interval": verdict.interval,
        "failed": candidate.failed if candidate else [],
        "marks": ears.marks,
        "disagreements": row.disagreements,
        "sides": {
            side.name: {**side.count.describe(), "damage": side.damage, "effect": side.effect}
            for side in ears.sides
        },
        "pairs": pairs and {"distinct": pairs.trials, "mostly_correct": pairs.hits},
        "pooled": pooled and {**pooled.count.describe(), "studies": pooled.studies},
        "holm_p": ears.holm_p,
        "speaks_for": ears.speaks_for,
        "low_scorer": ears.condition.low_scorer,
        "confirmation": candidate and candidate.confirmation_status,
    }
