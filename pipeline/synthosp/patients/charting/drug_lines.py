"""What a note says of its drugs besides listing them: one decision for each, and their tests."""

from datetime import date

from synthosp.patients.care.library import CareLibrary
from synthosp.patients.care.words import listed
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem, PatientRecord

_DECISIONS = ("change", "hold", "stop")
# Nothing is learned from a test this soon after a drug is started.
FIRST_TEST_DAYS = 10


def without_overruled(own: list[ChartItem], cited: set[str]) -> list[ChartItem]:
    """Two problems may share a drug. It is continued once, and not if the plan also changes it."""
    lines = [each for each in own if (each.kind, each.section) == ("medication", "plan")]
    decided = {(each.concept_id, each.route) for each in lines if each.status == "change"}
    settled = {each.state_id for each in lines if each.status in _DECISIONS}
    dropped = set()
    for line in (each for each in lines if each.status == "continue" and each.state_id):
        is_overruled = line.state_id in settled or (line.concept_id, line.route) in decided
        if is_overruled and line.item_id not in cited:
            dropped.add(line.item_id)
        settled.add(line.state_id)
    return [each for each in own if each.item_id not in dropped]


def hold_in_hospital(
    record: PatientRecord, visit: Visit, own: list[ChartItem], hospital: Hospital
) -> None:
    """Hold the drugs of routine care, which were not yet on the record when the stay was planned."""
    library = hospital.part(CareLibrary)
    if visit.disposition not in ("admitted", "icu") or any(
        each.origin == "derived" and (each.icd10cm or "").startswith("F") for each in own
    ):
        return
    kinds = library.risks.held_in_hospital
    if any(each.meaning_id == "hypotension" and each.section == "vitals" for each in own):
        kinds |= library.risks.held_for_low_pressure
    planned = {each.concept_id for each in own if each.section == "plan"}
    drugs = [
        each
        for each in own
        if each.section == "medications" and each.origin != "source" and each.concept_id
        if each.concept_id not in planned and library.is_among(each.concept_id, kinds)
    ]
    if not drugs:
        return
    names = listed(each.phrase for each in drugs)
    record.add(
        visit,
        kind="advice",
        section="plan",
        phrase=library.say("held_until_stable", visit.attending, drugs=names),
        rule="home_drugs",
        derived_from=tuple(each.item_id for each in drugs),
    )


def _is_result(item: ChartItem) -> bool:
    return item.section == "labs" or item.rule == "care_test_reviewed"


class DrugTests:
    def __init__(self, record: PatientRecord, hospital: Hospital) -> None:
        self._record, self._library = record, hospital.part(CareLibrary)
        self._last: dict[str, date] = {}

    def add(self, visit: Visit, own: list[ChartItem]) -> None:
        """Call it for every note in turn. A result descends from its drug, and is hidden with it."""
        day, library = visit.start.date(), self._library
        drugs = [
            (each, needs)
            for each in own
            if each.section == "medications" and each.state_id and each.concept_id
            if (needs := library.monitoring_of(each.concept_id)) and needs.every
        ]
        is_office = visit.note_type == "office" and not visit.question_id
        results = " ".join(each.phrase for each in own if _is_result(each)).lower()
        measured = {each.concept_id for each in own if each.section == "labs"}
        for drug, needs in drugs:
            tests = list(filter(None, (needs.level, *needs.tests)))
            self._last |= {e: day for e in tests if self._is_given(e, results, measured)}
            due = [
                each
                for each in tests
                if (day - self._last.get(each, date.min)).days >= (needs.every or 0)
            ]
            if visit.question_id:
                self._last |= dict.fromkeys(due, day)
            if not is_office or (day - (drug.since or date.min)).days < FIRST_TEST_DAYS:
                continue
            self._last |= dict.fromkeys(due, day)
            levels = [each for each in due if each == needs.level]
            self._report(visit, "monitored_level", levels, drug)
            self._report(visit, "monitored_tests", [e for e in due if e not in levels], drug)

    def _is_given(self, test: str, results: str, measured: set[str | None]) -> bool:
        """Whether the note's own results have the test, a part of it, or a panel that holds it."""
        panels = self._library.rules.panels
        parts = {test, *panels.get(test, ())}
        names = [test, *(name for name, own in panels.items() if not parts.isdisjoint(own))]
        return not parts.isdisjoint(measured) or any(each.lower() in results for each in names)

    def _report(self, visit: Visit, key: str, tests: list[str], drug: ChartItem) -> None:
        if not tests:
            return
        sentence = self._library.say(key, visit.attending, tests=listed(tests), drug=drug.phrase)
        self._record.add(
            visit,
            kind="narrative",
            section="labs",
            phrase=sentence[0].upper() + sentence[1:],
            rule="drug_monitoring",
            derived_from=(drug.item_id,),
        )
