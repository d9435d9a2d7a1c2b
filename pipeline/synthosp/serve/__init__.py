"""Serve a release over HTTP: FHIR, accounts, tools and the chart browser."""
