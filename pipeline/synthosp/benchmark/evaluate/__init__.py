"""Run models on a release, score answers made anywhere, and compare the results."""
