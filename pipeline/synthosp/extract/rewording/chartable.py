"""Why a vignette, taken whole, cannot be told as one visit."""

import re
from collections import defaultdict

from synthosp.extract.rewording.wording import QUOTATION
from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.provenance import Passage

# More sentences than this are a course in hospital, and no plan.
LONGEST_PLAN = 4
_VALUE = r"(?<![\w.,/^-])\d[\d.,]*%?"
_UNIT = r"(?: [a-zμ][\w/]*)?"
# A second value, or a reference range with nothing to mark it as one.
_COLUMNS = re.compile(
    rf"{_VALUE}{_UNIT} {_VALUE}{_UNIT}$|\d;? \d[\d.,]*–\d[\d.,]*$|\d{_UNIT}; \d", re.IGNORECASE
)
_OTHER_SEX = {
    "F": re.compile(r"\b(?:he|his|him)\b", re.IGNORECASE),
    "M": re.compile(r"\b(?:she|her)\b", re.IGNORECASE),
}


def why_not_one_visit(told: list[Segment], cues: Cues) -> str | None:
    if not told:
        return "the whole vignette is in the stem"
    if sum(each.days_later or 0 for each in told) >= 1 or any(
        cues["later_visit"].search(each.text) for each in told[1:]
    ):
        return "the story runs over several days or visits"
    if sum(each.section == "plan" and not each.is_row for each in told) > LONGEST_PLAN:
        return "the story runs on after the treatment"
    if any(cues["after_death"].search(each.text) for each in told):
        return "it rests on an autopsy"
    if any(_COLUMNS.search(each.text) for each in told if each.is_row):
        return "it has a table of several columns"
    if any(cues["in_the_field"].search(each.text) for each in told):
        return "it takes place outside a hospital"
    if any(cues["science_lesson"].search(each.text) for each in told):
        return "it is a lesson in science"
    if cues["baby_of_no_age"].match(told[0].text):
        return "it gives the baby no age"
    return None


def stray_pronoun(passages: list[Passage], sex: str, cues: Cues) -> str | None:
    """A sentence with a pronoun of the other sex, and nobody before it in its section to bear it."""
    prose = [p for p in passages if p.form == "prose" and p.section_type != "chief_complaint"]
    sections: dict[str, str] = defaultdict(str)
    for passage in prose:
        text = QUOTATION.sub('""', passage.text)
        pronoun, before = _OTHER_SEX[sex].search(text), sections[passage.section_type]
        if pronoun and not cues["bystander"].search(f"{before} {text[: pronoun.start()]}"):
            return passage.text
        sections[passage.section_type] += f" {text}"
    return None
