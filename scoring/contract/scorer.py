"""Scoring a sweep, with no Django and no storage: `score_sweep(path)`."""

from pathlib import Path

from scoring.audio.measures import Measurer, Progress
from scoring.contract.files.opening import Layout, open_sweep
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence, local_measurer
from scoring.contract.registry import contract_for
from scoring.contract.results import SweepResult
from scoring.inputs.errors import InputError


def score_sweep(
    path: Path | str,
    *,
    frozen: Measurement | None = None,
    progress: Progress | None = None,
    cache: Path | str | None = None,
) -> SweepResult:
    """Raises InputError if the sweep is refused. With `frozen`, the sweep needs no onboard ladders.

    Measures are remembered in this process, and between processes only if `cache` names a folder.
    """
    return score_layout(open_sweep(path), local_measurer(progress, cache), frozen)[0]


def score_layout(
    layout: Layout, measurer: Measurer, frozen: Measurement | None
) -> tuple[SweepResult, Evidence]:
    """The result, and the clips that it rests on."""
    contract = contract_for(layout.spec)
    if frozen and contract.has_gates and (changes := frozen.differences(layout.spec, contract.version)):
        raise InputError(*changes)
    evidence = contract.gather(layout, measurer, listening=False)
    return contract.judge(layout, evidence, frozen), evidence
