"""Recognise words that only give measurements, so that each can be printed as a value."""

import re

from synthosp.extract.record.chunks import RESULT
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import BRACKETS, JOINTS, Run
from synthosp.schema.items import STATEMENT, UNREAD

# A longer remark is a statement of its own, with the measurement inside it.
LONGEST_QUALIFIER = 10
# So many values make a sentence a row of vital signs.
_ROW = 3
_FILLER = r"(?:@around_value(?:\W+|$)|\W+)*"


def measurements_in(run: Run) -> list[Statement] | None:
    """None if there is no measurement, or the words say more than the values and how they were taken."""
    places = [each.start() for each in re.finditer("[MK]", run.shape)]
    # "An irregular pulse of 74/min" begins before its value.
    begins = [_begin(run, at) for at in places]
    if not places or not _is_filler(run[: begins[0]]):
        return None
    found = []
    for begin, at, following in zip(begins, places, [*begins[1:], len(run)], strict=True):
        value, gap = run[at : at + 1], run[at + 1 : following].trimmed(BRACKETS)
        qualifiers = [e for e in _parts(gap) if not _is_filler(e)]
        if value.has("changes_value") or not all(map(_is_qualifier, qualifiers)):
            return None
        # "And while standing, it is" leads into the next value.
        is_last = following == len(run)
        if (
            qualifiers
            and not is_last
            and qualifiers[-1].last == gap.last
            and gap.shape[0] in JOINTS
        ):
            return None
        qualifiers += run[begin:at].find("@of_vital_sign")
        found.append(Statement(value, role=RESULT, qualifiers=tuple(qualifiers)))
    return found


def vital_signs_in(run: Run) -> list[Statement] | None:
    """A row of vital signs that has a slip in it. Each value that can be read is taken by itself."""
    if not re.match(f"[^{JOINTS}SRG]*[MK][^SRG]*$", run.shape):
        return None
    parts = _parts(run)
    # A number that has lost its name says nothing.
    nameless = [e for e in parts if e.word(0)[:1].isdigit() and not re.search("[MK]", e.shape)]
    is_row = nameless or len(re.findall("[MK]", run.shape)) >= _ROW
    if not is_row or any(each.kind != "vital" for each in run.mentions):
        return None
    found = []
    for part in parts:
        values = [part[e.start() : e.end()] for e in re.finditer("[MK]", part.shape)]
        if values:
            found += measurements_in(part) or [Statement(each, role=RESULT) for each in values]
        elif part in nameless:
            found.append(Statement(part, role=UNREAD))
        elif part.shape[0] in "DN":
            found.append(Statement(part, form=STATEMENT))
        else:
            # "And irregular" belongs to the value before it.
            return None
    return found


def _begin(run: Run, at: int) -> int:
    described = run[:at].ending("@of_vital_sign(?: radial)?")
    return described.first - run.first if described else at


def _parts(gap: Run) -> list[Run]:
    return [
        gap[e.start() : e.end()].trimmed(BRACKETS) for e in re.finditer(f"[^{JOINTS}]+", gap.shape)
    ]


def _is_filler(run: Run) -> bool:
    text = re.sub(r"\([^()]*\)", "", run.text)
    return bool(run.sentence.cues.compile(_FILLER).fullmatch(text))


def _is_qualifier(run: Run) -> bool:
    if run.is_all("@of_vital_sign|@time_phrase"):
        return True
    is_named = any(e.kind in ("symptom", "sign", "diagnosis") for e in run.mentions)
    is_short = run.word_count <= LONGEST_QUALIFIER and not run.has("narration")
    return (
        is_short and not is_named and bool(re.match("A*[ISG]", run.shape)) and "X" not in run.shape
    )
