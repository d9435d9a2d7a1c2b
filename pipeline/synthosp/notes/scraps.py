"""Decide what is printed for the words of a question that no chart would have as they stand."""

import re
from collections.abc import Mapping
from dataclasses import replace

from synthosp.notes.folding import Folded, is_measurement
from synthosp.notes.phrases import Phrasing
from synthosp.schema.items import NOUN_FORM, PREDICATE, STATEMENT
from synthosp.schema.record import ChartItem
from synthosp.terminology.ontology import Ontology

# Such a mention's words may be a scrap of a sentence, so the concept's name stands for them.
_NAMED = ("exam_finding", "study", "study_finding", "result", "medication", "procedure", "allergy")
_STUDIES = ("labs", "imaging", "pathology", "other_studies")
# The kinds that a report does not hold, unless a study shows them.
_TOLD = ("symptom", "condition", "medication", "procedure", "event")
_SAME = ("concept_id", "assertion", "subject", "relation", "time", "parent_id", "phase")


class Sieve:
    def __init__(self, phrasing: Phrasing, ontology: Ontology) -> None:
        self._phrasing, self._entries = phrasing, ontology.entries

    def sifted(self, sections: Mapping[str, list[Folded]]) -> dict[str, list[Folded]]:
        """A scrap gives way to its concept's name or is left out, and nothing is said twice."""
        kept: dict[str, list[Folded]] = {name: [] for name in sections}
        for name, groups in sections.items():
            for group in filter(None, map(self._charted, groups)):
                place = "hpi" if _is_astray(group.shown) else name
                if group.shown.phase:
                    place = "hpi"
                    group = replace(group, shown=replace(group.shown, section=place, system=None))
                elif name in ("physical_exam", "labs") and self._is_vital(group.shown):
                    place = "vitals"
                    group = replace(group, shown=replace(group.shown, section=place, system=None))
                own = kept.setdefault(place, [])
                if first := next((e for e in own if _says_again(group.shown, e.shown)), None):
                    first.items = [*first.items, *group.items]
                else:
                    own.append(group)
        return {name: self._with_blanket(groups) for name, groups in kept.items() if groups}

    def _is_vital(self, item: ChartItem) -> bool:
        is_own = item.form and item.subject == "patient" and not item.parent_id
        return bool(is_own and re.match(self._phrasing.grammar.vital, item.phrase, re.IGNORECASE))

    def _charted(self, group: Folded) -> Folded | None:
        item, grammar = group.shown, self._phrasing.grammar
        if not item.form or is_measurement(item):
            return self._named(group)
        words = " ".join(filter(None, (item.phrase, item.detail or item.circumstance)))
        is_needed = any(each.is_key or each.value is not None for each in group.items)
        if re.search(grammar.set_up, words, re.IGNORECASE) and not is_needed:
            return None
        if self._is_stub(item, words) and not is_needed:
            return None
        done = re.fullmatch(grammar.only_done, words, re.IGNORECASE)
        if done and item.section in _STUDIES and item.kind != "procedure" and item.is_affirmed:
            # "A biopsy is performed" only names the study whose findings follow.
            status = "planned" if "ordered" in words else None
            study = replace(item, kind="study", form=NOUN_FORM, phrase=done["study"], status=status)
            return replace(group, shown=replace(study, detail=None, circumstance=None))
        return group

    def _is_stub(self, item: ChartItem, words: str) -> bool:
        """Denied, flagged or ordered, the same words do say something."""
        is_found = item.section in ("physical_exam", "labs") and item.status != "planned"
        is_bare = item.form == NOUN_FORM and item.is_affirmed and not item.flag
        stub = self._phrasing.grammar.stub
        return is_found and is_bare and bool(re.fullmatch(stub, words, re.IGNORECASE))

    def _with_blanket(self, groups: list[Folded]) -> list[Folded]:
        """What is said of a whole section comes last, and makes an exception of the rest."""
        own = [each for each in groups if self._is_blanket(each.shown)]
        others = [self._part_normal(e) for e in groups if not self._is_blanket(e.shown)]
        if not own:
            return others
        item = own[0].shown
        is_rest = others or re.search(
            "rest|remain|other", f"{item.topic} {item.phrase}", re.IGNORECASE
        )
        name = "review_normal" if item.section == "ros" else "rest_normal" if is_rest else "normal"
        shown = replace(_stated(item, self._phrasing.word(name)), system=None)
        return [*others, Folded(shown, [each for group in own for each in group.items])]

    def _is_blanket(self, item: ChartItem) -> bool:
        grammar, topic = self._phrasing.grammar, item.topic or ""
        if not item.form or item.detail or item.circumstance or item.parent_id:
            return False
        if item.section not in ("physical_exam", "ros", "family_history"):
            return False
        said = f"{topic} {item.phrase}" if item.form == PREDICATE else item.phrase
        if self._denies_all(item):
            said = f"{topic or 'exam'} normal"
        return bool(re.fullmatch(grammar.all_normal, said, re.IGNORECASE))

    def _denies_all(self, item: ChartItem) -> bool:
        is_denied = (item.form, item.assertion, item.section) == (
            NOUN_FORM,
            "absent",
            "physical_exam",
        )
        return is_denied and bool(re.fullmatch(self._phrasing.grammar.blanket, item.phrase))

    def _part_normal(self, group: Folded) -> Folded:
        """ "Cardiac exam unremarkable", where "no abnormalities" would deny its neighbours too."""
        item = group.shown
        if not (item.topic and self._denies_all(item)) or item.detail or item.circumstance:
            return group
        return replace(group, shown=_stated(item, f"{item.topic} {self._phrasing.word('normal')}"))

    def _named(self, group: Folded) -> Folded | None:
        item = group.shown
        if (
            item.form
            or not item.end
            or is_measurement(item)
            or item.kind in ("person", "encounter")
            or (
                item.is_key
                and re.fullmatch(self._phrasing.grammar.parity, item.phrase, re.IGNORECASE)
            )
        ):
            return group
        entry = self._entries.get(item.concept_id or "")
        is_key = any(each.is_key for each in group.items)
        # A symptom in words that were left out may only have been feared, or be long past.
        is_sure = item.kind in _NAMED and item.assertion != "possible" and item.subject == "patient"
        # The name of a test says nothing without its result.
        is_sure &= item.kind != "result" or bool(item.flag or (entry and entry.kind == "finding"))
        if not entry or self._phrasing.is_vague(entry, item):
            return group if is_key else None
        if not (is_key or is_sure or item.section == "plan"):
            return None
        # A study is printed only above what it shows, where its own words serve.
        if item.kind == "study":
            return replace(group, shown=replace(item, site=None))
        shown = replace(
            item, phrase=entry.name, site=None, quality=None, severity=None, course=None
        )
        return replace(group, shown=shown)


def _stated(item: ChartItem, phrase: str) -> ChartItem:
    return replace(item, phrase=phrase, form=STATEMENT, topic=None, opener=None, list_id=None)


def _is_astray(item: ChartItem) -> bool:
    """Whether a concept from unparsed words would read as the finding of a study."""
    is_diagnosed = item.kind == "condition" and item.time == "current"
    is_scrap = bool(item.end) and not (item.form or item.parent_id or is_diagnosed)
    return is_scrap and item.section in _STUDIES and item.kind in _TOLD


def _says_again(item: ChartItem, first: ChartItem) -> bool:
    """As "headache" does after "severe headaches"."""
    is_bare = item.end and not (item.when or item.detail or item.circumstance or item.topic)
    if not is_bare or is_measurement(item) or item.list_id:
        return False
    if any(getattr(item, name) != getattr(first, name) for name in _SAME):
        return False
    is_named = item.concept_id and " " not in item.phrase and item.assertion == "present"
    return bool(is_named) or item.phrase.lower() == first.phrase.lower()
