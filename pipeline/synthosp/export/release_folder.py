"""Write a whole release into a folder. It is here because the report is a part of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from synthosp.benchmark.evaluate.policies import score_policies
from synthosp.benchmark.tasks.rules import Rules
from synthosp.export.prompts import write_prompts
from synthosp.export.report import source_overlap, write_pages
from synthosp.extract.record.unread import unread_share
from synthosp.graph.rdf import gzipped_triples
from synthosp.ingest.stage import carried_ledger
from synthosp.notes.audit import load_audit_cues
from synthosp.release.accounting import funnel, settle
from synthosp.release.inputs import input_hashes
from synthosp.release.reading import AUDIT_CUES, MANIFEST, open_release
from synthosp.release.writing import write_manifest, write_scoring, write_tables
from synthosp.schema.arrow import streamed
from synthosp.schema.chart import Patient
from synthosp.schema.graph import Definition, Edge, Node
from synthosp.schema.items import Item
from synthosp.schema.previous import UNRELEASED_PATIENTS, PreviousRelease
from synthosp.schema.provenance import Case, Input
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import FORMAT_VERSION, Tables
from synthosp.support.files import write_json
from synthosp.support.grouping import grouped
from synthosp.support.memory import give_back_memory
from synthosp.support.shard_cache import ShardCache
from synthosp.support.shards import Pool, meanwhile
from synthosp.terminology.ontology import Ontology

# The instances of each task that the report scores the shortcuts on.
POLICY_SAMPLE = 30
# Beside a larger build, a second process costs more memory than it saves time.
MOST_EDGES_FORKED = 300_000


def write_release(
    settings: Settings,
    tables: Tables,
    *,
    splits: Mapping[str, Tables],
    folder: Path,
    previous: PreviousRelease | None = None,
    shards: ShardCache | None = None,
) -> Tables:
    """Returns the two tables that only this stage can finish: `cases` and `ledger`."""
    current = set(tables.column("questions", "question_id"))
    settled = settle(
        tables, splits, settings, carried_ledger(previous, current) if previous else {}
    )
    whole = Tables.merged([tables, Tables.stacked(splits.values()), settled])
    workspace, manifest = workspace_of(settings), _describe(settings, whole)
    if previous and (predecessor := _predecessor(settings, previous)):
        manifest["previous"] = predecessor
    is_large = whole.arrow["edges"].num_rows > MOST_EDGES_FORKED
    with meanwhile(partial(_aside, whole), Pool() if is_large else settings.pool) as aside:
        manifest["counts"] = write_tables(folder, whole, splits)
        released, formed = set(whole.column("patients", "patient_id")), tables.rows(Patient)
        if others := {e.patient_id: e.join_reasons for e in formed if e.patient_id not in released}:
            write_json(folder / UNRELEASED_PATIENTS, others)
        ontology = Ontology.from_definitions(whole.rows(Definition))
        write_scoring(folder, Rules.load(workspace, ontology))
        write_json(folder / AUDIT_CUES, load_audit_cues(workspace).model_dump())
        # The policies read the release as a user would, which takes a manifest.
        write_json(folder / MANIFEST, manifest | {"files": {}})
        release = open_release(folder)
        scores = score_policies(release, POLICY_SAMPLE)
        manifest["policies"] = list(map(asdict, scores))
        write_prompts(release, workspace, settings.pool.workers, shards)
        give_back_memory()
        triples, figures = aside()
    (folder / "graph" / "graph.nt.gz").write_bytes(triples)
    manifest |= figures
    write_pages(folder, manifest, whole, dict(splits), workspace)
    write_manifest(folder, manifest)
    return settled


def _aside(whole: Tables) -> tuple[bytes, dict[str, float]]:
    """What no other part of the release waits for: the graph as RDF, and two of its figures."""
    figures = {
        "source_overlap": source_overlap(whole),
        "unread_share": unread_share(streamed(Item, whole.arrow["items"])),
    }
    nodes, edges = streamed(Node, whole.arrow["concepts"]), streamed(Edge, whole.arrow["edges"])
    return gzipped_triples(nodes, edges), figures


def _predecessor(settings: Settings, previous: PreviousRelease) -> dict[str, str] | None:
    """A rebuild under the same name and version is the same release, with the same predecessor."""
    name, number = previous.manifest["name"], previous.manifest["version"]
    if (name, number) == (settings.name, settings.version):
        return previous.manifest.get("previous")
    return {"name": name, "version": number, "manifest_sha256": previous.manifest_sha256}


def _describe(settings: Settings, whole: Tables) -> dict[str, Any]:
    # A build of cohorts may have no sources.
    inputs = {"sources": list[Input]()} | grouped(input_hashes(settings), lambda each: each.kind)
    renderers = Counter(each.renderer for each in whole.source_encounters())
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
        "renderers": {name: renderers[name] for name in ("template", "llm")},
    }
