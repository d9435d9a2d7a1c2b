"""Clean a question's text, and name it by what it says."""

import re
import unicodedata

import ftfy

from synthosp.ingest.flattened import unflattened
from synthosp.ingest.wrapping import unwrapped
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
_MAY_BE_MISREAD = re.compile("[Â-Ïâ][^\x00-\x7f]")
_LINE_BREAK = re.compile("\r\n|[\f\v\x85\u2028\u2029]")
_WORD_WITH_CYRILLIC = re.compile(r"\w*[\u0400-\u04ff]\w*")
# Places where a space was lost. Names with initials, such as "Ph.D." and "E.Coli", do not match.
_MISSING_SPACE = re.compile(
    r"""
      [.?!] (?:(?<=\w\w.)|(?<=[%)+\d].)|(?<=[/°]\w.)) [")]? (?=[A-Z][A-Za-z]|A\ )  # fever.She
    | [.?!] (?<=\w.) (?=(?:He|She|His|Her|The|There|This|Which|What)\ )  # hepatitis B.He
    | \. (?<=[a-z]{4}.) (?=\d)  # fever.2 days later
    | : (?<=[a-z]{3}.) (?=[A-Z][a-z])  # show:Hemoglobin
    | \d\ ?(?:%|fL|mm\ ?Hg|[^\W\d]{0,4}/(?:[dmμ]?L|mm\^?3)) (?=[A-Z][A-Za-z+])  # 8 g/dLSodium
    """,
    re.VERBOSE,
)
# A line break that an export wrote as a backslash and an n.
_ESCAPED_BREAK = re.compile(r"\\n(?=[A-Z\d(\\ ]|$)")


def clean(text: str) -> str:
    """With one spelling of each character, and no needless space."""
    # UTF-8 that a spreadsheet once read as Windows-1252 has "Â°" for "°".
    text = ftfy.fix_encoding(text) if _MAY_BE_MISREAD.search(text) else text
    text = _ESCAPED_BREAK.sub("\n", text)
    if not text.isprintable():
        text = re.sub("\u00ad\n?", "", _LINE_BREAK.sub("\n", text))
    text = unicodedata.normalize("NFC", text).translate(_SAME_CHARACTER)
    if not text.replace("\n", "").isprintable():
        # Control, format and private-use characters carry no meaning here.
        text = re.sub(r"[^\S\n]", " ", text)
        text = "".join(c for c in text if c == "\n" or unicodedata.category(c)[0] != "C")
    if re.search("[\u0400-\u04ff]", text):
        text = _WORD_WITH_CYRILLIC.sub(_latin_if_lookalike, text)
    # A Markdown table becomes lines, like any other flattened table.
    if "|" in text:
        text = re.sub(r"(?m)^ *\|?(?: *:?-{2,}:? *\|)+[ :-]*\n", "", text)
        text = re.sub(r"(?m)^ *\|.*\| *$", lambda row: row.group().replace("|", " "), text)
    text = re.sub("  +", " ", text).replace(" \n", "\n").replace("\n ", "\n")
    text = re.sub(r"\n\n\n+", "\n\n", text).replace('\\"', '"').replace('""', '"').strip()
    return re.sub(r'(?:(?<=[?:])\s*|\n+)"$', "", text) if text.endswith('"') else text


def laid_out(text: str) -> str:
    """Clean text with one line for each paragraph and for each row of a table."""
    text = _MISSING_SPACE.sub(r"\g<0> ", text)
    return unflattened(unwrapped(text))


def _latin_if_lookalike(word: re.Match[str]) -> str:
    latin = word.group().translate(_CYRILLIC_LOOKALIKES)
    return latin if latin.isascii() else word.group()


def question_id(text: str) -> str:
    """Only the words count, so spacing, line breaks, case and punctuation do not change it."""
    return text_id("q", *re.findall(r"[^\W_]+", text.casefold()))
