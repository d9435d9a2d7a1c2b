"""The rules of prompts/notes/rewrites.yaml, which turn a vignette's sentence into a chart's."""

import re
from dataclasses import dataclass

from synthosp.mentions.cues import Cues
from synthosp.schema.packs import Strict
from synthosp.support.tracked import Tracked
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile

Rule = tuple[re.Pattern[str], str]
_TIDYING = [
    (re.compile(r" {2,}"), " "),
    (re.compile(r" (?=[.,;](?!\d))"), ""),
    (re.compile(r",(?=[.,])"), ""),
]


class _RewriteFile(Strict):
    terms: dict[str, str]
    rules: list[tuple[str, str | None]]
    opening: list[tuple[str, str | None]]
    complaint: str
    complaint_end: str
    no_complaint: str
    unspecified_complaint: str


@dataclass(frozen=True)
class Wording:
    # The engine's cues, with the file's own terms added.
    cues: Cues
    rules: list[Rule]
    opening: list[Rule]
    unspecified_complaint: str

    def reword(self, sentence: Tracked, *, is_opening: bool = False) -> Tracked:
        for pattern, replacement in self.rules + self.opening * is_opening:
            sentence = sentence.sub(pattern, replacement)
        return tidy(sentence)


def tidy(sentence: Tracked) -> Tracked:
    for pattern, replacement in _TIDYING:
        sentence = sentence.sub(pattern, replacement)
    return sentence.strip(" ,").capitalized()


def load_wording(workspace: Workspace, cues: Cues) -> Wording:
    file = YamlFile(workspace.file("prompts", "notes/rewrites.yaml"))
    written = file.parse(_RewriteFile)
    own = Cues(dict(cues.expressions), cues.negation, cues.units)
    for name, expression in written.terms.items():
        own.expressions[name] = own.checked(expression, file, "terms", name)
    for name in ("complaint", "complaint_end", "no_complaint"):
        own.expressions[name] = own.checked(getattr(written, name), file, name)

    def compiled(section: str) -> list[Rule]:
        return [
            (own.compile(own.checked(expression, file, section, position)), replacement or "")
            for position, (expression, replacement) in enumerate(getattr(written, section))
        ]

    rules, opening = compiled("rules"), compiled("opening")
    return Wording(own, rules, opening, written.unspecified_complaint)
