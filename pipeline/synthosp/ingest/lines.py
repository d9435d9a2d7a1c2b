"""Tell a line of prose from a table's row. Unwrapping and unflattening share these tests."""

import re

# Words that a sentence can hardly do without, and that a row has no use for.
_PROSE_WORD = re.compile(
    r"\b(?:the|he|she|his|her|they|their|its?|this|these|that|there|which|what|who|patients?"
    r"|is|are|was|were|has|have|had|shows?|showed|shown|reveals?|revealed|demonstrates?"
    r"|denies|reports|presents|comes|includes?|follows)\b(?<!(?-i:HE|IS|IT))"
    r"|(?-i:(?<= )an? (?=\w)|^An? (?=[a-z\d]))",
    re.IGNORECASE,
)
# Capitalized, these words start a sentence.
_OPENER = re.compile(
    r"(?:The|He|She|His|Her|They|Their|It|This|These|There|Which|What|How|Why|An|On|In|Based"
    r"|Upon|Given|If|When)\b(?!-)"
)
_ITEM = re.compile(
    r"(?:[-–•*·▪●]|\(?(?:\d{1,2}|[A-Za-z]|[IVX]{2,4})[.)]) (?!(?-i:[a-z]{4,})\b[.,])"
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SENTENCE_END = re.compile(r"""[.?!]["')]?$""")
SENTENCE_GAP = re.compile(r"""(?<=[\w%)+][.?!])["']? (?=["(]?[A-Z])""")
# A word that cannot end a sentence or a row.
_DANGLING = re.compile(
    r"(?:[,;=<>&(]|(?<!\S)(?:an?|the|of|and|n?or|but|with|without|to|for|from|by|at|on|as|than"
    r"|is|are|was|were|has|have|had|not|No|denies|Denies|his|her|takes))$"
)
NUMBER = re.compile(r"[<>≤≥~+-]?\.?\d[\d.,]*(?![\d.,]*-?[A-Za-z]{4})")
RESULT_WORD = re.compile(
    r"(?:(?:non-?)?reactive|negative|positive|(?:ab)?normal|elevated|increased|decreased|none"
    r"|absent|present|trace|rare|few|many|numerous|moderate|pending|undetectable|clear|cloudy)$",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"(?:[\w^°]{0,7}/[\w^³/]+|[μmnpfkdc]?(?:[gLl]|Eq|mol|Osm|IU|U|m|Pa)|(?:mm|cm)?(?:Hg|H2O)"
    r"|°?[CF]|%|x|×|bpm|sec(?:onds)?)[.,;]?$"
)
# Lower-case starts that are a test's name all the same: pH, pCO2, eGFR, β-hCG.
_NAME = re.compile(r"[A-Zα-λ]|[a-z]{1,2}[A-Z]|(?:anti|[a-z])-[A-Z]|\d+-(?:[Hh]our|[Hh]ydroxy|OH)")


def without_asides(line: str) -> str:
    return _ASIDE.sub("", line)


def is_prose(line: str) -> bool:
    """As in "She has had no", but not "Leukocyte count 6,500/mm3 with normal differential"."""
    line = without_asides(line)
    return bool(_PROSE_WORD.search(line) or SENTENCE_GAP.search(line))


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-2:]))


def opens_sentence(line: str) -> bool:
    return bool(_OPENER.match(line))


def is_list_item(line: str) -> bool:
    return bool(_ITEM.match(line))


def dangles(line: str) -> bool:
    """Whether the line stops at a word or a sign that needs more, such as "of" or a comma."""
    return bool(_DANGLING.search(line[-12:]))


def is_unit(word: str) -> bool:
    return bool(_UNIT.match(word)) and not re.match(r"[A-Z]{3,}\d?/[A-Z]{3}", word)


def starts_name(line: str) -> bool:
    """Whether the line starts as a row's name or a sentence does, and not with a unit."""
    return bool(_NAME.match(line)) and not is_unit(line.partition(" ")[0])


def is_value(word: str) -> bool:
    return bool(NUMBER.match(word) or RESULT_WORD.match(word))


def is_row(line: str) -> bool:
    """A name and then a value, as in "Ferritin 4 ng/mL", "Nitrites negative" or "Color: red"."""
    name, *rest = without_asides(line).split() or [""]
    has_value = any(map(is_value, rest)) or ": " in line
    return has_value and not is_unit(name) and not is_prose(line) and not line.endswith((":", "?"))
