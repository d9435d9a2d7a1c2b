"""Reword a stretch of a note that still runs word for word with its question."""

import re
from collections.abc import Iterable, Iterator

from synthosp.nlp.screening import Screen
from synthosp.nlp.word_classes import WordClasses
from synthosp.notes.marks import Marked, Span
from synthosp.notes.overlap import RUN, TOKEN, Runs
from synthosp.notes.wording import Variant

_QUOTED = re.compile(r'"[^"\n]+"|“[^”\n]+”|(?<!\w)\'[^\'\n]+\'(?!\w)')
_SENTENCE_END = re.compile(r"\. |\n|\Z")
_LAST_WORD, _NEXT_WORD = re.compile(r"([\w/'-]+) $"), re.compile(r" ([\w/'-]+)")

Edit = tuple[int, int, str]


class Varier:
    def __init__(self, variants: Iterable[Variant], classes: WordClasses) -> None:
        self._classes = classes
        self._variants = [
            (re.compile(rf"(?<![\w/'-])(?:{e.find})(?![\w/'-])"), e) for e in variants
        ]
        self._screen = Screen(pattern for pattern, _ in self._variants)

    def varied(
        self, text: str, spans: list[Span], runs: Runs, *, last_resort: bool = False
    ) -> Marked:
        """As few changes as will break each run, with the facts' spans moved to match."""
        for start, end, words in reversed(list(self._edits(text, runs, last_resort))):
            shift = len(words) - (end - start)
            text = text[:start] + words + text[end:]
            spans = [
                (
                    first + shift if first >= end else min(first, start + words.startswith(" ")),
                    last + shift if last >= end else min(last, start + len(words) * (last > start)),
                    statement,
                )
                for first, last, statement in spans
            ]
        return text, spans

    def _edits(self, text: str, runs: Runs, last_resort: bool) -> Iterator[Edit]:
        tokens = list(TOKEN.finditer(text)) if runs else []
        words, done = [each.group().lower() for each in tokens], 0
        for at in range(len(words) - RUN + 1):
            if tokens[at].start() >= done and tuple(words[at : at + RUN]) in runs:
                # The latest change breaks the most of the runs that follow.
                choices = self._choices(
                    text, tokens[at].start(), tokens[at + RUN - 1].end(), last_resort
                )
                if edit := max(choices, key=lambda each: each[0], default=None):
                    done = edit[1]
                    yield edit

    def _choices(self, text: str, start: int, end: int, last_resort: bool) -> Iterator[Edit]:
        quotations = [each.span() for each in _QUOTED.finditer(text)]
        likely = (self._variants[place] for place in self._screen.places(text))
        for pattern, variant in (e for e in likely if last_resort or not e[1].last_resort):
            for found in pattern.finditer(text, start):
                if found.start() >= end:
                    break
                is_quoted = any(first < found.start() < last for first, last in quotations)
                if not is_quoted and self._fits(variant, found):
                    gap = "" if variant.put in ("", ",", ";") else " "
                    yield found.start() - 1, found.end(), gap + variant.put

    def _fits(self, variant: Variant, found: re.Match[str]) -> bool:
        """Whether its neighbours are of the classes that it asks for, in a sentence that it allows."""
        text = found.string
        before = _LAST_WORD.search(text, max(0, found.start() - 40), found.start())
        after = _NEXT_WORD.match(text, found.end())
        sides = ((before, variant.before), (after, variant.after))
        if text[found.start() - 1 : found.start()] != " " or any(
            classes and not (word and self._classes.of(word[1].lower()) in classes)
            for word, classes in sides
        ):
            return False
        first = max(text.rfind(each, 0, found.start()) for each in (". ", "\n")) + 1
        last = next(_SENTENCE_END.finditer(text, found.end())).start()
        return not (variant.unless and re.search(variant.unless, text[first:last], re.IGNORECASE))
