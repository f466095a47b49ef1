"""The files of answers that can be imported: each one's columns, and how to read one of its rows."""

from collections.abc import Callable
from dataclasses import dataclass

from listen.imports.cells import Cells, plain_text
from listen.imports.entries import Entry, Topic
from listen.methods import SYSTEM_METHODS
from listen.methods.abx import ABX
from listen.methods.forced import FORCED
from listen.methods.method import TIE, Method, Rating
from listen.methods.mushra import MUSHRA
from listen.methods.preference import PREFERENCE
from scoring.inputs.names import SIDE_SPELLINGS
from scoring.inputs.tables import Row

# An imported trial's right answer is its stimulus 0.
RIGHT, WRONG = 0, 1
OUTCOMES: dict[str, int | None] = {
    **dict.fromkeys(["correct", "right", "true", "yes", "y", "1"], RIGHT),
    **dict.fromkeys(["incorrect", "wrong", "false", "no", "n", "0"], WRONG),
    # webMUSHRA's words for declining to choose in an unforced test, and for no answer.
    **dict.fromkeys(["undecided", "unknown"], None),
}
PICKS = {"a": 0, "b": 1, "tie": TIE}
RATING_METHODS = tuple(method for method in SYSTEM_METHODS.values() if method.is_rating)


@dataclass(frozen=True)
class FileKind:
    title: str
    columns: tuple[str, ...]
    read: Callable[[Row, Cells, Method], Entry]
    methods: tuple[Method, ...]  # with several, the researcher must say which
    options: tuple[str, ...]  # those that mean something for it, besides `listener`, `skip` and `method`
    is_webmushra: bool = False

    @property
    def compares_systems(self) -> bool:
        return "reference" in self.options


def _paired_comparison(row: Row, cells: Cells, method: Method) -> Entry:
    topic = Topic(
        cells.name(row, "trial_id", "condition"),
        item=cells.name(row, "trial_id", "item") if "item" in cells.patterns else "",
        clip=plain_text(row, "choice_non_reference"),
        label=plain_text(row, "trial_id"),
    )
    return Entry(topic, _outcome(row, "choice_answer"), _milliseconds(row, "choice_time"))


def _mushra(row: Row, cells: Cells, method: Method) -> Entry:
    system, item = cells.name(row, "rating_stimulus", "system"), cells.name(row, "trial_id", "item")
    topic = Topic(systems=(system,), item=item, label=plain_text(row, "trial_id"))
    return Entry(topic, _rating(row, "rating_score", method), _milliseconds(row, "rating_time"))


def _outcomes(row: Row, cells: Cells, method: Method) -> Entry:
    condition, clip = cells.name(row, "condition", "condition"), plain_text(row, "clip")
    if row.table.has("item"):
        item = cells.name(row, "item", "item")
    else:
        item = cells.name(row, "condition", "item") if "item" in cells.patterns else clip
    return Entry(Topic(condition, item=item, side=_side(row), clip=clip), _outcome(row, "correct"))


def _ratings(row: Row, cells: Cells, method: Method) -> Entry:
    topic = Topic(systems=(cells.name(row, "system", "system"),), item=cells.name(row, "item", "item"))
    return Entry(topic, _rating(row, "rating", method))


def _preferences(row: Row, cells: Cells, method: Method) -> Entry:
    a, b = cells.name(row, "a", "system"), cells.name(row, "b", "system")
    if a == b:
        raise row.error(f"a and b are both {a!r}. Remove the row.")
    if (choice := row.text("choice").casefold()) not in PICKS:
        raise row.error(f"choice {row.text('choice')[:40]!r} should be a, b or tie.")
    item = cells.name(row, "item", "item") if row.table.has("item") else ""
    return Entry(Topic(systems=(a, b), item=item), PICKS[choice])


def _outcome(row: Row, column: str) -> int | None:
    cell = row.text(column)
    if cell.casefold() in OUTCOMES:
        return OUTCOMES[cell.casefold()]
    if cell[0].isdigit() and (number := row.number(column)) in (0, 1):
        return RIGHT if number else WRONG
    raise row.error(f"{column} {cell[:40]!r} should be 1 or 0, true or false, or correct or incorrect.")


def _rating(row: Row, column: str, method: Method) -> float:
    rating = row.number(column)
    if row.text(column).endswith("%"):
        raise row.error(f"{column} {row.text(column)[:40]!r} is a percentage. Write it as a plain number.")
    if isinstance(method, Rating) and not method.scale[0] <= rating <= method.scale[1]:
        scale = "{:g} to {:g}".format(*method.scale)
        raise row.error(f"{column} {rating:g} is off the {method.title} scale, which runs from {scale}.")
    return rating


def _side(row: Row) -> str:
    if (cell := row.get("side").removeprefix("'").casefold()) and cell not in SIDE_SPELLINGS:
        raise row.error(f"side {cell[:40]!r} should be plus or minus.")
    return SIDE_SPELLINGS.get(cell, "")


def _milliseconds(row: Row, column: str) -> int | None:
    time = row.get(column)
    return int(time) if time.isdecimal() and len(time) < 10 else None


FILE_KINDS = (
    FileKind(
        "webMUSHRA's paired_comparison.csv",
        ("trial_id", "choice_answer"),
        _paired_comparison,
        methods=(ABX,),
        options=("condition", "item"),
        is_webmushra=True,
    ),
    FileKind(
        "a table of right and wrong answers",
        ("listener", "condition", "correct"),
        _outcomes,
        methods=(FORCED,),
        options=("condition", "item"),
    ),
    FileKind(
        "webMUSHRA's mushra.csv",
        ("trial_id", "rating_stimulus", "rating_score"),
        _mushra,
        methods=(MUSHRA,),
        options=("item", "reference"),
        is_webmushra=True,
    ),
    FileKind(
        "a table of ratings",
        ("listener", "system", "item", "rating"),
        _ratings,
        methods=RATING_METHODS,
        options=("item", "reference"),
    ),
    FileKind(
        "a table of preferences",
        ("a", "b", "choice"),
        _preferences,
        methods=(PREFERENCE,),
        options=("item", "reference"),
    ),
)
