"""Splits, and a release on disk: write, open, verify and trace it."""
