"""Reword a vignette's sentences for the sections of a note."""
