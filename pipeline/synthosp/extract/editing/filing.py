"""A section holds only what fits it. Whatever fits none is part of the present illness."""

from collections.abc import Callable
from dataclasses import replace

from synthosp.extract.editing.mending import words_of
from synthosp.extract.sections import BACKGROUND, Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import NOUN_FORM, PREDICATE, RECENT_DAYS, STATEMENT, UNREAD, Item
from synthosp.terminology.ontology import Ontology

_HOMES = {
    "medication": "medications",
    "condition": "pmh",
    "procedure": "psh",
    "allergy": "allergies",
    "family_history": "family_history",
    "social_history": "social_history",
    "obstetric_history": "pmh",
    "birth_history": "pmh",
}
_REPORTS = ("imaging", "pathology", "other_studies")


class Filer:
    def __init__(self, ontology: Ontology, cues: Cues, system: Callable[[str], str | None]) -> None:
        """`system` gives the body system that some words are about."""
        self._ontology, self._cues, self._system = ontology, cues, system

    def filed(self, items: list[Item], segment: Segment) -> list[Item]:
        """`items` are those of the segment, in order. What belongs to another item goes with it."""
        moved: dict[str | None, str] = {}
        for item in (e for e in items if e.kind != UNREAD and not e.is_repeat):
            section = moved.get(item.parent_id) or self._section(item, segment)
            if section != item.section:
                moved[item.item_id] = section
        for item in (e for e in items if e.is_repeat and e.parent_id in moved):
            moved[item.item_id] = moved[item.parent_id]
        placed = [self._placed(each, moved.get(each.item_id), segment) for each in items]
        # In "examination shows a rub, and a CT shows a cavity", the examination finds only the rub.
        examined = {e.topic for e in placed if e.topic and e.section == "physical_exam"}
        return [
            replace(e, topic=None) if e.section in _REPORTS and e.topic in examined else e
            for e in placed
        ]

    def _placed(self, item: Item, section: str | None, segment: Segment) -> Item:
        if section:
            system = self._system(item.phrase) if section == "physical_exam" else None
            item = replace(item, section=section, system=system)
        is_named = item.kind == "study" and not (item.form or item.is_repeat or item.is_key)
        if (
            is_named
            and item.section in _REPORTS
            and not self._cues["was_done"].search(segment.text)
        ):
            return replace(item, status="planned")
        return item

    def _section(self, item: Item, segment: Segment) -> str:
        section = item.section
        if section in CONCLUSIONS:
            is_done = item.kind == "study" and self._cues["was_done"].search(segment.text)
            return (is_done and item.is_affirmed and self._report(item.phrase)) or section
        if section == "hpi" and (found := self._as_finding(item, segment)):
            return found
        if section == "labs" and not item.parent_id and self._is_examined(item, segment):
            return "physical_exam"
        if item.form not in (PREDICATE, STATEMENT):
            return "social_history" if (section, item.subject) == ("pmh", "other") else section
        if section == "physical_exam":
            return self._of_examination(item)
        if section == "imaging" and not item.parent_id and self._is_assay(item):
            return section if self._report(item.phrase) else "labs"
        before = segment.text[: item.start - segment.start]
        is_conceded = self._cues.compile(r"\b@concedes (?:s?he )?$").search(before)
        if section not in ("hpi", *BACKGROUND) or is_conceded:
            return section
        is_story = item.opener or (item.when and item.days_ago is None) or not item.concept_id
        if section == "hpi" and is_story and item.kind not in ("allergy", "family_history"):
            return section
        home = _HOMES.get(item.kind)
        places = (section, home, "pmh") if section == "psh" else (home, section)
        return next((each for each in places if each and self._fits(item, each)), "hpi")

    def _fits(self, item: Item, section: str) -> bool:
        """Whether a whole clause can stand in one of the histories."""
        cues, words, is_told_there = self._cues, words_of(item), item.section == section
        if section in ("hpi", "allergies"):
            return item.kind == "allergy" and not cues["says_medication"].search(words[:30])
        is_recent = item.days_ago is not None and item.days_ago < RECENT_DAYS
        is_recent = is_recent or bool(cues["lately"].search(words) and not item.days_ago)
        is_old = item.time == "past" and not is_recent and item.subject == "patient"
        has_words = bool(cues[f"files_{section}"].search(words))
        is_disease = item.concept_id in self._ontology.diagnoses
        if section == "medications":
            is_regular = item.status == "taken" and not (is_recent or item.circumstance)
            is_regular = is_regular and not cues["is_remedy"].search(words)
            return has_words and (is_regular or item.section in BACKGROUND)
        if section == "family_history":
            is_of_kin = cues.compile(r"\b(?:@relative|family)\b").search(f"{item.relation} {words}")
            is_ill = has_words or is_disease or (is_told_there and item.concept_id)
            return bool(is_of_kin and is_ill and not cues["bears_witness"].search(words))
        if section == "social_history":
            is_habit = item.kind == "social_history" and (item.concept_id or item.parent_id)
            is_new = item.section == "hpi" and is_recent
            is_tested = item.kind in ("study", "result") or item.event == "death"
            return bool(is_habit or has_words) and not (is_new or is_tested)
        entry = self._ontology.entries.get(item.concept_id or "")
        if section == "psh":
            is_surgery = is_told_there or (getattr(entry, "type", None) == "surgery" and is_old)
            return is_surgery and has_words
        if item.kind in ("symptom", "event") and not is_old:
            return False
        if item.section == "hpi":
            return is_old and is_disease
        is_listed = is_told_there and item.kind in ("condition", "procedure")
        return has_words or is_listed or (is_disease and item.section != "social_history")

    def _as_finding(self, item: Item, segment: Segment) -> str | None:
        """What is found today is no history, even in the middle of one."""
        cues, text = self._cues, segment.text
        if item.time == "past" or item.when or item.opener or item.subject != "patient":
            return None
        is_study = item.kind == "study" and item.form == NOUN_FORM
        if cues["past_tense"].search(text) or cues["recent_past"].search(text):
            return None
        is_reported = cues["gives_result"].search(text, item.start - segment.start)
        if is_reported and (is_study or (item.form == STATEMENT and item.topic)):
            name = item.phrase if is_study else item.topic or ""
            report = "labs" if cues["names_assay"].search(name) else self._report(name)
            if report or (is_study and item.concept_id):
                return report or "other_studies"
        return "physical_exam" if self._is_examined(item, segment) else None

    def _is_examined(self, item: Item, segment: Segment) -> bool:
        """The first sentence gives the complaint, whoever found it."""
        cues, text = self._cues, segment.text
        if not (item.form and segment.start and cues["only_examined"].search(item.phrase)):
            return False
        return not (cues["says_study"].search(text) or cues["tells"].search(text))

    def _of_examination(self, item: Item) -> str:
        if self._cues["says_the_past"].search(item.phrase):
            return "hpi"
        return "labs" if self._is_assay(item) else item.section

    def _is_assay(self, item: Item) -> bool:
        topic = item.topic or ""
        is_named = item.form == STATEMENT and self._cues["names_assay"].search(topic)
        return bool(is_named) and "exam" not in topic.lower()

    def _report(self, name: str) -> str | None:
        return next((e for e in _REPORTS if self._cues[f"section_{e}"].search(name)), None)


def with_antecedents(items: list[Item], cues: Cues) -> list[Item]:
    """ "It has been there for months" goes where "it" is, and is unread if that is.

    "They have parted" stays with the partner that the social history names.
    """
    own, before = {each.item_id: each for each in items}, None
    for item in (e for e in items if not e.is_repeat and e.section not in CONCLUSIONS):
        is_leaning = item.form == STATEMENT and (item.topic or "").lower() == "it"
        if before and is_leaning and not (item.parent_id or item.concept_id or item.phase):
            if before.kind == UNREAD:
                item = replace(item, kind=UNREAD, form=None)
            elif before.section == "physical_exam":
                item = replace(item, section=before.section, system=before.system)
        is_of_couple = (item.topic or "").lower() == "they" and item.section == "hpi"
        if before and is_of_couple and not (item.concept_id or item.phase):
            is_filed = before.section == "social_history" or (
                before.kind == "social_history" and before.form == NOUN_FORM
            )
            if is_filed and cues["partner"].search(before.phrase):
                item = replace(item, section="social_history")
        before = own[item.item_id] = item
    return list(own.values())
