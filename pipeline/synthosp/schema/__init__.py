"""Typed records, settings and Arrow schemas, each defined once."""
