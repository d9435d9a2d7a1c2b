"""Every table by name, and a set of them as it passes between stages or sits in a release."""

import copyreg
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import fields
from itertools import pairwise
from operator import attrgetter
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from synthosp.schema import chart, graph, items, provenance, record
from synthosp.schema.arrow import Row, from_table, packed, to_table, unpacked, values_of
from synthosp.schema.large_tables import filtered
from synthosp.support.memory import forget_pages
from synthosp.support.records import quickly_made
from synthosp.support.shards import PATIENTS_A_SHARD

FORMAT_VERSION = 2
SPLITS = ("public", "held_out", "train")
TABLES: dict[str, type] = {
    "lexicon": graph.Definition,
    "concepts": graph.Node,
    "edges": graph.Edge,
    "inputs": provenance.Input,
    "records": provenance.SourceRecord,
    "questions": provenance.Question,
    "cases": provenance.Case,
    "mentions": provenance.Mention,
    "items": items.Item,
    "claims": provenance.Claim,
    "overrides": provenance.Override,
    "gaps": provenance.Gap,
    "ledger": provenance.LedgerEntry,
    "answers": provenance.Answer,
    "attempts": provenance.Attempt,
    "patients": chart.Patient,
    "visits": chart.Visit,
    "state": chart.StateItem,
    "chart_items": record.ChartItem,
    "encounters": chart.Encounter,
    "sections": chart.Section,
    "facts": chart.Fact,
    "orders": chart.Order,
    "withheld": chart.Withheld,
    "audits": chart.Audit,
    "errors": chart.PlantedError,
    "clean_hashes": chart.CleanHash,
    "instances": chart.Instance,
    "labels": chart.Label,
    "rubrics": chart.Rubric,
}
_NAMES = {record_type: name for name, record_type in TABLES.items()}


def _pickle_as_tuple(record_type: type) -> None:
    """Workers send back millions of rows, and a frozen dataclass's own pickling is slow."""
    values = attrgetter(*(each.name for each in fields(record_type)))
    copyreg.pickle(record_type, lambda row: (record_type, values(row)))


for _record_type in _NAMES:
    _pickle_as_tuple(quickly_made(_record_type))

# Only the splits of a release with planted errors have these files.
ERROR_FILES = ("errors", "clean_hashes")
_OWNERS = dict.fromkeys(
    ("patients", "encounters", "state", "orders", "instances", "rubrics", *ERROR_FILES),
    "patient_id",
)
_OWNERS |= {"sections": "encounter_id", "facts": "encounter_id", "labels": "gt_id"}
_PARENT_KEYS = {"encounters": "encounter_id", "instances": "gt_id"}
_PATIENT_KEYS = ("patient_id", "encounter_id", "question_id")
CHART_TABLES = ("patients", "encounters", "sections", "facts", "state", "orders")

# A release files the state by kind.
STATE_FILES = {
    "problems": ("problem",),
    "medications": ("medication",),
    "procedures": ("surgery", "procedure", "immunization"),
    "allergies": ("allergy",),
}
SPLIT_FILES = (
    "patients",
    "encounters",
    "sections",
    "facts",
    *STATE_FILES,
    "orders",
    "instances",
    "labels",
)
SHARED_FILES = {
    "graph": ("concepts", "edges"),
    "scoring": ("lexicon",),
    "provenance": (
        "questions", "cases", "items", "mentions", "ledger", "overrides", "gaps",
        "answers", "attempts",
    ),
}  # fmt: skip


def record_type_of(file: str) -> type:
    return TABLES["state" if file in STATE_FILES else file]


def has_errors(manifest: Mapping[str, Any]) -> bool:
    return bool(manifest.get("settings", {}).get("errors"))


def split_files(*, with_errors: bool) -> tuple[str, ...]:
    return (*SPLIT_FILES, *ERROR_FILES) if with_errors else SPLIT_FILES


def release_files(*, with_errors: bool = False) -> list[tuple[str, str]]:
    """The folder and name of each table file."""
    folders = dict.fromkeys(SPLITS, split_files(with_errors=with_errors)) | SHARED_FILES
    return [(folder, name) for folder, names in folders.items() for name in names]


def record_types(*names: str) -> dict[str, type]:
    return {name: TABLES[name] for name in names}


