"""Why a vignette, taken whole, cannot be told as one visit."""

import re

from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import UNREAD, Item

# More sentences than this are a course in hospital, and no plan.
LONGEST_PLAN = 4
# A note written from a record with more than this share unread would leave out the story.
MOST_UNREAD = 0.35
_VALUE = r"(?<![\w.,/^-])\d[\d.,]*%?"
_UNIT = r"(?: [a-zμ][\w/]*)?"
# A second value, or a reference range with nothing to mark it as one.
_COLUMNS = re.compile(
    rf"{_VALUE}{_UNIT} {_VALUE}{_UNIT}$|\d;? \d[\d.,]*–\d[\d.,]*$|\d{_UNIT}; \d", re.IGNORECASE
)


def why_not_one_visit(told: list[Segment], items: list[Item], cues: Cues) -> str | None:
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
    # A question's own assessment and plan are not printed, so they need not be read.
    story = [each for each in items if each.section not in CONCLUSIONS and not each.is_repeat]
    unread = sum(len(each.phrase) for each in story if each.kind == UNREAD)
    if unread > MOST_UNREAD * sum(len(each.phrase) for each in story):
        return "too much of it could not be read into items"
    return None
