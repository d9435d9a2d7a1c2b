"""Read one Anki note, whether it came from a deck or from a text export."""

import re
from dataclasses import replace

from synthosp.ingest.columns import draft_of, find_columns
from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.inline import LABEL, option_letter, split_question
from synthosp.ingest.limits import LONGEST_QUESTION
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.markup import html_to_text
from synthosp.ingest.wrapping import Unwrapper

# One deletion may belong to several cards, as in {{c1,2::text}}.
_OPENING = r"\{\{c\d+(?:,\d+)*::"
_CLOZE = re.compile(rf"{_OPENING}((?:(?!{_OPENING}|\}}\}}).)*)\}}\}}", re.DOTALL)
_SOUND = re.compile(r"\[sound:[^\]\[]*\]")
_EXTRA = ("extra", "back extra")


def field_text(field: str, *, is_html: bool = True) -> str:
    field = _SOUND.sub("", field)
    return html_to_text(field) if is_html else field


def note_draft(note: dict[str, str], mapping: ColumnMapping) -> Record:
    """Where no field has a known name, the first is the front and the second the back."""
    names = list(note)
    columns = find_columns(names, ColumnMapping() if mapping.missing_from(names) else mapping)
    columns = replace(columns, question=columns.question or (names[0],))
    spare = [name for name in names if name not in columns.used]
    extra = [name for name in spare if name.casefold() in _EXTRA]
    columns = replace(
        columns,
        answer=columns.answer or tuple(name for name in spare[:1] if name not in extra),
        explanation=columns.explanation or tuple(extra),
    )
    draft = draft_of(note, columns)
    if isinstance(draft, Broken) or len(draft.text) > LONGEST_QUESTION:
        return draft
    if _CLOZE.search(draft.text):
        # A cloze holds its own answer, so a second field can only explain it.
        return _from_cloze(replace(draft, explanation=f"{draft.answer}\n{draft.explanation}"))
    # The back is an answer, with or without its label, and then any explanation.
    back = draft.answer[:LONGEST_QUESTION]
    labelled = back if LABEL.match(back) else f"Answer: {back}"
    parts = split_question(f"?\n{labelled}", Unwrapper(f"{draft.text}\n{back}".split("\n")))
    return replace(
        draft,
        answer=parts.answer,
        is_lettered=True,
        explanation=f"{parts.explanation}\n{draft.explanation}",
        diagnosis=draft.diagnosis or parts.diagnosis,
    )


def _revealed(text: str) -> str:
    """Clozes may nest; the part after a second `::` is a hint."""
    while _CLOZE.search(text):
        text = _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], text)
    return text


def _from_cloze(draft: Draft) -> Record:
    """The answer is the first deletion after the stem, else the last one. The rest are shown."""
    clozes = list(_CLOZE.finditer(draft.text))
    stem_end = draft.text.rfind("?", 0, clozes[-1].start())
    asked = (
        next(each for each in clozes if each.start() > stem_end) if stem_end >= 0 else clozes[-1]
    )
    before, hidden, after = map(
        _revealed, (draft.text[: asked.start()], asked[0], draft.text[asked.end() :])
    )
    if "{{c" in before:
        return Broken("the cloze deletion that holds the answer is nested inside another one")
    whole = split_question(before + hidden + after)
    is_option = option_letter(before.rpartition("\n")[2]) and hidden in whole.options.values()
    if not whole.answer and is_option:
        whole = replace(whole, answer=hidden, is_lettered=False)
    elif not whole.answer and stem_end >= 0:
        whole = split_question(f"{before}\nAnswer: {hidden}\n{after.lstrip('. ')}")
    elif not whole.answer:
        if re.search(r"[.?!]\s+\w|\n\s*\w", after):
            return Broken(
                "the cloze note asks no question, and its last deletion is not in its last sentence"
            )
        # As a question, the sentence is the stem, and so stays out of the chart.
        whole = Draft(f"{before}_____{after.rstrip('.? ')}?", answer=hidden)
    return replace(
        whole,
        options=draft.options or whole.options,
        explanation=f"{whole.explanation}\n{draft.explanation}",
        diagnosis=draft.diagnosis or whole.diagnosis,
    )
