"""The checker's word lists, from ontologies/checker/."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator

from synthosp.schema.packs import Strict
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile

TOKEN = re.compile(
    r"\d{1,3}(?:,\d{3})+(?!\d)|(?:(?<![^\s(])[-−])?\d+(?:\.\d+)?|(?<![\w.])\.\d+"
    r"|[^\W\d_]+(?:['’][a-z]+)?|[^\s\w-]"
)
Words = tuple[str, ...]


def words_in(text: str) -> Words:
    return tuple(each.lower().replace("’", "'") for each in TOKEN.findall(text))


def _phrases(text: str) -> tuple[Words, ...]:
    return tuple(filter(None, map(words_in, re.split(r",\s|\n", str(text)))))


Phrases = Annotated[tuple[Words, ...], BeforeValidator(_phrases)]


class Contrast(Strict):
    members: dict[str, Phrases]
    # The members that a statement may leave out, and those that it may add.
    may_omit: tuple[str, ...] = ()
    may_add: tuple[str, ...] = ()


class Denials(Strict):
    before: Phrases
    before_list: Phrases
    either_side: Phrases
    after: Phrases
    ends: Phrases
    lookalikes: Phrases


class Grammar(Strict):
    numbers: dict[str, float]
    days: dict[str, float]
    denials: Denials
    contrasts: dict[str, Contrast]
    reporting: Phrases
    yardsticks: Phrases
    hedges: Phrases
    pointers: Phrases
    pronouns: Phrases
    headings: Phrases
    connectives: Phrases
    framing: Phrases


class Shorthand(Strict):
    expansions: dict[str, Phrases]
    abbreviations: dict[str, Phrases]


class Thesaurus(Strict):
    synonyms: tuple[Phrases, ...]
    irregular: dict[str, Phrases]


class NuanceLists(Strict):
    added_to_sentence: dict[str, str]
    added_to_mark: dict[str, str]
    weighty: Phrases
    never_lost: dict[str, str]
    may_lose: tuple[str, ...] = ()
    rivals: tuple[tuple[str, ...], ...]
    pivots: tuple[str, ...]
    opposing_prefixes: tuple[str, ...]
    moods: dict[str, Phrases] = {}
    opposing_particles: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class CheckerLanguage:
    grammar: Grammar
    shorthand: Shorthand
    thesaurus: Thesaurus
    nuances: NuanceLists

    @classmethod
    def load(cls, workspace: Workspace) -> "CheckerLanguage":
        grammar, shorthand, thesaurus, nuances = (
            YamlFile(workspace.file("ontologies", f"checker/{name}.yaml"))
            for name in ("grammar", "shorthand", "synonyms", "nuances")
        )
        return cls(
            grammar.parse(Grammar),
            shorthand.parse(Shorthand),
            thesaurus.parse(Thesaurus),
            nuances.parse(NuanceLists),
        )

    @property
    def alike(self) -> list[tuple[Words, ...]]:
        """The groups of phrases that stand for each other."""
        readings = [
            (*_phrases(shorts), reading)
            for shorts, own in self.shorthand.abbreviations.items()
            for reading in own
        ]
        return [*readings, *self.thesaurus.synonyms]
