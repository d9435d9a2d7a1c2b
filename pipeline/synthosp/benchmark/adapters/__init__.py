"""Thin adapters to the tools that train and evaluate models: TRL, Inspect, Gymnasium and MCP."""
