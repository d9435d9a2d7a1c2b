"""A patient's state and cases in, sections out, with a span for every fact."""
