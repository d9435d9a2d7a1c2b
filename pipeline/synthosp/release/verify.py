"""Re-check a release: its hashes, its invariants and the audit of its notes."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from synthosp.benchmark.tasks.context_summarization import VISIT, WHOLE
from synthosp.notes.audit import AuditCues, Auditor
from synthosp.release import invariants
from synthosp.release.accounting import funnel
from synthosp.release.error_check import clean_chart, errors_recorded
from synthosp.release.migration import is_stored
from synthosp.release.reading import (
    AUDIT_CUES,
    MANIFEST,
    REWARDS,
    RUBRICS,
    RULES,
    ReleaseFiles,
    read_json,
)
from synthosp.schema.arrow import schema_faults
from synthosp.schema.chart import CONCLUSIONS, Instance, PlantedError, Section
from synthosp.schema.graph import Definition, Edge
from synthosp.schema.provenance import Case, LedgerEntry
from synthosp.schema.tables import (
    CHART_TABLES,
    ERROR_FILES,
    FORMAT_VERSION,
    SHARED_FILES,
    SPLITS,
    Tables,
    has_errors,
    record_type_of,
    release_files,
)
from synthosp.support.files import files_under, sha256
from synthosp.support.grouping import grouped
from synthosp.support.shards import Pool, run_shards
from synthosp.terminology.ontology import Ontology

AUDIT = "The finished notes, read again, have no broken constraint, future fact or exam wording."
RELEASE_INVARIANTS = (
    invariants.records_accounted_for,
    invariants.no_shared_source,
    invariants.unique_ids,
    invariants.mentions_quote_their_source,
    invariants.items_quote_their_source,
    invariants.facts_traceable,
    invariants.labels_traceable,
    invariants.codes_valid,
    errors_recorded,
)


def _auditing(
    ontology: Ontology, excludes: list[Edge], cues: AuditCues, *, has_own_codes: bool
) -> Callable[[Tables], list[str]]:
    auditor = Auditor(ontology, excludes, cues, has_own_codes=has_own_codes)

    def audit(shard: Tables) -> list[str]:
        """The recorded errors are taken out first, so that only they are accepted."""
        shard = shard.copy()
        planted = shard.rows(PlantedError) if "errors" in shard.arrow else []
        errors = grouped(planted, lambda each: each.patient_id)
        charts = (clean_chart(chart, errors[key]) for key, chart in shard.charts().items())
        return [str(fault) for chart in charts for fault in auditor.faults(chart)]

    return audit


def audit_faults(
    tables: Tables, cues: AuditCues, pool: Pool | None = None, built_as: int = FORMAT_VERSION
) -> Iterator[str]:
    ontology = Ontology.from_definitions(tables.rows(Definition))
    # Format 1 gave every case its pack's code, and promised nothing of its problem lists.
    has_own_codes = built_as > 1
    for faults in run_shards(
        partial(_auditing, ontology, tables.edges("excludes1"), cues, has_own_codes=has_own_codes),
        tables.patient_shards(*CHART_TABLES, *["errors"] * tables.has_errors),
        size=Tables.count_patients,
        label="audit",
        pool=pool or Pool(),
    ):
        yield from faults


def _stored_files(files: ReleaseFiles) -> list[tuple[str, str]]:
    version = files.manifest["format_version"]
    stored = release_files(with_errors=has_errors(files.manifest))
    return [(folder, name) for folder, name in stored if is_stored(name, version)]


def file_faults(files: ReleaseFiles) -> Iterator[str]:
    listed, present = files.manifest["files"], files_under(files.folder)
    expected = {f"{folder}/{name}.parquet" for folder, name in _stored_files(files)} | {
        AUDIT_CUES,
        REWARDS,
        RULES,
    }
    expected |= {f"{split}/{RUBRICS}" for split in SPLITS}
    for name in sorted((listed.keys() | present.keys() | expected) - {MANIFEST}):
        if name not in present:
            yield f"{name} is missing"
        elif name not in listed:
            yield f"{name} is not in the manifest"
        elif sha256(present[name]) != listed[name]:
            yield f"{name} has changed since it was built"


def _table_faults(files: ReleaseFiles) -> Iterator[str]:
    counts = files.manifest.get("counts", {})
    for folder, name in _stored_files(files):
        table, file = files.table(folder, name), f"{folder}/{name}.parquet"
        yield from (f"{file}: {fault}" for fault in schema_faults(record_type_of(name), table))
        if counts.get(folder, {}).get(name) != table.num_rows:
            yield f"{file} has {table.num_rows} rows, but the manifest gives another count"


def _link_faults(files: ReleaseFiles) -> Iterator[str]:
    for split, own in files.splits.items():
        planted = ERROR_FILES if own.has_errors else ()
        for parent, key, children in (
            ("patients", "patient_id", ("encounters", "state", "orders", "instances", *planted)),
            ("encounters", "encounter_id", ("sections", "facts")),
            ("instances", "gt_id", ("labels",)),
        ):
            for child in children:
                for stray in sorted(set(own.column(child, key)) - set(own.column(parent, key))):
                    yield f"{split}: {child} refers to {key} {stray}, which is not in that split"


def is_blind(instance: Instance) -> bool:
    """Whether a held-out instance may be published beside its patient's view.

    A retrieval query or a specialty tells of a diagnosis, and that view has each imaging report.
    """
    return instance.task == "patient_diagnosis" or instance.variant in (WHOLE, VISIT)


def _hub_faults(files: ReleaseFiles) -> Iterator[str]:
    held_out = files.splits["held_out"]
    yield from invariants.unique_ids(files.hospital)
    for name in SHARED_FILES["provenance"]:
        if files.shared.arrow[name].num_rows:
            yield f"provenance/{name}.parquet is not empty"
    if any(each.startswith("question:") for each in files.shared.column("edges", "evidence")):
        yield "graph/edges.parquet has edges that came from a source question"
    origins = held_out.column("facts", "origin")
    stated_at = zip(held_out.column("facts", "encounter_id"), origins, strict=True)
    sourced = {visit for visit, origin in stated_at if origin == "source"}
    concluded = {s.encounter_id for s in held_out.rows(Section) if s.section_type in CONCLUSIONS}
    gives_away = {
        "labels": held_out.arrow["labels"].num_rows
        or (files.folder / "held_out" / RUBRICS).stat().st_size,
        "a source visit's assessment or plan": "derived" in origins or sourced & concluded,
        "a note that follows from a diagnosis": any(
            held_out.column("encounters", "follows_encounter_id")
        ),
        "a disposition": any(held_out.column("encounters", "disposition")),
        "a diagnosis or its treatment": {"diagnosis", "plan"}
        & set(held_out.column("state", "origin")),
        "key findings": any(held_out.column("facts", "is_key")),
        "a question's id": any(held_out.column("encounters", "question_id")),
        "a record of planted errors": held_out.has_errors
        and any(held_out.arrow[name].num_rows for name in ERROR_FILES),
        "an instance whose inputs reveal a label": not all(map(is_blind, held_out.rows(Instance))),
    }
    yield from (f"held_out has {what}" for what, is_there in gives_away.items() if is_there)
    for split in ("public", "train"):
        if set(files.splits[split].column("instances", "gt_id")) - set(
            files.splits[split].column("labels", "gt_id")
        ):
            yield f"{split} has an instance with no label"
    cues = AuditCues(**read_json(files.folder / AUDIT_CUES))
    # Held-out errors are not recorded here, so those charts cannot be told from faulty ones.
    checked = [e for e in files.splits.values() if e is not held_out or not held_out.has_errors]
    tables = Tables.merged([files.shared, Tables.stacked(checked)])
    yield from errors_recorded(tables)
    yield from audit_faults(tables, cues, built_as=files.built_as)


def _content_faults(files: ReleaseFiles) -> Iterator[str]:
    tables = Tables.merged([files.shared, files.hospital])
    for invariant in RELEASE_INVARIANTS:
        yield from invariant(tables)
    if funnel(tables.rows(Case)) != files.manifest.get("funnel"):
        yield "the manifest's funnel counts do not match provenance/cases.parquet"
    for entry in tables.rows(LedgerEntry):
        if entry.patient_id and files.split_of.get(entry.patient_id) != entry.split:
            yield f"{entry.question_id}: the ledger puts it in {entry.split}, but its patient is not there"
    cues = AuditCues(**read_json(files.folder / AUDIT_CUES))
    yield from audit_faults(tables, cues, built_as=files.built_as)


def verify(folder: Path) -> list[str]:
    """The faults of the first level that has any: a later level would only repeat them."""
    files = ReleaseFiles(folder)
    for level in (
        file_faults,
        _table_faults,
        _link_faults,
        _hub_faults if files.is_hub else _content_faults,
    ):
        if faults := list(level(files)):
            return faults
    return []
