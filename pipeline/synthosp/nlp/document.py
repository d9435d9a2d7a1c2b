"""The spaCy pipeline: scispaCy's tokens and abbreviations, and sentences that suit vignettes."""

import re
import warnings
from typing import TYPE_CHECKING

from synthosp.nlp.cues import Cues

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

_SHORT_FORM = re.compile(r"\([A-Z][\w-]{1,9}\)")
# The last kind is a stem whose sentence before has lost its full stop.
_BREAK = re.compile(
    r"""\n+|(?<=[.?!])["')]? (?=["(]?[A-Z\d]|[a-z]+[A-Z])"""
    r"|(?<=[\w%)]) (?=Which of the following|What is the (?:most|best|next))"
)


class Pipeline:
    def __init__(self, cues: Cues) -> None:
        # A second of importing, which a cached build and most commands do not need.
        import spacy
        from scispacy.abbreviation import AbbreviationDetector
        from scispacy.custom_tokenizer import combined_rule_tokenizer

        self.nlp = spacy.blank("en")
        with warnings.catch_warnings():
            # One of scispaCy's own expressions has a character set that Python warns about.
            warnings.filterwarnings("ignore", "Possible set union", FutureWarning)
            self.nlp.tokenizer = combined_rule_tokenizer(self.nlp)
        # The tokenizer is slow on a word that it has not kept, and by default keeps 10,000.
        self.nlp.tokenizer.max_cache_size = 200_000
        self._detector = AbbreviationDetector(self.nlp)
        self._abbreviated = cues.compile(r"(?<!\w)(?-i:@not_sentence_end)\.\W+\w?$")

    def sentences(self, text: str, doc: "Doc") -> list["Span"]:
        """A line break always ends one, so each row of a flattened table stands alone."""
        spans, start = [], 0
        ends = [gap for gap in _BREAK.finditer(text) if self._ends_sentence(text, gap)]
        for end in [*(gap.end() for gap in ends), len(text)]:
            words = text[start:end]
            first, last = end - len(words.lstrip()), start + len(words.rstrip())
            if first < last and (span := doc.char_span(first, last, alignment_mode="expand")):
                spans.append(span)
            start = end
        return spans

    def _ends_sentence(self, text: str, gap: re.Match[str]) -> bool:
        if gap.group().startswith("\n"):
            return True
        line = text[text.rfind("\n", 0, gap.start()) + 1 : gap.end()]
        opened = line.rfind('"')
        in_quote = line.count('"') % 2 and '"' in text[gap.end() : gap.end() + 200]
        in_quote = in_quote and line[opened - 1 : opened] in ("", " ")
        return not in_quote and not self._abbreviated.search(text[: gap.end() + 1][-12:])

    def abbreviations(self, text: str, doc: "Doc") -> dict[str, str]:
        """Each short form that the text defines, with its long form."""
        if not _SHORT_FORM.search(text):
            return {}
        with warnings.catch_warnings():
            # The detector warns whenever a parenthesis turns out to define nothing.
            warnings.filterwarnings("ignore", r"\[W036\]")
            found = self._detector(doc)._.abbreviations
        return {short.text: short._.long_form.text for short in found}
