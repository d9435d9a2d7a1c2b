"""A sentence as a row of words, each with its class, and any run of those words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from synthosp.extract.record.chunks import NAMES, PHRASE, Chunk
from synthosp.extract.record.searching import Search
from synthosp.extract.sections import Segment
from synthosp.nlp.word_classes import (
    ADJECTIVE,
    ADVERB,
    COORDINATOR,
    GERUND,
    NOUN,
    NUMBER,
    PARTICIPLE,
    PAST,
    PREPOSITION,
    SUBORDINATOR,
    WordClasses,
)
from synthosp.schema.provenance import Mention

# These count as one word each: "pulse 88/min"; "pulse is 88/min", which is a whole clause; words in
# brackets; and words in quotation marks.
MEASUREMENT, MEASURED, BRACKETS, QUOTATION = 'MK("'
# What may stand between two members of a list, or between two clauses.
JOINTS = ",;:CB"
_WORD = re.compile(r"[\w<>≤≥#$+](?:[\w'’°%+/^&*–-]|[.,:](?=\d)|\.(?=\w\.))*|[,;:]|[—–]|&")
_ENCLOSED = re.compile(r'\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|"[^"]*"')
_HAS_VERB = re.compile(r" (?:is|are|was|were|measures|shows|reveals|has) ")
_MODIFIERS = re.compile(r"(?<=D)A*[JE]+,(?:A*(?:[JEG]+|N),(?=A*[JEGN]))*?(?=A*[JE]+[Nvz])")
# "Her symptoms gradually onset 3 days ago."
_ONSET_AS_VERB = re.compile(
    r"(?:(?<=ly )|(?<=symptoms ))onset (?:\d|about|a |one|two|three|several)"
)
_AWAITS_NOUN = ("a", "an", "multiple", "several", "numerous", "many")
_PUNCTUATION = {",": ",", ";": ";", ":": ":", "—": ",", "–": ",", "&": COORDINATOR}


class Word(NamedTuple):
    start: int
    end: int
    word_class: str


class Sentence:
    """Offsets count in the sentence's own text."""

    def __init__(self, segment: Segment, classes: WordClasses, search: Search) -> None:
        self.segment, self.text, self.cues = segment, segment.text, search.cues
        words = list(_words(self.text, _wholes(segment, search), classes))
        self.starts, self.ends = [each.start for each in words], [each.end for each in words]
        self.shape = _with_modifiers_joined(words, self.text)

    @property
    def all(self) -> "Run":
        return Run(self, 0, len(self.shape))


# Never changed, but a frozen one takes three times as long to make.
@dataclass(slots=True, unsafe_hash=True)
class Run:
    """The words of a sentence from `first` up to `last`, which is excluded. It may be empty."""

    sentence: Sentence
    first: int
    last: int

    def __len__(self) -> int:
        return self.last - self.first

    def __getitem__(self, part: slice) -> "Run":
        first, last, _ = part.indices(self.last - self.first)
        return Run(self.sentence, self.first + first, self.first + max(first, last))

    @property
    def shape(self) -> str:
        return self.sentence.shape[self.first : self.last]

    @property
    def start(self) -> int:
        """In the question's text."""
        return self.sentence.segment.start + self.sentence.starts[self.first] if self else 0

    @property
    def end(self) -> int:
        return self.sentence.segment.start + self.sentence.ends[self.last - 1] if self else 0

    @property
    def text(self) -> str:
        sentence = self.sentence
        if self.first == self.last:
            return ""
        return sentence.text[sentence.starts[self.first] : sentence.ends[self.last - 1]]

    @property
    def word_count(self) -> int:
        """As a reader would count, but for words in brackets."""
        return len(re.sub(r"\([^()]*\)", "", self.text).split())

    @property
    def mentions(self) -> list[Mention]:
        """Those that have any of its words."""
        start, end = self.start, self.end
        return [e for e in self.sentence.segment.mentions if e.start < end and start < e.end]

    def word(self, index: int) -> str:
        return self[index : index + 1 or None].text.lower()

    def chunk(self, role: str = PHRASE) -> Chunk:
        return Chunk(role, self.start, self.end, self.text)

    def through(self, other: "Run") -> "Run":
        return Run(self.sentence, self.first, other.last)

    def until(self, other: "Run") -> "Run":
        return Run(self.sentence, self.first, other.first)

    def trimmed(self, word_classes: str = JOINTS) -> "Run":
        shape = self.shape
        first = len(shape) - len(shape.lstrip(word_classes))
        return self[first : len(shape.rstrip(word_classes))]

    def after(self, expression: str) -> "Run | None":
        """What follows the expression, if the run begins with it."""
        sentence = self.sentence
        if not self:
            return None
        pattern = sentence.cues.compile(rf"(?:{expression})(?![\w'-])")
        match = pattern.match(sentence.text, sentence.starts[self.first], self._end)
        if not match or not match.group():
            return None
        at = bisect_left(sentence.starts, match.end())
        is_whole = not sentence.text[match.end() : sentence.ends[at - 1]].strip()
        return Run(sentence, at, self.last) if is_whole else None

    def without(self, expression: str) -> "Run":
        """The run, less the expression if it begins with it."""
        rest = self.after(expression)
        return self if rest is None else rest

    def ending(self, expression: str) -> "Run | None":
        """The longest end of the run that is the expression."""
        ends = (each for each in self.find(rf"(?:{expression})$") if each.last == self.last)
        return next(ends, None)

    def find(self, expression: str) -> Iterator["Run"]:
        """Each match that is made of whole words."""
        sentence = self.sentence
        if not self:
            return
        pattern = sentence.cues.searcher(rf"(?<![\w'-])(?:{expression})(?![\w'-])")
        for match in pattern.finditer(sentence.text, sentence.starts[self.first], self._end):
            first = bisect_left(sentence.starts, match.start())
            last = bisect_right(sentence.ends, match.end())
            if first < last and sentence.starts[first] == match.start():
                yield Run(sentence, first, last)

    def is_all(self, expression: str) -> bool:
        return bool(self.sentence.cues.compile(expression).fullmatch(self.text))

    def has(self, cue: str) -> bool:
        return bool(self.sentence.cues.sought(cue).search(self.text))

    @property
    def _end(self) -> int:
        return self.sentence.ends[self.last - 1]


