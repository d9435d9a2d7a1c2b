"""Give a note of either kind the one form that raters see: headings, each over a paragraph."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from synthosp.benchmark.review import masking
from synthosp.benchmark.review.layout import plain_characters, read_blocks, without_markup
from synthosp.benchmark.review.style import Style

MASKED_AGE_SHARE = 0.1
_SHOUTED_LABEL = re.compile(r"\b[A-Z][A-Z &/]{6,45}(?=:)")


@dataclass(frozen=True)
class Note:
    sections: tuple[tuple[str, str], ...]

    @property
    def headings(self) -> list[str]:
        return [heading for heading, _ in self.sections if heading]

    @property
    def text(self) -> str:
        return " ".join(paragraph for _, paragraph in self.sections)

    @property
    def length(self) -> int:
        return len(self.text.split())


@dataclass(frozen=True)
class Formatter:
    """It is never told a note's kind."""

    style: Style
    keeps_ages: bool = True
    keeps_headings: bool = True

    def fitted_to(self, texts: Sequence[str]) -> "Formatter":
        """What the real notes lack, the synthetic ones must lose."""
        masked = sum(masking.has_masked_age(self._plain(text), self.style) for text in texts)
        headed = sum(bool(self.format(text).headings) for text in texts)
        return Formatter(
            self.style,
            keeps_ages=masked < MASKED_AGE_SHARE * len(texts),
            keeps_headings=headed > len(texts) / 2,
        )

    def format(self, text: str) -> Note:
        text = self._plain(text)
        names = masking.header_names(text, self.style)
        sections = [
            (
                block.heading,
                " ".join(filter(None, (self._sentences(i, names) for i in block.items))),
            )
            for block in read_blocks(text, self.style)
        ]
        note = Note(tuple(section for section in sections if section[1]))
        return note if self.keeps_headings else Note((("", note.text),))

    def _plain(self, text: str) -> str:
        text = plain_characters(text, self.style)
        return without_markup(masking.mark_placeholders(text, self.style))

    def _sentences(self, item: str, names: dict[str, tuple[str, ...]]) -> str:
        text = " ".join(item.split())
        for pattern in self.style.deleted:
            text = pattern.sub("", text)
        text = masking.without_dates(text, self.style)
        text = masking.without_names(text, names, self.style)
        text = masking.without_ages(text, self.style, stated_too=not self.keeps_ages)
        text = " ".join(masking.close_gaps(text, self.style).split()).strip(" ,;")
        if not re.search(r"\w", text):
            return ""
        text = _SHOUTED_LABEL.sub(lambda label: label[0].capitalize(), text)
        # A sentence may now begin with any word; pH, and what follows `b.i.d.`, keep their case.
        text = re.sub(
            r"(^|(?<=\w{4}[.?!] )|(?<=[.?!] )(?=the ))[a-z]+\b", lambda m: m[0].capitalize(), text
        )
        return text if text.rstrip("\"')")[-1] in ".?!:" else text + "."
