"""Turn HTML into the text that a reader sees. A "<" that opens no tag is kept, as in "<5 mg"."""

import re
from html.parser import HTMLParser

_LINES = frozenset("div li tr ul ol dl dt table caption details summary blockquote pre".split())
_PARAGRAPHS = frozenset("p hr h1 h2 h3 h4 h5 h6".split())
_CELLS = ("td", "th", "dd")
_BLOCKS = {*_LINES, *_PARAGRAPHS, *_CELLS, "br", "thead", "tbody", "tfoot"}
_KNOWN = {*_BLOCKS, *"b i u em strong span sub sup font img html body wbr col".split()}
_UNSEEN = ("style", "script")
_TAG = re.compile(
    r"""<(?P<end>/)?(?P<name>[A-Za-z][\w:-]*)"""
    r"""(?P<attributes>(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?)*)\s*/?>"""
    r"|<!(?:--[^<>]*--|(?i:doctype)[^<>]*)>|<"
)
_ENTITY = re.compile(r"&(?:[A-Za-z]\w{1,8}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._is_seen = True
        self._in_cell = self._in_superscript = False
        # Space beside a block's tag only lays out the HTML source.
        self._at_edge = True
        # The next letter of a list of options; None in any other list.
        self._letter: str | None = None

    def _ending(self) -> str:
        return "".join(self.parts[-8:]).rstrip(" ")

    def _break(self, tag: str) -> None:
        if tag not in _BLOCKS:
            return
        if self.parts and not self._at_edge:
            self.parts[-1] = self.parts[-1].rstrip()
        self._at_edge = True
        if tag in ("tr", "table"):
            self._in_cell = False
        if self._in_cell or tag in _CELLS:
            self.parts.append(" ")
        elif tag in _PARAGRAPHS:
            self.parts.append("\n\n")
        elif tag == "br" or (tag in _LINES and not self._ending().endswith("\n")):
            self.parts.append("\n")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_seen, self._in_superscript = tag not in _UNSEEN, tag == "sup"
        if tag in ("ol", "ul"):
            style = " ".join(value or "" for _, value in attrs)
            is_lettered = re.search(r"^[aA]$|alpha|latin", style)
            self._letter = "A" if is_lettered or self._ending().rstrip().endswith("?") else None
        self._break(tag)
        self._in_cell = self._in_cell or tag in ("td", "th")
        if tag == "li" and self._letter:
            self.parts.append(f"{self._letter}. ")
            self._letter = chr(ord(self._letter) + 1) if self._letter < "Z" else None

    def handle_endtag(self, tag: str) -> None:
        self._is_seen, self._in_superscript = True, False
        if tag != "br":
            self._break(tag)

    def handle_data(self, data: str) -> None:
        data = data.lstrip() if self._at_edge else data
        if not self._is_seen or not data:
            return
        if self._in_superscript and self._ending()[-1:].isdigit() and re.match(r"[-−]?\d", data):
            data = f"^{data}"  # 10 to the 9th is not 109
        self.parts.append(re.sub(r"\s+" if self._in_cell else r"[^\S\n]+", " ", data))
        self._at_edge = False


def _is_tag(found: re.Match[str], closed: set[str]) -> bool:
    """In "<normal and TIBC >450", "normal" is no known tag, is never closed, and sets nothing."""
    if not found["name"]:
        return found[0] != "<"
    name, attributes = found["name"].lower(), found["attributes"]
    return (
        name in closed
        or (name in _KNOWN and not attributes)
        or bool(re.search(r"""=\s*["']""" if name not in _KNOWN else "=", attributes))
    )


def _closed_tags(html: str) -> set[str]:
    return {each["name"].lower() for each in _TAG.finditer(html) if each["end"]}


def html_to_text(html: str) -> str:
    """A line break in the source is kept, since it may be a table's row as well as wrapping."""
    parser, closed = _Text(), _closed_tags(html)
    parser.feed(
        _TAG.sub(lambda each: each[0] if _is_tag(each, closed) else f"&lt;{each[0][1:]}", html)
    )
    parser.close()
    return "\n".join(line.strip() for line in "".join(parser.parts).split("\n")).strip()


def without_html(text: str) -> str:
    """Text with no tag and no entity is returned as it is."""
    # An export often escapes HTML once more, so that "<br>" is written "&lt;br&gt;".
    for _ in range(2):
        closed = _closed_tags(text)
        if not _ENTITY.search(text) and not any(_is_tag(e, closed) for e in _TAG.finditer(text)):
            break
        text = html_to_text(text)
    return text
