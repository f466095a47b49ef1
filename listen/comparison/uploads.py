"""Reading a researcher's files of metrics, and matching their rows to a study."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, NamedTuple

from listen.comparison.files.csv_table import read_metric_table
from listen.comparison.files.matching import Matched
from listen.comparison.files.sheet import Sheet
from listen.comparison.files.to_clips import match_to_clips
from listen.comparison.files.to_trials import match_to_trials
from listen.comparison.files.versa import read_versa
from listen.comparison.values import MetricValues, stored_metrics
from listen.models import Study
from listen.results.systems import compares_systems
from scoring.inputs.errors import InputError
from scoring.inputs.files import decode, read_bytes
from scoring.inputs.tables import MAX_BYTES

NAMES_SHOWN = 10


class MetricFile(NamedTuple):
    source: Path | IO[bytes]
    name: str  # what messages call it
    metric: str = ""  # a name for its one metric, in place of the file's or the column's


def read_uploads(study: Study, files: Sequence[MetricFile]) -> list[MetricValues]:
    """Unsaved. Files may share a metric, such as one file for each system."""
    sheets = [_read(file) for file in files]
    named_for_files = [name for sheet in sheets if sheet.is_named_for_file for name in sheet.columns]
    if len(set(named_for_files)) < len(named_for_files):
        raise InputError("Two of these files have the same name, and a metric takes its file's. Rename one.")
    of_systems = compares_systems(study)
    matched: Mapping[str, Matched[Any]]
    matched = match_to_clips(study, sheets) if of_systems else match_to_trials(study, sheets)
    for sheet in sheets:
        _require_a_match(study, sheet, [matched[name] for name in sheet.columns])
    metrics = [_values(name, each, sheets) for name, each in matched.items()]
    if of_systems and all(sheet.is_partial for sheet in sheets):
        earlier = {each.name: each for each in stored_metrics(study) if each.origin == "uploaded"}
        return [_added_to(earlier, metric) for metric in metrics]
    return metrics


def _read(file: MetricFile) -> Sheet:
    data = read_bytes(file.source, name=file.name, limit=MAX_BYTES)
    text = decode(data, name=file.name)
    is_versa = text.lstrip("\ufeff \t\r\n").startswith("{")
    sheet = (
        read_versa(text, name=file.name) if is_versa else read_metric_table(io.BytesIO(data), name=file.name)
    )
    if not file.metric:
        return sheet
    if len(sheet.columns) > 1:
        raise InputError(f"{file.name} has several metrics, which its columns name. Leave the name empty.")
    ((own, values),) = sheet.columns.items()
    directions = {file.metric: sheet.directions[own]} if sheet.directions else {}
    return replace(sheet, columns={file.metric: values}, directions=directions, is_named_for_file=False)


def _require_a_match(study: Study, sheet: Sheet, metrics: Sequence[Matched[Any]]) -> None:
    if any(line.sheet is sheet for metric in metrics for line in metric.lines.values()):
        return
    # A file that is all about the reference has nothing to list, and is no mistake among the other systems'.
    reasons = [f"Line {subject.line}: {why}" for (own, subject), why in metrics[0].unused if own is sheet]
    if reasons or not any(metric.values for metric in metrics):
        known = ", ".join(study.conditions.values_list("name", flat=True)[:NAMES_SHOWN])
        raise InputError(f"No row of {sheet.name} matches study {study.pk}, which has {known}.", *reasons[:5])


def _values(name: str, matched: Matched[Any], sheets: Sequence[Sheet]) -> MetricValues:
    own = [sheet for sheet in sheets if name in sheet.columns]
    in_order = sorted(matched.unused, key=lambda each: (each[0].sheet.name, each[0].subject.line))
    lines = [
        f"{'Line' if len(own) == 1 else f'{sheet.name}, line'} {subject.line}: {why}"
        for (sheet, subject), why in in_order
    ]
    direction = next((sheet.directions[name] for sheet in own if name in sheet.directions), None)
    notes = [note for sheet in own for note in sheet.notes]
    return MetricValues(name, "uploaded", matched.entries, direction=direction, unmatched=notes + lines)


def _added_to(earlier: Mapping[str, MetricValues], metric: MetricValues) -> MetricValues:
    """VERSA is run on one system at a time, so its files replace only the systems that they are about."""
    old = earlier.get(f"{metric.name} (uploaded)") or earlier.get(metric.name)
    systems = {entry[0] for entry in metric.entries}
    kept = [entry for entry in old.entries if entry[0] not in systems] if old else []
    return replace(metric, entries=[*kept, *metric.entries])
