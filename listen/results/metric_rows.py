"""Matching the rows of a metric file to a study's trials, by run, by run and side, or by clip."""

import re
from collections import defaultdict
from collections.abc import Sequence

from listen.methods.abx import ABX
from listen.methods.direction import DIRECTION
from listen.methods.method import PAIR
from listen.models import Trial
from scoring.inputs.errors import InputError, suggestion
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
ABSOLUTE = re.compile(r"[/\\]|[A-Za-z]:")
NO_PARTNER = "is in a pair whose other clip has no value, while other pairs take a difference."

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

    def __contains__(self, name: str) -> bool:
        return loosely(name) in self._loose

    def find(self, name: str) -> list[Slot]:
        things = self._exact.get(name) or self._loose.get(loosely(name)) or {}
        if len(things) > 1:
            raise UnmatchedError(f"{name!r} fits {len(things)} in this study. {self._advice}")
        return next(iter(things.values()), [])


def match(table: Table, trials: Sequence[Trial]) -> tuple[dict[int, float], list[str]]:
    """Trial id -> value, and a sentence for each row that was not used."""
    finder = _Clips(trials, table) if "clip" in table.form else _Runs(trials)
    given: dict[Trial, dict[str, Row]] = defaultdict(dict)
    unmatched: dict[int, str] = {}
    for row in table.rows:
        try:
            if row.get("value").casefold() in NO_VALUE:
                raise UnmatchedError(f"{row.get(table.form[0])!r} has no value.")
            value = _value(row)
            for trial, clip in finder.find(row):
                if _value(first := given[trial].setdefault(clip, row)) != value:
                    raise _conflict(row, first)
        except UnmatchedError as reason:
            unmatched[row.line] = str(reason)
    values, lone = _trial_values(given)
    unmatched |= {row.line: f"{row.get('clip')!r} {NO_PARTNER}" for row in lone}
    return values, [f"Line {line}: {reason}" for line, reason in sorted(unmatched.items())]


def _conflict(row: Row, first: Row) -> InputError:
    alias = " Both names fit one clip of this study." if row.get("clip") != first.get("clip") else ""
    return row.error(f"line {first.line} gives it another value.{alias} Keep one row for each.")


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
    def __init__(self, trials: Sequence[Trial], table: Table) -> None:
        self.hashes = Names("")
        self.paths = Names("Their paths are alike, so give its SHA-256, from answers.csv.")
        self.endings = Names("Give its full name, with its folders.")
        for trial in trials:
            for stimulus in trial.stimuli.all():
                clip, content, path = PAIR[stimulus.index], stimulus.clip_id, stimulus.name
                if content:
                    self.hashes.add(content, content, (trial, clip))
                    self.paths.add(_endings(path)[0], content, (trial, clip))
                    for ending in _endings(path)[1:]:
                        self.endings.add(ending, content, (trial, clip))
        self.roots = {root for row in table.rows for root, path in [self._split(row.get("clip"))] if path}

    def find(self, row: Row) -> list[Slot]:
        """By hash or by path, which may start further up or further down than the study's own."""
        name = row.get("clip")
        endings, (root, path) = _endings(name), self._split(name)
        # Where other rows put the study's clips in /x, /x/noisy/1.wav is not its 1.wav.
        if any(root[:depth] in self.roots for depth in range(1, len(root))):
            path = ""
        slots = self.hashes.find(endings[-1]) or self.paths.find(path) or self.endings.find(endings[0])
        if not slots:
            raise UnmatchedError(f"{name!r} is in none of this study's test pairs.")
        if not (slots := [(t, clip) for t, clip in slots if clip == "a" or t.method != DIRECTION]):
            raise UnmatchedError(f"{name!r} is a zero clip. A pair takes its slider clip's value.")
        return slots

    def _split(self, name: str) -> tuple[tuple[str, ...], str]:
        """The folders that lead to the longest of the study's paths that ends this one, and that path."""
        endings = _endings(name)
        start = "/" if ABSOLUTE.match(name) else "."
        for depth, ending in enumerate(endings):
            if ending in self.paths:
                return (start, *endings[0].casefold().split("/")[:depth]), ending
        return (), ""


def _endings(path: str, deepest: int = 30) -> list[str]:
    """The path, then the path less its first folder, and so on."""
    parts = [part for part in re.split(r"[/\\]", path) if part not in ("", ".")][-deepest:]
    return ["/".join(parts[start:]) for start in range(len(parts))] or [""]


def _value(row: Row) -> float:
    if abs(value := row.number("value")) > LARGEST_VALUE:
        raise row.error(f"value is beyond the limit of {LARGEST_VALUE:g}.")
    return value


def _trial_values(given: dict[Trial, dict[str, Row]]) -> tuple[dict[int, float], list[Row]]:
    """Each trial's one clip's value, or else each one's difference: the two cannot share a scale.

    Also the rows that have no partner for their difference.
    """
    if not any(len({row.line for row in rows.values()}) > 1 for rows in given.values()):
        return {trial.pk: _value(next(iter(rows.values()))) for trial, rows in given.items()}, []
    leads = {trial.pk: _lead(trial, rows) for trial, rows in given.items() if len(rows) > 1}
    return leads, [row for trial, rows in given.items() if trial.pk not in leads for row in rows.values()]


def _lead(trial: Trial, rows: dict[str, Row]) -> float:
    """How far the metric favours the answer that counts as right."""
    lead = _value(rows["a"]) - _value(rows["b"])
    if trial.method == ABX:
        return abs(lead)
    return -lead if trial.expected == 1 else lead
