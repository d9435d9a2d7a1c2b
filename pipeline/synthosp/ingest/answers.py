"""Find the right option from an answer given as a letter, as text or as a number."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from synthosp.ingest.drafts import Broken, Draft

_NUMBER = re.compile(r"([0-9]{1,2})(?:\.0)?")
_LETTER = re.compile(
    r"(?:(?:option|choice|answer)[ :_]*)?[(\[]?(?P<letter>[a-z])"
    r"(?:$|[)\]][.:]?|[.:,](?= |$)| [-–—]| (?=\()|(?-i:(?<=[B-Z]) (?=[A-Z])))\s*(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
_SEVERAL_LETTERS = re.compile(r"[A-J](?:(?:[,;/& ]|and|or)+[A-J])+\.?")
# After a letter, only a sentence is a remark: "C. difficile" is not option C.
_SENTENCE = re.compile(r"[A-Z]\S*(?:(?:\s\S+){2,}[.!]|(?:\s\S+){5})")
_LEAST_LIKENESS = 70  # of 100
_SETTLE = "set count_from to 0 or 1 in a mapping file"


@dataclass(frozen=True)
class Numbering:
    """How one file numbers its answers. With neither field, it does not."""

    count_from: int | None = None
    doubt: str | None = None


def _number(draft: Draft) -> int | None:
    found = _NUMBER.fullmatch(draft.answer)
    return int(found[1]) if found and draft.answer not in draft.options else None


def _last_position(draft: Draft) -> int:
    """From 1. An empty option column keeps its place."""
    return max(len(draft.options), string.ascii_uppercase.find(max(draft.options)) + 1)


def numbering_of(drafts: Sequence[Draft]) -> Numbering:
    """Only the file's own answers can prove where it counts from: by a 0, or by a last option."""
    answered = [each for each in drafts if each.options and each.answer]
    numbers = [
        (number, each)
        for each in answered
        if (number := _number(each)) is not None and number <= _last_position(each)
    ]
    no_text = sum(each.answer not in each.options.values() for _, each in numbers)
    if not no_text or (len(numbers) < len(answered) and no_text <= len(answered) / 2):
        return Numbering()
    has_zero = any(number == 0 for number, _ in numbers)
    has_last = any(number == _last_position(each) for number, each in numbers)
    if has_zero != has_last:
        return Numbering(0 if has_zero else 1)
    if has_zero:
        return Numbering(doubt="the file's answers count from both 0 and 1")
    return Numbering(doubt="the file's answers do not show whether they count from 0 or 1")


def answers_by_letter(drafts: Sequence[Draft]) -> bool | None:
    """Whether a file's answers are mostly letters or mostly texts. None if it does not show."""
    balance = sum(
        (each.answer.upper() in each.options) - (each.answer in each.options.values())
        for each in drafts
    )
    return balance > 0 if balance else None


def right_option(
    draft: Draft, numbering: Numbering, by_letter: bool | None
) -> tuple[str, str] | Broken:
    """The option's text, and any remark that follows it in the answer."""
    answer, options = draft.answer, draft.options
    number = _number(draft)
    if number is not None and numbering.doubt:
        return Broken(f"the answer is {number}, and {numbering.doubt}; {_SETTLE}")
    if number is not None and numbering.count_from is not None:
        letter = chr(ord("A") + number - numbering.count_from)
        if letter in options:
            return options[letter], ""
        return Broken(f"the answer {number} is no option, counting from {numbering.count_from}")
    # The options may themselves be letters, as for blood groups or the labels of a figure.
    if answer in options.values() and options.get(answer, answer) != answer:
        if not draft.is_lettered and by_letter is None:
            return Broken(
                f"the answer '{answer}' is one option's letter and another option's text; "
                f"write '({answer})' for the letter, or name the column answer_idx"
            )
        return (options[answer] if draft.is_lettered or by_letter else answer), ""
    if answer in options.values():
        return answer, ""
    if answer.upper() in options:
        return options[answer.upper()], ""
    if len(same := {each for each in options.values() if _plain(each) == _plain(answer)}) == 1:
        return same.pop(), ""
    if _SEVERAL_LETTERS.fullmatch(answer):
        return Broken(f"the record has several answers ({answer[:60]}), not one")
    if found := _by_letter(answer, options) or _by_opening(answer, options):
        return found
    hint = f"; if it is an option's number, {_SETTLE}" * (number is not None)
    return Broken(f"the answer '{answer[:60]}' is none of the options{hint}")


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".")


def _by_letter(answer: str, options: dict[str, str]) -> tuple[str, str] | Broken | None:
    found = _LETTER.fullmatch(answer)
    if not found or (option := options.get(found["letter"].upper())) is None:
        return None
    rest = found["rest"]
    named = _by_opening(rest, options) or _by_opening(re.sub(r"^\((.*?)\)", r"\1", rest), options)
    if not rest or (named and named[0] == option):
        return option, named[1] if named else ""
    if named:
        return Broken(f"the answer '{answer[:60]}' has one option's letter and another's text")
    if ")" in answer[: found.start("rest")] and _resembles(rest, option, options):
        return option, ""
    return (option, rest) if _SENTENCE.match(rest) else None


def _resembles(words: str, option: str, options: dict[str, str]) -> bool:
    """Whether the words may be that option, cut short or reworded, and are no closer to another."""
    likeness = {each: fuzz.ratio(_plain(words), _plain(each)) for each in options.values()}
    return likeness[option] >= max(_LEAST_LIKENESS, *likeness.values())


def _by_opening(answer: str, options: dict[str, str]) -> tuple[str, str] | None:
    """The longest option that is the answer's whole first sentence."""
    for option in sorted(options.values(), key=len, reverse=True):
        name = option.rstrip(".")
        if name and answer[: len(name)].casefold() == name.casefold():
            rest = answer[len(name) :]
            if end := re.match(r"\.?$|[.:;]? ?\n|[.:;] | [-–—] ", rest):
                return option, rest[end.end() :]
    return None
