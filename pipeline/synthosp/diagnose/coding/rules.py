"""Load ontologies/coding/: the clinical knowledge behind look-up and coding. See docs/coding.md."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, PositiveInt, StringConstraints

from synthosp.schema.packs import AgeRange, Phrases, Sex, Strict
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.external import load_tabular
from synthosp.terminology.icd10cm import Tabular
from synthosp.terminology.patterns import expand


def _checked(pattern: str) -> str:
    expand(pattern)
    return pattern


Patterns = tuple[Annotated[str, AfterValidator(_checked)], ...]
CodeRange = Annotated[str, StringConstraints(pattern=r"^[A-Z][\dA-Z.]*(-[A-Z][\dA-Z.]*)?$")]


class Rule(Strict):
    """When one code gives way to another. Every condition that is written must hold."""

    # Each of these holds if the case has any one of its patterns.
    when: Patterns = ()
    plus: Patterns = ()
    history: Patterns = ()
    unless: Patterns = ()
    # This holds if the case denies one of these concepts, each given by its name.
    denied: Phrases = ()
    # A result at or beyond one of these values counts as a match of `when`.
    over: dict[str, float] = {}
    under: dict[str, float] = {}
    age: AgeRange | None = None
    days: AgeRange | None = None
    weeks: AgeRange | None = None
    sex: Sex | None = None
    name: str | None = None
    also: Phrases = ()

    @property
    def patterns(self) -> Patterns:
        return (*self.when, *self.plus, *self.history, *self.unless)


def _as_rules(written: Any) -> Any:
    """A list of patterns is short for a rule with only `when`; a list of rules is any of them."""
    if isinstance(written, dict):
        return [written]
    is_short = isinstance(written, list) and all(isinstance(each, str) for each in written)
    return [{"when": written}] if is_short else written


Rules = Annotated[tuple[Rule, ...], BeforeValidator(_as_rules)]


class Region(Strict):
    """A paired part of the body: the codes that are about it, and the words that tell its side."""

    codes: tuple[CodeRange, ...] = ()
    titles: Patterns = ()
    words: Patterns
    # Signs that show on the side opposite to the disease.
    opposite: Patterns = ()


class Vocabulary(Strict):
    cues: dict[str, Patterns] = {}
    sites: dict[str, Patterns] = {}
    clauses: dict[str, Patterns] = {}
    regions: dict[str, Region] = {}


class Chapters(Strict):
    pregnancy: dict[CodeRange, str] = {}
    beside_pregnancy: dict[CodeRange, str] = {}
    puerperium: dict[CodeRange, str] = {}
    newborn: dict[CodeRange, str] = {}


class Defaults(Strict):
    """The fields of a pack's diagnosis that can be told from a code alone."""

    course: Literal["acute", "chronic", "congenital"] | None = None
    days: PositiveInt | None = None
    rarity: Literal["common", "uncommon", "rare"] | None = None
    life_changing: bool = False
    nonspecific: bool = False
    sex: Sex | None = None
    age: AgeRange | None = None
    pregnancy: Literal["pregnant", "postpartum"] | None = None
    specialties: Phrases = ()
    plan: str | None = None
    disposition: Literal["home", "admit", "icu"] | None = None


@dataclass(frozen=True, eq=False)
class CodingRules:
    tabular: Tabular
    # By the diagnosis id or the codes that they start from, then by the code that they give.
    rules: dict[str, dict[str, tuple[Rule, ...]]]
    vocabulary: Vocabulary
    chapters: Chapters
    # By code, each disease as its names with " = " between them.
    names: dict[str, Phrases]
    # By range of codes, the pack fields of a diagnosis that no pack has.
    defaults: dict[str, dict[str, Any]]

    @classmethod
    def load(cls, workspace: Workspace, concept_ids: Collection[str]) -> "CodingRules":
        """A workspace's entry replaces the bundled one with the same key."""
        tabular = load_tabular(workspace.layers("ontologies"))
        loader = _Loader(workspace, tabular)
        return cls(
            tabular=tabular,
            rules=loader.rules(concept_ids),
            vocabulary=loader.vocabulary(),
            chapters=loader.chapters(),
            names=loader.names(),
            defaults=loader.defaults(),
        )


class _Loader:
    def __init__(self, workspace: Workspace, tabular: Tabular) -> None:
        self._layers, self._tabular = workspace.layers("ontologies"), tabular

    def files(self, name: str) -> Iterator[YamlFile]:
        paths = (layer / "coding" / name for layer in self._layers)
        return (YamlFile(path) for path in paths if path.is_file())

    def _is_usable(self, code: str, file: YamlFile, *keys: str) -> bool:
        """A bundled entry whose code a workspace's newer tabular has retired is left out."""
        cause = self._tabular.fault(code)
        is_bundled = file.path.parent.parent == self._layers[0]
        if cause and not (is_bundled and not self._tabular.is_bundled):
            raise SynthospError(file.fault(keys, cause))
        return not cause

    def rules(self, concept_ids: Collection[str]) -> dict[str, dict[str, tuple[Rule, ...]]]:
        merged = {}
        for file in self.files("rules.yaml"):
            for start, targets in file.parse(dict[str, dict[str, Rules]]).items():
                is_own = file.path.parent.parent != self._layers[0]
                if is_own and start not in concept_ids and start not in self._tabular.codes:
                    cause = "this is neither an ICD-10-CM code nor the id of a diagnosis"
                    raise SynthospError(file.fault([start], cause))
                merged[start] = {
                    code: rules
                    for code, rules in targets.items()
                    if all(
                        self._is_usable(each, file, start, code)
                        for each in (code, *(other for rule in rules for other in rule.also))
                    )
                }
        return merged

    def defaults(self) -> dict[str, dict[str, Any]]:
        merged: dict[str, dict[str, Any]] = {}
        for file in self.files("defaults.yaml"):
            for codes, fields in file.parse(dict[CodeRange, Defaults]).items():
                merged[codes] = merged.get(codes, {}) | fields.model_dump(exclude_unset=True)
        return merged

    def names(self) -> dict[str, Phrases]:
        names: dict[str, Phrases] = {}
        for file in self.files("names.yaml"):
            for code, diseases in file.parse(dict[str, Phrases]).items():
                if self._is_usable(code, file, code):
                    names[code] = names.pop(code, ()) + diseases
        return names

    def chapters(self) -> Chapters:
        merged: dict[str, dict[str, str]] = {}
        for file in self.files("chapters.yaml"):
            for section, codes in file.parse(Chapters):
                merged.setdefault(section, {}).update(
                    (start, code)
                    for start, code in codes.items()
                    if self._is_usable(code, file, section, start)
                )
        return Chapters(**merged)

    def vocabulary(self) -> Vocabulary:
        merged: dict[str, Any] = {}
        for file in self.files("vocabulary.yaml"):
            for section, entries in file.parse(Vocabulary):
                merged[section] = merged.get(section, {}) | entries
        return Vocabulary.model_construct(**merged)
