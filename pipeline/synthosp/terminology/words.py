"""Reduce text to comparable words. Patterns and questions go through the same steps."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_WORD = re.compile(
    r"(?P<negated>[a-z]+?)(?:n['’]t|(?<=can)not)\b|['’]s\b|[α-ω]|[^\W\d_α-ω]+|\d+", re.IGNORECASE
)
# All that `_WORD` can match in ASCII with no contraction, and several times faster.
_SIMPLE_WORD = re.compile("[A-Za-z]+|[0-9]+")
_SKIPPED = frozenset({"a", "an", "the", "his", "her", "their"})
# After these words, "a" and "i" are labels rather than an article and a pronoun.
_LABELLED = frozenset(
    [
        "vitamin",
        "hepatitis",
        "hemophilia",
        "group",
        "type",
        "protein",
        "influenza",
        "hexosaminidase",
        "galactosidase",
        "arylsulfatase",
        "toxin",
        "exotoxin",
        "hemoglobin",
        "class",
        "factor",
        "mobitz",
        "chiari",
        "troponin",
        "lead",
    ]
)
_SMALL_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉²³", "012345678923")
_PLAIN = re.compile(r"[a-z ]*")
_NEED_CONTEXT = frozenset({"a", "i", "cannot"})
_SAME = {
    **{"ii": "2", "iii": "3", "feet": "foot", "teeth": "tooth", "calves": "calf"},
    **{"bacteria": "bacterium", "bacilli": "bacillus", "cocci": "coccus", "emboli": "embolus"},
    **{"testes": "testis", "nuclei": "nucleus", "metastases": "metastasis", "grey": "gray"},
    **{"viruses": "virus", "sinuses": "sinus", "ecchymoses": "ecchymosis"},
}


class Word(NamedTuple):
    key: str
    start: int
    end: int


@lru_cache(maxsize=200_000)
def word_key(word: str) -> str:
    key = word.casefold()
    if len(key) == 1 and "α" <= key <= "ω":
        return unicodedata.name(key).split()[-1].lower().replace("lamda", "lambda")
    if not key.isascii():
        key = "".join(c for c in unicodedata.normalize("NFKD", key) if not unicodedata.combining(c))
    key = _SAME.get(key, key)
    if len(key) <= 3:
        return key
    if key.endswith("ies") and len(key) > 4:
        key = key[:-3] + "y"
    elif key.endswith("ae") or (key.endswith("s") and not key.endswith(("ss", "us", "is"))):
        key = key[:-1]
    if key.endswith(("che", "she", "xe", "sse")):
        key = key[:-1]
    if len(key) > 5:
        key = re.sub(r"our$", "or", key.replace("ae", "e").replace("oe", "e"))
    return key


def with_plain_digits(text: str) -> str:
    """The text with "PaO₂" as "PaO2". No character moves."""
    return text.translate(_SMALL_DIGITS)


@lru_cache(maxsize=512)
def split_words(text: str) -> list[Word]:
    """The words of the text. The list is cached and shared, so do not change it."""
    words: list[Word] = []
    text = text if text.isascii() else with_plain_digits(text)
    is_simple = text.isascii() and "'" not in text and "cannot" not in text.lower()
    for match in (_SIMPLE_WORD if is_simple else _WORD).finditer(text):
        raw, (start, end) = match[0], match.span()
        if raw[0] in "'’":
            continue
        if verb := match.lastgroup and match["negated"]:
            verb = {"ca": "can", "wo": "will"}.get(verb.lower(), verb)
            words += [Word(word_key(verb), start, end - 3), Word("not", end - 3, end)]
            continue
        key = word_key(raw)
        is_kept = key not in _SKIPPED
        if key in ("a", "i"):
            is_label = bool(words) and words[-1].key in _LABELLED and start - words[-1].end <= 1
            is_kept = is_kept or is_label or text[end : end + 1].isdigit()
            key = "1" if key == "i" and is_label else key
        if is_kept:
            words.append(Word(key, start, end))
    return words


def word_keys(text: str) -> tuple[str, ...]:
    plain = text.split()
    # Most of the packs' quarter of a million phrases need no more than this.
    if _PLAIN.fullmatch(text) and _NEED_CONTEXT.isdisjoint(plain):
        return tuple(key for key in map(word_key, plain) if key not in _SKIPPED)
    return tuple([word.key for word in split_words(text)])
