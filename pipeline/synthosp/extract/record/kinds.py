"""Decide the kind of an item, and what became of a drug or an operation."""

from synthosp.extract.record.searching import Search
from synthosp.extract.record.statements import Statement
from synthosp.extract.sections import BACKGROUND, RESULTS, Segment
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import UNREAD
from synthosp.schema.packs import Finding
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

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
# An allergy is the drug's if it is named at most this many characters before the drug.
_ALLERGY_REACH = 45
# A longer name is a description, whose last word may be an everyday one.
_LONGEST_PLAIN_NAME = 2


def symptom_words(ontology: Ontology) -> frozenset[str]:
    """The words that end the packs' names of symptoms and signs, such as "cough" and "rash"."""
    findings = ontology.of_kind(Finding).values()
    names = (word_keys(each.name) for each in findings if each.type in ("symptom", "sign"))
    return frozenset(name[-1] for name in names if 0 < len(name) <= _LONGEST_PLAIN_NAME)


class KindReader:
    def __init__(self, search: Search, symptom_words: frozenset[str], age: float | None) -> None:
        self._symptom_words = symptom_words
        self._search, self._cues = search, search.cues
        self._is_child = age is not None and age < CHILDHOOD_YEARS

    def kind(
        self, segment: Segment, statement: Statement, mention: Mention | None, subject: str
    ) -> str:
        cues, section = self._cues, segment.section
        words = f"{statement.topic.text if statement.topic else ''} {statement.chunk.text}".strip()
        is_history = section in ("hpi", "ros", *BACKGROUND)
        is_of_birth = self._is_child or cues["patients_birth"].search(segment.text)
        if is_of_birth and is_history and cues["says_birth"].search(segment.text):
            is_mothers = subject != "patient" and "family" not in segment.text.lower()
            if is_mothers or (cues["says_birth"].search(words) and not _is_measured(mention)):
                return "birth_history"
        if subject == "family":
            is_had = statement.lead not in (None, "is") and not cues["finite_verb"].match(words)
            is_told = mention or is_had or cues["says_ailment"].search(words)
            return "family_history" if is_told else UNREAD
        is_shown = statement.parent and statement.parent.is_study
        if mention and mention.kind == "drug" and is_shown and section == "labs":
            return "result"
        if mention and mention.kind in ("imaging", "pathology") and section == "physical_exam":
            return "exam_finding"
        if mention and mention.kind == "drug":
            return "allergy" if self._is_allergen(segment, mention) else "medication"
        if is_shown and section != "physical_exam":
            return "result" if section == "labs" or _is_measured(mention) else "study_finding"
        if mention and mention.kind == "procedure" and cues["own_birth"].search(segment.text):
            is_of_baby = not self._is_child and cues["own_baby"].search(segment.text)
            return "obstetric_history" if is_of_baby else "birth_history"
        if mention and mention.kind in _OF_MENTION:
            return _OF_MENTION[mention.kind]
        if mention and mention.kind in ("symptom", "sign"):
            is_reported = section in ("hpi", *BACKGROUND, *CONCLUSIONS)
            return "symptom" if is_reported else _OF_SECTION[section]
        if cues["says_growth"].search(words):
            return "exam_finding"
        if section in RESULTS and not mention and not (statement.topic or statement.is_denied):
            is_finding = statement.lead or cues["says_result"].search(words)
            return _OF_SECTION[section] if is_finding else UNREAD
        if not is_history and section not in CONCLUSIONS:
            return _OF_SECTION[section]
        return self._by_words(section, statement, words, is_known=bool(mention))

    def _by_words(self, section: str, statement: Statement, words: str, *, is_known: bool) -> str:
        for cue, kind in (
            ("says_allergy", "allergy"),
            ("says_obstetric", "obstetric_history"),
            ("says_social", "social_history"),
            ("says_medication", "medication"),
            ("says_health", "condition"),
            ("says_treatment", "procedure"),
        ):
            if self._search.spans(cue, words):
                return kind
        if self._cues["says_visit"].fullmatch(words):
            return "encounter"
        if is_known and section == "hpi" and statement.lead == "complaint":
            return "symptom"
        if statement.lead == "history" or is_known or self._search.spans("says_disease", words):
            return "condition"
        if statement.lead == "takes":
            is_drug = self._cues["drug_like"].search(words)
            return "medication" if is_drug else UNREAD
        if section in CONCLUSIONS:
            return UNREAD
        if section == "social_history" and statement.lead in ("is", None):
            return "social_history" if self._cues["says_habit"].search(words) else UNREAD
        if section != "hpi":
            is_listed = statement.lead not in ("is", None) or statement.topic or statement.parent
            return _OF_SECTION[section] if is_listed or statement.is_denied else UNREAD
        if not statement.lead and words.count(" ") > 2 and self._cues["happened"].match(words):
            return "event"
        # What the patient does may be the whole complaint: "put the remote in the refrigerator".
        is_deed = statement.is_patients and words.count(" ") > 1
        is_symptom = (
            (is_deed and self._cues["deed"].match(words))
            or (statement.parent and (statement.lead == "is" or statement.topic))
            or (statement.is_denied and (statement.parent or not statement.verb_denial))
            or not self._symptom_words.isdisjoint(word_keys(words))
            or self._cues.compile(
                r"\b(?:@says_symptom|@affects_cognition_abnormality|@plainly_abnormal|@part|@partly)\b"
            ).search(words)
        )
        return "symptom" if is_symptom else UNREAD

    def _is_allergen(self, segment: Segment, drug: Mention) -> bool:
        allergy = self._cues["allergy"].search(segment.text)
        distance = allergy.start() - (drug.start - segment.start) if allergy else None
        return distance is not None and -_ALLERGY_REACH < distance < len(drug.text) + 3

    def drug_status(self, segment: Segment, start: int, end: int) -> str | None:
        """None where the words do not say, or it is a reagent: "grows on mannitol salt agar"."""
        cues, text = self._cues, segment.text
        before = text[: start - segment.start]
        if cues.compile(r"\b@not_tolerated $").search(before):
            return "not_tolerated"
        if segment.section in CONCLUSIONS:
            return "stopped" if cues["withholds"].search(text) else "given"
        if segment.section in RESULTS and not cues["patient_named"].search(text):
            return None
        if cues["off_drug"].search(text):
            return "stopped"
        is_regular = (
            segment.section in BACKGROUND
            or cues["on_drug"].search(before)
            or cues["was_begun"].match(text, end - segment.start + 1)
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
