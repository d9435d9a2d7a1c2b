"""Keep in later notes what a question established, where the `state` table has no row for it."""

from synthosp.nlp.cues import compiled
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import CONCLUSIONS, StateItem, Visit
from synthosp.schema.packs import Diagnosis, Strict
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import YamlFile

MOST_SIGNS, MOST_WORDS = 4, 6
_KINDS = {"pmh": "condition", "psh": "procedure", "allergies": "allergy"}


class _File(Strict):
    procedures: frozenset[str]
    too_vague: frozenset[str]
    history: frozenset[str]
    if_history: frozenset[str]
    signs: frozenset[str]
    operation_words: str
    disease_words: str


def _file(hospital: Hospital) -> _File:
    file = YamlFile(hospital.workspace.file("ontologies", "charting/lasting.yaml"))
    own = file.parse(_File)
    named = own.procedures | own.too_vague | own.history | own.if_history | own.signs
    if unknown := sorted(named - hospital.ontology.entries.keys()):
        raise SynthospError(f"{file.path}: no pack has the id {', '.join(unknown)}")
    return own


class Lasting:
    def __init__(self, record: PatientRecord, hospital: Hospital) -> None:
        self._record, self._clinical = record, hospital.clinical
        self._file, self._entries = hospital.part(_file), hospital.ontology.entries
        self._starts = {each.encounter_id: each.start for each in record.visits}
        self._rows = [each for each in record.state if each.kind != "procedure"]
        # Each section's items, by their concept or else their words.
        self._kept: dict[str, dict[str, ChartItem]] = {}
        stated = [each for each in record.items if each.origin == "source" and each.is_affirmed]
        for item in stated:
            if section := self._section(item) if item.concept_id else self._uncoded(item, stated):
                key = item.concept_id or item.phrase.lower()
                self._kept.setdefault(section, {}).setdefault(key, item)
        # A device that the simulation's own care put in lasts too.
        done = {
            each.item_id
            for each in record.state
            if each.kind == "procedure" and each.concept_id in self._file.procedures
        }
        for item in (e for e in record.items if e.state_id in done and e.status == "done"):
            self._kept.setdefault("psh", {}).setdefault(item.concept_id or "", item)

    def _section(self, item: ChartItem) -> str | None:
        clinical, concept_id = self._clinical, item.concept_id or ""
        kinds, entry = clinical.lineage(concept_id), self._entries[concept_id]
        rows = (e for e in self._rows if (e.kind == "allergy") == (item.kind == "allergy"))
        if any(clinical.are_kin(concept_id, each.concept_id) for each in rows):
            return None
        if item.kind == "allergy":
            return "allergies"
        if item.section in CONCLUSIONS or item.status == "planned":
            return None
        is_operation = clinical.is_surgery(concept_id) and concept_id not in self._file.too_vague
        if item.kind == "procedure" and (is_operation or kinds & self._file.procedures):
            # A baby's story tells of its mother's cesarean.
            is_mothers = self._record.age_on(self._starts[item.encounter_id].date()) < 12
            return None if is_mothers and getattr(entry, "sex", None) == "F" else "psh"
        is_for_life = isinstance(entry, Diagnosis) and (
            entry.permanent or (entry.course == "congenital" and clinical.is_lasting(concept_id))
        )
        is_history = item.section == "pmh" and bool(kinds & self._file.if_history)
        if is_for_life or is_history or kinds & self._file.history:
            return "pmh"
        return "physical_exam" if kinds & self._file.signs else None

    def _uncoded(self, item: ChartItem, stated: list[ChartItem]) -> str | None:
        if item.kind == "allergy":
            # "Has an allergy to aspirin" leaves the bare word beside the drug's own item.
            return None if compiled(r"^(?:\w+ )?allerg\w+$").search(item.phrase) else "allergies"
        is_named_within = any(
            each.concept_id and each.question_id == item.question_id
            for each in stated
            if item.start <= each.start < item.end
        )
        if (
            item.section not in ("pmh", "psh")
            or item.is_repeat
            or is_named_within
            or not 0 < len(item.phrase.split()) <= MOST_WORDS
        ):
            return None
        ends = {"psh": self._file.operation_words, "pmh": self._file.disease_words}
        return next(
            (k for k, e in ends.items() if compiled(rf"\b(?:{e})$").search(item.phrase)), None
        )

    def is_vague(self, row: StateItem) -> bool:
        """An operation of the history that is known only as "surgical excision" says nothing."""
        return row.name == row.kind or (
            row.concept_id in self._file.too_vague and row.origin != "plan"
        )

    def add(self, visit: Visit, section: str, own: list[ChartItem]) -> list[ChartItem]:
        """Carry what earlier notes established for the section, unless this note says it itself."""
        told = {each.concept_id or each.phrase.lower() for each in own}
        kept = [
            each
            for key, each in self._kept.get(section, {}).items()
            if key not in told and self._starts[each.encounter_id] < visit.start
        ]
        return [
            self._record.add(
                visit,
                kind=_KINDS.get(section, "exam_finding"),
                section=section,
                phrase=self._entries[each.concept_id].name if each.concept_id else each.phrase,
                rule="carried_lasting",
                origin="carried",
                derived_from=(each.item_id,),
                concept_id=each.concept_id,
                time="past" if section == "psh" else "current",
                status="done" if section == "psh" else None,
                reaction=each.reaction,
                system="general" if section == "physical_exam" else None,
            )
            for each in (kept[:MOST_SIGNS] if section == "physical_exam" else kept)
        ]
