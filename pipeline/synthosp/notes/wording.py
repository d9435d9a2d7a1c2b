"""The data files of prompts/notes/, and each clinician's style."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from synthosp.schema.packs import Strict
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile

# Names that only the templates of release format 1 used.
_OLD_CONTEXT = re.compile(
    r"\bpieces\b|\bpassages\(|\bnote\.(?:carried|item|generated|diagnosis|measured|planned|name)\b"
)


def _checked_pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from error
    return text


def _checked_frame(text: str) -> str:
    if text.count("{}") != 1:
        raise ValueError("a frame needs one {}, where the items go")
    return text


Words = Annotated[frozenset[str], BeforeValidator(lambda text: str(text).split())]
Pattern = Annotated[str, AfterValidator(_checked_pattern)]
Frames = Annotated[tuple[Annotated[str, AfterValidator(_checked_frame)], ...], Field(min_length=1)]
Flags = Annotated[tuple[bool, ...], Field(min_length=1)]


class Rule(Strict):
    find: Pattern
    put: str
    # It drops a word that a clinician who writes in full would keep.
    terse: bool = False
    example: tuple[str, str]


class Variant(Strict):
    """Other words for `find`. `before` and `after` are the classes that its neighbours may have."""

    find: Pattern
    put: str
    before: str = ""
    after: str = ""
    unless: Pattern | None = None
    # It reads less well, so it serves only a visit that would repeat too much without it.
    last_resort: bool = False
    example: tuple[str, str]


class Grammar(Strict):
    noun_openers: Words
    variants: tuple[Variant, ...]
    not_sites: Words
    unsided: Words
    assay: Pattern
    outcome: Pattern
    negated: Pattern
    leading: Words
    regions: Words
    site_prepositions: dict[str, Words]
    parity: Pattern
    gestation: Pattern
    arrival: Pattern
    escort: Pattern
    shorthand: tuple[Rule, ...]
    rewording: tuple[Rule, ...]
    numbers: dict[str, str]
    counted: Words
    times: tuple[Rule, ...]
    dated: Pattern
    vague: Pattern
    one_thing: Pattern
    not_lasting: Pattern
    maternal: Pattern
    sideless: Pattern
    blanket: Pattern
    all_normal: Pattern
    only_done: Pattern
    any_study: Pattern
    set_up: Pattern
    stub: Pattern
    vital: Pattern
    dangling: Pattern
    stands_alone: Pattern
    opens_list: Pattern
    visit: Pattern
    aside: Pattern
    somebody_else: Pattern
    takes_person: Pattern
    names_system: Pattern
    clauses: tuple[Rule, ...]
    observations: tuple[Rule, ...]
    terse: tuple[Rule, ...]
    pairs: tuple[Words, ...]
    past_tenses: dict[str, str]
    habitual: Words
    continuing: Words


class StyleOptions(Strict):
    terse: Flags
    headings: tuple[Literal["short", "capitals", "title"], ...] = Field(min_length=1)
    bullets: Flags
    lab_rows: Flags
    first_person: Flags
    numbered: Flags
    voice: tuple[int, ...] = Field(min_length=1)


@dataclass(frozen=True, slots=True)
class Style:
    """How one clinician writes. docs/notes.md describes each option."""

    terse: bool
    headings: str
    bullets: bool
    lab_rows: bool
    first_person: bool
    numbered: bool
    voice: int


class Wording(Strict):
    styles: StyleOptions
    vocabulary: dict[str, str]
    abbreviations: dict[str, str]
    frames: dict[str, Frames]
    words: dict[str, str]
    empty_lists: dict[str, str]
    systems: dict[str, tuple[str, str]]
    review_systems: dict[str, tuple[str, str]]
    panels: tuple[dict[str, str], ...]
    labels: dict[str, str]
    without_unit: frozenset[str]
    flags: dict[str, str]

    def style_of(self, clinician: str) -> Style:
        return Style(
            **{name: seeded("style", clinician, name).choice(each) for name, each in self.styles}
        )


def load_grammar(workspace: Workspace) -> Grammar:
    return YamlFile(workspace.file("prompts", "notes/grammar.yaml")).parse(Grammar)


def load_wording(workspace: Workspace) -> Wording:
    file = YamlFile(workspace.file("prompts", "notes/wording.yaml"))
    wording = file.parse(Wording)
    bundled = YamlFile(workspace.layers("prompts")[0] / "notes/wording.yaml").parse(Wording)
    if missing := sorted(bundled.words.keys() - wording.words.keys()):
        raise SynthospError(file.fault(["words"], f"these are required: {', '.join(missing)}"))
    return wording


def check_workspace(workspace: Workspace) -> None:
    """Refuse a workspace's file that was written for notes made from a question's sentences."""
    faults = []
    for folder in (layer / "notes" for layer in workspace.layers("prompts")[1:]):
        if (rewrites := folder / "rewrites.yaml").is_file():
            faults.append(
                f"{rewrites} is no longer read, because notes are now written from items and not "
                "from a question's sentences. Delete it. To change how a phrase is shortened, add "
                "a rule under `shorthand` in a copy of prompts/notes/grammar.yaml."
            )
        for path in sorted(folder.glob("*.j2")):
            text = path.read_text(encoding="utf-8", errors="replace")
            if found := _OLD_CONTEXT.search(text):
                line = text.count("\n", 0, found.start()) + 1
                faults.append(
                    f"{path}, line {line}: this template was written for an earlier version, and "
                    f"`{found.group().rstrip('(')}` no longer exists. Delete it to use the bundled "
                    "template, or copy the bundled one and make your changes again. docs/notes.md "
                    "lists what a template can use."
                )
    if faults:
        raise SynthospError("\n".join(faults))
