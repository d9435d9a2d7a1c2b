"""Put the entries of a question's list in a chart's order."""

import re
from itertools import groupby

from synthosp.notes.folding import Folded, is_measurement
from synthosp.notes.wording import Grammar
from synthosp.schema.items import NOUN_FORM
from synthosp.schema.record import ChartItem

_FINDINGS = ("symptom", "exam_finding", "study_finding", "result")


def in_chart_order(groups: list[Folded], grammar: Grammar) -> list[Folded]:
    """Short entries go before long ones, where "or" and "and" can only be read one way.

    The first of a list of findings is the chief one, and keeps its place. So does an entry whose
    first word may cover the others, as in "no recent fever or chills".
    """
    ordered = []
    for _, same in groupby(groups, key=_list_of):
        first, *others = members = list(same)
        if len(members) < 3 or not all(_is_whole(each.shown, grammar) for each in members):
            ordered += members
        elif first.shown.assertion != "absent" or re.match(grammar.opens_list, first.shown.phrase):
            ordered += [first, *sorted(others, key=_length)]
        else:
            ordered += sorted(members, key=_length)
    return ordered


def _list_of(group: Folded) -> object:
    item = group.shown
    return (item.list_id or item.item_id, item.assertion, item.when, item.opener, item.topic)


def _length(group: Folded) -> int:
    return len(group.shown.phrase)


def _is_whole(item: ChartItem, grammar: Grammar) -> bool:
    """Whether it needs no word of its neighbours, as "pain" does in "pain and swelling of the knee"."""
    has_own_site = not item.site or item.site.lower() in item.phrase.lower()
    is_plain = not (item.detail or item.circumstance or is_measurement(item))
    is_plain &= item.phrase.lower() not in grammar.unsided and not re.search(
        grammar.dated, item.phrase
    )
    is_finding = item.form == NOUN_FORM and item.kind in _FINDINGS and bool(item.concept_id)
    return is_finding and has_own_site and is_plain
