"""Find the small words that change a statement's meaning: "offered", "only", "at" for "in"."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import dropwhile, pairwise, takewhile

from synthosp.nlp.word_classes import ADVERB, DETERMINER, HELPER, PREPOSITION, TO
from synthosp.notes.llm.comparison import Statement, Told
from synthosp.notes.llm.grounds import Grounds, is_telling
from synthosp.notes.llm.polarity import DENIALS
from synthosp.notes.llm.terms import PUNCTUATION, WORD, Term, TermReader

# "A with B" is much the same as "B with A".
_SYMMETRIC = ("with", "of")
_Rule = tuple[re.Pattern[str], re.Pattern[str]]


def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{words})(?:(?!\w)|(?<= ))")


def _rules(given: Mapping[str, str]) -> list[_Rule]:
    return [(_pattern(a), _pattern(f"{a}|{b}" if b else a)) for a, b in given.items()]


def _text(terms: Iterable[Term]) -> str:
    in_order = sorted(terms, key=lambda each: each.start)
    return " ".join(f"{e.word} {e.unit}" if e.days and e.unit else e.word for e in in_order)


def _unmatched(rules: list[_Rule], text: str, other: str) -> Iterator[str]:
    for words, backing in rules:
        if (found := words.search(text)) and not backing.search(other):
            yield found.group()


class Nuances:
    def __init__(self, reader: TermReader) -> None:
        lists = reader.language.nuances
        self._weighty = {reader.read(word)[0].root for (word,) in lists.weighty}
        self._to_sentence, self._to_mark, self._kept = map(
            _rules, (lists.added_to_sentence, lists.added_to_mark, lists.never_lost)
        )
        self._rivals = [list(map(_pattern, line)) for line in lists.rivals]
        self._may_lose = [re.compile(rf"(?:{each})\b", re.IGNORECASE) for each in lists.may_lose]
        self._prefixes, self._pivots = lists.opposing_prefixes, lists.pivots
        self._moods = {" ".join(e): mood for mood, own in lists.moods.items() for e in own}
        self._particles = list(map(set, lists.opposing_particles))

    def added(self, told: Told, statements: Sequence[Statement]) -> Iterator[str]:
        """The words of a sentence that none of its points gives ground for."""
        given = " ; ".join(_text(each.grounds.terms) for each in statements)
        if statements:
            yield from _unmatched(self._to_sentence, _text(told.terms), given)
        for inside in told.inside.values():
            yield from _unmatched(self._to_mark, _text(inside), given)
            for term in (each for each in inside if each.root in self._weighty):
                if not any(each.grounds.behind(term, told.terms) for each in statements):
                    yield told.words(term)

    def has_lost(self, statements: Sequence[Statement]) -> bool:
        """Whether the statements that tell a point all lack one of its small words."""
        told = " ; ".join(_text(each.told.terms) for each in statements)
        return any(_unmatched(self._kept, _text(statements[0].grounds.said), told))

    def spare(self, grounds: Grounds) -> set[Term]:
        """The point's terms that need not be told, as "valve" in "mitral valve"."""
        says = grounds.point.says
        spans = [found.span("lost") for each in self._may_lose for found in each.finditer(says)]
        return {each for each in grounds.said for start, end in spans if start <= each.start < end}

    def has_swap(self, statement: Statement) -> bool:
        said, near = _text(statement.grounds.said), _text(statement.near)
        given = " ; ".join(_text(each.said) for each in statement.fellows)
        for line in self._rivals:
            lost = [each for each in line if each.search(said) and not each.search(near)]
            if lost and any(each.search(near) and not each.search(given) for each in line):
                return True
        return (
            _swaps_logic(statement)
            or self._has_opposite(statement)
            or self._turns(statement)
            or self._swaps_particle(statement)
            or _trades_places(statement)
            or self._changes_mood(statement)
        )

    def _changes_mood(self, statement: Statement) -> bool:
        """Whether a verb has gone from done to due or to possible, or any other way among these."""
        said = dict(self._verb_moods(statement.grounds.said))
        return any(
            (moods := {said[each] for each in statement.kept([verb]) if each in said})
            and mood not in moods
            for verb, mood in self._verb_moods(statement.inside)
        )

    def _verb_moods(self, terms: Sequence[Term]) -> Iterator[tuple[Term, str]]:
        """Each verb that has auxiliaries, with the mood of the first: "will have been seen"."""
        mood = None
        for term in terms:
            if term.word in self._moods:
                mood = mood or self._moods[term.word]
            elif term.word_class not in (HELPER, ADVERB) and term.word != "not":
                if mood and term.is_verb:
                    yield term, mood
                mood = None

    def _swaps_particle(self, statement: Statement) -> bool:
        """Whether a word is followed by the opposite particle: "eats in" for "eats out"."""
        said, told = (
            {(a.root, b.word) for a, b in pairwise(own)}
            for own in (statement.grounds.said, statement.inside)
        )
        return any(
            root == other and {word, new} in self._particles
            for root, word in said - told
            for other, new in told - said
        )

    def _turns(self, statement: Statement) -> bool:
        """Whether a pivot has got its other side: "A more than B" for "B more than A"."""
        for pivot in self._pivots:
            own = set(_object_of(pivot, statement.grounds.said))
            told = statement.kept(_object_of(pivot, statement.inside))
            if not (own and told and own.isdisjoint(told)):
                continue
            # "From A to B" has both of its sides after the pivot.
            is_other_side = pivot == "from" or min(e.start for e in told) < min(
                e.start for e in own
            )
            if is_other_side and own <= statement.kept(statement.inside):
                return True
        return False

    def _has_opposite(self, statement: Statement) -> bool:
        said, told = statement.grounds.said, statement.near
        shared = {each.word for each in said} & {each.word for each in told}
        return _denies(said) == _denies(told) and any(
            long.word.removesuffix(short.word) in self._prefixes and not long.equals(short)
            for one, other in ((said, told), (told, said))
            for short in one
            if len(short.word) > 3 and short.word not in shared
            for long in other
            if is_telling(long) and long.word.endswith(short.word) and long.word not in shared
        )


