"""Load and run Jinja2 text templates in a sandbox."""

import json
import re
import traceback
from pathlib import Path
from types import FunctionType, MethodType
from typing import Any, ClassVar

from jinja2 import FileSystemLoader, StrictUndefined, Template, TemplateError, TemplateSyntaxError
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from synthosp.support.errors import SynthospError
from synthosp.support.titles import as_title
from synthosp.support.workspace import Workspace

# The keyword arguments that Jinja2 adds to a call.
_JINJA_OWN = {"_loop_vars", "_block_vars"}


def _as_data(value: Any) -> str:
    """JSON, in which no text can close its own quotation and pass for an instruction."""
    return json.dumps(value, ensure_ascii=False, indent=1)


class _Sandbox(SandboxedEnvironment):
    """Whether an attribute is safe depends on its owner's type, and asking takes most of the time."""

    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}
    _own_and_safe: ClassVar[set[tuple[type, str]]] = set()

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
            if self._verdicts[key] and type(obj).__module__.startswith("synthosp."):
                self._own_and_safe.add(key)
        return self._verdicts[key]

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A field of one of this package's records needs no second look once it is found safe."""
        if (type(obj), attribute) in self._own_and_safe:
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Nor does a plain call of one of this package's functions."""
        is_plain = isinstance(function, FunctionType | MethodType) and kwargs.keys() <= _JINJA_OWN
        if is_plain and function.__module__.startswith("synthosp."):
            return function(*args)
        return super().call(context, function, *args, **kwargs)


class Templates:
    def __init__(self, *folders: Path) -> None:
        """A template is taken from the first folder that has it."""
        self._environment = _Sandbox(
            loader=FileSystemLoader(folders),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.filters["titled"] = as_title
        self._environment.filters["data"] = _as_data
        self._loaded: dict[str, Template] = {}
        self.names = {each.removesuffix(".j2") for each in self._environment.list_templates()}

    @classmethod
    def of_prompts(cls, workspace: Workspace, folder: str) -> "Templates":
        """One folder of prompts/, with the workspace's files in place of the bundled ones."""
        return cls(*(layer / folder for layer in reversed(workspace.layers("prompts"))))

    def render(self, name: str, /, **context: Any) -> str:
        file = f"{name}.j2"
        try:
            if name not in self._loaded:
                template = self._loaded[name] = self._environment.get_template(file)
                # Every rendering copies the globals, which is slow while they are a ChainMap.
                template.globals = dict(template.globals)
            text = self._loaded[name].render(context)
        except TemplateSyntaxError as error:
            raise SynthospError(
                f"{error.filename}, line {error.lineno}: {error.message}"
            ) from error
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            frames = [
                f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")
            ]
            place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else file
            raise SynthospError(f"{place}: {error}") from error
        text = "\n".join(e.rstrip(" ") for e in text.split("\n")) if " \n" in text else text
        return (re.sub(r"\n\n\n+", "\n\n", text) if "\n\n\n" in text else text).strip()
