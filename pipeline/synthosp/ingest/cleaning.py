"""Clean a question's text, and name it by what it says."""

import re
import unicodedata

from synthosp.support.ids import text_id

_CYRILLIC_LOOKALIKES = str.maketrans("аеіорсухѕјАВЕКМНОРСТХІЅ", "aeiopcyxsjABEKMHOPCTXIS")
_SAME_CHARACTER = str.maketrans(
    {
        **dict.fromkeys("’‘′", "'"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("‐‑−", "-"),
        **dict.fromkeys("º˚", "°"),
        **{"℃": "°C", "℉": "°F", "µ": "μ", "ɣ": "γ", "\r": "\n", "\t": " "},
    }
)
_WORD_WITH_CYRILLIC = re.compile(r"\w*[\u0400-\u04ff]\w*")


def clean(text: str) -> str:
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n")).translate(_SAME_CHARACTER)
    if not text.isascii() or not text.replace("\n", "").isprintable():
        # Control, format and private-use characters carry no meaning here.
        text = re.sub(r"[^\S\n]", " ", text)
        text = "".join(c for c in text if c == "\n" or unicodedata.category(c)[0] != "C")
        text = _WORD_WITH_CYRILLIC.sub(_latin_if_lookalike, text)
    # A Markdown table becomes lines, like any other flattened table.
    if "|" in text:
        text = re.sub(r"(?m)^ *\|?(?: *:?-{2,}:? *\|)+[ :-]*\n", "", text)
        text = re.sub(r"(?m)^ *\|.*\| *$", lambda row: row.group().replace("|", " "), text)
    text = re.sub("  +", " ", text).replace(" \n", "\n").replace("\n ", "\n")
    text = re.sub(r"\n\n\n+", "\n\n", text).replace('\\"', '"').replace('""', '"').strip()
    return re.sub(r'(?:(?<=[?:])\s*|\n+)"$', "", text) if text.endswith('"') else text


def _latin_if_lookalike(word: re.Match[str]) -> str:
    latin = word.group().translate(_CYRILLIC_LOOKALIKES)
    return latin if latin.isascii() else word.group()


def question_id(text: str) -> str:
    return text_id("q", *re.findall(r"[^\W_]+", text.casefold()))
