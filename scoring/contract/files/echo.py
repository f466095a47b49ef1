"""The config echo: whether a checkpoint was trained with the arguments that the sweep file claims."""

import json
import re
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from pathlib import Path

from scoring.contract.files.opening import Layout
from scoring.contract.sweep import Sweep, Variant
from scoring.inputs.errors import InputError
from scoring.inputs.files import MEGABYTE, decode, read_bytes

MAX_BYTES = 10 * MEGABYTE
NUMBER = re.compile(r"[-+]?([\d.]+(e[-+]?\d+)?|nan|inf(inity)?)", re.IGNORECASE)
WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Echo:
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def check_echo(layout: Layout, variant: Variant) -> Echo:
    if layout.echoes is None:
        return Echo()
    paths = layout.echoes[variant.name]
    if len(paths) != 1:
        pattern = f"{layout.spec.checkpoints}/{variant.name}/*_last.json"
        return Echo([f"{pattern} matches {len(paths)} files. The config echo needs exactly one."])
    name = layout.root.name(paths[0])
    try:
        echoed = _read(paths[0], name)
    except InputError as error:
        return Echo(error.problems)
    claimed = {
        _echoed_as(key, echoed): value for key, value in ((layout.spec.base or {}) | variant.args).items()
    }
    problems = [
        f"{name} was trained with {key} = {_shown(echoed[key])}, but the sweep file says {_shown(value)}."
        for key, value in claimed.items()
        if key in echoed and not _same(value, echoed[key])
    ]
    unchecked = ", ".join(key for key in claimed if key not in echoed)
    return Echo(
        problems, [f"{name} does not echo these, so they are unchecked: {unchecked}."] if unchecked else []
    )


def unchecked_training(spec: Sweep) -> list[str]:
    """A pass should not be read as vouching for what the sweep file gave no way to check."""
    unchecked = []
    if spec.checkpoints is None:
        unchecked.append("how the variants were trained, as there is no config echo (`checkpoints`)")
    if spec.base is None:
        unchecked.append("that they share a training seed, as none is stated (`base.seed`)")
    return [f"Not checked: {'; and '.join(unchecked)}."] if unchecked else []


def _read(path: Path, name: str) -> dict[str, object]:
    text = decode(read_bytes(path, name=name, limit=MAX_BYTES), name=name)
    try:
        # Numbers stay text, as they do in the sweep file, and `_value` reads both.
        echoed = json.loads(text, parse_float=str, parse_int=str, parse_constant=str)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not JSON ({error}). Is training still writing it?") from error
    if not isinstance(echoed, dict):
        raise InputError(f"{name} should hold a JSON object of training arguments.")
    return echoed


def _echoed_as(key: str, echoed: dict[str, object]) -> str:
    """Trainers write the loss's name as `loss_kind`, and `loss` holds either that name or its last value."""
    if key != "loss":
        return key
    is_name = isinstance(loss := echoed.get("loss"), str) and not NUMBER.fullmatch(loss)
    return "loss" if is_name and "loss_kind" not in echoed else "loss_kind"


def _same(claimed: object, echoed: object) -> bool:
    if isinstance(claimed, list) and isinstance(echoed, list):
        return len(claimed) == len(echoed) and all(map(_same, claimed, echoed, strict=True))
    if isinstance(claimed, dict) and isinstance(echoed, dict):
        return all(key in echoed and _same(value, echoed[key]) for key, value in claimed.items())
    return _value(claimed) == _value(echoed)


def _value(scalar: object) -> object:
    if not isinstance(scalar, str):
        return scalar
    try:
        number = Decimal(scalar)
    except InvalidOperation:
        return WORDS.get(scalar.lower(), scalar)
    return number if number.is_finite() else scalar


def _shown(value: object) -> str:
    return (value if isinstance(value, str) and value.isprintable() else json.dumps(value))[:80]
