"""Decide the kind of an item and its section, and what became of a drug or an operation."""

from synthosp.extract.record.searching import Search
from synthosp.extract.record.statements import Statement
from synthosp.extract.sections import BACKGROUND, OBJECTIVE, RESULTS, Segment
from synthosp.nlp.specimens import BLOOD
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import NOUN_FORM, UNREAD
from synthosp.schema.provenance import Mention

CHILDHOOD_YEARS = 8
_OF_SECTION = {
    "ros": "symptom",
    "vitals": "exam_finding",
    "physical_exam": "exam_finding",
    "labs": "result",
    "imaging": "study_finding",
    "pathology": "study_finding",
    "other_studies": "study_finding",
    "pmh": "condition",
    "psh": "procedure",
    "medications": "medication",
    "allergies": "allergy",
    "family_history": "family_history",
    "social_history": "social_history",
}
_OF_MENTION = {
    "diagnosis": "condition",
    "drug": "medication",
    "procedure": "procedure",
    "social": "social_history",
    "lab": "result",
    "vital": "result",
    "imaging": "study_finding",
    "pathology": "study_finding",
    "study": "study_finding",
}
_OF_LEAD = {"history": "condition", "takes": "medication", "allergy": "allergy"}
_BY_WORDS = {
    "says_allergy": "allergy",
    "says_obstetric": "obstetric_history",
    "says_social": "social_history",
    "says_medication": "medication",
    "says_health": "condition",
    "says_treatment": "procedure",
}
# An allergy is the drug's if it is named at most this many characters before the drug.
_ALLERGY_REACH = 45


def section_of(statement: Statement) -> str:
    """Its sentence's, unless its own clause is plainly of the history or of the examination."""
    run = statement.run
    section = run.sentence.segment.section
    if statement.section:
        return statement.section
    if section in CONCLUSIONS and _gives_result(statement):
        return "labs"
    if section in (*CONCLUSIONS, *OBJECTIVE) and _is_turn_for_worse(statement):
        return "hpi"
    if statement.examination and section not in OBJECTIVE and not statement.is_past:
        return "physical_exam"
    if (
        section in OBJECTIVE
        and statement.subject
        and statement.predicate
        and statement.predicate.is_all("@is_begun")
    ):
        return "plan"
    if astray := _plainly_elsewhere(statement, section):
        return astray
    if section == "family_history" and statement.about == "patient" and not run.has("kin"):
        return "hpi"
    is_history = statement.is_told or statement.lead in _OF_LEAD or statement.relation
    is_elicited = any(each.has("examiners_doing") for each in (run, *statement.openers))
    is_examined = statement.examination or statement.parent or is_elicited
    if section in OBJECTIVE and is_history and not is_examined and statement.role != "result":
        return "hpi"
    is_tested = (
        statement.lead == "shows"
        and not statement.parent
        and any(e.kind == "lab" for e in run.mentions)
    )
    if section in RESULTS and is_tested:
        return "labs"
    is_finding = statement.role != "result" and not statement.is_study and not statement.parent
    if section == "vitals" and is_finding:
        return "physical_exam"
    if section in RESULTS and statement.about == "patient" and statement.lead is None:
        return (
            "hpi"
            if not any(e.kind in ("lab", "imaging", "pathology") for e in run.mentions)
            else section
        )
    return section


def _plainly_elsewhere(statement: Statement, section: str) -> str | None:
    """A whole clause may be of another section than the sentence around it."""
    run, subject = statement.run, statement.subject
    if statement.role != "phrase" or statement.form == NOUN_FORM or statement.parent:
        return None
    verb = statement.predicate or (subject and run[max(subject.last - run.first, 0) :]) or run
    kinds = {each.kind for each in run.mentions}
    if section in (*OBJECTIVE, "family_history") and verb.after("@takes_part") is not None:
        return "hpi" if statement.about or statement.relation else None
    if section in OBJECTIVE and run.has("is_treated"):
        return "plan"
    if section == "family_history" and statement.is_told and subject and not statement.about:
        # "His father says that his grades have fallen" is of the patient.
        is_own = subject.after("his|her") is not None and not run.has("someone_else")
        return "hpi" if is_own else None
    if section == "social_history" and statement.relation and verb.after("found|finds|brought"):
        return "hpi"
    if section == "psh" and verb.after("was treated") and "drug" in kinds:
        return "pmh"
    if section == "pmh" and kinds == {"drug"} and verb.after("(?:has been|is) (?:on|taking)"):
        return "medications"
    if section == "social_history" and verb.after("is (?:prescribed|advised|instructed)"):
        return "plan"
    if section in ("vitals", "physical_exam") and subject and not kinds & {"sign", "vital"}:
        is_assay = any(e.kind == "lab" and e.specimen == BLOOD for e in subject.mentions)
        return "labs" if is_assay else None
    if section in ("pmh", "social_history") and run.has("of_this_illness"):
        return None if kinds & {"social", "diagnosis", "drug"} else "hpi"
    return None


def _gives_result(statement: Statement) -> bool:
    """In "she is admitted, and her troponin is elevated", the troponin is no part of the plan."""
    if statement.role == "result" or statement.is_study or statement.parent:
        return True
    return statement.role != UNREAD and statement.run.has("has_outcome")


