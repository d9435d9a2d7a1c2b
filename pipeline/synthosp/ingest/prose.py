"""Cut a document into its questions. One is found by its options or its answer line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.inline import (
    LABEL,
    REVIEW,
    option_letter,
    option_markers,
    plain_spacing,
    split_question,
)
from synthosp.ingest.limits import LONGEST_QUESTION, check_record_count
from synthosp.ingest.wrapping import SplitWords, Unwrapper

# Put before a heading that is not part of any question.
DIVIDER = "\x00"
_RULE = re.compile(r"\x00.*|[-=_*]{3,}")
_NAMED = re.compile(
    r"(?:Question|QUESTION|Case|CASE|Item|Q)\.? ?#?(\d{1,5})(?: of \d+)?"
    r"(?:$|[.:)](?!\d) *| [-–—] *| (?=An? ))"
)
_NUMBERED = re.compile(r"\(?(\d{1,5})[.)](?: +|$)")
_QUESTION_LABEL = re.compile(r"^(?:Question|Q|Vignette|Stem)(?::[ \n]*|\n+)", re.I | re.M)
# The sentence that introduces a patient.
OPENING = re.compile(
    r"(?!Th(?:is|e|ese)\b|H(?:is|er)\b|In\b)[A-Z][^.?\n]{0,120}?"
    r"(?:\b(?:year|month|week|day|hour)s?[- ]old\b|\d ?y/?o\b|\bnewborn\b)"
)
_KEY_HEADING = re.compile(r"\x00?(?:answer key|answers(?: (?:and|&) explanations)?):?", re.I)
_KEY_ENTRY = re.compile(
    r"(?:^|(?<=\b[A-J])[,;]? +)(?:Question |Q)?(\d{1,5})(?:(?:[.:)]| ?[-–—])\s*|\s+)"
    r"(?:(?:The )?(?:[Cc]orrect )?[Aa]nswer(?: is|:) )?(?=\(?[A-J](?:[.):,;]|$| +\d+[.:)-] ?[A-J]\b| [-–—]))",
    re.MULTILINE,
)
_LINES_OF_AN_OPTION = 6
_LONGEST_TITLE = 60
_UNCLEAR_START = "it is unclear where this question begins; number the questions"


@dataclass
class _Start:
    line: int
    number: int | None = None
    is_clear: bool = True


def is_part_of_layout(line: str) -> bool:
    """Whether the line begins a question, an option, an answer or an explanation."""
    is_label = _QUESTION_LABEL.match(f"{line}\n") or line.lower() in ("options", "choices")
    return bool(
        is_label or _NAMED.match(line) or _NUMBERED.match(line) or LABEL.match(line)
    ) or bool(option_letter(line))


def read_prose(text: str) -> Iterator[Record]:
    """Nothing at all for a document, such as a licence, whose lettered lists ask nothing."""
    text = "\n".join(line.strip() for line in plain_spacing(text).split("\n"))
    lines = SplitWords([text])(text).split("\n")
    unwrap = Unwrapper(lines)
    chapters = _chapters(_with_answers_labelled(lines))
    records = [each for chapter, key in chapters for each in _read_chapter(chapter, key, unwrap)]
    if any(isinstance(each, Draft) and _asks(each) for each in records):
        yield from records


def _read_chapter(
    lines: list[str], key: dict[int | None, str], unwrap: Unwrapper
) -> Iterator[Record]:
    starts = _starts(lines)
    check_record_count(len(starts))
    uses = Counter(each.number for each in starts)
    for start, end in pairwise([*starts, _Start(len(lines))]):
        block = _block(lines[start.line : end.line])
        if start.number in key and uses[start.number] == 1:
            block += f"\nAnswer: {key[start.number]}"
        # The limit leaves room for an explanation; a longer question is refused later.
        draft = split_question(block[: 3 * LONGEST_QUESTION], unwrap)
        yield draft if start.is_clear else Broken(_UNCLEAR_START)


def _asks(draft: Draft) -> bool:
    is_answered = bool(draft.answer or draft.diagnosis)
    if OPENING.match(draft.text):
        return is_answered or bool(draft.options) or "?" in draft.text
    return bool(draft.options) and (is_answered or draft.text.rstrip().endswith("?"))


def _block(lines: list[str]) -> str:
    """Without its number and title. A heading within the vignette is one of its lines."""
    number = _number_of(lines[0])
    lines = [lines[0][number.end() if number else 0 :], *lines[1:]]
    while len(lines) > 1 and _is_title(lines[0], lines[1:3]):
        lines.pop(0)
    while lines and (not lines[-1] or _RULE.fullmatch(lines[-1])):
        lines.pop()
    shown = [
        line[1:] if line[:1] == DIVIDER else "" if _RULE.fullmatch(line) else line for line in lines
    ]
    return _QUESTION_LABEL.sub("", "\n".join(shown))


def _is_title(line: str, following: list[str]) -> bool:
    if not line or _RULE.fullmatch(line):
        return True
    stands_apart = not following[0] or OPENING.match(following[0]) or _RULE.fullmatch(following[0])
    return (
        bool(stands_apart)
        and len(line) < _LONGEST_TITLE
        and line[-1] not in ".?:"
        and not OPENING.match(line)
    )


def _with_answers_labelled(lines: list[str]) -> list[str]:
    """In a list of "Q:" and "A:", an "A:" that no "B:" follows is the answer."""
    if not any(line.startswith("Q:") for line in lines):
        return lines
    return [
        f"Answer{line[1:]}" if line.startswith("A:") and not _options_at(lines, at) else line
        for at, line in enumerate(lines)
    ]


def _chapters(lines: list[str]) -> Iterator[tuple[list[str], dict[int | None, str]]]:
    """Each stretch of questions, with the entries of the answer key that closes it."""
    begin = 0
    headings = [at for at, line in enumerate(lines) if _KEY_HEADING.fullmatch(line)]
    for heading, limit in pairwise([*headings, len(lines)]):
        end = _end_of_key(lines, range(heading + 1, limit))
        lead, *parts = _KEY_ENTRY.split("\n".join(lines[heading + 1 : end]).replace(DIVIDER, ""))
        if parts and not lead.strip():
            numbers = list(map(int, parts[::2]))
            uses = Counter(numbers)
            entries = zip(numbers, parts[1::2], strict=True)
            yield (
                lines[begin:heading],
                {number: text for number, text in entries if uses[number] == 1},
            )
            begin = end
    yield lines[begin:], {}


def _end_of_key(lines: list[str], within: range) -> int:
    """At the first numbered line that is no entry, but begins a question."""
    numbered = [at for at in within if _number_of(lines[at])]
    for at, following in pairwise([*numbered, within.stop]):
        is_entry = _KEY_ENTRY.match("\n".join(lines[at : at + 2]))
        has_options = any(_options_at(lines, each) for each in range(at, following))
        if not is_entry and (has_options or _opens(lines, at)):
            return at
    return within.stop


def _number_of(line: str) -> re.Match[str] | None:
    return _NAMED.match(line) or _NUMBERED.match(line)


def _unnumbered(line: str) -> str:
    number = _number_of(line) or _QUESTION_LABEL.match(line)
    return line[number.end() :] if number else line


def _options_at(lines: list[str], at: int) -> bool:
    line = lines[at]
    if option_letter(line) == "A":
        if any(map(REVIEW.match, lines[max(0, at - 2) : at])):
            return False
        if "B" in map(option_letter, lines[at + 1 : at + 1 + _LINES_OF_AN_OPTION]):
            return True
    elif not re.search(r"[?:] ?[(\[]?[Aa][.):\]]|\(A\) ", line):
        return False
    markers = option_markers("\n".join(lines[at : at + _LINES_OF_AN_OPTION])[:LONGEST_QUESTION])
    return bool(markers) and markers[0].start() < len(line)


def _answer_at(line: str) -> bool:
    return any(not label["explanation"] for label in LABEL.finditer(line))


def _starts(lines: list[str]) -> list[_Start]:
    """Each question has anchors: its options, its answer line, or both. It starts before them."""
    anchors = [
        (at, kind)
        for at, line in enumerate(lines)
        if line
        for kind, is_here in (
            ("named", _NAMED.match(line)),
            ("options", _options_at(lines, at)),
            ("answer", _answer_at(line)),
        )
        if is_here
    ]
    starts: list[_Start] = []
    seen: set[str] = set()  # the kinds of anchor that the current question has
    after = 0
    for (at, kind), (_, next_kind) in pairwise([*anchors, (0, "")]):
        start = None
        if named := kind == "named" and _NAMED.match(lines[at]):
            start = _Start(at, int(named[1]))
        elif seen != {"named"}:
            gap = range(after, at + 1)
            start = _marked_start(lines, gap, starts[-1] if starts else None)
            is_new = kind == "options" and next_kind == "answer" and "answer" in seen
            if start is None and (is_new or not starts):
                start = _unmarked_start(lines, gap, is_first=not starts)
            elif start and starts and not (is_new or _stands_alone(lines, start, at)):
                start = None
        if start:
            starts.append(start)
            seen = set()
        # A "Diagnosis:" before the options is history: the question has begun, and no more.
        is_history = next_kind == "options" and lines[at].lower().startswith("diagnosis")
        seen.add("named" if is_history and seen <= {"named"} else kind)
        after = at + 1
    return starts


def _stands_alone(lines: list[str], start: _Start, anchor: int) -> bool:
    """Else it is an explanation's own list or heading, before a review of the options."""
    if _opens(lines, start.line):
        return True
    text = "\n".join(lines[start.line : anchor]).rstrip()
    return "?" in text + lines[anchor] or (start.number is not None and text.endswith(":"))


