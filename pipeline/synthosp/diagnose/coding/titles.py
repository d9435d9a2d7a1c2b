"""Take an ICD-10-CM title apart, so that two codes can be compared by what they say."""

import re
from dataclasses import dataclass
from functools import cache

from synthosp.terminology.icd10cm import Tabular
from synthosp.terminology.words import word_keys

# Words that add no detail. The eye and the ear are left out of some sided titles and not others.
_FILLERS = frozenset(
    word_keys(
        "unspecified nos of and or in at on to as part site region side eye ear type joint "
        "cause uncomplicated specified elsewhere classified"
    )
)
BRACKETS = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\])")
_ASIDES = re.compile(
    r",? (?:including|except)\b[^,]*|unspecified as acute or chronic|\w+ or unspecified"
    r"|organ involvement unspecified"
)
_SIDE = re.compile(
    r"\b(right|left|bilateral)\b(?! (?:ventric|heart|coronary|anterior (?:desc|fasc)|main coronary"
    r"|posterior fasc|circumflex|atri|bundle|sided|\w+ quadrant))"
)
_TRIMESTER = re.compile(r"(?:in the )?\b(first|second|third|unspecified) trimester")
_VAGUE = re.compile(
    r"(?i)(?:,| of| in)? (?:part |site )?unspecified(?: (?:side|site|trimester|eye|ear|type))?(?=,|$)"
    r"|\bunspecified | NOS\b|, not elsewhere classified|, (?:except|including) .*"
)
_CLAUSE = re.compile(r"(,|\bwithout\b|\bnot\b|\bwith\b|\bdue to\b)")


@dataclass(frozen=True)
class Title:
    words: frozenset[str]
    side: str | None
    trimester: str | None
    # Each clause as its link ("with" or "due to") and its phrase: ("with", "hemorrhage").
    clauses: frozenset[tuple[str, str]]
    # The words after "without" and "not".
    denied: frozenset[str]


def content_words(text: str) -> frozenset[str]:
    return frozenset(word_keys(text.lower())) - _FILLERS


def _without_filler(phrase: str) -> str:
    return " ".join(word for word in phrase.split() if word != "unspecified")


@cache
def parse_title(title: str) -> Title:
    text = _ASIDES.sub("", BRACKETS.sub("", title).lower())
    side, trimester = _SIDE.search(text), _TRIMESTER.search(text)
    parts = _CLAUSE.split(_TRIMESTER.sub("", _SIDE.sub("", text)))
    words, clauses = content_words(parts[0]), set[tuple[str, str]]()
    denied = frozenset[str]()
    for link, phrase in zip(parts[1::2], parts[2::2], strict=True):
        if link == ",":
            words |= content_words(phrase)
        elif link == "with":
            clauses |= {(link, each.strip()) for each in phrase.replace("both ", "").split(" and ")}
        elif link == "due to":
            clauses.add((link, phrase.strip()))
        else:
            denied |= content_words(phrase)
    return Title(
        words=words,
        side=side[1] if side else None,
        trimester=trimester[1] if trimester and trimester[1] != "unspecified" else None,
        clauses=frozenset((link, _without_filler(phrase)) for link, phrase in clauses if phrase),
        denied=denied,
    )


def plain_title(title: str) -> str:
    """The title as a chart would name the disease: no brackets, denials or "unspecified"."""
    text = re.sub(r",? (?:without|not) [^,]*?(?=,| with |$)", "", BRACKETS.sub("", title))
    text = _VAGUE.sub("", text)
    return text[0].upper() + text[1:]


def stem_of(tabular: Tabular, code: str) -> str:
    """The code without the seventh character that its category defines for all its codes."""
    entry = tabular.codes[code]
    return entry.parent if len(code) == 8 and entry.parent else code


def default_code(tabular: Tabular, code: str) -> str | None:
    """The billable code at or under this one that assumes no further detail, if there is one."""
    entry = tabular.codes[code]
    if entry.billable:
        return code
    children = tabular.children[code]
    if len(children[0]) == 8:
        # An initial encounter, or an unspecified fetus, stage or eye.
        vague = (c for c in children if "unspecified" in tabular.codes[c].title[len(entry.title) :])
        return children[0] if children[0][-1] == "A" else next(vague, None)
    own = parse_title(entry.title)
    for child in reversed(children):
        title = tabular.codes[child].title
        parsed = parse_title(title)
        adds = parsed.words - own.words or parsed.clauses - own.clauses
        is_default = re.search(r"(?i)unspecified|without|uncomplicated", title)
        if is_default and not (adds or parsed.side != own.side or parsed.trimester):
            return default_code(tabular, child)
    return None
