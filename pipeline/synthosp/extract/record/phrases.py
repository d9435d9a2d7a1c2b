"""Give an item the words that a chart would print, and tell a phrase from a scrap of a sentence."""

import re

from synthosp.extract.record.chunks import PHRASE, Chunk, is_long, span_of
from synthosp.extract.record.searching import for_lowered_text, lowered
from synthosp.extract.record.statements import Statement
from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues
from synthosp.terminology.words import word_keys


class PhraseReader:
    def __init__(self, cues: Cues, symptom_words: frozenset[str]) -> None:
        self._cues, self._symptom_words = cues, symptom_words
        self._light_verb = cues.compile(r"@light_verb (?:(?:an?|any|the|his|her) )?(?=\w)")
        self._frame = cues.compile(r"@empty_phrase+")
        self._site = cues.compile("@one_site")
        self._narration = for_lowered_text(
            cues.expand(r"^@loose_start\b|\b(?=\w)(?:@narration\b|@loose_end$)")
        )

    def only_frames(self, words: str) -> bool:
        """As "the results" and "complete blood count" do."""
        return bool(self._frame.fullmatch(words))

    def is_narration(self, words: str) -> bool:
        """The examiner's or the narrator's words, or a clause that was cut short."""
        return bool(self._narration.search(lowered(words)))

    def stands_alone(self, statement: Statement) -> bool:
        """Whether a phrase that has no concept says something by itself."""
        words = statement.chunk.text
        if statement.topic:
            return True
        if statement.is_later_verb and not self._cues["light_verb"].match(words):
            # Cut off from its "does not", a verb is no phrase that "no" can stand before.
            return False
        if self._cues["only_figures"].fullmatch(words):
            return False
        if statement.is_denied or statement.is_study or statement.lead in ("history", "takes"):
            return not self._cues["says_nothing"].fullmatch(words)
        if self._site.fullmatch(words) or self._cues["says_nothing"].fullmatch(words):
            return False
        return bool(
            " " in words
            or self._cues["whole_word_finding"].fullmatch(words)
            or self._symptom_words.issuperset(word_keys(words))
        )

    def without_light_verb(self, chunk: Chunk) -> Chunk:
        """In "does not use illicit drugs", what is denied is "illicit drugs"."""
        verb = self._light_verb.match(chunk.text)
        if not verb:
            return chunk
        return Chunk(PHRASE, chunk.start + verb.end(), chunk.end, chunk.text[verb.end() :])


def with_topic(segment: Segment, topic: Chunk, predicate: Chunk) -> Chunk:
    """The whole of "the abdomen is soft", unless another predicate stands in between."""
    between = segment.text[topic.end - segment.start : predicate.start - segment.start]
    whole = span_of(segment, topic, predicate)
    is_first = not re.search(r"[,;\d]|\b(?:and|or|but|with|not)\b", between)
    return whole if is_first and topic.start < predicate.start and not is_long(whole) else predicate
