"""Capitalise a name for the start of a line."""

import re


def as_title(text: str) -> str:
    """With a capital first letter, unless the first word is like pH or β-hCG."""
    return text[0].upper() + text[1:] if re.match(r"[a-z](?![A-Z])", text) else text
