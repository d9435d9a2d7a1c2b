"""Take out names, dates and placeholders. No mask is left, since its count would tell the kind."""

import re

from synthosp.benchmark.review.style import GAP, Style, any_of

_NAME_WORD = r"[A-ZÀ-Þ](?:'[A-Z])?[a-zß-ÿ]+(?:-?[A-Z][a-z]+)?"
_NAME = (
    rf"(?:{GAP}(?: ?{GAP}){{0,3}}|(?:[A-Z]\. ?){{0,3}}{_NAME_WORD}(?: (?:[A-Z]\. )?{_NAME_WORD})?)"
)


def mark_placeholders(text: str, style: Style) -> str:
    for pattern in style.placeholders:
        text = pattern.sub(GAP, text)
    return text


def has_masked_age(text: str, style: Style) -> bool:
    return re.search(rf"{GAP}[\s-]*(?:{style.age_units.pattern})", text) is not None


def header_names(text: str, style: Style) -> dict[str, tuple[str, ...]]:
    """The words of the names that a note's header gives, by what replaces them."""
    return {
        stand_in: tuple(
            word
            for name in re.findall(
                rf"(?m)^ *(?i:{any_of(fields)}): *({_NAME_WORD},? {_NAME})", text
            )
            for word in re.findall(_NAME_WORD, name)
        )
        for stand_in, fields in style.name_fields.items()
    }


def without_names(text: str, names: dict[str, tuple[str, ...]], style: Style) -> str:
    for stand_in, titles in style.titles.items():
        title = any_of(titles)
        if re.search(title, text):
            text = re.sub(rf"\b{title}\.? {_NAME}|{_NAME}, {title}(?!\w)", stand_in, text)
    for stand_in, words in names.items():
        if any(word in text for word in words):
            name, eponym = any_of(words), rf"(?:'s|')? {any_of(style.eponym_nouns)}"
            text = re.sub(rf"\b{name}(?: {name})*\b(?!{eponym})", stand_in, text)
    return text


def without_ages(text: str, style: Style, *, stated_too: bool) -> str:
    number = rf"(?:{GAP}|\b\d+)" if stated_too else GAP
    age = rf"{number}[ -]*(?:{style.age_units.pattern}) *"
    for noun, followers in style.age_as_noun.items():
        text = re.sub(rf"({age})(?={any_of(followers)}(?!\w))", rf"\1{noun} ", text)
    text = re.sub(
        rf"\b([Aa])n? {age}(?=([aeiou])?)", lambda m: m[1] + ("n " if m[2] else " "), text
    )
    return re.sub(age, "", text)


def without_dates(text: str, style: Style) -> str:
    for pattern in style.dates:
        text = pattern.sub(GAP, text)
    return text


def close_gaps(text: str, style: Style) -> str:
    """Each gap goes with the words that led to it: `seen on GAP for gout` is `seen for gout`."""
    if GAP not in text:
        return text
    text = re.sub(rf"{GAP}(?:(?:[ ,/:-]| and ){{0,3}}{GAP})*(?:'s)?", GAP, text)
    lead_in = any_of(style.lead_ins)
    text = re.sub(rf"(?<=\bthe ){GAP} (?!{lead_in}\b)(?=\w)", "", text)  # to the GAP clinic
    text = re.sub(rf"(?i)(?:\b{lead_in} ){{1,3}}{GAP}", GAP, text)
    opening = rf" ?(?:{GAP}[ ,;:.-]*)+"
    text = re.sub(rf"(?<=\. ){opening}(\w?)", lambda m: m[1].upper(), text)
    text = re.sub(rf"(^|[(\[]|; ){opening}", r"\1", text)
    text = re.sub(rf"[ ,;]{{0,3}}(?:{GAP} *)+(?=[,;:.)\]]|$)", "", text)
    return re.sub(r" *(?:\(\)|\[\])", "", text.replace(GAP, " "))
