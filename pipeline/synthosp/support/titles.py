"""Give a name its capital, or its article."""

import re


def as_title(text: str) -> str:
    """With a capital first letter, unless the first word is like pH or β-hCG."""
    return text[0].upper() + text[1:] if re.match(r"[a-z](?![A-Z])", text) else text


def article_for(phrase: str) -> str:
    """By its first sound: "an ulcer" and "an S3", but "a ureteral stone"."""
    return "an" if re.match(r"[aeioAEIO]|u(?!ni[lf]|r[ei]|ter)|S\d", phrase) else "a"
