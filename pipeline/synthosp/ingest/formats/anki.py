"""Anki decks: one record a note, from the old collection or the zstd one."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import zstandard

from synthosp.ingest.columns import draft_of, find_columns
from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.inline import LABEL, option_letter, split_question
from synthosp.ingest.limits import (
    LONGEST_QUESTION,
    LONGEST_RECORD,
    MEGABYTE,
    Unreadable,
    check_record_count,
    check_unpacked,
    open_archive,
)
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.markup import html_to_text

# Newest first: a new deck also holds an old collection, whose one note says to upgrade.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_CLOZE = re.compile(r"\{\{c\d+::((?:(?!\{\{c\d+::|\}\}).)*)\}\}", re.DOTALL)
_SOUND = re.compile(r"\[sound:[^\]\[]*\]")
_EXTRA = ("extra", "back extra")


def read(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "collection"
        _unpack(data, path)
        with closing(sqlite3.connect(path)) as database:
            field_names, notes = _notes(database)
    mapping = mapping.for_columns([name for names in field_names.values() for name in names])
    for note_type, joined in notes:
        if len(joined) > LONGEST_RECORD:
            yield Broken(f"the note is longer than {LONGEST_RECORD:,} characters")
            continue
        values = [html_to_text(_SOUND.sub("", each)) for each in joined.split("\x1f")]
        names = field_names.get(note_type) or [f"field {n}" for n in range(len(values))]
        yield _draft(dict(zip(names, values, strict=False)), mapping)


def _unpack(data: bytes, path: Path) -> None:
    with open_archive(data) as archive:
        name = next((each for each in _COLLECTIONS if each in archive.namelist()), None)
        if name is None:
            raise Unreadable("it holds no Anki collection")
        with archive.open(name) as member, path.open("wb") as unpacked:
            is_zstd = name == _COLLECTIONS[0]
            stream = zstandard.ZstdDecompressor().stream_reader(member) if is_zstd else member
            while piece := stream.read(MEGABYTE):
                unpacked.write(piece)
                check_unpacked(unpacked.tell(), len(data))


def _notes(database: sqlite3.Connection) -> tuple[dict[int, list[str]], list[tuple[int, str]]]:
    """The field names of each note type, and the notes in the order in which they were made."""
    database.text_factory = lambda raw: raw.decode(errors="replace")
    # The schema names a collation of Anki's own.
    database.create_collation("unicase", lambda left, right: (left > right) - (left < right))
    tables = {n for (n,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not {"notes", "col"} <= tables:
        raise Unreadable("its collection has no table of notes")
    check_record_count(database.execute("SELECT count(*) FROM notes").fetchone()[0])
    names: dict[int, list[str]] = defaultdict(list)
    if "fields" in tables:
        for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            names[note_type].append(name)
    else:
        models = json.loads(database.execute("SELECT models FROM col").fetchone()[0])
        names |= {int(key): [f["name"] for f in each["flds"]] for key, each in models.items()}
    return names, database.execute("SELECT mid, flds FROM notes ORDER BY id").fetchall()


def _draft(note: dict[str, str], mapping: ColumnMapping) -> Record:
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
        return _from_cloze(draft)
    # The back is an answer, with or without its label, and then any explanation.
    back = draft.answer[:LONGEST_QUESTION]
    parts = split_question("?\n" + "Answer: " * (not LABEL.match(back)) + back)
    return replace(
        draft,
        answer=parts.answer,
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
        return Broken("the deletion that would be the answer lies inside another")
    whole = split_question(before + hidden + after)
    is_option = option_letter(before.rpartition("\n")[2]) and hidden in whole.options.values()
    if not whole.answer and is_option:
        whole = replace(whole, answer=hidden)
    elif not whole.answer and stem_end >= 0:
        whole = split_question(f"{before}\nAnswer: {hidden}\n{after.lstrip('. ')}")
    elif not whole.answer:
        if re.search(r"[.?!]\s+\w|\n\s*\w", after):
            return Broken("the cloze asks nothing: its last deletion is not in its last sentence")
        # As a question, the sentence is the stem, and so stays out of the chart.
        whole = Draft(f"{before}_____{after.rstrip('.? ')}?", answer=hidden)
    return replace(
        whole,
        options=draft.options or whole.options,
        explanation=f"{whole.explanation}\n{draft.explanation}",
        diagnosis=draft.diagnosis or whole.diagnosis,
    )
