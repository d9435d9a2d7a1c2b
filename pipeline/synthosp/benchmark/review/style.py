"""The rules by which notes of both kinds are formatted, from prompts/review/style.yaml."""

import re
from functools import cached_property, lru_cache

from pydantic import BaseModel, ConfigDict

from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile

GAP = "\ue000"  # stands where something was taken out, until its sentence has been mended


def label_key(label: str) -> str:
    """A heading whatever its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", label.casefold().replace("&", "and"))


@lru_cache
def any_of(words: tuple[str, ...]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


class Style(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    headings: dict[str, tuple[str, ...]]
    name_fields: dict[str, tuple[str, ...]]
    header_fields: tuple[str, ...]
    dropped_lines: tuple[re.Pattern[str], ...]
    characters: dict[str, str]
    placeholders: tuple[re.Pattern[str], ...]
    dates: tuple[re.Pattern[str], ...]
    titles: dict[str, tuple[str, ...]]
    eponym_nouns: tuple[str, ...]
    age_units: re.Pattern[str]
    age_as_noun: dict[str, tuple[str, ...]]
    lead_ins: tuple[str, ...]
    deleted: tuple[re.Pattern[str], ...]

    @cached_property
    def heading_of(self) -> dict[str, str]:
        return {
            label_key(spelling): heading
            for heading, spellings in self.headings.items()
            for spelling in (heading, *spellings)
        }

    @cached_property
    def header_keys(self) -> frozenset[str]:
        named = (field for fields in self.name_fields.values() for field in fields)
        return frozenset(map(label_key, (*self.header_fields, *named)))


def load_style(workspace: Workspace) -> Style:
    return YamlFile(workspace.file("prompts", "review/style.yaml")).parse(Style)
