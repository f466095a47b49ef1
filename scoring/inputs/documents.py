"""YAML files read into typed models, with errors that name the field.

Every scalar is read as text, and the model decides its type. So `007`, `no` and `2024-01-02` stay names where
a name is wanted, `1e-4` is a number where a number is, and a `null:` key is just the word. Only a value that
is empty, `null` or `~` means "not given".
"""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from scoring.inputs.errors import InputError, suggestion
from scoring.inputs.files import MEGABYTE, read_bytes

MAX_BYTES = 2 * MEGABYTE
MAX_DEPTH = 20
MAX_VALUES = 200_000  # after aliases are expanded
NOT_GIVEN = {"", "~", "null", "Null", "NULL"}
MERGE = "<<"


class Document(BaseModel):
    """A part of a YAML file. An unknown key is an error, and a key with no value takes its default."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        known = cls.known_keys()
        given = {str(key).lower(): value for key, value in data.items()}
        if len(given) < len(data):
            raise ValueError("two keys differ only in letter case. Keep one.")
        if unknown := [key for key in given if key not in known]:
            raise ValueError(" ".join(f"Unknown key {key!r}.{suggestion(key, known)}" for key in unknown))
        return {key: value for key, value in given.items() if value is not None}

    @classmethod
    def known_keys(cls) -> set[str]:
        """Field names and their aliases."""
        keys = set(cls.model_fields)
        for field in cls.model_fields.values():
            choices = getattr(field.validation_alias, "choices", [field.validation_alias])
            keys.update(choice for choice in choices if isinstance(choice, str))
        return keys


def read_document[D: Document](path: Path, model: type[D], *, name: str | None = None) -> D:
    """`name` is what messages call the file; by default, its path."""
    name = name or str(path)
    data = parse_yaml(read_bytes(path, name=name, limit=MAX_BYTES), name=name)
    if not isinstance(data, dict):
        raise InputError(f"{name} should hold `key: value` lines. Is it the right file?")
    return validate(data, model, name=name)


def validate[D: Document](data: object, model: type[D], *, name: str) -> D:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(*(f"{name}: {_describe(problem)}" for problem in error.errors())) from error


def parse_yaml(text: bytes, *, name: str) -> object:
    """Dicts, lists, strings and None."""
    try:
        node = yaml.compose(text, Loader=yaml.CBaseLoader)
        return _Builder().build(node, 0) if node else None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{name}{line}: {error.problem}{_advice(text, error)}") from error
    except yaml.YAMLError as error:
        raise InputError(
            f"{name} is not UTF-8 text ({str(error).splitlines()[0]}). Save it as UTF-8."
        ) from error


class _Builder:
    """Unlike PyYAML's constructors, it refuses a repeated key, and aliases that expand without end."""

    def __init__(self) -> None:
        self.values = 0

    def build(self, node: yaml.Node, depth: int) -> object:
        self.values += 1
        if self.values > MAX_VALUES or depth > MAX_DEPTH:
            raise _refusal(f"more than {MAX_VALUES:,} values, or nested more than {MAX_DEPTH} deep", node)
        if isinstance(node, yaml.ScalarNode):
            if "\0" in node.value:
                raise _refusal("a value holds a NUL character", node)
            is_absent = not node.style and node.value in NOT_GIVEN
            return None if is_absent else unicodedata.normalize("NFC", node.value)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, depth + 1) for item in node.value]
        return self._mapping(node, depth)

    def _mapping(self, node: yaml.Node, depth: int) -> dict[str, object]:
        own: dict[str, object] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode) or "\0" in key_node.value:
                raise _refusal("a key must be a plain word", key_node)
            if key_node.value in own:
                raise _refusal(f"the key {key_node.value!r} stands twice. Keep one", key_node)
            own[key_node.value] = self.build(value_node, depth + 1)
        merged = own.pop(MERGE, [])
        for inherited in merged if isinstance(merged, list) else [merged]:
            if not isinstance(inherited, dict):
                raise _refusal(f"{MERGE} takes a mapping, or a list of them", node)
            own = inherited | own
        return own


def _refusal(problem: str, where: yaml.Node) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=where.start_mark)


def _advice(text: bytes, error: yaml.MarkedYAMLError) -> str:
    number = error.problem_mark.line if error.problem_mark else 0
    if any(line.lstrip(b" ").startswith(b"\t") for line in text.splitlines()[number : number + 1]):
        return ". Indent with spaces, not tabs."
    if "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
        return ". Write a Windows path in single quotes, or with forward slashes."
    return "."


def _describe(problem: Mapping[str, Any]) -> str:
    where = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in problem["loc"])
    where = where.removeprefix(".")
    if problem["type"] == "missing":
        return f"{where} is missing. Add it."
    if problem["type"] == "value_error":
        message = str(problem["ctx"]["error"])
    elif problem["type"] == "model_type":
        message = "should hold `key: value` pairs."
    else:
        given = f", not {problem['input'][:60]!r}" if isinstance(problem["input"], str) else ""
        message = f"{problem['msg'].removeprefix('Input ')}{given}."
    return f"{where}: {message}" if where else message
