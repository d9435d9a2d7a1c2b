"""Text PDFs: the pages' text, without running heads and page numbers."""

import io
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

import pypdf
from pypdf.errors import DependencyError, LimitReachedError

from synthosp.ingest.drafts import Broken, Record
from synthosp.ingest.limits import LARGEST_PAGE, MEGABYTE, MOST_PAGES, Unreadable, check_unpacked
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.prose import OPENING, is_part_of_layout, read_prose

# pypdf logs each flaw that it mends, which is nothing that a user can act on.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

_ENCRYPTED = "it is encrypted; save a copy with no password"
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_PAGE_NUMBER = re.compile(r"(?:page )?[-– ]*(\d+)(?: ?(?:of|/) ?\d+)?[-– ]*", re.IGNORECASE)
_MARGIN_LINES = 2


def read(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    try:
        document = pypdf.PdfReader(io.BytesIO(data))
        if document.is_encrypted:
            raise Unreadable(_ENCRYPTED)
        _check_size(document, len(data))
        pages = [_lines(page) for page in document.pages]
    except DependencyError as error:  # for a cipher, even to try the empty password
        raise Unreadable(_ENCRYPTED) from error
    except LimitReachedError as error:
        raise Unreadable(f"it unpacks beyond the limit: {error}") from error
    pages = _without_margins(pages)
    scans = [n for n, lines in enumerate(pages) if not lines and len(document.pages[n].images)]
    if not any(pages):
        raise Unreadable("it has no text, as in a scan; run OCR on it first")
    records = list(read_prose("\n".join(line for lines in pages for line in lines)))
    yield from records
    for index in scans if records else ():
        yield Broken(f"page {index + 1} is a picture with no text; run OCR if it has questions")


def _check_size(document: pypdf.PdfReader, packed: int) -> None:
    if len(document.pages) > MOST_PAGES:
        raise Unreadable(f"it has more than {MOST_PAGES:,} pages; split it")
    total = 0
    for number, page in enumerate(document.pages, start=1):
        contents = page.get_contents()
        size = 0 if contents is None else len(contents.get_data())
        if size > LARGEST_PAGE:
            raise Unreadable(f"page {number} unpacks to more than {LARGEST_PAGE // MEGABYTE} MB")
        check_unpacked(total := total + size, packed)


def _lines(page: pypdf.PageObject) -> list[str]:
    text = _LIGATURE.sub(lambda each: unicodedata.normalize("NFKC", each[0]), page.extract_text())
    return [line.strip() for line in text.strip().splitlines()]


def _is_of_a_question(line: str) -> bool:
    return is_part_of_layout(line) or line.endswith("?") or bool(OPENING.match(line))


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """A line at a page's edge goes if it is the page's number, or if most pages have its like."""

    def edges(lines: list[str]) -> dict[int, str]:
        places = range(len(lines))
        return {
            at: re.sub(r"\d+", "0", lines[at])
            for at in (*places[:_MARGIN_LINES], *places[-_MARGIN_LINES:])
            if lines[at] and not _is_of_a_question(lines[at])
        }

    seen = Counter(shape for lines in pages for shape in set(edges(lines).values()))
    kept = []
    for number, lines in enumerate(pages, start=1):
        margins = {
            at
            for at, shape in edges(lines).items()
            if seen[shape] > max(1, len(pages) / 2)
            or ((found := _PAGE_NUMBER.fullmatch(lines[at])) and found[1] == str(number))
        }
        kept.append([line for at, line in enumerate(lines) if at not in margins])
    return kept
