"""The small grammar that a question's words must fit before a chart prints them."""

import re
from functools import lru_cache

from synthosp.nlp.cues import Cues
from synthosp.nlp.word_classes import NOUN, WordClasses
from synthosp.schema.items import ADJUNCT, NOUN_FORM, STATEMENT, Item

_TOKEN = re.compile(r'\([^()]*\)|"[^"]*"|[\w<>≤≥#$+][\w\'’°%+/^&*–.-]*|[,;:]')
_LAST_BRACKETS = re.compile(r" \([^()]*\)$")
_REMEMBERED = 20_000
# These match a shape, which has one letter a word. nlp/word_classes.py names the letters.
_CONTENT = re.compile("[N#JEGVvZzW]")
# A verb of saying, and then a time or a place where its clause should be.
_NO_CLAUSE = re.compile("[VvZzEW]R[IS][^XZWEzP]*$")
_NO_SUBJECT = re.compile(r"(?:which|who|and|or)\b")
_NOUN_PHRASE = re.compile("[^XZW]*[N#vzVG][^XZW]*")
# It ends before its noun: "mucopurulent", "a number of painless".
_AWAITS_NOUN = re.compile("(?:^|[ICD])A*[JE]*J$")
# A time, a place or a condition. Only a subordinate clause has a finite verb.
_OPENER = re.compile("[^XZWBS]*(?:S.*)?|A*B.*")
# Words that lead into a phrase, and are no part of it: "given this, an ECG".
_LEAD_IN = re.compile("(?:[IS]|[EG][DI])[^,]*,")


class ChartGrammar:
    def __init__(self, cues: Cues, classes: WordClasses) -> None:
        self._cues, self._classes = cues, classes
        self._open_end = cues.compile(r"(?<![\w'-])@open_end\W*$")
        self._scenery, self._staff = cues.compile("@scenery(?:'s)?"), cues.compile("@staff")
        self.shape = lru_cache(_REMEMBERED)(self._shape)

    def _shape(self, text: str) -> str:
        return "".join(map(self._class_of, _TOKEN.findall(text)))

    def _class_of(self, token: str) -> str:
        if token in ",;:":
            return token
        is_name = token[0] in '("' or (token.isupper() and token != "A" and token[0].isalpha())
        return NOUN if is_name else self._classes.of(token.lower())

    def is_whole(self, item: Item, words: str) -> bool:
        """Whether the words are a complete phrase of the item's form, and are about the patient."""
        shape = self.shape(words)
        if not _CONTENT.search(shape) or _NO_CLAUSE.search(shape) or self._open_end.search(words):
            return False
        if words.count('"') % 2 or words.count("(") != words.count(")"):
            return False
        if self._cues["lesson"].search(words):
            return False
        if item.form == STATEMENT and (_NO_SUBJECT.match(words) or self._is_staffs(item, words)):
            return False
        if item.kind == "symptom" and self._cues.compile(
            r"\w+ (?:@male|@female|@newborn)"
        ).fullmatch(words):
            return False
        is_short = len(shape.lstrip("D")) <= (2 if item.form == STATEMENT and not item.topic else 1)
        is_free = not (item.concept_id or item.parent_id or item.list_id or item.form == ADJUNCT)
        if is_short and is_free and item.kind in ("symptom", "exam_finding", "family_history"):
            return item.assertion == "absent" or bool(self._cues["says_clinical"].search(words))
        return True

    def _is_staffs(self, item: Item, words: str) -> bool:
        """What a clinician does now is the plan, unless it is a step of the examination."""
        subject = self._staff.match(words)
        verb = self.shape(words[subject.end() :]).lstrip("A")[:1] if subject else ""
        is_now = verb in ("Z", "z", "N") and subject and item.topic in (None, subject.group())
        return bool(is_now) and not re.search(r"\d", words) and not self._cues["part"].search(words)

    def is_scenery(self, words: str) -> bool:
        """Whether they only tell how the patient was met: "on further questioning"."""
        content = (e for e in _TOKEN.findall(words) if _CONTENT.match(self._class_of(e)))
        own = [bool(self._scenery.fullmatch(each)) for each in content]
        return bool(own) and all(own)

    def is_opener(self, words: str) -> bool:
        is_led = not words.lower().startswith("of ") and not self._open_end.search(words)
        return is_led and bool(_OPENER.fullmatch(self.shape(words)))

    def is_name(self, words: str) -> bool:
        """Whether words that were cut from a clause still name a finding."""
        shape = self.shape(words)
        is_noun = _NOUN_PHRASE.fullmatch(shape) and not re.match("[IPRST]|[EG]D", shape)
        return bool(is_noun) and not self._cues.compile("@needs_more").fullmatch(words)

    def awaits_noun(self, item: Item, joint: str) -> bool:
        """Whether it may share the noun of what follows: "heat" in "heat or cold intolerance"."""
        shape = self.shape(_LAST_BRACKETS.sub("", item.phrase))
        is_open = item.phrase.endswith("-") or (
            len(shape) == 1 and "," not in joint and not item.concept_id
        )
        return item.form == NOUN_FORM and (is_open or bool(_AWAITS_NOUN.search(shape)))

    def lead_in(self, item: Item) -> int:
        """The number of characters that only set the scene before it."""
        lead, comma, _ = item.phrase.partition(", ")
        is_led = comma and _LEAD_IN.match(self.shape(item.phrase)) and self.is_scenery(lead)
        return len(lead + comma) if is_led else 0
