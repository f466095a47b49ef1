"""Confirming a passed candidate, on clips that played no part in ranking it: `confirm_sweep(path, name)`."""

from collections.abc import Sequence
from pathlib import Path

from scoring.audio.measures import Progress
from scoring.contract.files.opening import open_sweep
from scoring.contract.files.slots import pool
from scoring.contract.interface import Examination, GatedContract, Songs
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import local_measurer
from scoring.contract.registry import contract_for
from scoring.contract.results import ConfirmResult
from scoring.contract.scorer import score_layout
from scoring.inputs.errors import InputError


def confirm_sweep(
    path: Path | str,
    name: str,
    *,
    captions: Sequence[str] = (),
    frozen: Measurement | None = None,
    progress: Progress | None = None,
    cache: Path | str | None = None,
) -> ConfirmResult:
    """Score the sweep, then confirm one candidate. `captions` names the neutral captions to require."""
    layout, measurer = open_sweep(path), local_measurer(progress, cache)
    layout.spec.require_variant(name)
    result, evidence = score_layout(layout, measurer, frozen)
    candidate = next(each for each in result.candidates if each.name == name)
    require_passed(name, candidate.status)
    ranked = {
        zero.seed or 0: layout.shelf.path(zero) for zero in pool(layout.spec) if zero in evidence.usable
    }
    contract = contract_for(layout.spec)
    assert isinstance(contract, GatedContract)  # no other passes a candidate
    return contract.examine(Examination(layout, result, candidate, captions, Songs(ranked)), measurer)[0]


def require_passed(name: str, status: str) -> None:
    if status != "passed":
        raise InputError(f"{name} is {status}, and only a candidate that passed every gate can be confirmed.")
