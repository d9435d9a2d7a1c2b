"""Find which terms a denial reaches. Where a comma leaves that open, a term is unclear."""

from collections.abc import Sequence

from synthosp.notes.llm.terms import AFFIRMED, COPULAS, DENIED, PUNCTUATION, UNCLEAR, WORD, Term

DENIALS = ("before", "before_list", "either_side", "after")
_STOPS, _JOINS = frozenset(".;:()"), frozenset((",", "and"))


def set_polarity(terms: Sequence[Term], marks: Sequence[tuple[int, int]] = ()) -> None:
    """A denial inside one of the `marks` is sure only as far as that mark goes."""
    for at, cue in enumerate(terms):
        if cue.role not in DENIALS:
            continue
        start, end = next((each for each in marks if each[0] <= cue.start < each[1]), (0, None))
        following = terms[at + 1 :]
        # "Denies: fever" and "Fever: no".
        if following and following[0].word == ":":
            following = following[1:]
        reached = _forward(cue, following, end) if cue.role != "after" else 0
        if cue.role in ("after", "either_side") or not reached:
            own = [each for each in terms[:at] if each.start >= start]
            has_subject = any(each.role == WORD for each in own)
            _backward(cue, own if has_subject else terms[:at], is_sure=not reached)


def _deny(term: Term, phrase: int, is_sure: bool) -> None:
    if term.polarity == AFFIRMED or is_sure:
        term.polarity, term.denial = DENIED if is_sure else UNCLEAR, phrase


def _forward(cue: Term, following: Sequence[Term], end: int | None) -> int:
    """How many words of its own phrase it reaches."""
    scope = list[Term]()
    for term in following:
        is_stop = term.word in _STOPS or term.role in DENIALS
        has_object = len(scope) > 1 or any(each.role == WORD for each in scope)
        is_stop |= term.word == "with" and bool(scope) and scope[-1].word == ","
        if is_stop or (term.ends_denial and has_object):
            break
        scope.append(term)
    joins = [at for at, each in enumerate(scope) if each.word in _JOINS]
    own = joins[0] if joins else len(scope)
    # "Nontender" denies one word, and "absent" its own phrase.
    if cue.word == "non" or cue.role == "either_side":
        scope = scope[: 1 if cue.word == "non" else own]
    # An "or" beyond ", and" belongs to the next clause.
    words = [each.word for each in scope]
    clause = next((at for at in joins if words[at : at + 2] == [",", "and"]), len(scope))
    last_or = max(
        (at for at, each in enumerate(words[:clause]) if each in ("or", "nor")), default=0
    )
    sure = next((at for at in joins if at > last_or), len(scope))
    phrase = cue.start
    for at, term in enumerate(scope):
        phrase = term.start if term.word in (*_JOINS, "or", "nor") else phrase
        is_sure = (at < sure or cue.role == "before_list") and (end is None or term.start < end)
        _deny(term, phrase, is_sure)
    if cue.role == "either_side":
        return sum(each.role == WORD for each in scope)
    return sum(each.role != PUNCTUATION for each in scope[:own])


def _clause_start(terms: Sequence[Term]) -> int:
    """Where a last clause with its own subject starts, as in "A is present, and B is absent"."""
    verbs = [at for at, each in enumerate(terms) if each.word in COPULAS]
    between = range(verbs[-2], verbs[-1]) if verbs[1:] else range(0)
    join = next((at for at in between if terms[at].word in _JOINS), 0)
    return join if any(each.role == WORD for each in terms[join : between.stop]) else 0


def _backward(cue: Term, before: Sequence[Term], is_sure: bool) -> None:
    has_word = False
    for term in reversed(before[_clause_start(before) :]):
        if (has_word and (term.word in _STOPS or term.word in ("but", "with"))) or term.word in (
            ".",
            "he",
            "she",
        ):
            break
        is_sure = is_sure and not (has_word and term.word in _JOINS)
        has_word = has_word or term.role == WORD
        _deny(term, cue.start, is_sure)
