"""Results as tables for people to read: in the terminal, in a report, or in a paper."""

from listen.methods.direction import DIRECTION
from listen.methods.mushra import MUSHRA
from listen.results import wording
from listen.results.schemas import ConditionOut, OmissionOut, SystemOut, SystemsOut, VerdictsOut
from listen.stats.damage import DAMAGED
from listen.stats.ratings import Difference
from scoring.outputs.grids import Grid, grid_of


def main_table(results: VerdictsOut | SystemsOut) -> Grid:
    if isinstance(results, SystemsOut):
        return grid_of(_system_cells(system, results) for system in results.systems)
    methods = {row.method for row in results.candidates}
    return grid_of(_verdict_cells(row, methods) for row in results.candidates)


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


def omissions_table(left_out: list[OmissionOut]) -> Grid:
    return grid_of(
        {"Listener left out": each.listener, "Standing": each.standing, "Why": each.reason}
        for each in left_out
    )


def legend(results: VerdictsOut | SystemsOut) -> list[str]:
    """The sentences that belong under the main table, wherever it goes."""
    if isinstance(results, SystemsOut):
        scope = f"These figures speak for {results.speaks_for}."
        strengths = [wording.STRENGTHS] if results.measure == wording.STRENGTH else []
        return [*strengths, wording.RANKS, scope] if results.systems else []
    rows = results.candidates
    lines = wording.scopes([(row.name, row.speaks_for) for row in rows])
    if lines:
        lines += [wording.NOT_PROOF, wording.HOLM]
    if any(row.pairs for row in rows):
        most = wording.hit_label(row.method for row in rows).replace("right", "were right")
        lines.append(f"Pairs counts the distinct pairs of clips on which most answers {most}.")
    return lines


def _system_cells(system: SystemOut, results: SystemsOut) -> dict[str, object]:
    spread = results.method == MUSHRA.name and system.quartiles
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


def _verdict_cells(row: ConditionOut, methods: set[str]) -> dict[str, object]:
    return {
        "Candidate" if row.method == DIRECTION.name else "Condition": row.name,
        "Gates": " ".join(filter(None, [row.status, *row.failed])),
        "Confirmation": row.confirmation,
        "Score": wording.figure(row.score),
        "Method": row.method if len(methods) > 1 else None,
        wording.hit_label(methods).capitalize(): f"{row.correct}/{row.trials}",
        "95% CI": wording.percent_range(row.interval),
        "p": wording.p_value(row.p),
        "Holm's p": wording.p_value(row.holm_p),
        "Verdict": ", ".join([row.verdict, *row.marks]),
        **{side.title(): f"{end}{' damaged' * (end.damage == DAMAGED)}" for side, end in row.sides.items()},
        "Pairs": row.pairs and f"{row.pairs.mostly_correct}/{row.pairs.distinct}",
    }
