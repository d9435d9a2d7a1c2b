"""Text that remembers where each character came from, so spans survive rewording."""

import re
from collections.abc import Callable
from dataclasses import dataclass

_GROUP_REFERENCE = re.compile(r"\\(\d)")


def as_title(text: str) -> str:
    """With a capital first letter, unless the first word is like pH or β-hCG."""
    return text[0].upper() + text[1:] if re.match(r"[a-z](?![A-Z])", text) else text


@dataclass(frozen=True)
class Tracked:
    text: str
    # The source offset of each character; None for one that was written in.
    origins: tuple[int | None, ...]

    @classmethod
    def of(cls, source: str, start: int = 0, end: int | None = None) -> "Tracked":
        text = source[start:end]
        return cls(text, tuple(range(start, start + len(text))))

    @classmethod
    def new(cls, text: str) -> "Tracked":
        return cls(text, (None,) * len(text))

    def __add__(self, other: "Tracked") -> "Tracked":
        return Tracked(self.text + other.text, self.origins + other.origins)

    def __getitem__(self, part: slice) -> "Tracked":
        return Tracked(self.text[part], self.origins[part])

    def sub(
        self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]
    ) -> "Tracked":
        r"""As `re.sub`; a group put back with \1 keeps its origins."""
        if not pattern.search(self.text):
            return self
        result, position = Tracked("", ()), 0
        for match in pattern.finditer(self.text):
            result += self[position : match.start()]
            template = replacement if isinstance(replacement, str) else replacement(match)
            for index, part in enumerate(_GROUP_REFERENCE.split(template)):
                result += self[slice(*match.span(int(part)))] if index % 2 else Tracked.new(part)
            position = match.end()
        return result + self[position:]

    def strip(self, characters: str = " ") -> "Tracked":
        first = len(self.text) - len(self.text.lstrip(characters))
        return self[first : len(self.text.rstrip(characters))]

    def capitalized(self) -> "Tracked":
        return Tracked(as_title(self.text), self.origins)

    def find(self, start: int, end: int) -> tuple[int, int] | None:
        """Where a source span now stands, if most of it is left."""
        kept = [i for i, at in enumerate(self.origins) if at is not None and start <= at < end]
        return (kept[0], kept[-1] + 1) if 2 * len(kept) > end - start else None
