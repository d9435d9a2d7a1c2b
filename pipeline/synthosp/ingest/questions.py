"""Check and clean one file's drafts into questions."""

import re
from collections.abc import Iterable
from dataclasses import replace

from synthosp.ingest.answers import Numbering, answers_by_letter, numbering_of, right_option
from synthosp.ingest.cleaning import clean, laid_out, question_id
from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.inline import option_letter, plain_spacing, split_options, split_question
from synthosp.ingest.limits import (
    LONGEST_QUESTION,
    LONGEST_RECORD,
    MOST_BRACKETS,
    MOST_OPTIONS,
    check_record_count,
)
from synthosp.ingest.lines import dangles
from synthosp.ingest.markup import without_html
from synthosp.ingest.wrapping import SplitWords, Unwrapper, one_line, unwrapped
from synthosp.schema.provenance import Question

_TOO_LONG = f"is longer than {LONGEST_QUESTION:,} characters"
_LETTER_OR_NUMBER = re.compile(r"\(?[A-Ja-j][.)]?|\d(?: \d)*")


def to_questions(records: Iterable[Record], count_from: int | None) -> list[Question | Broken]:
    plain = []
    for count, record in enumerate(records, start=1):
        check_record_count(count)
        plain.append(_plain(record) if isinstance(record, Draft) else record)
    mend = SplitWords(
        f"{each.text}\n{each.explanation}" for each in plain if isinstance(each, Draft)
    )
    cleaned = [_cleaned(each.mapped(mend)) if isinstance(each, Draft) else each for each in plain]
    drafts = [each for each in cleaned if isinstance(each, Draft)]
    if _are_vignettes_alone(drafts):
        cleaned = [_with_full_stop(each) if isinstance(each, Draft) else each for each in cleaned]
    numbering = numbering_of(drafts) if count_from is None else Numbering(count_from)
    by_letter = answers_by_letter(drafts)
    return [
        _question(each, numbering, by_letter) if isinstance(each, Draft) else each
        for each in cleaned
    ]


def _are_vignettes_alone(drafts: list[Draft]) -> bool:
    """Whether the file's records, as a rule, describe a patient and ask nothing."""
    return sum(each.text.endswith(".") and "?" not in each.text for each in drafts) > 0.9 * len(
        drafts
    )


def _with_full_stop(draft: Draft) -> Draft:
    """An unfinished last sentence would be taken for the stem, and left out of the chart."""
    last_line = draft.text.rpartition("\n")[2]
    return (
        replace(draft, text=f"{draft.text}.")
        if last_line[-1].isalnum() and not dangles(last_line)
        else draft
    )


def _plain(draft: Draft) -> Record:
    """Without HTML, if the record is within the limits."""
    draft = draft.mapped(lambda part: without_html(part[:LONGEST_RECORD]).replace("\r\n", "\n"))
    if len(draft.text) > LONGEST_QUESTION:
        return Broken(f"the question {_TOO_LONG}")
    if "\ufffd" in draft.text:
        return Broken("the question has a damaged character; save the file again as UTF-8")
    if len(draft.options) > MOST_OPTIONS:
        return Broken(f"the record has more than {MOST_OPTIONS} options")
    if max(map(len, (draft.answer, draft.diagnosis, *draft.options.values()))) > LONGEST_QUESTION:
        return Broken(f"an option, the answer or the diagnosis {_TOO_LONG}")
    return replace(draft, explanation=draft.explanation[:LONGEST_QUESTION])


def _cleaned(draft: Draft) -> Record:
    draft = _without_inline_options(draft).mapped(clean)
    if not re.search(r"[^\W_]", draft.text):
        return Broken("the question has no text")
    parts = draft.text, draft.answer, *draft.options.values()
    if any(sum(map(part.count, "()[]{}")) > MOST_BRACKETS for part in parts):
        return Broken(f"the record has more than {MOST_BRACKETS} parentheses, matched or unmatched")
    options = {letter.upper(): one_line(option) for letter, option in draft.options.items()}
    # After an option's text or letter, a new line may start a remark on the answer.
    answer = one_line(draft.answer)
    is_whole = not options or answer in options.values()
    return replace(
        draft,
        text=laid_out(draft.text),
        options=options,
        answer=answer if is_whole else Unwrapper(draft.answer.split("\n"))(draft.answer),
        explanation=unwrapped(draft.explanation),
        diagnosis=one_line(draft.diagnosis),
    )


def _without_inline_options(draft: Draft) -> Draft:
    text = draft.text
    if not draft.options:
        text = plain_spacing(text)
        inline = split_question(text, Unwrapper(text.split("\n")))
        text = inline.text
        draft = Draft(
            text=text,
            options=inline.options,
            answer=draft.answer or inline.answer,
            explanation=draft.explanation or inline.explanation,
            diagnosis=draft.diagnosis or inline.diagnosis,
            is_lettered=draft.is_lettered or not draft.answer,
        )
    elif (repeated := _before_repeated_options(text, draft.options)) is not None:
        text = repeated
    text = re.split(r"Answer\sChoices:\s*\(A\)", text)[0]
    return replace(draft, text=text, options=_without_letters(draft.options))


def _before_repeated_options(text: str, options: dict[str, str]) -> str | None:
    """A lettered list that is not the options, as in "A and B only", stays in the question."""
    line = one_line(text)
    if not any(each and one_line(each) in line for each in _without_letters(options).values()):
        return None
    inline = split_options(plain_spacing(text))[0]
    written, given = (
        [one_line(clean(each)) for each in listed.values()]
        for listed in (inline.options, _without_letters(options))
    )
    return inline.text if written == given else None


def _without_letters(options: dict[str, str]) -> dict[str, str]:
    """For options that each repeat their own letter, as "A. Gout" does."""
    if not all(option_letter(option) == letter.upper() for letter, option in options.items()):
        return options
    lines = "\n".join(map(one_line, options.values()))
    stripped = split_options(lines)[0].options
    return stripped if len(stripped) == len(options) else options


def _question(draft: Draft, numbering: Numbering, by_letter: bool | None) -> Question | Broken:
    answer, remark = draft.answer, ""
    if not answer and not draft.diagnosis:
        return Broken("the record has no answer")
    if draft.options and answer:
        found = right_option(draft, numbering, by_letter)
        if isinstance(found, Broken):
            return found
        answer, remark = found
    elif _LETTER_OR_NUMBER.fullmatch(answer) and not draft.diagnosis:
        return Broken(f"the answer is '{answer[:60]}', but no options were found")
    return Question(
        question_id=question_id(draft.text),
        text=draft.text,
        options=tuple(draft.options.values()),
        answer=answer,
        given_diagnosis=draft.diagnosis or None,
        explanation=f"{remark}\n{draft.explanation}".strip() or None,
    )
