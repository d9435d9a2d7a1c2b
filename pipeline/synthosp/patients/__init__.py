"""The knowledge graph in, patients out, with timelines and their state at each visit."""
