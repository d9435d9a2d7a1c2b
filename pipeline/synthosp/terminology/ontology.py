"""The concepts of all packs, with their references resolved."""

import re
from collections.abc import Iterable
from dataclasses import astuple
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import networkx as nx

from synthosp.schema.graph import Definition
from synthosp.schema.packs import ENTRY_TYPES, Diagnosis, Entry, Finding, Lab
from synthosp.support.files import files_under, sha256
from synthosp.support.precompiled import precompiled
from synthosp.support.shard_cache import fingerprint
from synthosp.support.workspace import Workspace
from synthosp.terminology.external import Terminologies, load_terminologies
from synthosp.terminology.lexicon import Lexicon
from synthosp.terminology.packs import load_packs
from synthosp.terminology.words import word_keys

Kind = TypeVar("Kind", bound=Entry)
# The pack of a diagnosis that was looked up in the tabular, because no pack has it.
PACKLESS = "ICD-10-CM"
_SEMANTIC_TAGS = {
    "diagnosis": ("disorder", "finding"),
    "finding": ("disorder", "finding"),
    "drug": ("substance",),
    "procedure": ("procedure",),
}


class Ontology:
    def __init__(
        self, entries: dict[str, Entry], packs: dict[str, str], written: Iterable[Definition] = ()
    ) -> None:
        """`written` has the entries as rows, if they were read from rows."""
        self._written = {each.concept_id: each for each in written}
        self.entries = entries
        self.packs = packs
        self._lineages: dict[str, tuple[str, ...]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Ontology, (self.entries, self.packs, list(self._written.values()))

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.entries)

    def of_kind(self, kind: type[Kind]) -> dict[str, Kind]:
        return {name: entry for name, entry in self.entries.items() if isinstance(entry, kind)}

    @cached_property
    def diagnoses(self) -> dict[str, Diagnosis]:
        return self.of_kind(Diagnosis)

    @cached_property
    def _hierarchy(self) -> "nx.DiGraph[str]":
        parents: dict[str, Iterable[str]] = {name: e.is_a for name, e in self.entries.items()}
        return nx.DiGraph(parents)

    def add(self, concept_id: str, entry: Diagnosis, pack: str) -> None:
        """Learn a diagnosis that refers to no other concept. The lexicon stays as it is."""
        self.entries[concept_id] = self.diagnoses[concept_id] = entry
        self.packs[concept_id] = pack
        self._written.pop(concept_id, None)

    def lineage(self, concept_id: str) -> tuple[str, ...]:
        """The concept, then everything that it is a kind of, nearest first."""
        if concept_id not in self._lineages:
            # A diagnosis that no pack has is a kind of nothing.
            is_known = concept_id in self._hierarchy
            edges = nx.bfs_edges(self._hierarchy, concept_id) if is_known else iter(())
            self._lineages[concept_id] = (concept_id, *(parent for _, parent in edges))
        return self._lineages[concept_id]

    def are_kin(self, first: str, second: str) -> bool:
        return first in self.lineage(second) or second in self.lineage(first)

    def diagnosis_called(self, name: str) -> str | None:
        """A diagnosis by its id, by any of its names, or by a code that only it has."""
        named = [each for each in (name, *self.lexicon.named(name)) if each in self.diagnoses]
        coded = [each for each, entry in self.diagnoses.items() if entry.icd10cm == name.upper()]
        return named[0] if named else coded[0] if len(coded) == 1 else None

    def definitions(self) -> list[Definition]:
        return list(map(self.definition, self.entries))

    def definition(self, concept_id: str) -> Definition:
        entry = self.entries[concept_id]
        return self._written.get(concept_id) or Definition(
            concept_id=concept_id,
            kind=entry.kind,
            pack=self.packs[concept_id],
            entry=entry.model_dump_json(exclude_defaults=True),
        )

    def fingerprint(self) -> str:
        """It names what is compiled from the entries."""
        return fingerprint(
            [(each.concept_id, each.kind, each.entry) for each in self.definitions()]
        )

    @classmethod
    def from_definitions(cls, definitions: Iterable[Definition]) -> "Ontology":
        return _from_definitions(tuple(definitions))


@lru_cache(maxsize=1)
def _from_definitions(rows: tuple[Definition, ...]) -> Ontology:
    """Stage after stage reads the same ontology."""
    return _parsed(rows)


def _parsed(rows: tuple[Definition, ...]) -> Ontology:
    entries = {r.concept_id: ENTRY_TYPES[r.kind].model_validate_json(r.entry) for r in rows}
    return Ontology(entries, {row.concept_id: row.pack for row in rows}, rows)


def pack_hashes(layers: list[Path]) -> list[dict[str, str]]:
    """Of each layer's packs and terminologies. The YAML files in its folders are neither."""
    return [
        {
            name: sha256(path)
            for name, path in files_under(layer).items()
            if path.suffix != ".yaml" or path.parent == layer
        }
        for layer in layers
    ]


def load_ontology(workspace: Workspace) -> tuple[Ontology, Terminologies]:
    layers = workspace.layers("ontologies")
    terminologies = load_terminologies(layers)
    rows = precompiled(
        "ontology",
        lambda: pack_hashes(layers),
        lambda: list(map(astuple, _checked(layers, terminologies).definitions())),
    )
    return _parsed(tuple(Definition(*row) for row in rows)), terminologies


def _checked(layers: list[Path], terminologies: Terminologies) -> Ontology:
    placed = load_packs(layers, terminologies.tabular)
    entries = {concept_id: each.entry for concept_id, each in placed.items()}
    if terminologies.names:
        entries = _enriched(entries, terminologies)
    packs = {concept_id: each.file.path.stem for concept_id, each in placed.items()}
    return Ontology(entries, packs)


def _enriched(entries: dict[str, Entry], terminologies: Terminologies) -> dict[str, Entry]:
    """Fill empty ids by exact name, and learn the other names of a concept's SNOMED CT id."""
    lexicon, enriched = Lexicon(entries), {}
    for concept_id, entry in entries.items():
        update: dict[str, Any] = {}
        if isinstance(entry, Lab):
            names = (entry.name, *entry.synonyms)
            codes = (terminologies.only_code("loinc", name) for name in names)
            update["loinc"] = entry.loinc or next(filter(None, codes), None)
        else:
            tags = _SEMANTIC_TAGS[entry.kind]
            update["snomed"] = entry.snomed or terminologies.only_code("snomed", entry.name, tags)
        if isinstance(entry, Diagnosis | Finding):
            update["synonyms"] = entry.synonyms + tuple(
                name
                for name in dict.fromkeys(terminologies.names.get(f"snomed:{update['snomed']}", ()))
                if word_keys(name) and not re.search(r"[|~]|\.\.\.", name)
                if not lexicon.named(name)
            )
        enriched[concept_id] = entry.model_copy(update=update)
    return enriched
