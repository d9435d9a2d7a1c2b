"""Helpers that know nothing of medicine: errors, paths, ids, files and shards."""