def _opens(lines: list[str], at: int) -> bool:
    """Whether a sentence that introduces a patient starts at this line."""
    text = _unnumbered(" ".join(lines[at : at + 2]).strip())
    return bool(OPENING.match(text)) and not option_letter(text) and not LABEL.match(text)


def _marked_start(lines: list[str], gap: range, previous: _Start | None) -> _Start | None:
    """By its number, else by the sentence that introduces a patient, else by a label."""
    numbered = [_Start(at, int(n[1])) for at in gap if (n := _NUMBERED.match(lines[at]))]
    if opening := [each for each in numbered if _opens(lines, each.line)]:
        return opening[-1]
    numbered = _outside_lists(lines, numbered)
    if previous and previous.number is not None:
        following = [each for each in numbered if each.number == previous.number + 1]
        if following:
            return following[-1]
    openings = [at for at in gap if lines[at] and _follows_break(lines, at) and _opens(lines, at)]
    paragraphs = [at for at in openings if at == gap.start or not lines[at - 1]] or openings
    if paragraphs and numbered and numbered[0].line < paragraphs[0] and previous is None:
        return [each for each in numbered if each.line < paragraphs[0]][-1]
    if paragraphs:
        is_explained = any(LABEL.match(lines[at]) for at in range(gap.start, paragraphs[0]))
        follows_answer = not any(lines[gap.start : paragraphs[0]]) and not is_explained
        return _Start(
            paragraphs[0], is_clear=len(paragraphs) == 1 or follows_answer or not previous
        )
    if numbered and (previous is None or previous.number is not None):
        return numbered[0]
    labelled = [at for at in gap if _QUESTION_LABEL.match(f"{lines[at]}\n")]
    return _Start(labelled[0]) if labelled else None


