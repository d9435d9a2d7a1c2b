"""Put a question's items in the sections where a clinician would write them."""

from dataclasses import replace

from synthosp.nlp.cues import compiled
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.packs import Lab, Strict
from synthosp.schema.record import ChartItem
from synthosp.support.yaml_files import YamlFile

# What happened longer ago than this is past history, and not part of the present illness.
RECENT_DAYS = 120
_HISTORIES = ("pmh", "psh", "medications", "allergies", "family_history", "social_history")
_STORY = ("hpi", "ros", *_HISTORIES)
_OF_KIND = {
    "allergy": "allergies",
    "family_history": "family_history",
    "social_history": "social_history",
}


class _Blankets(Strict):
    healthy: str
    none_listed: str
    normal_vitals: str


class SourceSorter:
    def __init__(self, hospital: Hospital) -> None:
        file = YamlFile(hospital.workspace.file("ontologies", "charting/blankets.yaml"))
        self._entries = hospital.ontology.entries
        self._cues = {name: compiled("|".join(e.splitlines())) for name, e in file.parse(_Blankets)}

    def says_normal_vitals(self, item: ChartItem) -> bool:
        words = f"{item.topic or ''} {item.phrase}"
        return item.is_affirmed and bool(self._cues["normal_vitals"].search(words))

    def is_blanket(self, item: ChartItem, *, has_family_history: bool) -> bool:
        """A statement such as "takes no medications", which the whole record decides instead."""
        if item.is_key or item.section in CONCLUSIONS:
            return False
        if item.kind == "family_history":
            is_denial = item.assertion == "absent" or self._cues["healthy"].search(item.phrase)
            return has_family_history and bool(is_denial)
        if item.subject != "patient" or item.section not in _STORY:
            return False
        if item.assertion == "absent":
            is_general = not item.concept_id and self._cues["none_listed"].search(item.phrase)
            return item.kind == "allergy" or bool(is_general)
        return item.kind != "social_history" and bool(self._cues["healthy"].search(item.phrase))

    def sorted_in(self, item: ChartItem) -> ChartItem:
        section = item.section if item.section in CONCLUSIONS else self._section(item)
        return item if section == item.section else replace(item, section=section)

    def _section(self, item: ChartItem) -> str:
        section, entry = item.section, self._entries.get(item.concept_id or "")
        is_recent = item.days_ago is not None and item.days_ago < RECENT_DAYS
        is_now = item.time == "current" and item.subject == "patient"
        if item.kind == "result" and item.value is not None and isinstance(entry, Lab):
            if not is_now or is_recent or item.when:
                return section
            if entry.vital:
                return "vitals"
            return (
                "labs" if entry.specimen != "body" and section in (*_STORY, "vitals") else section
            )
        if item.kind == "exam_finding" and section == "vitals":
            return "physical_exam"
        if section not in _STORY or (item.parent_id and item.kind != "condition"):
            return section
        if item.kind in _OF_KIND:
            # A habit that changed with this illness is part of its story.
            return section if section == "hpi" and is_recent else _OF_KIND[item.kind]
        if item.kind == "medication" and item.status == "taken" and not is_recent:
            return "medications" if section != "hpi" or not item.circumstance else section
        is_old = item.time == "past" and not is_recent and item.subject == "patient"
        if item.kind == "procedure" and is_old and item.concept_id:
            return "psh" if getattr(entry, "type", None) == "surgery" else "pmh"
        if item.kind == "condition" and is_old and entry and entry.kind == "diagnosis":
            return "pmh"
        if item.kind in ("symptom", "event") and is_now and section in _HISTORIES:
            return (
                "social_history" if item.kind == "event" and section == "social_history" else "hpi"
            )
        return section
