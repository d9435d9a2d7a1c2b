"""The one client of language models, and its store of answers."""
