"""The knowledge of what makes a patient unlike the usual one with the diagnosis."""

from collections.abc import Iterator, Mapping

from pydantic import PositiveInt

from synthosp.patients.care.references import Reference, check_ids, without_codes
from synthosp.schema.packs import Entry, Phrases, Strict
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import YamlFile


class Monitoring(Strict):
    tests: Phrases = ()
    level: str | None = None
    every: PositiveInt | None = None


class RiskRules(Strict):
    """ontologies/care/general/risks.yaml explains each field."""

    governing: Phrases
    governing_drugs: frozenset[str]
    infections: Phrases
    withheld: frozenset[str]
    for_pregnancy: frozenset[str]
    monitoring: dict[str, Monitoring]
    invasive: Phrases
    bleeding_drugs: frozenset[str]
    heart_diseases: Phrases
    assessed_from_age: PositiveInt
    before_discharge: frozenset[str]
    at_any_age: frozenset[str] = frozenset()
    held_in_hospital: frozenset[str]
    held_for_low_pressure: frozenset[str]
    operators: dict[str, str]
    resuscitation: frozenset[str]
    passing: Phrases
    rechecked: dict[str, tuple[float, float]]
    explained_by: dict[str, Phrases] = {}


def load_risk_rules(workspace: Workspace, entries: Mapping[str, Entry]) -> RiskRules:
    file = YamlFile(workspace.file("ontologies/care/general", "risks.yaml"))
    rules = file.parse(RiskRules)
    check_ids(file, _references(rules), entries)
    return rules


def _references(rules: RiskRules) -> Iterator[Reference]:
    yield from (((name,), value) for name, value in rules if isinstance(value, frozenset | dict))
    for name in ("governing", "infections", "heart_diseases", "passing"):
        yield (name,), without_codes(getattr(rules, name))