def _denies(terms: Iterable[Term]) -> bool:
    return any(each.role in DENIALS for each in terms)


def _object_of(pivot: str, terms: Sequence[Term]) -> list[Term]:
    """The first run of telling words after a pivot that occurs once."""
    places = [at for at, each in enumerate(terms) if each.word.split()[-1] == pivot]
    if len(places) != 1:
        return []
    rest = takewhile(
        lambda each: each.role != PUNCTUATION and each.word != "which", terms[places[0] + 1 :]
    )
    return list(takewhile(is_telling, dropwhile(lambda each: not is_telling(each), rest)))


def _trades_places(statement: Statement) -> bool:
    """Whether the two sides of a preposition have changed places: "prefers B to A" for "A to B"."""
    told = set(_sides(statement.inside))
    said = set(_sides(statement.grounds.said))
    return any(
        link == own and after & left and before & right and not after & right
        for link, before, after in told - said
        for own, left, right in said - told
    )


def _sides(terms: Sequence[Term]) -> Iterator[tuple[str, frozenset[str], frozenset[str]]]:
    """Each preposition, with the stems of the noun phrases on either side of it."""

    def run(words: Iterable[Term]) -> frozenset[str]:
        own = takewhile(
            lambda e: is_telling(e) or e.is_framing or e.word_class == DETERMINER, words
        )
        return frozenset(each.root for each in own if each.role == WORD)

    for at, each in enumerate(terms):
        if each.word_class in (PREPOSITION, TO) and each.word not in _SYMMETRIC:
            yield each.word, run(reversed(terms[:at])), run(terms[at + 1 :])


def _joins(terms: Sequence[Term]) -> dict[tuple[str, str], str]:
    """Each "and" and "or" that no denial reaches, by the words on either side of it."""
    words = [each for each in terms if is_telling(each) or each.word in ("and", "or")]
    return {
        (before.root, after.root): join.word
        for before, join, after in zip(words, words[1:], words[2:], strict=False)
        if join.word in ("and", "or") and before.denial is None
    }


def _swaps_logic(statement: Statement) -> bool:
    """Whether "and" stands for "or", or the reverse, in an instruction."""
    if statement.point.section != "plan":
        return False
    said = _joins(statement.grounds.said)
    return any(said.get(at, word) != word for at, word in _joins(statement.inside).items())
