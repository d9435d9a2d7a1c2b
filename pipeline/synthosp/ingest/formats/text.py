"""Plain text and Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it import MarkdownIt

from synthosp.ingest.drafts import Record
from synthosp.ingest.formats import anki_text
from synthosp.ingest.inline import option_letter, plain_spacing
from synthosp.ingest.limits import LONGEST_QUESTION
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.markup import html_to_text
from synthosp.ingest.prose import DIVIDER, is_part_of_layout, read_prose
from synthosp.support.decoding import decode

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ -] .*\n){1,200}---\n")
_HEADING = re.compile(r"#{1,6} +(.*)")
_BULLET = re.compile(r"[-*+] +(?:\[(?P<box>[ xX])\] +)?")
# In "5*10^9" the star multiplies, but two of them would make emphasis.
_TIMES = re.compile(r"(?<=[\w)])\*(?=[\d(])|(?<=\d)\*(?=\w)|(?<=\d )\*(?=10)")
_INLINE = MarkdownIt("commonmark", {"breaks": True})


def read_plain(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    text = decode(data)
    return anki_text.read(text, mapping) if anki_text.is_export(text) else read_prose(text)


def read_markdown(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    """Line by line, since a renderer would drop the numbers that tell questions apart."""
    source = _FRONT_MATTER.sub("", plain_spacing(decode(data)))
    lines = [line.lstrip("> \t").rstrip() for line in source.split("\n")]
    paragraphs = [
        _plain("\n".join(group)) for has_text, group in groupby(lines, key=bool) if has_text
    ]
    return read_prose("\n".join(_unmarked("\n\n".join(paragraphs).split("\n"))))


def _plain(paragraph: str) -> str:
    if len(paragraph) > LONGEST_QUESTION and "\n" in paragraph:
        return "\n".join(map(_plain, paragraph.split("\n")))
    if len(paragraph) > LONGEST_QUESTION or not re.search(r"[*_`<\[\\&]", paragraph):
        return paragraph
    return html_to_text(_INLINE.renderInline(_TIMES.sub(r"\\*", paragraph)))


def _unmarked(lines: list[str]) -> Iterator[str]:
    boxes = 0
    for line in lines:
        bullet = _BULLET.match(line)
        boxes = boxes + 1 if bullet and bullet["box"] else 0 if line else boxes
        if heading := _HEADING.match(line):
            title = heading[1].rstrip("# ")
            is_text = is_part_of_layout(title) or title.endswith(("?", ":", "."))
            yield title if is_text else DIVIDER + title
        elif bullet and bullet["box"]:
            item = line[bullet.end() :]
            letter = "" if option_letter(item) else f"{chr(ord('A') + (boxes - 1) % 26)}. "
            yield letter + item + " (correct)" * (bullet["box"] != " ")
        elif bullet and is_part_of_layout(line[bullet.end() :]):
            yield line[bullet.end() :]
        elif not line.startswith(("```", "~~~")):
            yield line
