"""Load the concept packs and the code systems into tables."""

from synthosp.schema.provenance import Input
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.precompiled import precompiled
from synthosp.support.workspace import Workspace
from synthosp.terminology.graph import graph_rows, ontology_graph
from synthosp.terminology.ontology import load_ontology, pack_hashes


def ontology_tables(settings: Settings, tables: Tables) -> Tables:
    workspace = workspace_of(settings)
    packed = precompiled(
        "graph",
        lambda: pack_hashes(workspace.layers("ontologies")),
        lambda: _tables_of(workspace).packed(),
    )
    return Tables.unpacked(packed)


def _tables_of(workspace: Workspace) -> Tables:
    ontology, terminologies = load_ontology(workspace)
    nodes, edges = graph_rows(ontology_graph(ontology, terminologies))
    versions = (
        Input(kind="terminologies", name=name, version=version)
        for name, version in sorted(terminologies.versions.items())
    )
    return Tables.of(concepts=nodes, edges=edges, lexicon=ontology.definitions(), inputs=versions)
