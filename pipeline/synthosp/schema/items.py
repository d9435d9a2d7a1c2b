"""The case record: what one question says about its patient, as a list of typed items."""

from dataclasses import dataclass
from typing import Annotated

UNREAD = "unread"
ITEM_KINDS = {
    "person": "the patient's age, sex and description",
    "encounter": "where the patient is seen, and who brought them",
    "symptom": "what the patient or a witness reports",
    "exam_finding": "what the examination finds, normal or not",
    "result": "a vital sign, a body measurement or a laboratory result",
    "study": "an imaging, pathology or other study",
    "study_finding": "what a study shows; `parent_id` is the study",
    "medication": "a drug that is taken, given, stopped or not tolerated",
    "condition": "a disease or other state of health",
    "procedure": "an operation or other treatment",
    "allergy": "an allergy, with its reaction",
    "event": "an injury, overdose, exposure, journey, collapse, resuscitation or death",
    "family_history": "a relative's disease",
    "social_history": "habits, work, home and sexual history",
    "obstetric_history": "pregnancies and menses",
    "birth_history": "a child's birth, feeding and development",
    UNREAD: "words that no other item holds; they are counted, and never printed",
}


NOUN_FORM, PREDICATE, STATEMENT, ADJUNCT = "noun", "predicate", "statement", "adjunct"
ITEM_FORMS = {
    NOUN_FORM: "a noun phrase, such as `chest pain`. If it is denied, the `no` is left out",
    PREDICATE: "what is said of the patient or the `relation`, such as `does not smoke`",
    STATEMENT: "a short clause with its own subject, such as `the abdomen is soft`",
    ADJUNCT: "when or why the patient came, such as `after a fall`",
}
AFTER_TREATMENT, LATER = "after_treatment", "later"
# What happened longer ago than this is past history, and not part of the present illness.
RECENT_DAYS = 120


@dataclass(frozen=True, slots=True)
class Item:
    """One row a statement of a question. A column that does not apply is null."""

    item_id: str
    question_id: str
    kind: Annotated[str, ", ".join(ITEM_KINDS)]
    start: Annotated[int, "Offset of `phrase` in the question's text"]
    end: Annotated[int, "Excluded"]
    phrase: Annotated[str, "The few words that name it, as the source has them"]
    form: Annotated[
        str | None, f"{', '.join(ITEM_FORMS)}; null if the phrase is only the words of a concept"
    ] = None
    topic: Annotated[str | None, "What it is said of, or the examination that finds it"] = None
    concept_id: Annotated[str | None, "What the words state, or something broader"] = None
    assertion: Annotated[str, "present, absent or possible"] = "present"
    subject: Annotated[str, "patient, family, fetus or other"] = "patient"
    time: Annotated[str, "current, or past if it predates this illness"] = "current"
    site: Annotated[str | None, "The part of the body, in the source's words"] = None
    side: Annotated[str | None, "left, right or both"] = None
    section: Annotated[str, "The section of a chart that its sentence belongs to"] = "hpi"
    mention_ids: Annotated[tuple[str, ...], "The mentions within its words"] = ()
    parent_id: Annotated[
        str | None,
        "The study that shows it, the finding that it describes, or the item that holds its words",
    ] = None
    list_id: Annotated[
        str | None, "The first item of the list that it is in, if that has several"
    ] = None
    is_repeat: Annotated[bool, "Its words are part of another item's phrase or attributes"] = False
    is_key: Annotated[bool, "It holds a finding that a handoff must include"] = False
    when: Annotated[str | None, "Its onset, duration or date, in the source's words"] = None
    days_ago: Annotated[float | None, "How long before the visit it began or happened"] = None
    severity: str | None = None
    quality: Annotated[str | None, "What it is like: sharp, burning, watery"] = None
    course: Annotated[str | None, "sudden, intermittent, worsening, resolved and so on"] = None
    radiation: str | None = None
    worse_with: str | None = None
    better_with: str | None = None
    circumstance: Annotated[str | None, "Such as `while running` or `after a fall`"] = None
    detail: Annotated[str | None, "Words that go on from the phrase: `that wakes him at night`"] = (
        None
    )
    opener: Annotated[str | None, "Words that lead into the phrase: `despite treatment`"] = None
    system: Annotated[str | None, "The body system of an exam finding"] = None
    size: str | None = None
    grade: str | None = None
    specimen: str | None = None
    value: float | None = None
    comparator: Annotated[str | None, "<, >, ≤ or ≥"] = None
    unit: Annotated[str | None, "UCUM"] = None
    flag: Annotated[str | None, "high, low or normal"] = None
    meaning_id: Annotated[str | None, "The finding that a high or low result means"] = None
    modality: Annotated[str | None, "A study's: xray, ct, ultrasound, pathology and so on"] = None
    dose: str | None = None
    route: str | None = None
    frequency: Annotated[str | None, "How often a drug is taken, or a symptom comes"] = None
    status: Annotated[
        str | None, "A drug's or procedure's: taken, given, stopped, not_tolerated, done or planned"
    ] = None
    reaction: Annotated[str | None, "An allergy's"] = None
    event: Annotated[
        str | None,
        "injury, overdose, self_harm, exposure, journey, collapse, resuscitation or death",
    ] = None
    intent: Annotated[str | None, "An event's: accidental, self_harm or assault, if told"] = None
    relation: Annotated[str | None, "The relative or other person that it is about"] = None
    amount: Annotated[str | None, "How much or how many, in the source's words"] = None
    gravidity: int | None = None
    parity: int | None = None
    gestation_weeks: Annotated[int | None, "Of a pregnancy now, or at the patient's birth"] = None
    phase: Annotated[
        str | None, f"{AFTER_TREATMENT} or {LATER}, if it comes after the first examination"
    ] = None

    @property
    def is_affirmed(self) -> bool:
        return self.assertion == "present" and self.subject == "patient"
