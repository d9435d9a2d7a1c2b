"""Anki decks: one record a note, from the old collection or the zstd one."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import zstandard

from synthosp.ingest.drafts import Broken, Record
from synthosp.ingest.formats.anki_notes import field_text, note_draft
from synthosp.ingest.limits import (
    LONGEST_RECORD,
    MEGABYTE,
    Unreadable,
    check_record_count,
    check_unpacked,
    open_archive,
)
from synthosp.ingest.mapping import ColumnMapping

# Newest first: a new deck also holds an old collection, whose one note says to upgrade.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")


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
        values = [field_text(each) for each in joined.split("\x1f")]
        names = field_names.get(note_type) or [f"field {n}" for n in range(len(values))]
        yield note_draft(dict(zip(names, values, strict=False)), mapping)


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
