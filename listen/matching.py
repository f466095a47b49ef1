"""Matching the rows of a metric file to a study's trials, by run, by run and side, or by clip."""

import re
from collections import defaultdict
from collections.abc import Sequence

from listen.design.methods import ABX, DIRECTION
from listen.models import Trial
from scoring.inputs.errors import suggestion
from scoring.inputs.tables import Row, Table

FORMS = (("run", "side", "value"), ("run", "value"), ("clip", "value"))
SIDE_SPELLINGS = {
    **dict.fromkeys(["plus", "pos", "+"], "plus"),
    **dict.fromkeys(["minus", "neg", "-", "\N{MINUS SIGN}", "\N{EN DASH}"], "minus"),
}
NO_VALUE = {"", "na", "n/a", "#n/a", "nan", "none", "null"}
LARGEST_VALUE = 1e100
SUGGESTIONS = 20  # each one searches every name
NUMBER = re.compile(r"\d{1,15}([.,]\d{1,15})?", re.ASCII)

Slot = tuple[Trial, str]  # a trial, and its clip `a` or `b`


def loosely(name: str) -> str:
    """What is left of a name once a spreadsheet has saved it, where 007 turns into 7 and true into TRUE."""
    name = " ".join(name.removeprefix("'").casefold().split())
    return repr(float(name.replace(",", "."))) if NUMBER.fullmatch(name) else name


class UnmatchedError(Exception):
    """Why a row is not used."""


class Names:
    """Finds what a name stands for: exactly if it can, and else loosely."""

    def __init__(self, advice: str) -> None:
        self._advice = advice  # for a name that fits several things
        self._exact: dict[str, dict[object, list[Slot]]] = defaultdict(lambda: defaultdict(list))
        self._loose: dict[str, dict[object, list[Slot]]] = defaultdict(lambda: defaultdict(list))

    def add(self, name: str, thing: object, slot: Slot) -> None:
        self._exact[name][thing].append(slot)
        self._loose[loosely(name)][thing].append(slot)

    def find(self, name: str) -> list[Slot]:
        things = self._exact.get(name) or self._loose.get(loosely(name)) or {}
        if len(things) > 1:
            raise UnmatchedError(f"{name!r} fits {len(things)} in this study. {self._advice}")
        return next(iter(things.values()), [])


def match(table: Table, trials: Sequence[Trial]) -> tuple[dict[int, float], list[str]]:
    """Trial id -> value, and a sentence for each row that was not used."""
    finder = _Clips(trials) if "clip" in table.form else _Runs(trials)
    given: dict[Trial, dict[str, Row]] = defaultdict(dict)
    unmatched = []
    for row in table.rows:
        try:
            if row.get("value").casefold() in NO_VALUE:
                raise UnmatchedError(f"{row.get(table.form[0])!r} has no value.")
            value = _value(row)
            for trial, clip in finder.find(row):
                if _value(first := given[trial].setdefault(clip, row)) != value:
                    raise row.error(f"line {first.line} gives it another value. Keep one row for each.")
        except UnmatchedError as reason:
            unmatched.append(f"Line {row.line}: {reason}")
    return {trial.pk: _trial_value(trial, rows) for trial, rows in given.items()}, unmatched


class _Runs:
    def __init__(self, trials: Sequence[Trial]) -> None:
        self.names = Names("Give its full name, as the verdicts show it.")
        self.known: set[str] = set()
        self.suggestions = SUGGESTIONS
        for trial in trials:
            assert trial.condition
            self.known.add(trial.condition.name)
            # In a study of several batches, a condition's name says its batch, and its candidate's does not.
            own = trial.condition.candidate
            for name in {trial.condition.name, *([own.name, f"{own.batch_id}:{own.name}"] if own else [])}:
                self.names.add(name, trial.condition, (trial, "a"))

    def find(self, row: Row) -> list[Slot]:
        run, spelling = row.get("run"), row.get("side").removeprefix("'").casefold()
        if spelling and spelling not in SIDE_SPELLINGS:
            raise row.error(f"side {spelling[:40]!r} should be plus or minus, pos or neg, or + or -.")
        if not (slots := self.names.find(run)):
            self.suggestions -= 1
            nearest = suggestion(run[:100], self.known) if self.suggestions >= 0 else ""
            raise UnmatchedError(f"{run!r} is not in this study.{nearest}")
        if spelling and not (slots := [slot for slot in slots if slot[0].side == SIDE_SPELLINGS[spelling]]):
            raise UnmatchedError(f"{run!r} has no {SIDE_SPELLINGS[spelling]} side in this study.")
        return slots


class _Clips:
    def __init__(self, trials: Sequence[Trial]) -> None:
        self.paths = Names("Their paths are alike, so give its SHA-256, from answers.csv.")
        self.endings = Names("Give its full name, with its folders.")
        for trial in trials:
            for clip, content, path in (("a", trial.a_id, trial.a_name), ("b", trial.b_id, trial.b_name)):
                if content:
                    self.paths.add(content, content, (trial, clip))
                    self.paths.add(_endings(path)[0], content, (trial, clip))
                    for ending in _endings(path)[1:]:
                        self.endings.add(ending, content, (trial, clip))

    def find(self, row: Row) -> list[Slot]:
        """By hash or by path, which may start further up or further down than the study's own."""
        name = row.get("clip")
        endings = _endings(name)
        slots = next(filter(None, map(self.paths.find, endings)), None) or self.endings.find(endings[0])
        if not slots:
            raise UnmatchedError(f"{name!r} is in none of this study's test pairs.")
        if not (slots := [(t, clip) for t, clip in slots if clip == "a" or t.method != DIRECTION.name]):
            raise UnmatchedError(f"{name!r} is a zero clip. A pair takes its slider clip's value.")
        return slots


def _endings(path: str, deepest: int = 30) -> list[str]:
    """The path, then the path less its first folder, and so on."""
    parts = [part for part in re.split(r"[/\\]", path) if part not in ("", ".")][-deepest:]
    return ["/".join(parts[start:]) for start in range(len(parts))] or [""]


def _value(row: Row) -> float:
    if abs(value := row.number("value")) > LARGEST_VALUE:
        raise row.error(f"value is beyond the limit of {LARGEST_VALUE:g}.")
    return value


def _trial_value(trial: Trial, rows: dict[str, Row]) -> float:
    """One clip's value; or, given both, how far the metric favours the answer that counts as right."""
    if len(rows) == 1:
        return _value(*rows.values())
    lead = _value(rows["a"]) - _value(rows["b"])
    if trial.method == ABX.name:
        return abs(lead)
    return -lead if trial.expected == "b" else lead
