"""The wording that the engine recognises, loaded from ontologies/cues/."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

from synthosp.nlp.screening import Family, Searcher, searcher
from synthosp.schema.packs import Strict
from synthosp.support.errors import SynthospError
from synthosp.support.expressions import first_bad
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile

_EXPRESSION_FILES = ("context.yaml", "vignettes.yaml", "concepts.yaml")
_NOTHING = "(?!)"


class NegationCues(Strict):
    absent_before: list[str]
    absent_after: list[str]
    absent_after_list: list[str]
    possible_before: list[str]
    pseudo: list[str]
    terminators: list[str]
    # A role that is added after a release needs a default, so that older files still load.
    possible_after: list[str] = []


@cache
def compiled(expression: str) -> re.Pattern[str]:
    """Compile once, ignoring case. There are more cues than `re`'s own cache holds."""
    return re.compile(expression, re.IGNORECASE)


def _whole_words(name: str) -> str:
    return rf"(?<!\w)@{name}(?!\w)"


@dataclass
class Cues:
    expressions: dict[str, str]
    negation: NegationCues
    units: dict[str, list[str]]
    equivalents: dict[str, str] = field(default_factory=dict)
    paraphrases: dict[str, str] = field(default_factory=dict)
    # A stored release's cues lack any that were added since. Such a cue matches nothing, so a
    # new rule stays off and the release is read as it was. Elsewhere an unknown cue is an error.
    is_stored: bool = False
    _compiled: dict[str, re.Pattern[str]] = field(default_factory=dict)
    _written_out: dict[str, re.Pattern[str]] = field(default_factory=dict)
    _searchers: dict[str, Searcher] = field(default_factory=dict)
    _sought_families: dict[str, Family] = field(default_factory=dict)
    _families: dict[str, dict[str, re.Pattern[str]]] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker compiles for itself, since RE2's expressions do not pickle."""
        given = (each.name for each in fields(self) if not each.name.startswith("_"))
        return Cues, tuple(getattr(self, name) for name in given)

    def __getitem__(self, name: str) -> re.Pattern[str]:
        """The cue of that name, as whole words."""
        return self._compiled.get(name) or self._named(name)

    def _named(self, name: str) -> re.Pattern[str]:
        self._compiled[name] = compiled(self.expand(_whole_words(name)))
        return self._compiled[name]

    def compile(self, expression: str) -> re.Pattern[str]:
        """Any expression, in which `@name` stands for a cue."""
        if expression not in self._written_out:
            self._written_out[expression] = compiled(self.expand(expression))
        return self._written_out[expression]

    def searcher(self, expression: str) -> Searcher:
        """As `compile`, and faster for a long expression that is sought in many texts."""
        if expression not in self._searchers:
            self._searchers[expression] = searcher(self.expand(expression))
        return self._searchers[expression]

    def sought(self, name: str) -> Searcher:
        """As `cues[name]`, and faster for a long cue that is sought in many texts."""
        return self.searcher(_whole_words(name))

    def expand(self, expression: str) -> str:
        return re.sub(r"@(\w+)", lambda name: f"(?:{self._expression(name[1])})", expression)

    def _expression(self, name: str) -> str:
        return self.expressions.get(name, _NOTHING) if self.is_stored else self.expressions[name]

    def checked(self, expression: str, file: YamlFile, *keys: str | int) -> str:
        """Any of the expression's lines, with cues written out, or an error that says where."""
        expanded = self._joined(expression, file, keys)
        try:
            compiled(expanded)
        except re.error as error:
            raise SynthospError(file.fault(keys, f"bad expression: {error}")) from error
        return expanded

    def _joined(self, expression: str, file: YamlFile, keys: Sequence[str | int]) -> str:
        try:
            return self.expand("|".join(expression.splitlines()))
        except KeyError as error:
            raise SynthospError(file.fault(keys, f"no earlier cue is called {error}")) from error

    def add(self, files: Sequence[YamlFile]) -> None:
        """The cues of these files. Of two with one name, the later is taken."""
        written = {key: (f, lines) for f in files for key, lines in f.parse(dict[str, str]).items()}
        for key, (file, lines) in written.items():
            self.expressions[key] = self._joined(lines, file, [key])
        if bad := first_bad([self.expressions[key] for key in written]):
            key = list(written)[bad[0]]
            raise SynthospError(written[key][0].fault([key], f"bad expression: {bad[1]}"))

    def family(self, prefix: str) -> list[str]:
        """The rest of each name that has the prefix."""
        return [each.removeprefix(prefix) for each in self.expressions if each.startswith(prefix)]

    def sought_family(self, prefix: str) -> Family:
        if prefix not in self._sought_families:
            members = {each: self.sought(prefix + each) for each in self.family(prefix)}
            self._sought_families[prefix] = Family(members)
        return self._sought_families[prefix]

    def starting_with(self, prefix: str) -> dict[str, re.Pattern[str]]:
        if prefix not in self._families:
            self._families[prefix] = {each: self[prefix + each] for each in self.family(prefix)}
        return self._families[prefix]


def cue_files(workspace: Workspace, name: str) -> list[YamlFile]:
    paths = (layer / "cues" / name for layer in workspace.layers("ontologies"))
    return [YamlFile(path) for path in paths if path.is_file()]


def with_cue_files(workspace: Workspace, cues: Cues, *names: str) -> Cues:
    """A copy of the cues, with those of more files added."""
    own = Cues(dict(cues.expressions), cues.negation, cues.units)
    for name in names:
        own.add(cue_files(workspace, name))
    return own


def load_cues(workspace: Workspace) -> Cues:
    """A workspace's cue or unit replaces the bundled one of that name."""
    negation = YamlFile(workspace.file("ontologies", "cues/negation.yaml")).parse(NegationCues)
    cues = Cues({}, negation, {})
    for file in cue_files(workspace, "units.yaml"):
        cues.units |= file.parse(dict[str, list[str]])
    for file in cue_files(workspace, "equivalents.yaml"):
        cues.equivalents |= file.parse(dict[str, str])
    for file in cue_files(workspace, "paraphrases.yaml"):
        cues.paraphrases |= file.parse(dict[str, str])
    for name in _EXPRESSION_FILES:
        cues.add(cue_files(workspace, name))
    return cues
