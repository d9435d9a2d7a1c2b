"""Text in, concepts out, each with its span, assertion, subject, time and value."""
