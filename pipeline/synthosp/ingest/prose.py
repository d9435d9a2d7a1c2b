"""Cut a document into its questions. One is found by its options or its answer line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, repeat

from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.inline import LABEL, option_letter, option_markers, split_question
from synthosp.ingest.limits import LONGEST_QUESTION, check_record_count
from synthosp.ingest.wrapping import Unwrapper

# Put before a heading that is not part of any question.
DIVIDER = "\x00"
_RULE = re.compile(r"\x00.*|[-=_*]{3,}")
_NAMED = re.compile(
    r"(?:Question|QUESTION|Case|CASE|Item|Q)\.? ?#?(\d{1,5})(?: of \d+)?"
    r"(?:$|[.:)](?!\d) *| [-–—] *| (?=An? ))"
)
_NUMBERED = re.compile(r"\(?(\d{1,5})[.)](?: +|$)")
_QUESTION_LABEL = re.compile(r"^(?:Question|Q|Vignette|Stem)(?::[ \n]*|\n+)", re.I | re.M)
_OPENING = re.compile(
    r"(?!Th(?:is|e|ese)\b|H(?:is|er)\b|In\b)[A-Z][^.?\n]{0,120}?"
    r"(?:\b(?:year|month|week|day|hour)s?[- ]old\b|\d ?y/?o\b|\bnewborn\b)"
)
_KEY_HEADING = re.compile(r"\x00?(?:answer key|answers(?: (?:and|&) explanations)?):?", re.I)
_KEY_ENTRY = re.compile(
    r"(?:^|(?<=\b[A-J])[,;]? +)(?:Question |Q)?(\d{1,5})(?:[.:)]| ?[-–—])?\s+"
    r"(?:(?:The )?(?:[Cc]orrect )?[Aa]nswer(?: is|:) )?(?=\(?[A-J](?:[.):,;]|$| \d| [-–—]))",
    re.MULTILINE,
)
_LINES_OF_AN_OPTION = 6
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
    lines = [line.strip() for line in text.split("\n")]
    unwrap = Unwrapper(lines)
    lines, key = _split_off_key(lines)
    starts = _starts(lines)
    check_record_count(len(starts))
    uses = Counter(each.number for each in starts)
    records: list[Record] = []
    for start, end in pairwise([*starts, _Start(len(lines))]):
        block = _block(lines[start.line : end.line])
        if start.number in key and uses[start.number] == 1:
            block += f"\nAnswer: {key[start.number]}"
        # The limit leaves room for an explanation; a longer question is refused later.
        draft = split_question(block[: 3 * LONGEST_QUESTION], unwrap)
        records.append(draft if start.is_clear else Broken(_UNCLEAR_START))
    if any(isinstance(each, Draft) and _asks(each) for each in records):
        yield from records


def _asks(draft: Draft) -> bool:
    is_answered = bool(draft.answer or draft.diagnosis)
    if _OPENING.match(draft.text):
        return is_answered or bool(draft.options) or "?" in draft.text
    return bool(draft.options) and (is_answered or draft.text.rstrip().endswith("?"))


def _block(lines: list[str]) -> str:
    """Without its number and title. A heading within the vignette is one of its lines."""
    number = _NAMED.match(lines[0]) or _NUMBERED.match(lines[0])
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
    stands_apart = not following[0] or _OPENING.match(following[0]) or _RULE.fullmatch(following[0])
    return (
        bool(stands_apart) and len(line) < 80 and line[-1] not in ".?:" and not _OPENING.match(line)
    )


def _split_off_key(lines: list[str]) -> tuple[list[str], dict[int | None, str]]:
    """The lines before a closing answer key, and its entries by question number."""
    for at in reversed([n for n, line in enumerate(lines) if _KEY_HEADING.fullmatch(line)][-2:]):
        text = "\n".join(lines[at + 1 :]).replace(DIVIDER, "").strip()
        entries = list(_KEY_ENTRY.finditer(text))
        if entries and entries[0].start() == 0:
            ends = [*(each.start() for each in entries[1:]), len(text)]
            uses = Counter(int(each[1]) for each in entries)
            key: dict[int | None, str] = {
                int(each[1]): text[each.end() : end]
                for each, end in zip(entries, ends, strict=True)
                if uses[int(each[1])] == 1
            }
            if not any(map(_options_at, repeat(lines), range(at, len(lines)))) or not any(
                _OPENING.match(_unnumbered(line)) for line in lines[at:]
            ):
                return lines[:at], key
    return lines, {}


def _unnumbered(line: str) -> str:
    number = _NAMED.match(line) or _NUMBERED.match(line) or _QUESTION_LABEL.match(line)
    return line[number.end() :] if number else line


def _options_at(lines: list[str], at: int) -> bool:
    line = lines[at]
    if option_letter(line) == "A":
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
        is_in_vignette = kind == "answer" and lines[at].lower().startswith("diagnosis")
        if not (is_in_vignette and next_kind == "options" and not seen - {"named"}):
            seen.add(kind)
        elif start:
            seen.add("named")
        after = at + 1
    return starts


def _stands_alone(lines: list[str], start: _Start, anchor: int) -> bool:
    """Else it is an explanation's own list or heading, before a review of the options."""
    if _opens(lines, start.line):
        return True
    text = "\n".join(lines[start.line : anchor + 1])
    return "?" in text or (
        start.number is not None and "\n".join(lines[:anchor][-3:]).rstrip().endswith(":")
    )


def _opens(lines: list[str], at: int) -> bool:
    return bool(_OPENING.match(_unnumbered(" ".join(lines[at : at + 2]).strip())))


def _marked_start(lines: list[str], gap: range, previous: _Start | None) -> _Start | None:
    """By its number, else by the sentence that introduces a patient, else by a label."""
    numbered = [_Start(at, int(n[1])) for at in gap if (n := _NUMBERED.match(lines[at]))]
    if opening := [each for each in numbered if _opens(lines, each.line)]:
        return opening[-1]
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
