"""What a template may know at one visit: the vignette's passages and the state of that moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from synthosp.extract.rewording.denials import without_denials
from synthosp.nlp.cues import Cues
from synthosp.nlp.results import DIASTOLIC
from synthosp.notes.marks import Marker, Statement
from synthosp.schema.chart import Encounter, Patient, StateItem, Visit
from synthosp.schema.provenance import Case, Mention, Passage
from synthosp.support.tracked import Tracked
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

MOST_SUPPORTING = 4
MOST_DIFFERENTIAL = 3
_RULES = {"rules": "pack_phrase", "llm": "llm_quote"}


@dataclass(frozen=True)
class SourceCase:
    case: Case
    passages: list[Passage]
    mentions: Mapping[str, Mention]


@dataclass(frozen=True)
class Prose:
    """A run of sentences. Its mentions have their spans and words in it, not in their question."""

    text: str
    mentions: tuple[Mention, ...]


@dataclass(frozen=True)
class PatientRecord:
    """All that one patient's notes are written from."""

    patient: Patient
    visits: list[Visit]
    state: list[StateItem]
    vignettes: Mapping[str, SourceCase]
    # A model's wording, by question and section.
    retold: Mapping[str, Mapping[str, Prose]] = field(default_factory=dict)


@dataclass(frozen=True)
class Piece:
    """A passage as a template sees it. One with `mention` set is a single measurement."""

    form: str
    text: str
    mention: Mention | None = None
    oxygen_source: str = ""


def age_in_words(birth: date, day: date) -> str:
    months = (day.year - birth.year) * 12 + day.month - birth.month - (day.day < birth.day)
    days = (day - birth).days
    if months >= 24:
        return f"{months // 12}-year-old"
    if months >= 2:
        return f"{months}-month-old"
    return f"{days // 7}-week-old" if days >= 14 else f"{days}-day-old" if days else "newborn"


def source_statement(mention: Mention) -> Statement:
    return Statement(
        mention.mention_id,
        "source",
        "measurement" if mention.result else _RULES[mention.found_by],
        mention.concept_id,
        mention.assertion,
        mention.subject,
        mention.time,
        mention.value,
        mention.unit,
        mention.is_key,
        (mention.mention_id,),
        details=(mention.side, mention.flag, mention.normal_range, mention.meaning_id),
    )


def _is_narrative(passage: Passage) -> bool:
    """A sentence that leads into a table stays with its table."""
    return passage.form == "prose" and not passage.text.endswith(":")