def _is_turn_for_worse(statement: Statement) -> bool:
    run = statement.run
    if statement.role != "phrase" or statement.examination or statement.parent:
        return False
    is_worse = statement.about == "patient" and run.after("@turns_worse") is not None
    return is_worse or run.has("event_resuscitation")


class KindReader:
    def __init__(self, search: Search, age: float | None) -> None:
        self._search, self._cues = search, search.cues
        self._is_child = age is not None and age < CHILDHOOD_YEARS

    def kind(self, statement: Statement, words: str, mention: Mention | None, subject: str) -> str:
        cues, segment, section = self._cues, statement.run.sentence.segment, section_of(statement)
        is_history = section in ("hpi", "ros", *BACKGROUND)
        is_of_birth = self._is_child or cues["patients_birth"].search(segment.text)
        if is_of_birth and is_history and cues["says_birth"].search(segment.text):
            is_mothers = subject != "patient" and "family" not in segment.text.lower()
            if is_mothers or (cues["says_birth"].search(words) and not _is_measured(mention)):
                return "birth_history"
        if subject == "family" and (
            mention or statement.lead or cues["says_ailment"].search(words)
        ):
            return "family_history"
        if mention:
            if kind := self._of_mention(statement, section, mention):
                return kind
        elif statement.parent and section != "physical_exam":
            return "result" if section == "labs" else "study_finding"
        if cues["says_growth"].search(words):
            return "exam_finding"
        if section in OBJECTIVE:
            return _OF_SECTION[section]
        return self._by_words(statement, section, words, is_known=bool(mention))

    def _of_mention(self, statement: Statement, section: str, mention: Mention) -> str | None:
        cues, segment = self._cues, statement.run.sentence.segment
        if mention.kind == "drug":
            if section == "labs" and not statement.about:
                return "result"
            is_allergen = statement.lead == "allergy" or self._is_allergen(segment, mention)
            return "allergy" if is_allergen else "medication"
        if mention.kind in ("imaging", "pathology") and section == "physical_exam":
            return "exam_finding"
        if statement.parent and section != "physical_exam":
            return "result" if section == "labs" or _is_measured(mention) else "study_finding"
        if mention.kind == "procedure" and cues["own_birth"].search(segment.text):
            is_of_baby = not self._is_child and cues["own_baby"].search(segment.text)
            return "obstetric_history" if is_of_baby else "birth_history"
        if statement.lead == "allergy" and mention.kind not in ("symptom", "sign", "diagnosis"):
            return "allergy"
        if mention.kind in ("symptom", "sign"):
            is_reported = section in ("hpi", *BACKGROUND, *CONCLUSIONS)
            return "symptom" if is_reported else _OF_SECTION[section]
        return _OF_MENTION.get(mention.kind)

    def _by_words(self, statement: Statement, section: str, words: str, *, is_known: bool) -> str:
        if statement.lead in ("takes", "allergy"):
            return _OF_LEAD[statement.lead]
        if self._cues["says_visit"].match(words):
            return "encounter"
        is_complaint = statement.lead == "complaint" and section == "hpi"
        for cue, kind in _BY_WORDS.items():
            if self._search.spans(cue, words) and not (is_complaint and kind == "social_history"):
                return kind
        if is_complaint and is_known:
            return "symptom"
        if statement.lead == "history" or is_known or self._search.spans("says_disease", words):
            return "condition"
        if section in _OF_SECTION:
            return _OF_SECTION[section]
        is_ailing = statement.lead or statement.subject or self._cues["says_symptom"].search(words)
        return "event" if statement.is_past and not is_ailing else "symptom"

    def _is_allergen(self, segment: Segment, drug: Mention) -> bool:
        allergy = self._cues["allergy"].search(segment.text)
        distance = allergy.start() - (drug.start - segment.start) if allergy else None
        return distance is not None and -_ALLERGY_REACH < distance < len(drug.text) + 3

    def drug_status(self, statement: Statement, start: int, end: int) -> str | None:
        """None where the words do not say, or it is a reagent: "grows on mannitol salt agar"."""
        segment = statement.run.sentence.segment
        cues, text = self._cues, segment.text
        before = text[: start - segment.start]
        if cues.compile(r"\b@not_tolerated $").search(before):
            return "not_tolerated"
        if segment.section in CONCLUSIONS or statement.section == "plan":
            return "stopped" if cues["withholds"].search(text) else "given"
        if segment.section in RESULTS and not cues["patient_named"].search(text):
            return None
        if cues.compile(r"\b@switched_to $").search(before):
            return "taken"
        is_over = cues["drug_stopped_after"].match(text, end - segment.start + 1)
        if is_over or cues["off_drug"].search(text):
            return "stopped"
        is_regular = (
            segment.section in BACKGROUND
            or cues["on_drug"].search(before)
            or cues["was_begun"].match(text, end - segment.start + 1)
            or cues["long_taken"].search(text)
        )
        return "taken" if is_regular else None

    def procedure_status(self, segment: Segment, start: int, time: str) -> str:
        before = segment.text[: start - segment.start]
        if self._cues["still_to_come"].search(before):
            return "planned"
        is_done = time == "past" or self._cues["after_word"].search(before)
        return "done" if is_done and segment.section not in CONCLUSIONS else "given"


def _is_measured(mention: Mention | None) -> bool:
    return bool(mention and mention.result)
