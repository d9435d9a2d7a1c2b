"""Tell a word's class from the lists in ontologies/cues/words.yaml, or from its ending.

A class is one character, so that the shape of a phrase can be matched by a regular expression.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from synthosp.nlp.cues import cue_files
from synthosp.schema.packs import Strict
from synthosp.support.workspace import Workspace

NOUN, NUMBER, ADJECTIVE, ADVERB, PRONOUN, DETERMINER = "N#JAPD"
PREPOSITION, TO, SUBORDINATOR, RELATIVE, COORDINATOR, CONTRAST = "ITSRCB"
# "Has" and "been".
AUXILIARY, HELPER = "XY"
# "Reveal" and "reveals". In lower case they may be nouns too: "cough" and "coughs".
VERB, THIRD_PERSON = "VZ"
# "Began", "noted" and "walking".
PAST, PARTICIPLE, GERUND = "WEG"

WordList = Annotated[frozenset[str], BeforeValidator(lambda text: str(text).split())]


class WordLists(Strict):
    pronouns: WordList = frozenset()
    determiners: WordList = frozenset()
    prepositions: WordList = frozenset()
    subordinators: WordList = frozenset()
    relatives: WordList = frozenset()
    coordinators: WordList = frozenset()
    contrasts: WordList = frozenset()
    auxiliaries: WordList = frozenset()
    helpers: WordList = frozenset()
    adverbs: WordList = frozenset()
    verbs: WordList = frozenset()
    noun_verbs: WordList = frozenset()
    past_tenses: WordList = frozenset()
    participles: WordList = frozenset()
    adjectives: WordList = frozenset()
    adjective_endings: WordList = frozenset()
    nouns: WordList = frozenset()


class WordClasses:
    def __init__(self, lists: WordLists) -> None:
        self.lists, self._endings = lists, tuple(sorted(lists.adjective_endings))
        # A word that is in two lists has the class of the later one.
        self._listed = dict(_classes(lists))
        self.of = cache(self._of)
        self.plain_verbs = {_third_person(each): each for each in lists.verbs | lists.noun_verbs}

    @classmethod
    def load(cls, workspace: Workspace) -> "WordClasses":
        lists = WordLists()
        for own in (file.parse(WordLists) for file in cue_files(workspace, "words.yaml")):
            lists = lists.model_copy(update={e: getattr(own, e) for e in own.model_fields_set})
        return cls(lists)

    def __reduce__(self) -> tuple[type["WordClasses"], tuple[WordLists]]:
        return WordClasses, (self.lists,)

    def _of(self, word: str) -> str:
        """The word is in lower case."""
        if word in self._listed:
            return self._listed[word]
        if re.fullmatch(r"[\d.,/–-]+[%+]?", word):
            return NUMBER
        if "-" in word.strip("-"):
            last = self.of(word.rpartition("-")[2])
            return (
                ADJECTIVE
                if word[0].isdigit() or last in "JEG" or word.endswith(self._endings)
                else NOUN
            )
        if word.startswith(("non", "un")) and word.removeprefix("non").removeprefix("un") in (
            self.lists.adjectives
        ):
            return ADJECTIVE
        if word.endswith("ly") and not word.endswith(("megaly", "dactyly", "cephaly")):
            return ADVERB
        if len(word) > 4 and word.endswith(("ed", "ing")):
            return PARTICIPLE if word.endswith("ed") else GERUND
        return ADJECTIVE if len(word) > 3 and word.endswith(self._endings) else NOUN


def gerund_of(verb: str) -> str:
    """Of a regular past tense, or of a verb in its plain form."""
    if verb.endswith("ed") and not verb.endswith("eed"):
        return re.sub(r"i$", "y", verb[:-2]) + "ing"
    if re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]|occur|begin", verb):
        return f"{verb}{verb[-1]}ing"
    return re.sub(r"(?<=[^e])e$", "", re.sub(r"ie$", "y", verb)) + "ing"


def _classes(lists: WordLists) -> Iterator[tuple[str, str]]:
    for verbs, case in ((lists.verbs, str.upper), (lists.noun_verbs, str.lower)):
        for verb in verbs:
            yield verb, case(VERB)
            yield _third_person(verb), case(THIRD_PERSON)
            if verb.endswith("e"):
                yield f"{verb}d", PARTICIPLE
    for words, word_class in (
        (lists.participles, PARTICIPLE),
        (lists.past_tenses, PAST),
        (lists.nouns - lists.noun_verbs, NOUN),
        (lists.adverbs, ADVERB),
        (lists.prepositions, PREPOSITION),
        (lists.subordinators, SUBORDINATOR),
        (lists.adjectives, ADJECTIVE),
        (lists.determiners, DETERMINER),
        (lists.pronouns, PRONOUN),
        (lists.relatives, RELATIVE),
        (lists.coordinators, COORDINATOR),
        (lists.contrasts, CONTRAST),
        (lists.auxiliaries, AUXILIARY),
        (lists.helpers, HELPER),
        (["to"], TO),
    ):
        yield from ((word, word_class) for word in words)


def _third_person(verb: str) -> str:
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    return stem + ("es" if verb.endswith(("o", "sh", "ch", "ss", "x", "us")) else "s")