class VisitContext:
    """The `note` of the templates. Nothing that it gives lies in the visit's future."""

    def __init__(
        self,
        record: PatientRecord,
        visit: Visit,
        past: list[Encounter],
        ontology: Ontology,
        cues: Cues,
    ) -> None:
        self.visit, self.patient, self.day = visit, record.patient, visit.start.date()
        self.marker = Marker()
        self.age = age_in_words(record.patient.birth_date, self.day)
        self.is_adult = (self.day - record.patient.birth_date).days >= 18 * 365
        self._ontology, self._cues, self._record = ontology, cues, record
        self._vignette = record.vignettes.get(visit.question_id or "")
        self._retold = record.retold.get(visit.question_id or "", {})
        self.is_retold = bool(self._retold)
        passages = self._vignette.passages if self._vignette else []
        self._charted = {
            each for p in passages if p.section_type != "plan" for each in p.mention_ids
        }
        earlier = {each.encounter_id for each in past}
        self._carried = [
            item
            for item in record.state
            if item.encounter_id in earlier
            or (item.encounter_id == visit.encounter_id and item.origin == "backdated")
        ]
        self._earlier = earlier
        self.previous = next((each for each in reversed(past) if each.question_id), None)
        self.previous_follow_up = past[-1] if past and past[-1].follows_encounter_id else None
        self.diagnosis = self._diagnosis_at(visit.follows_encounter_id or visit.encounter_id)
        self.previous_diagnosis = self.previous and self._diagnosis_at(self.previous.encounter_id)
        self.usual_plan = ontology.diagnoses[visit.concept_id].plan

    def _diagnosis_at(self, encounter_id: int) -> StateItem:
        return next(
            i
            for i in self._record.state
            if (i.encounter_id, i.origin) == (encounter_id, "diagnosis")
        )

    def is_active(self, item: StateItem) -> bool:
        """On arrival, before this visit's plan."""
        return item.is_active(self.day) or item.stop_encounter_id == self.visit.encounter_id

    def _passages(self, section_type: str) -> list[Passage]:
        passages = self._vignette.passages if self._vignette else []
        return [p for p in passages if p.section_type == section_type and p.form != "dropped"]

    def pieces(self, section_type: str) -> list[Piece]:
        own, retold = self._passages(section_type), self._retold.get(section_type)
        kept = [each for each in own if not (retold and _is_narrative(each))]
        pieces = [piece for passage in kept for piece in self._pieces(passage)]
        return [self._marked("prose", retold), *pieces] if retold else pieces

    def prose(self, section_type: str) -> Prose:
        """The section's narrative in the vignette's words."""
        text, mentions = "", []
        for part in map(self._worded, filter(_is_narrative, self._passages(section_type))):
            text += " " * bool(text and part.text)
            shift = len(text)
            mentions += [
                replace(m, start=m.start + shift, end=m.end + shift) for m in part.mentions
            ]
            text += part.text
        return Prose(text, tuple(mentions))

    def _worded(self, passage: Passage) -> Prose:
        assert self._vignette
        text = without_denials(Tracked.of(passage.text), self.visit.dropped_denials, self._cues)
        found = [text.find(*span) for span in zip(passage.starts, passage.ends, strict=True)]
        mentions = (
            replace(
                self._vignette.mentions[key], start=at[0], end=at[1], text=text[slice(*at)].text
            )
            for key, at in zip(passage.mention_ids, found, strict=True)
            if at
        )
        return Prose(text.text, tuple(mentions))

    def _marked(self, form: str, prose: Prose) -> Piece:
        spans = [(m.start, m.end, source_statement(m)) for m in prose.mentions]
        return Piece(form, self.marker.mark_spans(prose.text, spans))

    def _pieces(self, passage: Passage) -> list[Piece]:
        assert self._vignette
        mentions = [self._vignette.mentions[each] for each in passage.mention_ids]
        if passage.form == "measurements":
            source = self._cues["oxygen_source"].search(passage.text)
            by_span = {
                (m.start, m.end): m
                for m in mentions
                if m.value is not None and m.concept_id != DIASTOLIC
            }
            return [
                Piece("measurement", "", by_span[span], source.group() if source else "")
                for span in sorted(by_span)
            ]
        worded = self._worded(passage)
        return [self._marked(passage.form, worded)] if worded.text else []

    def name(self, concept_id: str) -> str:
        return self._ontology.entries[concept_id].name

    def measured(self, text: str, mention: Mention) -> str:
        """Mark the words of a measurement. A blood pressure is two."""
        assert self._vignette
        same = [
            m
            for m in self._vignette.mentions.values()
            if (m.start, m.end) == (mention.start, mention.end)
        ]
        return self.marker.mark_spans(
            text, [(0, len(text.rstrip()), source_statement(m)) for m in same]
        )

    def carried(self, kind: str, *, active: bool = True) -> list[StateItem]:
        """What the chart knows from other visits, less the drugs that the vignette lists itself."""
        mentions = self._vignette.mentions.values() if self._vignette and kind != "problem" else ()
        told = [m.concept_id for m in mentions if m.is_affirmed and m.mention_id in self._charted]
        return [
            item
            for item in self._carried
            if item.kind == kind and self.is_active(item) == active
            # "Surgery" says nothing, and a replaced entry lives on under its better name.
            if item.name != kind and (active or item.stop_reason != "replaced")
            if not any(self._ontology.are_kin(item.concept_id, each) for each in told)
        ]

    def tells_of_drugs(self) -> bool:
        """Whether the vignette names drugs in use, in any section, which the carried list leaves out."""
        mentions = self._vignette.mentions.values() if self._vignette else ()
        return any(
            self._ontology.are_kin(item.concept_id, m.concept_id)
            for item in self._record.state
            if item.kind == "medication"
            and self.is_active(item)
            and item.stop_reason != "completed"
            if item in self._carried or item.encounter_id == self.visit.encounter_id
            for m in mentions
            if m.is_affirmed and m.mention_id in self._charted
        )

    def past_problems(self) -> list[StateItem]:
        diagnoses = self._ontology.diagnoses
        return [
            item
            for item in self.carried("problem", active=False)
            if not (item.icd10cm or "").startswith("Z")
            if item.origin != "history"
            or (
                diagnoses[item.concept_id].disposition != "home"
                and not diagnoses[item.concept_id].nonspecific
            )
        ]

    def planned(self, *kinds: str) -> list[StateItem]:
        """What this visit starts, beyond what the vignette's own sentences report."""
        own = (
            i
            for i in self._record.state
            if (i.encounter_id, i.origin) == (self.visit.encounter_id, "plan")
        )
        return [item for item in own if item.kind in kinds and not item.mention_ids]

    def stopped(self) -> list[StateItem]:
        return [
            i
            for i in self._record.state
            if i.kind == "medication" and i.stop_encounter_id == self.visit.encounter_id
        ]

    def tracked_treatment(self, kind: str) -> list[StateItem]:
        """For a follow-up: what the tracked visit started."""
        tracked = (self.visit.follows_encounter_id, "plan", kind)
        return [
            item for item in self._carried if (item.encounter_id, item.origin, item.kind) == tracked
        ]

    def supporting(self) -> list[str]:
        """The key findings that are clues to the diagnosis, where the name claims no more than the text."""
        assert self._vignette
        clues = (self._vignette.mentions[each] for each in self._vignette.case.evidence_ids)
        tabulated = {
            each
            for p in self._vignette.passages
            if p.form == "measurements"
            for each in p.mention_ids
        }
        denied = {m.concept_id for m in self._vignette.mentions.values() if m.assertion == "absent"}
        found = [
            m.meaning_id or m.concept_id
            for m in clues
            if m.is_key
            and m.concept_id not in denied
            and m.time == "current"
            and m.kind not in ("drug", "procedure", "social", "history")
            if self._ontology.entries[m.concept_id].kind != "procedure"
            if m.mention_id in tabulated or not m.meaning_id
            if m.meaning_id or set(word_keys(self.name(m.concept_id))) <= set(word_keys(m.text))
        ]
        narrower = [*found, self.visit.concept_id]
        broader = {each for name in narrower for each in self._ontology.lineage(name)[1:]} | {
            self.visit.concept_id
        }
        names = [self.name(each) for each in dict.fromkeys(found) if each not in broader]
        words = [set(word_keys(name)) for name in names]
        return [
            name
            for name, own in zip(names, words, strict=True)
            if not any(own < other for other in words)
        ][:MOST_SUPPORTING]

    def continued(self) -> list[StateItem]:
        """The drugs that the patient already takes for a known diagnosis."""
        usual = self._ontology.diagnoses[self.visit.concept_id].drugs
        own = [
            i
            for i in self._record.state
            if (i.encounter_id, i.origin) == (self.visit.encounter_id, "history")
        ]
        taken = [i for i in self._carried + own if i.kind == "medication" and i.is_active(self.day)]
        return [
            item
            for item in taken
            if any(self._ontology.are_kin(item.concept_id, each) for each in usual)
        ]

    def is_resolved(self, item: StateItem) -> bool:
        """A routine visit is no illness, and what leaves a lasting disease is not simply over."""
        diagnosis = self._ontology.diagnoses[item.concept_id]
        return (
            not self.is_active(item)
            and not diagnosis.leaves
            and (diagnosis.course == "acute" or not diagnosis.nonspecific)
            and not diagnosis.icd10cm.startswith("Z")
            and item.stop_reason == "resolved"
            and not diagnosis.icd10cm.startswith("C")
        )

    def is_class(self, item: StateItem) -> bool:
        return getattr(self._ontology.entries[item.concept_id], "is_class", False)

    def has_exact_start(self, item: StateItem) -> bool:
        """A start that was worked out from "five years ago" is good to the year only."""
        days = {each.encounter_id: each.start.date() for each in self._record.visits}
        return item.origin in ("diagnosis", "plan") and item.start == days[item.encounter_id]

    def differential(self) -> list[str]:
        mentions = self._vignette.mentions.values() if self._vignette else ()
        known = [item.concept_id for item in self._carried] + [
            m.concept_id for m in mentions if m.is_affirmed
        ]
        rivals = self._vignette.case.differential if self._vignette else ()
        return [r for r in rivals if not any(self._ontology.are_kin(r, each) for each in known)][
            :MOST_DIFFERENTIAL
        ]

    def item(self, text: str, item: StateItem) -> str:
        """Mark words as a fact about a problem, drug, procedure or allergy of the state."""
        time = "current" if self.is_active(item) and item.kind != "surgery" else "past"
        if item.encounter_id in self._earlier or item.origin == "history":
            origin, rule = "carried", f"carried_{item.kind}"
            parents = (item.item_id, *item.mention_ids[: item.origin != "diagnosis"])
        elif item.origin == "diagnosis":
            assert self._vignette
            origin, rule, parents = (
                "derived",
                f"diagnosis_{self._vignette.case.basis}",
                item.mention_ids,
            )
        elif item.origin == "backdated":
            origin, rule, parents = "generated", "backdated_history", ()
        else:
            origin, rule, parents, time = (
                "generated",
                f"plan_{self.visit.plan}",
                (self.diagnosis.item_id,),
                "current",
            )
        statement = Statement(
            item.item_id,
            origin,
            rule,
            item.concept_id,
            time=time,
            mention_ids=item.mention_ids,
            parents=parents,
        )
        return self.marker.mark(text, statement)

    def generated(self, text: str, rule: str, concept_id: str | None = None) -> str:
        """Mark words that follow from the diagnosis. A concept named here is only a possibility."""
        assertion = "possible" if concept_id else "present"
        identity, parents = f"{rule}:{concept_id}", (self.diagnosis.item_id,)
        return self.marker.mark(
            text, Statement(identity, "generated", rule, concept_id, assertion, parents=parents)
        )
