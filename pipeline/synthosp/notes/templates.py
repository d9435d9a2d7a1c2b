"""Load and run the note templates of prompts/notes/."""

import re
import traceback
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology


class Templates:
    def __init__(self, workspace: Workspace, ontology: Ontology) -> None:
        folders = [layer / "notes" for layer in reversed(workspace.layers("prompts"))]
        self._environment = SandboxedEnvironment(
            loader=FileSystemLoader(folders),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.filters["inline"] = self._inline
        self._names = set(self._environment.list_templates())
        prose = [entry.name for entry in ontology.entries.values()]
        prose += [diagnosis.plan for diagnosis in ontology.diagnoses.values()]
        self._common_words = set(re.findall(r"(?<![\w-])[a-z]+", " ".join(prose)))

    def _inline(self, name: str) -> str:
        """A name for the middle of a sentence. Only a word seen in lower case is no eponym."""
        first = re.match(r"[A-Z][a-z]+\b", name)
        is_common = first and (
            first.group().lower() in self._common_words
            or re.search(r"(?:itis|osis|emia|oma|pathy|algia|ic|al|ous|ive|ary|tion|ia|ism|ed|ing)$", first.group())
            and not re.match(r"\w+ (?:syndrome|disease|sarcoma|palsy|sign|triad|disorder)", name)
        )
        return name[0].lower() + name[1:] if is_common else name

    def render(self, name: str, **context: Any) -> str:
        """A section with no template of its own uses section.j2."""
        file = f"{name}.j2" if f"{name}.j2" in self._names else "section.j2"
        try:
            text = self._environment.get_template(file).render(context)
        except TemplateSyntaxError as error:
            raise SynthospError(f"{error.filename}, line {error.lineno}: {error.message}") from error
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.endswith(".j2")]
            place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else file
            raise SynthospError(f"{place}: {error}") from error
        return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n", "\n", text)).strip()
