"""Read one value of a record: as text, or as a set of options."""

import ast
import contextlib
import json
import re
import string
import warnings
from decimal import Decimal
from typing import Any

from synthosp.ingest.drafts import Broken
from synthosp.ingest.inline import plain_spacing, split_options
from synthosp.ingest.limits import LONGEST_QUESTION, MOST_OPTIONS

_TEXT_KEYS = ("content", "text", "value", "option")
_LETTER_KEYS = ("letter", "label", "key")
_QUOTED = r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
# NumPy prints a list without commas, which Python would read as one string.
_NUMPY_LIST = re.compile(rf"\[{_QUOTED}(?:\s+{_QUOTED})+\]")


def as_text(value: Any) -> str | None:
    """None for what is neither text nor a number."""
    if value is None or value != value:  # pandas writes NaN for an empty cell
        return ""
    return str(value) if isinstance(value, str | int | float | Decimal) else None


def is_empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return value is None or value != value or (isinstance(value, list | dict) and not value)


def structured(value: Any) -> Any:
    """The list or object that a text cell spells in JSON or in Python; else the value itself."""
    text = value.strip() if isinstance(value, str) else ""
    if not text.startswith(("[", "{")) or len(text) > LONGEST_QUESTION:
        return value
    if _NUMPY_LIST.fullmatch(text):
        text = f"[{', '.join(re.findall(_QUOTED, text))}]"
    for parse in (json.loads, ast.literal_eval):
        with (
            contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
            warnings.catch_warnings(action="ignore"),
        ):
            return parse(text)
    return value


def as_options(value: Any) -> dict[str, str] | Broken:
    value = structured(value)
    if is_empty(value):
        return {}
    if isinstance(value, str):
        text = plain_spacing(value[:LONGEST_QUESTION]).strip()
        if lettered := split_options(text)[0].options:
            return {letter: option.rstrip(";,| ") for letter, option in lettered.items()}
        if len(parts := text.split("\n" if "\n" in text else "|")) > 1:
            value = parts
    if isinstance(value, dict) and isinstance(texts := _first(value, _TEXT_KEYS), list):
        value = _keyed(_first(value, _LETTER_KEYS), texts)
    if isinstance(value, list):
        if len(value) > MOST_OPTIONS:
            return Broken(f"the record has more than {MOST_OPTIONS} options")
        pairs = [_letter_and_text(each) for each in value]
        value = _keyed([letter for letter, _ in pairs], [text for _, text in pairs])
    if not isinstance(value, dict):
        return Broken("the options are neither a list nor an object")
    options = {str(key).strip(): as_text(each) for key, each in value.items() if each is not None}
    if None in options.values():
        return Broken("an option is not text")
    return {key: option or "" for key, option in options.items()}


def _first(record: dict[Any, Any], keys: tuple[str, ...]) -> Any:
    folded = {str(key).strip().casefold(): value for key, value in record.items()}
    return next((folded[key] for key in keys if key in folded), None)


def _letter_and_text(option: Any) -> tuple[Any, Any]:
    if isinstance(option, tuple) and len(option) == 2:  # an entry of a Parquet map
        return option
    if isinstance(option, dict) and (text := _first(option, _TEXT_KEYS)) is not None:
        return _first(option, _LETTER_KEYS), text
    return None, option


def _keyed(letters: Any, texts: list[Any]) -> dict[str, Any]:
    """By the source's own letters if each option has one, else by position."""
    own = [each for each in letters if isinstance(each, str)] if isinstance(letters, list) else []
    keys = own if len(set(own)) == len(own) == len(texts) else string.ascii_uppercase
    return dict(zip(keys, texts, strict=False))
