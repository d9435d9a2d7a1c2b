"""Give a table that was flattened onto one line its rows again.

In "Hemoglobin 8.1 g/dL Platelet count 210,000/mm3 Which of...", a capital letter follows each
value with no punctuation between. Prose hardly ever does that twice in a row.
"""

import re
from itertools import pairwise

from synthosp.ingest import lines as kinds

_WORD = re.compile(r"(?:\([^()]{0,80}\)|\[[^\[\]]{0,80}\]|\S)+")
_MOST_WORDS_IN_A_ROW = 14
# A specimen's name that heads the rows after it. In "Serum sodium" it is part of one row's name.
_HEADING = re.compile(
    r"(?:serum|plasma|blood(?=:)|urine|urinalysis|csf|(?:cerebrospinal|pleural|synovial|ascitic) fluid"
    r"|arterial blood gas(?:es)?|complete blood count)"
    r"(?: (?:studies|analysis|chemistry))?(?: on room air)?(?: \([^()]*\))?:? ",
    re.IGNORECASE,
)
_ENDS_MEASURED = re.compile(r"\d ?(?:%|mm ?Hg|\w*/[\w^]+)$")
_LEAD_IN_VERB = re.compile(r"\b(?:(?:show|reveal|include|demonstrate)(?:s|e?d|n)?|are|were|for) ")
# Most sentences have no name in the middle but a unit's, and need no closer look.
_NAME_WITHIN = re.compile(r" (?<![.,;?] )(?!Hg\b)(?:[A-Zα-λ]|[a-z]{1,2}[A-Z](?<!mmH)(?<!mE))")
_LOWER_CASE_LABEL = re.compile(
    r"(?!(?:and|with|on|in|at|per|of) )[a-z][\w+-]*(?: [a-z]+){0,3}: [<>]?\d"
)
_LABEL = re.compile(r": (?=\S)")


def unflattened(text: str) -> str:
    return "\n".join(row for line in text.split("\n") for row in _rows(line))


def _rows(line: str) -> list[str]:
    starts = [0, *(gap.end() for gap in kinds.SENTENCE_GAP.finditer(line)), len(line)]
    cuts = [start + cut for start, end in pairwise(starts) for cut in _cuts(line[start:end])]
    if not cuts:
        return [line]
    pieces = [line[start:end].strip() for start, end in pairwise([0, *cuts, len(line)])]
    lines: list[str] = []
    prose: list[str] = []
    at = 0
    while at < len(pieces):
        lead_in, first = _lead_in_and_row(pieces[at])
        end = at + 1
        while first and end < len(pieces) and _is_whole_row(pieces[end]):
            end += 1
        rows, rest = [first, *pieces[at + 1 : end]], pieces[end] if end < len(pieces) else ""
        # The last row may end with a full stop, and then shares its piece with the next sentence.
        last, *sentences = kinds.SENTENCE_GAP.split(rest, maxsplit=1)
        ends_with_stop = kinds.ends_sentence(last) and _is_row(last) and not _is_sentence(last)
        if first and _is_table(lead_in, rows + [last] * ends_with_stop, rest):
            lines += [" ".join([*prose, lead_in]).strip()]
            lines += [each for row in rows + [last] * ends_with_stop for each in _headed(row)]
            prose, at = [], end
            if ends_with_stop:
                pieces[end] = "".join(sentences)
        else:
            prose.append(pieces[at])
            at += 1
            # A list of values with no full stop would otherwise become part of the stem.
            if (
                at < len(pieces)
                and _ENDS_MEASURED.search(prose[-1])
                and kinds.opens_sentence(pieces[at])
            ):
                lines.append(" ".join(prose).strip())
                prose = []
    return [each for each in (*lines, " ".join(prose).strip()) if each] if lines else [line]


def _cuts(sentence: str) -> list[int]:
    """Each place where a name follows a value and its unit, with no punctuation between."""
    if ": " not in sentence and not _NAME_WITHIN.search(sentence):
        return []
    cuts, has_value, is_labelled = [], False, False
    words = list(_WORD.finditer(sentence))
    for at, (before, found) in enumerate(pairwise(words), start=1):
        word = found[0]
        if before[0].endswith(":"):
            has_value, is_labelled = False, True
            continue
        if kinds.ends_sentence(before[0]) or before[0].endswith((",", ";")):
            has_value = is_labelled = False
            continue
        has_value = has_value or kinds.is_value(before[0])
        ahead = " ".join(each[0] for each in words[at : at + 5])
        is_label = has_value and _LOWER_CASE_LABEL.match(ahead) and not kinds.is_unit(word)
        if (
            not (is_label or kinds.starts_name(word))
            or kinds.dangles(before[0])
            or kinds.RESULT_WORD.match(word)
        ):
            continue
        # After "Color: yellow", which has no known value, only another label or a sentence will do.
        is_next = re.match(r"\S+(?: [a-z(]\S*)*:", ahead) or kinds.opens_sentence(word)
        if has_value or (is_labelled and is_next and not _HEADING.fullmatch(f"{before[0]} ")):
            cuts.append(found.start())
            has_value = is_labelled = False
    return cuts


def _is_row(text: str) -> bool:
    is_short = len(kinds.without_asides(text).split()) <= _MOST_WORDS_IN_A_ROW
    return (
        is_short
        and kinds.is_row(text)
        and not re.search(r"[,;] .*[,;] ", kinds.without_asides(text))
    )


def _is_whole_row(piece: str) -> bool:
    return _is_row(piece) and not kinds.ends_sentence(piece)


def _is_sentence(text: str) -> bool:
    return kinds.opens_sentence(text) or not any(map(kinds.is_value, text.rstrip(".").split()))


def _lead_in_and_row(piece: str) -> tuple[str, str]:
    """The piece's prose, and the row that it ends with if there is one."""
    if _is_whole_row(piece):
        return "", piece
    gaps = sorted(
        each.end() for gap in (kinds.SENTENCE_GAP, _LABEL) for each in gap.finditer(piece)
    )
    # With no punctuation, as in "Tests show Sodium 130", the row starts after the verb.
    capitals = [each.end() for each in _LEAD_IN_VERB.finditer(piece, max(gaps, default=0))]
    for start in (*gaps, *capitals):
        is_named = kinds.starts_name(piece[start:]) or _LOWER_CASE_LABEL.match(piece, start)
        if is_named and _is_whole_row(piece[start:]):
            return piece[:start].rstrip(), piece[start:]
    return piece, ""


def _is_table(lead_in: str, rows: list[str], rest: str) -> bool:
    is_announced = not lead_in or lead_in.endswith(":") or kinds.ends_sentence(lead_in)
    measured = sum(bool(re.search(r"\d ?[\w^]*[/%]|\d mm ?Hg|: ", row)) for row in rows)
    if len(rows) == 1:
        is_over = kinds.opens_sentence(rest) or (lead_in.endswith(":") and kinds.is_prose(rest))
        return is_announced and bool(measured) and is_over
    return measured >= 2 or (is_announced and (len(rows) > 2 or lead_in.endswith(":")))


def _headed(row: str) -> list[str]:
    """The row, after any headings that are written before it."""
    heading = _HEADING.match(row) or re.match(r"[^:]+: (?=[^:(]+(?:\([^:()]*\))?: )", row)
    if heading and _is_row(rest := row[heading.end() :]) and not kinds.is_value(rest.split()[0]):
        is_announced = heading[0].endswith(": ")
        if is_announced or (kinds.starts_name(rest) and ": " not in kinds.without_asides(rest)):
            return [heading[0].rstrip(), *_headed(rest)]
    return [row]
