"""Read YAML into validated models, with errors that give file, line and cause."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from synthosp.support.errors import SynthospError
from synthosp.support.precompiled import precompiled

T = TypeVar("T")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# A file of fewer bytes is parsed as fast as it is looked up.
LARGE_FILE = 8_000


class YamlFile:
    """A parsed file. Every scalar stays text, so `no` and `0123` mean what they say."""

    def __init__(self, path: Path, *, keeps_null: bool = False) -> None:
        """A field that is `null` counts as left out, unless `keeps_null`."""
        self.path, self._keeps_null = path, keeps_null
        try:
            self._bytes = path.read_bytes()
        except OSError as error:
            raise SynthospError(f"{path}: {error.strerror}") from error
        if len(self._bytes) < LARGE_FILE:
            self._data = self._plain(self._root)
        else:
            self._data = precompiled(
                "yaml", lambda: bytes([keeps_null]) + self._bytes, lambda: self._plain(self._root)
            )

    @cached_property
    def _root(self) -> yaml.Node | None:
        try:
            root: yaml.Node | None = yaml.compose(self._bytes, Loader=_Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise SynthospError(f"{self.path}, line {line}: {error.problem}") from error
        except yaml.YAMLError as error:
            raise SynthospError(f"{self.path}: not text in UTF-8 or UTF-16") from error
        return root

    def parse(self, model: type[T]) -> T:
        try:
            return TypeAdapter(model).validate_python(self._data or {})
        except ValidationError as error:
            faults = [self.fault(each["loc"], plain_cause(each)) for each in error.errors()]
            raise SynthospError("\n".join(faults)) from error

    def fault(self, keys: Sequence[str | int], cause: str) -> str:
        """A message about the value under `keys`, at the deepest line that exists."""
        node, line = self._root, 1
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                steps = [(name, value) for name, value in node.value if name.value == key]
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
                steps = [(item, item) for item in node.value[key : key + 1]]
            else:
                steps = []
            if not steps:
                break
            line, node = steps[0][0].start_mark.line + 1, steps[0][1]
        place = ".".join(key for key in keys if isinstance(key, str) and key != "[key]")
        return f"{self.path}, line {line}: {place + ': ' if place else ''}{cause}"

    def _plain(self, node: yaml.Node | None, depth: int = 0) -> Any:
        if node is None:
            return None
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in ("", "null") else node.value
        if depth > 20:
            raise SynthospError(f"{self.path}, line {node.start_mark.line + 1}: nested too deeply")
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, depth + 1) for item in node.value]
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
                cause = f"{key.value} is given twice" if isinstance(key.value, str) else "bad key"
                raise SynthospError(f"{self.path}, line {key.start_mark.line + 1}: {cause}")
            mapping[key.value] = self._plain(value, depth + 1)
        return {
            key: value for key, value in mapping.items() if value is not None or self._keeps_null
        }


def plain_cause(error: Any) -> str:
    """One of pydantic's errors, in a user's words."""
    wording = {
        "extra_forbidden": "no such field",
        "missing": "this field is required",
        "model_type": "should be a mapping of fields",
        "tuple_type": "should be a list",
    }
    return wording.get(error["type"], str(error["msg"]).removeprefix("Value error, "))
