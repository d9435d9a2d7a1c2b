"""HTML to the text that a reader sees."""

import re
from html.parser import HTMLParser

_LINES = frozenset("div li tr ul ol table details summary blockquote pre".split())
_PARAGRAPHS = frozenset("p hr h1 h2 h3 h4 h5 h6".split())
_UNSEEN = ("style", "script")


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._is_seen = True
        # The next letter of a list of options; None in any other list.
        self._letter: str | None = None

    def _ending(self) -> str:
        return "".join(self.parts[-8:]).rstrip(" ")

    def _break(self, tag: str) -> None:
        if tag in _PARAGRAPHS:
            self.parts.append("\n\n")
        elif tag == "br" or (tag in _LINES and not self._ending().endswith("\n")):
            self.parts.append("\n")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_seen = tag not in _UNSEEN
        if tag in ("ol", "ul"):
            style = " ".join(value or "" for _, value in attrs)
            is_lettered = re.search(r"^[aA]$|alpha|latin", style)
            self._letter = "A" if is_lettered or self._ending().rstrip().endswith("?") else None
        self._break(tag)
        if tag == "li" and self._letter:
            self.parts.append(f"{self._letter}. ")
            self._letter = chr(ord(self._letter) + 1) if self._letter < "Z" else None
        elif tag in ("td", "th"):
            self.parts.append(" ")
        elif tag == "sup" and self._ending()[-1:].isdigit():
            self.parts.append("^")  # 10 to the 9th is not 109

    def handle_endtag(self, tag: str) -> None:
        self._is_seen = True
        if tag != "br":
            self._break(tag)

    def handle_data(self, data: str) -> None:
        if self._is_seen:
            self.parts.append(re.sub(r"\s+", " ", data))


def html_to_text(html: str) -> str:
    parser = _Text()
    # Neither can open a tag, and the parser is slow over the first and fails on the second.
    parser.feed(re.sub(r"<(?![^<>]*>)|<(?=!\[)", "&lt;", html))
    parser.close()
    return "\n".join(line.strip() for line in "".join(parser.parts).split("\n")).strip()
