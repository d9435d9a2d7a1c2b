"""Load and run the note templates of prompts/notes/."""

import re
import traceback
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from synthosp.support.errors import SynthospError
from synthosp.support.tracked import as_title
from synthosp.support.workspace import Workspace


class Templates:
    def __init__(self, workspace: Workspace) -> None:
        folders = [layer / "notes" for layer in reversed(workspace.layers("prompts"))]
        self._environment = SandboxedEnvironment(
            loader=FileSystemLoader(folders),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.filters["titled"] = as_title
        self._names = set(self._environment.list_templates())

    def render(self, name: str, **context: Any) -> str:
        """A section with no template of its own uses section.j2."""
        file = f"{name}.j2" if f"{name}.j2" in self._names else "section.j2"
        try:
            text = self._environment.get_template(file).render(context)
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
        return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n", "\n", text)).strip()