def _outside_lists(lines: list[str], numbered: list[_Start]) -> list[_Start]:
    """Two numbers in a row with no question between them are items of a list."""
    items = {
        each.line
        for first, second in pairwise(numbered)
        if second.number == (first.number or 0) + 1
        if lines[second.line - 1] or second.line == first.line + 2
        for each in (first, second)
    }
    return [each for each in numbered if each.line not in items]


def _follows_break(lines: list[str], at: int) -> bool:
    """A PDF has no blank lines, so the end of a sentence, an option or an answer will do."""
    before = lines[at - 1] if at else ""
    return not before or before[-1] == "." or len(before) < 40 or is_part_of_layout(before)


def _unmarked_start(lines: list[str], gap: range, *, is_first: bool) -> _Start:
    """After the last rule or heading, else at the one paragraph that follows the last answer."""
    if rules := [at for at in gap[:-1] if _RULE.fullmatch(lines[at])]:
        return _Start(rules[-1])
    if is_first:
        return _Start(gap.start)
    written = [at for at in gap if lines[at]]
    paragraphs = [at for at in written if not lines[at - 1]]
    asking = [at for at in paragraphs if not is_part_of_layout(lines[at])]
    if not paragraphs and not any(LABEL.match(lines[at]) for at in written[:-1]):
        return _Start(written[0], is_clear=not option_letter(lines[written[0]]))
    return _Start(asking[-1] if asking else gap[-1], is_clear=len(asking) == 1)
