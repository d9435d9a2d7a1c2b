"""Each stage's work. A docstring here is the asset's description in the Dagster UI."""

from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from synthosp.benchmark.evaluate.policies import score_policies
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.stage import set_tasks
from synthosp.diagnose.extraction import Knowledge
from synthosp.diagnose.overrides import load_overrides
from synthosp.diagnose.stage import extract_cases
from synthosp.export.report import source_overlap, write_pages
from synthosp.extract.traits import load_traits
from synthosp.graph.knowledge import add_cases
from synthosp.graph.rdf import gzipped_triples
from synthosp.ingest.sources import read_questions
from synthosp.llm.checked import Transcript
from synthosp.llm.client import Client
from synthosp.llm.pausing import pause_if_asked
from synthosp.nlp.cues import load_cues
from synthosp.notes.audit import load_audit_cues
from synthosp.notes.context import PatientRecord
from synthosp.notes.stage import NoteStage, patient_records
from synthosp.patients.people import load_people
from synthosp.patients.stage import Patients, build_patients
from synthosp.release.accounting import funnel, settle
from synthosp.release.previous import Previous
from synthosp.release.reading import AUDIT_CUES, MANIFEST, open_release
from synthosp.release.verify import excludes1_edges
from synthosp.release.writing import write_manifest, write_scoring, write_tables
from synthosp.schema.arrow import streamed
from synthosp.schema.chart import Encounter, Patient, StateItem, Visit
from synthosp.schema.graph import Definition, Edge, Node
from synthosp.schema.provenance import (
    READY,
    Answer,
    Attempt,
    Case,
    Claim,
    Input,
    Mention,
    Passage,
    Question,
    SourceRecord,
)
from synthosp.schema.settings import Settings
from synthosp.schema.tables import FORMAT_VERSION, SPLITS, Tables
from synthosp.stages.inputs import input_hashes, overrides_file, question_files, workspace_of
from synthosp.support.errors import SynthospError
from synthosp.support.files import sha256, write_json
from synthosp.support.grouping import grouped
from synthosp.support.memory import give_back_memory
from synthosp.support.shards import Pool, meanwhile
from synthosp.terminology import graph as graphs
from synthosp.terminology.ontology import Ontology, load_ontology

Upstream = dict[str, Tables]
# The instances of each task that the report scores the shortcuts on.
POLICY_SAMPLE = 50
# Beside a larger build, a second process costs more memory than it saves time.
MOST_EDGES_FORKED = 300_000


def _ontology(tables: Tables) -> Ontology:
    return Ontology.from_definitions(tables.rows(Definition))


def _graph(tables: Tables) -> graphs.Graph:
    return graphs.graph_from_rows(tables.rows(Node), tables.rows(Edge))


def ontology_graph(settings: Settings, tables: Tables) -> Tables:
    """The concept packs, checked and joined to ICD-10-CM, SNOMED CT and LOINC in one graph."""
    ontology, terminologies = load_ontology(workspace_of(settings))
    nodes, edges = graphs.graph_rows(graphs.ontology_graph(ontology, terminologies))
    versions = [Input("terminologies", *each) for each in sorted(terminologies.versions.items())]
    return Tables.of(concepts=nodes, edges=edges, lexicon=ontology.definitions(), inputs=versions)


def questions(settings: Settings, tables: Tables) -> Tables:
    """Every source record, cleaned, with broken records and duplicates set aside."""
    files, previous = question_files(settings), Previous.of(settings)
    records, distinct = (
        read_questions(files, previous.ledger, previous.used) if previous else read_questions(files)
    )
    return Tables.of(questions=distinct, records=records)


def cases(settings: Settings, tables: Tables) -> Tables:
    """Each question's patient, coded findings and principal diagnosis, or the reason for none."""
    ontology, asked = _ontology(tables), tables.rows(Question)
    path = overrides_file(settings)
    overrides = load_overrides(path, ontology, {each.question_id for each in asked}) if path else []
    knowledge = Knowledge.load(workspace_of(settings), ontology)
    found = extract_cases(tables.rows(SourceRecord), asked, knowledge, overrides, settings)
    pause_if_asked(Transcript(found.answers), settings, is_last=False)
    return Tables.of(**vars(found))


def knowledge_graph(settings: Settings, tables: Tables) -> Tables:
    """The ontology graph with the cases added: typed edges that carry their evidence."""
    workspace = workspace_of(settings)
    traits = load_traits(workspace, load_cues(workspace))
    graph = add_cases(
        _graph(tables), tables.rows(Case), tables.rows(Mention), tables.rows(Claim), traits
    )
    nodes, edges = graphs.graph_rows(graph)
    return Tables.of(concepts=nodes, edges=edges)


def patients(settings: Settings, tables: Tables) -> Tables:
    """Compatible cases joined into patients, with dated visits, problems and medications."""
    previous = Previous.of(settings)
    before = previous.continuity(tables.rows(SourceRecord)) if previous else None
    built = build_patients(_graph(tables), load_people(workspace_of(settings)), settings, before)
    if not built.patients:
        raise SynthospError(_why_nobody(tables.rows(Case), settings))
    return Tables.of(**vars(built))