class Tables:
    def __init__(self, arrow: Mapping[str, pa.Table] | None = None) -> None:
        self.arrow = dict(arrow or {})
        self._rows: dict[str, list[Any]] = {}

    @classmethod
    def of(cls, **rows: Iterable[Any]) -> "Tables":
        tables = cls()
        for name, records in rows.items():
            tables._rows[name] = list(records)
            tables.arrow[name] = to_table(TABLES[name], tables._rows[name])
        return tables

    @classmethod
    def merged(cls, parts: Iterable["Tables"]) -> "Tables":
        """Of two tables with one name, the later wins."""
        tables = cls()
        for part in parts:
            tables.arrow |= part.arrow
            kept = {name: rows for name, rows in tables._rows.items() if name not in part.arrow}
            tables._rows = kept | part._rows
        return tables

    @classmethod
    def stacked(cls, parts: Iterable["Tables"]) -> "Tables":
        """Tables with one name, end to end."""
        each = list(parts)
        names = dict.fromkeys(name for part in each for name in part.arrow)
        return cls({n: pa.concat_tables(p.arrow[n] for p in each if n in p.arrow) for n in names})

    def copy(self) -> "Tables":
        """The same tables without the decoded rows, which take several times their memory."""
        return Tables(self.arrow)

    def packed(self) -> dict[str, bytes]:
        return {name: packed(table) for name, table in self.arrow.items()}

    @staticmethod
    def unpacked(tables: Mapping[str, bytes]) -> "Tables":
        return Tables({name: unpacked(data) for name, data in tables.items()})

    def __reduce__(self) -> tuple[Any, ...]:
        """Tables travel to and from workers as Arrow, without their decoded rows."""
        return Tables.unpacked, (self.packed(),)

    def rows(self, record_type: type[Row]) -> list[Row]:
        name = _NAMES[record_type]
        if name not in self._rows:
            self._rows[name] = from_table(record_type, self.arrow[name])
        return self._rows[name]

    def column(self, table: str, name: str) -> list[Any]:
        return values_of(self.arrow[table][name].combine_chunks())

    def edges(self, relation: str) -> list[graph.Edge]:
        return from_table(graph.Edge, self.arrow["edges"].filter(pc.field("relation") == relation))

    def source_encounters(self) -> list[chart.Encounter]:
        """The notes of the visits that have a question, which are a small part of all."""
        notes = self.arrow["encounters"]
        return from_table(chart.Encounter, filtered(notes, notes["question_id"].is_valid()))

    def fingerprint(self) -> str:
        """A hash of every value. It is for a few rows, since it copies them."""
        forget_pages()
        digest = hashlib.sha256()
        for name, table in self.arrow.items():
            digest.update(f"{name} {table.num_rows}".encode())
            for batch in table.combine_chunks().to_batches() if table.num_rows else ():
                # A copy, since the bytes of a slice also hold bits of its neighbours.
                digest.update(batch.take(np.arange(batch.num_rows)).serialize())
        return digest.hexdigest()[:32]

    def of_patients(self, patient_ids: Iterable[int]) -> "Tables":
        """Their rows of every table that has a patient, or hangs from one that has."""
        own, keys = Tables(), {"patient_id": pa.array(patient_ids, pa.int64())}
        for name, key in _OWNERS.items():
            if name in self.arrow:
                table = self.arrow[name]
                own.arrow[name] = table = filtered(table, pc.is_in(table[key], keys[key]))
                if name in _PARENT_KEYS:
                    keys[_PARENT_KEYS[name]] = table[_PARENT_KEYS[name]].combine_chunks()
        return own

    def patient_shards(self, *names: str, size: int = PATIENTS_A_SHARD) -> list["Tables"]:
        """The named tables, divided so that each part has all the rows of `size` patients.

        A row belongs to the patient that it names, or else to that of its encounter or question.
        """
        patients = self.arrow["patients"]["patient_id"]
        visits = self.arrow["encounters" if "encounters" in names else "visits"]
        shards = [Tables() for _ in range(0, len(patients), size)]
        for name in names:
            table = self.arrow[name]
            key = next(e for e in _PATIENT_KEYS if e in table.column_names)
            owners = table[key]
            if key != "patient_id":
                owners = visits["patient_id"].take(pc.index_in(owners, visits[key]))
            places = pc.index_in(owners, patients).fill_null(-1).to_numpy() // size
            if (np.diff(places) < 0).any():
                order = np.argsort(places, kind="stable")
                table, places = table.take(order), places[order]
            edges = np.searchsorted(places, np.arange(len(shards) + 1)).tolist()
            for shard, (start, end) in zip(shards, pairwise(edges), strict=True):
                shard.arrow[name] = table.slice(start, end - start)
        return shards

    @property
    def has_errors(self) -> bool:
        """Whether errors were planted in these charts, although each may have stayed clean."""
        return "clean_hashes" in self.arrow

    def count_patients(self) -> int:
        return int(self.arrow["patients"].num_rows)

    def charts(self) -> dict[int, chart.Chart]:
        return chart.charts_of(
            self.rows(chart.Patient),
            self.rows(chart.Encounter),
            self.rows(chart.Section),
            self.rows(chart.Fact),
            self.rows(chart.StateItem),
            self.rows(chart.Order),
        )
