"""Anki's "Notes in Plain Text" export: a table under header lines such as `#separator:tab`."""

import re
from collections.abc import Iterator

from synthosp.ingest.drafts import Broken, Record
from synthosp.ingest.formats.anki_notes import field_text, note_draft
from synthosp.ingest.limits import Unreadable
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.quoting import split_rows

_HEADER = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column)"
    r":(.*?)(?:\r\n?|\n|$)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def _headers(text: str) -> tuple[dict[str, str], int]:
    """The header lines by key, and where they end."""
    headers, end = {}, 0
    while found := _HEADER.match(text, end):
        headers[found[1].lower()], end = found[2], found.end()
    return headers, end


def is_export(text: str) -> bool:
    return not _headers(text)[0].keys().isdisjoint(("separator", "html", "columns"))


def read(text: str, mapping: ColumnMapping) -> Iterator[Record]:
    headers, end = _headers(text)
    separator = _separator(headers, text[end:])
    # These columns hold a note's id, type, deck or tags, and are none of its fields.
    skipped = {value.strip() for key, value in headers.items() if key.endswith(" column")}
    names = [each.strip() for each in headers.get("columns", "").split(separator)]
    mapping = mapping.for_columns(names) if "columns" in headers else mapping
    is_html = headers.get("html", "").lower().startswith("true")
    for row in split_rows(text[end:], separator, first_line=len(text[:end].splitlines()) + 1):
        if isinstance(row, Broken):
            yield row
            continue
        note = {
            (names[at] if at < len(names) else "") or f"field {at}": field_text(
                cell, is_html=is_html
            )
            for at, cell in enumerate(row)
            if str(at + 1) not in skipped
        }
        yield note_draft(note, mapping) if note else Broken("the note has no fields")


def _separator(headers: dict[str, str], body: str) -> str:
    if "separator" not in headers:
        sample = headers.get("columns") or body.partition("\n")[0]
        return next((each for each in "\t|;," if each in sample), "\t")
    given = headers["separator"]
    # A spreadsheet pads a header line with empty cells.
    separator = _SEPARATORS.get(given.strip(" \t,;").lower()) or given[:1]
    if separator not in _SEPARATORS.values():
        raise Unreadable(f"its #separator line says '{given}'; use one of {', '.join(_SEPARATORS)}")
    return separator
