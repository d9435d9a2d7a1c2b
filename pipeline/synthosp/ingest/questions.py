"""Check and clean one file's drafts into questions."""

import re
from collections.abc import Iterable
from dataclasses import replace

from synthosp.ingest.answers import Numbering, numbering_of, right_option
from synthosp.ingest.cleaning import clean, question_id
from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.inline import option_letter, plain_spacing, split_options, split_question
from synthosp.ingest.limits import (
    LONGEST_QUESTION,
    MOST_BRACKETS,
    MOST_OPTIONS,
    check_record_count,
)
from synthosp.schema.provenance import Question

_TOO_LONG = f"is longer than {LONGEST_QUESTION:,} characters"
_LETTER_OR_NUMBER = re.compile(r"\(?[A-Ja-j][.)]?|\d(?: \d)*")


def to_questions(records: Iterable[Record], count_from: int | None) -> list[Question | Broken]:
    cleaned = []
    for count, record in enumerate(records, start=1):
        check_record_count(count)
        cleaned.append(_cleaned(record) if isinstance(record, Draft) else record)
    drafts = [each for each in cleaned if isinstance(each, Draft)]
    numbering = numbering_of(drafts) if count_from is None else Numbering(count_from)
    return [_question(each, numbering) if isinstance(each, Draft) else each for each in cleaned]


def _cleaned(draft: Draft) -> Record:
    if len(draft.text) > LONGEST_QUESTION:
        return Broken(f"the question {_TOO_LONG}")
    if "\ufffd" in draft.text:
        return Broken("the question has bytes that are not valid in the file's encoding")
    if len(draft.options) > MOST_OPTIONS:
        return Broken(f"the record has more than {MOST_OPTIONS} options")
    if max(map(len, (draft.answer, draft.diagnosis, *draft.options.values()))) > LONGEST_QUESTION:
        return Broken(f"an option, the answer or the diagnosis {_TOO_LONG}")
    draft = _without_inline_options(draft)
    text = clean(draft.text)
    if not re.search(r"[^\W_]", text):
        return Broken("the question has no text")
    parts = text, draft.answer, *draft.options.values()
    if any(sum(map(part.count, "()[]{}")) > MOST_BRACKETS for part in parts):
        return Broken(f"the record has more than {MOST_BRACKETS} parentheses, matched or unmatched")
    return Draft(
        text,
        {letter.upper(): clean(option) for letter, option in draft.options.items()},
        clean(draft.answer),
        clean(draft.explanation[:LONGEST_QUESTION]),
        clean(draft.diagnosis),
    )


def _without_inline_options(draft: Draft) -> Draft:
    text = draft.text
    if not draft.options:
        inline = split_question(plain_spacing(text))
        text = inline.text
        draft = Draft(
            text,
            inline.options,
            draft.answer or inline.answer,
            draft.explanation or inline.explanation,
            draft.diagnosis or inline.diagnosis,
        )
    elif (repeated := _before_repeated_options(text, draft.options)) is not None:
        text = repeated
    text = re.split(r"Answer Choices:\s*\(A\)", text)[0]
    return replace(draft, text=text, options=_without_letters(draft.options))


def _before_repeated_options(text: str, options: dict[str, str]) -> str | None:
    """A lettered list that is not the options, as in "A and B only", stays in the question."""
    if not any(option and option in text for option in _without_letters(options).values()):
        return None
    inline = split_options(plain_spacing(text))[0]
    written, given = (
        [clean(each).split() for each in listed.values()]
        for listed in (inline.options, _without_letters(options))
    )
    return inline.text if written == given else None


def _without_letters(options: dict[str, str]) -> dict[str, str]:
    """For options that each repeat their own letter, as "A. Gout" does."""
    if not all(option_letter(option) == letter.upper() for letter, option in options.items()):
        return options
    lines = "\n".join(" ".join(option.split()) for option in options.values())
    stripped = split_options(lines)[0].options
    return stripped if len(stripped) == len(options) else options


def _question(draft: Draft, numbering: Numbering) -> Question | Broken:
    answer, remark = draft.answer, ""
    if not answer and not draft.diagnosis:
        return Broken("the record has no answer")
    if draft.options and answer:
        found = right_option(draft, numbering)
        if isinstance(found, Broken):
            return found
        answer, remark = found
    elif _LETTER_OR_NUMBER.fullmatch(answer) and not draft.diagnosis:
        return Broken(f"the answer is '{answer[:60]}', but no options were found")
    return Question(
        question_id(draft.text),
        draft.text,
        tuple(draft.options.values()),
        answer,
        draft.diagnosis or None,
        f"{remark}\n{draft.explanation}".strip() or None,
    )
