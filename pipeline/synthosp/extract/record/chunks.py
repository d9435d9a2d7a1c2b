"""A stretch of a question's text, with the part that it plays."""

from dataclasses import dataclass

PHRASE, RESULT = "phrase", "result"
# The kinds of mention that name a thing, as against describing one.
NAMES = ("diagnosis", "drug", "procedure")


@dataclass(frozen=True)
class Chunk:
    """Offsets count in the question's text."""

    role: str
    start: int
    end: int
    text: str
