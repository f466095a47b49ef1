"""Results as tables for people to read: in the terminal, in a report, or in a paper."""

from listen.methods.direction import DIRECTION
from listen.methods.mushra import MUSHRA
from listen.results import wording
from listen.results.analysis import Results
from listen.results.disagreements import disagreements_first
from listen.results.systems import SystemResults
from listen.results.turnout import Omission
from listen.results.verdicts import ConditionVerdict
from listen.stats.damage import DAMAGED
from listen.stats.ratings import Difference, Score
from scoring.outputs.grids import Grid, grid_of


def main_table(results: Results) -> Grid:
    if isinstance(results, SystemResults):
        return grid_of(_system_cells(system, results) for system in results.systems)
    methods = {row.condition.method for row in results.conditions}
    return grid_of(_verdict_cells(row, methods) for row in disagreements_first(results))


def differences_table(differences: list[Difference]) -> Grid:
    return grid_of(
        {
            "Higher": each.a,
            "Lower": each.b,
            "Difference": wording.figure(each.difference),
            "95% CI": wording.plus_or_minus(each.interval),
            "Holm's p": wording.p_value(each.p),
            "Verdict": "established" if each.established else "not established",
        }
        for each in differences
    )


def omissions_table(left_out: list[Omission]) -> Grid:
    return grid_of(
        {"Listener left out": each.listener, "Standing": each.standing, "Why": each.reason}
        for each in left_out
    )


def legend(results: Results) -> list[str]:
    """The sentences that belong under the main table, wherever it goes."""
    if isinstance(results, SystemResults):
        scope = f"These figures speak for {results.speaks_for}."
        strengths = [wording.STRENGTHS] if results.measure == wording.STRENGTH else []
        return [*strengths, wording.RANKS, scope] if results.systems else []
    rows = disagreements_first(results)
    lines = wording.scopes([(row.name, row.speaks_for) for row in rows])
    if lines:
        lines += [wording.NOT_PROOF, wording.HOLM]
    if any(row.pairs for row in rows):
        most = results.hit_label.replace("right", "were right")
        lines.append(f"Pairs counts the distinct pairs of clips on which most answers {most}.")
    return lines


def _system_cells(system: Score, results: SystemResults) -> dict[str, object]:
    spread = results.method.name == MUSHRA.name and system.quartiles
    return {
        "System": system.name,
        results.measure.capitalize(): wording.figure(system.mean),
        "95% CI": wording.plus_or_minus(system.interval),
        "Median": wording.value(system.median) if spread else None,
        "Quartiles": wording.span(spread) if spread else None,
        "Ratings": system.ratings if system.wins is None else None,
        "Wins": system.wins,
        "Ties": system.ties if any(each.ties for each in results.systems) else None,
        "Losses": system.losses,
        "Rank": wording.span(system.ranks),
    }


def _verdict_cells(row: ConditionVerdict, methods: set[str]) -> dict[str, object]:
    method, candidate, verdict = row.condition.method, row.candidate, row.verdict
    return {
        "Candidate" if method == DIRECTION.name else "Condition": row.name,
        "Gates": candidate and " ".join([candidate.status, *candidate.failed]),
        "Confirmation": candidate and candidate.confirmation_status,
        "Score": candidate and wording.figure(candidate.score),
        "Method": method if len(methods) > 1 else None,
        wording.hit_label(methods).capitalize(): row.count,
        "95% CI": wording.percent_range(verdict.interval),
        "p": wording.p_value(verdict.p),
        "Holm's p": wording.p_value(row.holm_p),
        "Verdict": ", ".join([verdict.word, *row.marks]),
        **{end.name.title(): f"{end.count}{' damaged' * (end.damage == DAMAGED)}" for end in row.sides},
        "Pairs": row.pairs,
    }
