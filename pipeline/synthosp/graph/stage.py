"""Make the knowledge graph's tables from the ontology graph and the cases."""

from synthosp.extract.traits import load_traits
from synthosp.graph.codes import add_codes
from synthosp.graph.items import item_edges, item_nodes
from synthosp.graph.knowledge import add_cases, items_in
from synthosp.nlp.cues import load_cues
from synthosp.schema.graph import Definition, Edge, Node
from synthosp.schema.items import Item
from synthosp.schema.provenance import Case, Claim
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.terminology.external import load_tabular
from synthosp.terminology.graph import graph_from_rows, graph_rows

_ORDER = {
    "concepts": [("concept_id", "ascending")],
    "edges": [(each, "ascending") for each in ("source", "relation", "target")],
}


def graph_tables(settings: Settings, tables: Tables) -> Tables:
    workspace = workspace_of(settings)
    graph = add_cases(
        graph_from_rows(tables.rows(Node), tables.rows(Edge)),
        cases=tables.rows(Case),
        items=tables.rows(Item),
        claims=tables.rows(Claim),
        traits=load_traits(workspace, load_cues(workspace)),
    )
    tabular = load_tabular(workspace.layers("ontologies"))
    add_codes(graph, cases=tables.rows(Case), definitions=tables.rows(Definition), tabular=tabular)
    nodes, edges = graph_rows(graph)
    items = items_in(graph, tables.rows(Item))
    made = Tables.of(concepts=[*nodes, *item_nodes(items)], edges=[*edges, *item_edges(items)])
    return Tables({name: made.arrow[name].sort_by(keys) for name, keys in _ORDER.items()})
