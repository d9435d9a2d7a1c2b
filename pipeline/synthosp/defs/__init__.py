"""Dagster assets, checks and resources. Nothing else imports Dagster."""
