"""Read a note's layout, whatever made it: markup, headers, headings, bullets and wrapped lines."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from synthosp.benchmark.review.style import GAP, Style, label_key

WRAP_WIDTHS = range(40, 133)
MOST_HEADER_WORDS = 14
_BULLET = re.compile(
    r"^ *(?:(?:[-*+]+|\(?\d{1,2}[.)]|[a-z]\)|\[[ x]?\])(?: +|$)|[•◦▪■●○·‣#]+ *|-+(?=[A-Za-z]))+"
)
_LABEL = re.compile(r" *([A-Za-z][\w &/'().-]{0,45}?) *:[ ,]*(.*)")
_RUN_IN_LABEL = re.compile(r"(?<=[.,]) *(?=([A-Z][A-Z &/]{1,45}):)")
_RUN_IN_ITEM = re.compile(r"(?<=[.:]) ?, ?(?=\d\d?\. )")
_NUMBERED = re.compile(r" *\(?(\d\d?)[.)](?: |$)")
_SUBHEADING = re.compile(r"[A-Z][A-Z &/]{6,45}")
_COLUMNS = re.compile(r"[^\s.:?!] {3,}\S")
_SUPERSCRIPT = re.compile(r"(?<=\d)(?=[⁰¹²³⁴-⁹⁻])")


@dataclass
class Block:
    """A heading, empty before the first, and its paragraphs, list items and table rows."""

    heading: str
    items: list[str] = field(default_factory=list)


def plain_characters(text: str, style: Style) -> str:
    text = "\n".join(unicodedata.normalize("NFKC", _SUPERSCRIPT.sub("^", text)).splitlines())
    for character, plain in style.characters.items():
        text = text.replace(character, plain)
    return re.sub(r"[^ -~\n]", lambda m: m[0] * m[0].isprintable(), text.replace("\t", "   "))


def without_markup(text: str) -> str:
    text = re.sub(r"(?m)^[ |:=*~`+_.-]+$|^ *(?:> +)+(?=[A-Za-z])", "", text)
    text = re.sub(
        r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=\w)([^\n*`]{1,200}?)(?<=\S)\1(?!\w)", r"\2", text
    )
    return re.sub(r"(?m)^.*\|.*$", lambda row: row[0].strip(" |").replace("|", "   "), text)


def _lines(text: str, style: Style) -> Iterator[str]:
    """An export may have run headings and numbered items into one line."""
    text = _RUN_IN_ITEM.sub("\n", text)
    text = _RUN_IN_LABEL.sub(lambda m: "\n" if label_key(m[1]) in style.heading_of else m[0], text)
    return (line.rstrip() for line in text.split("\n"))


def _is_header(line: str, style: Style) -> bool:
    label = _LABEL.match(line)
    if label and label_key(label[1]) in style.header_keys:
        return len(line.split()) <= MOST_HEADER_WORDS
    return any(pattern.fullmatch(line.strip()) for pattern in style.dropped_lines)


def _heading(line: str, style: Style) -> tuple[str, str] | None:
    """The common name of the heading that opens the line, and the text after it."""
    line = line.lstrip("# ")
    if line[:1].isupper() and line[-1] != "." and label_key(line) in style.heading_of:
        return style.heading_of[label_key(line)], ""
    label = _LABEL.match(line)
    if label and label_key(label[1]) in style.heading_of:
        return style.heading_of[label_key(label[1])], label[2]
    return None


def _is_wrapped(previous: str, line: str, width: int) -> bool:
    """Whether the break between two lines fell in running text."""
    if not previous or _COLUMNS.search(previous) or _SUBHEADING.fullmatch(line):
        return False
    if previous.endswith(",") or (line.lstrip(f" {GAP}")[:1].islower() and len(previous) >= 30):
        return True
    is_full = len(previous) + len(line.split()[0]) >= 0.85 * width
    is_label = re.match(r" *[A-Z][\w/]*(?: [\w/]+)?:", line)
    return width in WRAP_WIDTHS and is_full and not is_label


def read_blocks(text: str, style: Style) -> list[Block]:
    lines = [
        "" if _is_header(_BULLET.sub("", line), style) else line for line in _lines(text, style)
    ]
    width, blocks, previous, last_number = max(map(len, lines)), [Block("")], "", 0
    for line in lines:
        if opened := _heading(line, style):
            if opened[0] != blocks[-1].heading:
                blocks.append(Block(opened[0]))
            previous = ""
        content = opened[1] if opened else line.strip()
        numbered = _NUMBERED.match(content)
        # Out of sequence, a number that opens a line is the end of a wrapped sentence.
        is_item = int(numbered[1]) <= last_number + 1 if numbered else bool(_BULLET.match(content))
        if content and not is_item and _is_wrapped(previous, line, width):
            blocks[-1].items[-1] += content if re.search(r"\w[/-]$", previous) else " " + content
        elif content:
            last_number = int(numbered[1]) if numbered else last_number
            item = _BULLET.sub("", content)
            blocks[-1].items.append(item + ":" if _SUBHEADING.fullmatch(content) else item)
        previous = line if content else ""
    return blocks