def _with_modifiers_joined(words: list[Word], text: str) -> str:
    """In "a flat, blanching, red rash", the commas part nothing, so they count as adjectives."""
    shape = "".join(each.word_class for each in words)
    for match in _MODIFIERS.finditer(shape):
        start, end = match.span()
        article, *others = text[words[start - 1].start : words[end].end].lower().split()
        # The commas of "a healthy, 40-year-old woman" part her age from the rest.
        if article in _AWAITS_NOUN and not any("-old" in each for each in others):
            shape = shape[:start] + ADJECTIVE * (end - start) + shape[end:]
    return shape


def _wholes(segment: Segment, search: Search) -> list[Word]:
    """The stretches that count as one word, in order. Of two that overlap, the first kind wins."""
    text, wholes = segment.text, list[Word]()
    for each in (e for e in segment.mentions if e.value is not None and e.result):
        start, end = each.start - segment.start, min(each.end, segment.end) - segment.start
        if wholes and start < wholes[-1].end:
            earlier = wholes.pop()
            start, end = earlier.start, max(end, earlier.end)
        wholes.append(
            Word(start, end, MEASURED if _HAS_VERB.search(text, start, end) else MEASUREMENT)
        )
    others = [
        Word(*e.span(), QUOTATION if e[0][0] == '"' else BRACKETS) for e in _ENCLOSED.finditer(text)
    ]
    others += [Word(*span, ADVERB) for span in search.spans("whole_adverb", text)]
    others += [Word(*span, NOUN) for span in search.spans("whole_phrase", text)]
    for word in others:
        inside = [e for e in wholes if e.start < word.end and word.start < e.end]
        if not inside:
            wholes.append(word)
        elif all(word.start < e.start and e.end <= word.end for e in inside):
            wholes = [*(e for e in wholes if e not in inside), word]
    return sorted(wholes)


def _words(text: str, wholes: list[Word], classes: WordClasses) -> Iterator[Word]:
    at = 0
    for whole in [*wholes, Word(len(text), len(text), "")]:
        for match in _WORD.finditer(text, at, whole.start):
            yield Word(*match.span(), _class_of(match, classes))
        if whole.word_class:
            yield whole
        at = whole.end


def _class_of(match: re.Match[str], classes: WordClasses) -> str:
    word, text = match.group(), match.string
    if word in _PUNCTUATION:
        return _PUNCTUATION[word]
    # "Vitamin A", "lead I" and "OR" are names.
    if word.isupper() and match.start() and not text.startswith(("I am", "I have"), match.start()):
        return NUMBER if word[0].isdigit() else NOUN
    word = word.lower()
    after = text[match.end() : match.end() + 9]
    if word in ("prior", "secondary", "due"):
        return SUBORDINATOR if after.startswith(" to ") else ADJECTIVE
    if word == "as" and (after.startswith(" well") or text.endswith("as well ", 0, match.start())):
        return COORDINATOR
    if word == "well" and text.endswith("as ", 0, match.start()):
        return COORDINATOR
    if word == "as" and not re.match(
        r" (?:s?he|it|they|if|though|his|her|the|soon|these)\b", after
    ):
        return PREPOSITION
    if word.endswith("ing") and after.startswith(" of ") and classes.of(word) == GERUND:
        return NOUN
    if word == "though" and text.endswith((" as ", " even "), 0, match.start()):
        return SUBORDINATOR
    if word in ("so", "yet") and _is_adverb(match, classes):
        return ADVERB
    if word.startswith("non") and word.endswith("ing"):
        return ADJECTIVE
    if word == "onset" and _ONSET_AS_VERB.match(text, match.start()):
        return PAST
    if word == "following" and text.endswith("the ", 0, match.start()):
        return ADJECTIVE
    return classes.of(word)


def _is_adverb(match: re.Match[str], classes: WordClasses) -> bool:
    """As in "so severe", "to do so" and "not yet"; otherwise the word joins two clauses."""
    text = match.string
    if text.endswith((" do ", " doing ", " or ", "not ", "n't "), 0, match.start()):
        return True
    following = _WORD.search(text, match.end())
    word = following.group().lower() if following else ""
    is_degree = (
        word in ("much", "many", "far") or classes.of(word) in ADJECTIVE + ADVERB + PARTICIPLE
    )
    return is_degree and not text.endswith(", ", 0, match.start())


def is_inside_name(run: Run, index: int) -> bool:
    """Whether the word is within the name of a disease, a drug or an operation."""
    word = run[index : index + 1]
    return any(e.kind in NAMES and e.start < word.start and word.end < e.end for e in word.mentions)
