"""The rules of prompts/notes/rewrites.yaml, which turn a vignette's sentence into a chart's."""

import re
from dataclasses import dataclass
from functools import partial

from synthosp.nlp.cues import Cues
from synthosp.schema.packs import Strict
from synthosp.support.tracked import Tracked
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile

Rule = tuple[re.Pattern[str], str]
QUOTATION = re.compile(r'(?<!\w)"(?=\S)[^"]*"')
_TIDYING = [
    (re.compile(r" {2,}"), " "),
    (re.compile(r" (?=[.,;](?!\d))"), ""),
    (re.compile(r",(?=[.,])"), ""),
]


class _RewriteFile(Strict):
    terms: dict[str, str]
    rules: list[tuple[str, str | None]]
    opening: list[tuple[str, str | None]]
    hint_cuts: list[tuple[str, str | None]]
    voice: list[tuple[str, str | None]]
    standing_alone: list[tuple[str, str | None]]
    parted: list[tuple[str, str | None]]
    after_picture: list[tuple[str, str | None]]
    complaint_leads: list[str]
    symptom_leads: list[str]
    event_leads: list[str]
    complaint_end: str
    complaint_rules: list[tuple[str, str | None]]
    complaint_tail: str
    no_complaint: str
    reasons: dict[str, str]
    plain_names: dict[str, str | None]
    unspecified_complaint: str


@dataclass(frozen=True)
class ComplaintWording:
    leads: list[re.Pattern[str]]
    symptom_leads: list[re.Pattern[str]]
    event_leads: list[re.Pattern[str]]
    rules: list[Rule]
    reasons: dict[str, re.Pattern[str]]
    plain_names: dict[str, str | None]
    unspecified: str


@dataclass(frozen=True)
class Wording:
    # The engine's cues, with the file's own terms added.
    cues: Cues
    rules: list[Rule]
    opening: list[Rule]
    hint_cuts: list[Rule]
    voice: list[Rule]
    standing_alone: list[Rule]
    parted: list[Rule]
    after_picture: list[Rule]
    complaint: ComplaintWording

    def reword(self, sentence: Tracked, *, is_opening: bool = False) -> Tracked:
        return rewritten(sentence, self.opening * is_opening + self.rules)


def rewritten(sentence: Tracked, rules: list[Rule]) -> Tracked:
    for pattern, replacement in rules:
        if pattern.search(sentence.text):
            sentence = sentence.sub(pattern, partial(_unless_quoted, replacement))
    return tidy(sentence)


def _unless_quoted(replacement: str, match: re.Match[str]) -> str:
    is_quoted = any(q.start() < match.start() < q.end() for q in QUOTATION.finditer(match.string))
    return r"\0" if is_quoted else replacement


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
    for name in ("complaint_end", "complaint_tail", "no_complaint"):
        own.expressions[name] = own.checked(getattr(written, name), file, name)

    def compiled(section: str) -> list[Rule]:
        return [
            (own.compile(own.checked(expression, file, section, position)), replacement or "")
            for position, (expression, replacement) in enumerate(getattr(written, section))
        ]

    def leads(section: str) -> list[re.Pattern[str]]:
        return [
            own.compile(own.checked(expression, file, section, position))
            for position, expression in enumerate(getattr(written, section))
        ]

    complaint = ComplaintWording(
        leads("complaint_leads"),
        leads("symptom_leads"),
        leads("event_leads"),
        compiled("complaint_rules"),
        {
            name: own.compile(rf"\b(?:{own.checked(expression, file, 'reasons', name)})\b")
            for name, expression in written.reasons.items()
        },
        written.plain_names,
        written.unspecified_complaint,
    )
    return Wording(
        own,
        compiled("rules"),
        compiled("opening"),
        compiled("hint_cuts"),
        compiled("voice"),
        compiled("standing_alone"),
        compiled("parted"),
        compiled("after_picture"),
        complaint,
    )
