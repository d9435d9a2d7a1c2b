"""Documentation errors, planted on purpose in finished notes."""
