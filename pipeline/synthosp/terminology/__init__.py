"""Packs and code systems, turned into concepts and the ontology graph."""
