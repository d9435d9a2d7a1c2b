"""The stages of a build as plain functions from tables to tables, with their checks."""
