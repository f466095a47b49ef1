"""The results of VERSA (https://github.com/wavlab-speech/versa): a line for each clip, named by its `key`.

Which fields are scores follows the aggregation policy in its docs/visualization.md.
"""

import ast
import json
import math
import re
from typing import Any

import numpy as np

from listen.comparison.files.sheet import Sheet, Subject
from listen.comparison.values import MOST_METRICS
from scoring.inputs.errors import InputError
from scoring.inputs.tables import MAX_ROWS

LONGEST_LINE = 1_000_000  # a record may hold transcripts and embeddings
# Private fields, transcripts, and those that describe the run.
NOT_SCORES = re.compile(
    r"_.*|.*text.*|key|system|status|provenance|metadata|model(_id|_revision)?|protocol_(id|version|digest)"
    r"|bank_schema_version|prompt_mode|seed|candidate_order",
    re.IGNORECASE,
)
NUMPY_NUMBER = re.compile(r"np\.(?:float|int)\d+\(([^()]*)\)")
BARE_WORD = re.compile(r"(?<=: )-?(nan|inf)(?=[,}])")


def read_versa(text: str, *, name: str) -> Sheet:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MAX_ROWS:
        raise InputError(f"{name} has more than the limit of {MAX_ROWS:,} rows.")
    subjects, scores = [], []
    for number, line in lines:
        record = _record(line, f"{name}, line {number}")
        system = record.get("system") or record.get("model") or ""
        subjects.append(Subject(number, system=str(system), clip=str(record["key"])))
        scores.append({field: _score(value) for field, value in record.items() if _is_score(field, value)})
    fields = list(dict.fromkeys(field for each in scores for field in each))[: MOST_METRICS + 1]
    columns = {field: np.array([each.get(field, math.nan) for each in scores]) for field in fields}
    return Sheet(name, subjects, columns, is_partial=True)


def _record(line: str, where: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise InputError(f"{where}: it is longer than the limit of {LONGEST_LINE:,} characters.")
    try:
        record = _python_dictionary(line) if line.lstrip().startswith("{'") else json.loads(line)
    except ValueError, SyntaxError, TypeError, RecursionError, MemoryError:
        record = None
    if not isinstance(record, dict) or "key" not in record:
        raise InputError(
            f'{where}: each line of VERSA\'s results is one JSON object, with a "key" for its clip.'
        )
    return record


def _python_dictionary(line: str) -> object:
    """VERSA used to print these in place of JSON, and still reads them."""
    return ast.literal_eval(BARE_WORD.sub("None", NUMPY_NUMBER.sub(r"\1", line.strip())))


def _is_score(field: object, value: object) -> bool:
    return (
        isinstance(field, str) and type(value) in (int, float, type(None)) and not NOT_SCORES.fullmatch(field)
    )


def _score(value: float | None) -> float:
    try:
        return math.nan if value is None else float(value)
    except OverflowError:
        return math.inf
