"""The tools' arguments, and the tools as function schemas."""

import copy
from collections.abc import Iterable
from functools import cache
from typing import Any

import yaml

from synthosp.support.workspace import bundled

LONGEST_ARGUMENT = 20_000  # characters
_TYPES: dict[str, type] = {"string": str, "array": list, "boolean": bool, "object": dict}


@cache
def _written() -> dict[str, dict[str, Any]]:
    text = (bundled("prompts") / "tasks" / "tools.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def tool_schema(name: str, group: str = "tools") -> dict[str, Any]:
    """A copy, which a caller may change."""
    written = copy.deepcopy(_written()[group][name])
    parameters = {
        "type": "object",
        "properties": written["arguments"],
        "required": written["required"],
    }
    return {"name": name, "description": written["description"], "parameters": parameters}


def function_schemas(names: Iterable[str], group: str = "tools") -> list[dict[str, Any]]:
    return [{"type": "function", "function": tool_schema(each, group)} for each in names]


def checked_arguments(name: str, given: Any) -> dict[str, Any]:
    """Raises ValueError with the cause. An id may come as text, as models often give it."""
    written, checked = _written()["tools"][name], dict[str, Any]()
    if not isinstance(given, dict | None):
        raise ValueError("The arguments must be a JSON object.")
    for key, kind in written["arguments"].items():
        value = (given or {}).get(key)
        if value is None:
            if key in written["required"]:
                raise ValueError(f"The argument {key} is required.")
        elif kind["type"] == "integer":
            checked[key] = _as_id(key, value)
        elif kind["type"] == "string" and type(value) is int and value.bit_length() < 64:
            checked[key] = str(value)
        elif not isinstance(value, _TYPES[kind["type"]]):
            raise ValueError(f"The argument {key} must be of type {kind['type']}.")
        elif "enum" in kind and value not in kind["enum"]:
            raise ValueError(f"The argument {key} must be one of {', '.join(kind['enum'])}.")
        elif isinstance(value, str) and len(value) > LONGEST_ARGUMENT:
            raise ValueError(f"The argument {key} is longer than {LONGEST_ARGUMENT:,} characters.")
        else:
            checked[key] = value
    return checked


def _as_id(key: str, value: Any) -> int:
    if isinstance(value, str) and (digits := value.strip().removeprefix("ees_")).isascii():
        value = int(digits) if digits.isdigit() and len(digits) < 20 else None
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or value.bit_length() > 63:
        raise ValueError(f"The argument {key} must be an integer.")
    return value
