"""A note's lists of problems, operations, drugs and allergies, as the record has them that day."""

from dataclasses import replace

from synthosp.patients.charting.lasting import Lasting
from synthosp.patients.evidence import Ties
from synthosp.patients.hospital import Hospital
from synthosp.patients.routine.library import Library
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem, PatientRecord

# For each kind of state: the kind of its item, and its section.
_LISTS = {
    "problem": ("condition", "pmh"),
    "surgery": ("procedure", "psh"),
    "medication": ("medication", "medications"),
    "allergy": ("allergy", "allergies"),
}
_OF_NOTE = {
    "office": tuple(_LISTS),
    "ed": tuple(_LISTS),
    "admission": tuple(_LISTS),
    "consult": ("problem", "medication", "allergy"),
    "discharge_summary": ("medication", "allergy"),
    "procedure": ("allergy",),
}
# What an empty list denies.
_NONE = {
    "problem": "significant medical history",
    "medication": "medications",
    "allergy": "known drug allergies",
}
# The ICD-10-CM categories of examinations and of a normal pregnancy's supervision.
_CARE = ("Z0", "Z34")
# These were true before the note that first records them.
_PREDATING = ("history", "backdated", "background")


class Lists:
    def __init__(
        self, record: PatientRecord, moments: list[Moment], lasting: Lasting, hospital: Hospital
    ) -> None:
        self._moments, self._lasting = {each.encounter_id: each for each in moments}, lasting
        self._record, self._clinical, self._ontology = record, hospital.clinical, hospital.ontology
        self._visits = {each.encounter_id: each for each in record.visits}
        # The item that first names each state item, mention and source visit's diagnosis.
        self._first: dict[object, ChartItem] = {}
        for item in record.items:
            keys = [item.state_id, item.encounter_id if item.origin == "derived" else None]
            keys += item.mention_ids if item.origin == "source" else ()
            for key in filter(None, keys):
                self._first.setdefault(key, item)
        # A question's past illness or drug that no pack knows is on no list, yet the patient has it.
        listed = {each.concept_id for each in record.state}
        self._unlisted = [
            each
            for each in record.items
            if each.origin == "source" and each.is_affirmed and each.subject == "patient"
            if each.section in ("pmh", "psh", "medications")
            if each.concept_id not in listed
        ]
        self._proved = {
            each.state_id: self._visits[each.encounter_id].start
            for each in record.items
            if each.kind == "problem" and each.course == "confirmed"
        }
        self._ties = hospital.part(Ties)
        self._on_file = hospital.part(Library).wording.nothing_on_file

    def add(self, visit: Visit, own: list[ChartItem]) -> None:
        """`own` are the note's items. One that names a listed drug is given that drug's dose."""
        for kind in tuple(_LISTS) if visit.question_id else _OF_NOTE.get(visit.note_type, ()):
            item_kind, section = _LISTS[kind]
            known = [e for e in self._record.state if e.kind == kind and self._is_known(e, visit)]
            listed = [each for each in known if self._is_listed(each, visit)]
            for state in sorted(listed, key=lambda each: not each.is_active(visit.start.date())):
                if (at := self._named_at(state, own, section)) is None:
                    self._carry(visit, state)
                elif kind == "medication":
                    own[at] = _with_dose(own[at], state)
            told = [e for e in own if e.kind == item_kind and e.is_affirmed and e.section != "plan"]
            told += self._lasting.add(visit, section, own)
            if kind in _NONE and not listed:
                self._say_empty(kind, visit, own, told)

    def _say_empty(
        self, kind: str, visit: Visit, own: list[ChartItem], told: list[ChartItem]
    ) -> None:
        item_kind, section = _LISTS[kind]
        if not told and self._may_deny(kind, visit):
            self._record.add(
                visit,
                kind=item_kind,
                section=section,
                phrase=_NONE[kind],
                rule="empty_list",
                assertion="absent",
            )
        elif kind == "problem" and not self._has_history(visit, [*own, *told]):
            self._record.add(
                visit, kind="narrative", section=section, phrase=self._on_file, rule="none_on_file"
            )

    def _has_history(self, visit: Visit, own: list[ChartItem]) -> bool:
        """Whether the note has a history, or the patient a known disease that is on no list."""
        if (moment := self._moments.get(visit.encounter_id)) and moment.story.is_old:
            return True
        return any(each.section == "pmh" for each in own) or any(
            self._visits[each.encounter_id].start < visit.start
            for each in self._unlisted
            # A stay's notes do not deny what its first note gave as history, of whatever kind.
            if each.kind == "condition"
            or (each.section == "pmh" and each.encounter_id == visit.follows_encounter_id)
        )

    def _is_known(self, state: StateItem, visit: Visit) -> bool:
        first, day = self._visits[state.encounter_id], visit.start.date()
        if state.start and state.start > day:
            return False
        # What a routine visit diagnoses or starts is in its plan, and not yet in its lists.
        is_new = state.start == day and state.encounter_id == visit.encounter_id
        if is_new and state.origin == "backdated" and not visit.question_id:
            return False
        # What an examination or a test first finds is not yet history.
        moment = self._moments.get(state.encounter_id)
        is_found = moment and state.concept_id in moment.story.newly_found
        if state.origin in _PREDATING and not is_found:
            return state.origin == "background" or first.start <= visit.start
        if visit.note_type == "discharge_summary":
            return first.start <= visit.start
        if state.kind == "allergy":
            return first.start < visit.start
        # Until a stay is over, the lists are those that the patient came in with.
        stay = visit.follows_encounter_id if visit.note_type != "office" else None
        is_of_stay = stay and stay in (first.encounter_id, first.follows_encounter_id)
        return first.start < visit.start and not is_of_stay

    def _is_listed(self, state: StateItem, visit: Visit) -> bool:
        if _is_of_stay(visit) and state.stop and (state.frequency or "").startswith("continuous"):
            # The oxygen or drip that a question's patient is put on is no home drug.
            return False
        if _is_current(state, visit):
            # Neither a check-up nor prenatal care is a problem.
            return not (self._lasting.is_vague(state) or (state.icd10cm or "").startswith(_CARE))
        if state.kind != "problem" or state.stop_reason == "replaced":
            return False
        diagnosis = self._ontology.diagnoses[state.concept_id]
        first = self._visits[state.encounter_id]
        is_worth_a_line = (
            diagnosis.disposition != "home"
            or (diagnosis.course != "acute" and state.origin != "routine")
            or (state.origin == "diagnosis" and first.disposition not in (None, "home"))
            # Its row has ended, though the disease has not resolved.
            or (state.stop_reason == "completed" and not diagnosis.pregnancy)
        )
        # A vague name is listed only if it is grave, as "stroke" is.
        is_grave_history = state.origin in _PREDATING and diagnosis.disposition != "home"
        is_grave_history |= state.origin == "diagnosis" and first.disposition in ("admitted", "icu")
        is_named = not diagnosis.nonspecific or is_grave_history
        return is_worth_a_line and is_named and (state.icd10cm or "Z")[0] not in "ZR"

    def _named_at(self, state: StateItem, own: list[ChartItem], section: str) -> int | None:
        """The place of the question's own entry for the row, by its concept or its mention."""
        mentions = set(state.mention_ids[:1] if state.origin == "history" else ())
        same = (
            index
            for index, each in enumerate(own)
            if each.section == section and each.concept_id and each.is_affirmed
            if self._clinical.are_kin(each.concept_id, state.concept_id)
            or not mentions.isdisjoint(each.mention_ids)
        )
        return next(same, None)

    def _source_of(self, state: StateItem, visit: Visit) -> ChartItem | None:
        keys: list[object] = [state.item_id]
        if state.origin in ("history", "backdated"):
            keys += state.mention_ids[:1]
        elif state.origin in ("diagnosis", "plan"):
            keys.append(self._visits[state.encounter_id].follows_encounter_id or state.encounter_id)
        items = (self._first[each] for each in keys if each in self._first)
        return next((e for e in items if self._visits[e.encounter_id].start <= visit.start), None)

    def _carry(self, visit: Visit, state: StateItem) -> None:
        kind, section = _LISTS[state.kind]
        source = self._source_of(state, visit)
        is_proved = self._proved.get(state.item_id, visit.start) < visit.start
        is_over = state.kind == "surgery" or not _is_current(state, visit)
        if source and _is_of_stay(visit) and source.encounter_id == visit.follows_encounter_id:
            is_over = state.kind == "surgery" or (is_over and source.time == "past")
        status = {"medication": "taken", "surgery": "done"}.get(state.kind)
        if _is_of_stay(visit) and state.stop_encounter_id == visit.follows_encounter_id:
            status = "stopped" if state.stop_reason == "contraindicated" else status
        self._record.add(
            visit,
            kind=kind,
            section=section,
            phrase=state.name.removeprefix("suspected " * is_proved),
            rule=f"carried_{state.kind}" if source else f"{state.origin}_{state.kind}",
            origin="carried" if source else "generated",
            derived_from=(source.item_id,) if source else (),
            state_id=state.item_id,
            concept_id=state.concept_id,
            icd10cm=state.icd10cm,
            time="past" if is_over else "current",
            since=state.start,
            status=status,
            dose=state.dose,
            route=state.route,
            frequency=state.frequency,
            reaction=state.reaction,
        )

    def _may_deny(self, kind: str, visit: Visit) -> bool:
        """Not where a disease is usually treated, or a later question may date something earlier."""
        day, state = visit.start.date(), self._record.state
        before = [each.story for each in self._moments.values() if each.start <= visit.start]
        if kind == "allergy":
            stories = (each.story for each in self._moments.values())
            return not any(each.stated("drug_allergy") == "some" for each in stories) and not any(
                "reaction" in each.traits and not each.stated("drug_allergy") for each in before
            )
        if visit.disposition == "died" or visit.note_type == "discharge_summary":
            return False
        undated = [e for e in state if e.origin == "history" and (e.start or day) <= day]
        unlisted = {each.kind for each in self._unlisted}
        if kind == "problem":
            is_listed = any(each.kind in ("problem", "surgery") for each in undated)
            has_past = any(e.traits.keys() & {"long_story", "birth_details"} for e in before)
            return not (is_listed or has_past or unlisted - {"medication"})
        if unlisted & {"condition", "medication"} or self._may_be_from_a_drug(visit):
            return False
        moment = self._moments.get(visit.follows_encounter_id or visit.encounter_id)
        if moment and moment.story.stated("medicines") == "some":
            return False
        active = [e for e in state if e.kind == "problem" and self._is_known(e, visit)]
        return not any(
            each.is_active(day) and self._clinical.needs_drugs(each.concept_id) for each in active
        ) and not any(each.kind == "medication" and each.start for each in undated)

    def _may_be_from_a_drug(self, visit: Visit) -> bool:
        """Then "no medications" would speak against the visit's diagnosis."""
        diagnosis = self._first.get(visit.follows_encounter_id or visit.encounter_id)
        if diagnosis is None or not diagnosis.concept_id:
            return False
        ties = self._ties.of([diagnosis.concept_id])
        return any(self._clinical.about(each)["kind"] == "drug" for each in ties)


def _is_of_stay(visit: Visit) -> bool:
    """Whether the note's lists are those of the source visit that led to the stay."""
    return visit.note_type in ("admission", "consult") and not visit.question_id


def _is_current(state: StateItem, visit: Visit) -> bool:
    """What a note stops is still on its list, unless that is the list to go home with."""
    arrival = visit.follows_encounter_id if _is_of_stay(visit) else None
    is_stopped_here = state.stop_encounter_id in (visit.encounter_id, arrival or visit.encounter_id)
    return state.is_active(visit.start.date()) or (
        is_stopped_here and visit.note_type != "discharge_summary"
    )


def _with_dose(item: ChartItem, state: StateItem) -> ChartItem:
    has_own_form = item.route not in (None, state.route) or any(map(str.isdigit, item.phrase))
    if item.dose or has_own_form or item.concept_id != state.concept_id:
        return replace(item, state_id=state.item_id)
    frequency = item.frequency or state.frequency
    return replace(
        item, state_id=state.item_id, dose=state.dose, route=state.route, frequency=frequency
    )
