"""A question in, a case out: demographics, findings, principal diagnosis and chart wording."""
