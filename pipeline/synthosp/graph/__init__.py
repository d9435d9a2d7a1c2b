"""The ontology graph and the cases, joined into one knowledge graph."""
