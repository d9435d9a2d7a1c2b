"""Put a question's items in the sections where a clinician would write them."""

from dataclasses import replace

from synthosp.nlp.cues import compiled
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import NOUN_FORM, RECENT_DAYS
from synthosp.schema.packs import Lab, Strict
from synthosp.schema.record import ChartItem
from synthosp.support.yaml_files import YamlFile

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
    no_allergen: str
    mixed: dict[str, str] = {}


class SourceSorter:
    def __init__(self, hospital: Hospital) -> None:
        file = YamlFile(hospital.workspace.file("ontologies", "charting/blankets.yaml"))
        self._entries = hospital.ontology.entries
        own = dict(file.parse(_Blankets))
        self._mixed = {kind: compiled(each) for kind, each in own.pop("mixed").items()}
        self._cues = {name: compiled("|".join(each.splitlines())) for name, each in own.items()}

    def denied_lists(self, item: ChartItem) -> set[str]:
        """The kinds of state that it denies among other things, as "no medications or drugs" does."""
        if item.is_key or item.subject != "patient" or item.section not in _STORY:
            return set()
        return {kind for kind, cue in self._mixed.items() if cue.search(item.phrase)}

    def says_normal_vitals(self, item: ChartItem) -> bool:
        is_whole = item.is_affirmed and not (item.detail or item.circumstance)
        return is_whole and bool(self._cues["normal_vitals"].search(item.phrase))

    def is_blanket(self, item: ChartItem, *, has_family_history: bool) -> bool:
        """A statement such as "takes no medications", which the whole record decides instead."""
        if item.is_key or item.section in CONCLUSIONS or item.opener or item.detail:
            return False
        if item.kind == "allergy" and self._cues["no_allergen"].search(item.phrase):
            return True
        if item.kind == "family_history":
            is_denial = item.assertion == "absent" or self._cues["healthy"].search(item.phrase)
            return has_family_history and bool(is_denial)
        if item.subject != "patient" or item.section not in _STORY:
            return False
        is_healthy = self._cues["healthy"].search(item.phrase)
        if item.assertion == "absent":
            is_general = not item.concept_id and self._cues["none_listed"].search(item.phrase)
            return item.kind == "allergy" or bool(
                is_general or (is_healthy and "history" in item.phrase)
            )
        return item.kind != "social_history" and bool(is_healthy)

    def sorted_in(self, items: list[ChartItem]) -> list[ChartItem]:
        """What only says more about another item goes where that one goes."""
        sections: dict[str | None, str] = {}
        for item in (each for each in items if each.origin == "source"):
            held = sections.get(item.parent_id)
            if item.section in CONCLUSIONS:
                sections[item.item_id] = item.section
            elif held and (item.is_repeat or (held in _STORY and item.section in _STORY)):
                sections[item.item_id] = held
            else:
                sections[item.item_id] = self._section(item)
        return [
            each
            if sections.get(each.item_id, each.section) == each.section
            else replace(each, section=sections[each.item_id])
            for each in items
        ]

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
        # The case record has filed each whole clause.
        if section not in _STORY or item.form not in (None, NOUN_FORM):
            return section
        if item.kind in _OF_KIND:
            # A habit that changed with this illness is part of its story.
            return section if section == "hpi" and is_recent else _OF_KIND[item.kind]
        if item.kind == "medication" and item.status == "taken" and not is_recent:
            return "medications" if section != "hpi" or not item.circumstance else section
        is_old = item.time == "past" and not is_recent and item.subject == "patient"
        if item.kind == "procedure" and is_old and item.concept_id:
            return "psh" if getattr(entry, "type", None) == "surgery" else "pmh"
        is_listed = item.form == NOUN_FORM or (entry and entry.kind == "diagnosis")
        if item.kind == "condition" and is_old and is_listed:
            return "pmh"
        if item.kind in ("symptom", "event") and is_now and section in _HISTORIES:
            return (
                "social_history" if item.kind == "event" and section == "social_history" else "hpi"
            )
        return section