def _why_nobody(all_cases: list[Case], settings: Settings) -> str:
    statuses = grouped(all_cases, lambda case: case.status)
    ready = statuses.pop(READY, [])
    lines = [
        f"no patient could be built: {len(ready)} of {len(all_cases)} records are diagnosed cases"
    ]
    for status, (first, *others) in statuses.items():
        detail = f": {first.detail}" if first.detail else ""
        lines.append(
            f"  {1 + len(others)} {status}, such as {first.source_file}, record {first.source_row}{detail}"
        )
    if ready and settings.specialty:
        lines.append(f"None of them with a diagnosis in {settings.specialty} could join another.")
    if ready and not settings.keep_single_visits:
        lines.append("Add questions, or pass --with-bank or --keep-single-visits.")
    return "\n".join(lines)


def note_stage(settings: Settings, tables: Tables) -> tuple[NoteStage, list[PatientRecord]]:
    built = Patients(tables.rows(Patient), tables.rows(Visit), tables.rows(StateItem))
    charts = patient_records(built, tables.rows(Case), tables.rows(Passage), tables.rows(Mention))
    excludes = excludes1_edges(tables)
    return NoteStage(workspace_of(settings), _ontology(tables), excludes, settings.pool), charts


def notes(settings: Settings, tables: Tables) -> Tables:
    """Each visit's note in sections, with a span and an origin for every fact."""
    stage, charts = note_stage(settings, tables)
    written, record = stage.write(charts), Transcript(tables.rows(Answer), tables.rows(Attempt))
    if settings.renderer == "llm":
        written, own = stage.retell(charts, written, Client(settings))
        record += own
    pause_if_asked(record, settings, is_last=True)
    return Tables.of(**vars(written), **vars(record))


def instances(settings: Settings, tables: Tables) -> Tables:
    """The four tasks' instances, each label tied to its facts, and the handoff rubrics."""
    charts = list(tables.charts().values())
    return set_tasks(charts, workspace_of(settings), _ontology(tables), settings.pool)


def release(settings: Settings, upstream: Upstream) -> Tables:
    """The release folder: splits, graph, scoring, provenance, data card and manifest."""
    splits = {name: upstream[name] for name in SPLITS}
    shared = Tables.merged(tables for name, tables in upstream.items() if name not in SPLITS)
    previous = Previous.of(settings)
    earlier = previous.ledger(set(shared.column("questions", "question_id"))) if previous else {}
    settled = settle(shared, splits, settings, earlier)
    whole = Tables.merged([shared, Tables.stacked(splits.values()), settled])
    workspace, folder = workspace_of(settings), Path(settings.out)
    manifest = _describe(settings, whole)
    manifest["counts"] = write_tables(folder, whole, splits)
    # A rebuild under the same name and version is the same release, not one that follows it.
    if previous and any(
        previous.files.manifest[key] != manifest[key] for key in ("name", "version")
    ):
        manifest["previous"] = {key: previous.files.manifest[key] for key in ("name", "version")}
        manifest["previous"]["manifest_sha256"] = sha256(previous.files.folder / MANIFEST)
    triples = partial(gzipped_triples, whole.rows(Node), streamed(Edge, whole.arrow["edges"]))
    is_large = whole.arrow["edges"].num_rows > MOST_EDGES_FORKED
    with meanwhile(triples, Pool() if is_large else settings.pool) as graph:
        write_scoring(folder, Rules.load(workspace, _ontology(whole)))
        write_json(folder / AUDIT_CUES, load_audit_cues(workspace).model_dump())
        # The policies read the release as a user would, which takes a manifest.
        write_json(folder / MANIFEST, manifest | {"files": {}})
        manifest["policies"] = list(
            map(asdict, score_policies(open_release(folder), POLICY_SAMPLE))
        )
        give_back_memory()
        (folder / "graph" / "graph.nt.gz").write_bytes(graph())
    write_pages(folder, manifest, whole, splits, workspace)
    write_manifest(folder, manifest)
    return settled


def _describe(settings: Settings, whole: Tables) -> dict[str, Any]:
    inputs = grouped(input_hashes(settings), lambda each: each.kind)
    return {
        "format_version": FORMAT_VERSION,
        "profile": "full",
        "name": settings.name,
        "version": settings.version,
        "generator": version("synthosp"),
        "settings": settings.content(),
        "terminologies": {each.name: each.version for each in whole.rows(Input)},
        "inputs": {kind: {each.name: each.version for each in own} for kind, own in inputs.items()},
        "funnel": funnel(whole.rows(Case)),
        "source_overlap": source_overlap(whole),
        "renderers": {
            name: sum(bool(e.question_id) and e.renderer == name for e in whole.rows(Encounter))
            for name in ("template", "llm")
        },
    }
