"""Choose each case's principal diagnosis, code it, and mark its key findings."""
