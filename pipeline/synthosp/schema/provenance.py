"""Records of where a chart came from: source records, questions, cases and mentions."""

from dataclasses import dataclass
from typing import Annotated

USED = "used"
READY = "ready"
INTERNAL_ERROR = "internal_error"
STATUSES = {
    USED: "became a visit",
    "broken_record": "could not be read",
    "duplicate": "has the same text as another record",
    "near_duplicate": "has nearly the same vignette as another record, and no other diagnosis",
    "ledger_conflict": "resembles questions that have been in two different splits",
    "not_clinical": "is about research, statistics or ethics",
    "no_patient": "describes no patient",
    "no_diagnosis": "has no principal diagnosis that the evidence singles out",
    "vetoed": "was vetoed in the overrides file",
    "no_age_or_sex": "does not give the patient's age and sex",
    "no_findings": "has no finding that the packs know",
    "needs_picture": "cannot be solved without its missing picture",
    "not_chartable": "cannot be told as one patient's visit",
    "unplaced": "fits no patient",
    "failed_audit": "joined a chart that the audit then held back",
    "not_requested": "joined a patient beyond the requested split counts or cohort size",
    "other_specialty": "belongs to no patient of the chosen specialty",
    INTERNAL_ERROR: "met an unexpected error, which is a bug in synthosp",
}
GENERATED = "generated"
BASES = ("answer", "stated", "implied", "inferred", "llm", "override", GENERATED)
# The `question_id` of a case that was sampled for a cohort begins with this and a hyphen.
SAMPLED_PREFIX = "g"
# The relations of a sampled case to the one for which its patient is in the cohort.
RISK_FACTOR_FOR, COMPLICATION_OF = "is_risk_factor_for", "is_complication_of"
ADVERSE_EFFECT_OF, EARLIER_ILLNESS_OF = "is_adverse_effect_of", "is_earlier_illness_of"
# A label on one of these bases is less sure, and stays in train unless a setting lets it out.
UNSURE_BASES = ("inferred", "llm")


def is_sampled(question_id: str) -> bool:
    return question_id.startswith(f"{SAMPLED_PREFIX}-")


@dataclass(frozen=True, slots=True)
class SourceRecord:
    """One record of a source file, as ingest left it."""

    source_file: str
    source_row: int
    question_id: str | None
    status: str
    detail: str | None = None
    # Shared by the questions whose vignettes are nearly the same.
    vignette_group: str | None = None
    # Whether the earlier release charted it.
    was_used: bool = False
    # The question as JSON, if this is a duplicate that differs from the copy that was kept.
    own_question: str | None = None
    # The split that an earlier release's ledger binds it to.
    split: str | None = None


@dataclass(frozen=True, slots=True)
class Question:
    """One row a distinct question."""

    question_id: Annotated[str, "Hash of the normalised text; `g-` begins a sampled case's"]
    text: Annotated[str, "Cleaned vignette and stem; spans refer to it"]
    options: tuple[str, ...]
    answer: Annotated[str, "Text of the right option"]
    given_diagnosis: Annotated[str | None, "The source's own `diagnosis` field"] = None
    explanation: Annotated[str | None, "The source's explanation; it never reaches a note"] = None


@dataclass(frozen=True, slots=True)
class Case:
    """One row a source record. What was extracted is filled in whatever the status."""

    source_file: Annotated[str, "Relative to its SOURCE; a file's own name"]
    source_row: Annotated[int, "Record number, from 1"]
    question_id: str | None
    status: Annotated[str, "`used`, or the reason why not"]
    detail: Annotated[str | None, "The cause behind the status"] = None
    age_years: float | None = None
    age_span_years: Annotated[float | None, "The unit of the stated age: 1 for years"] = None
    sex: Annotated[str | None, "F or M"] = None
    setting: Annotated[str | None, "The encounter type that the vignette describes"] = None
    diagnosis: Annotated[str | None, "Name of the principal diagnosis"] = None
    concept_id: str | None = None
    icd10cm: Annotated[str | None, "The case's own full code, dotted and billable"] = None
    snomed: str | None = None
    basis: Annotated[
        str | None, "answer, stated, implied, inferred, llm, override or generated"
    ] = None
    confidence: Annotated[float | None, "The resolver's probability for its first choice"] = None
    reason: Annotated[str | None, "Why this diagnosis, in words"] = None
    evidence_ids: Annotated[tuple[str, ...], "The mentions that support it"] = ()
    differential: Annotated[tuple[str, ...], "Wrong options that are diseases"] = ()
    best_guess: Annotated[str | None, "The resolver's first choice where it abstained"] = None
    duplicate_of: Annotated[str | None, "The question that stands for a near duplicate"] = None
    vignette_group: Annotated[
        str | None, "Shared by questions with nearly the same vignette, which stay in one split"
    ] = None
    also_icd10cm: Annotated[tuple[str, ...], "Other codes that may be given for the diagnosis"] = ()
    coding_reason: Annotated[str | None, "Each step to the code, with the words behind it"] = None
    cohort: Annotated[str | None, "`NAME=N`, if the case was sampled for a cohort"] = None
    cohort_patient: Annotated[int | None, "Its patient's number in that cohort, from 1"] = None


@dataclass(frozen=True, slots=True)
class Mention:
    """One concept found in a question's text."""

    mention_id: str
    question_id: str
    start: int
    end: Annotated[int, "Excluded. A measurement's span includes its value"]
    text: str
    concept_id: str
    kind: Annotated[
        str,
        "diagnosis, symptom, sign, vital, lab, imaging, pathology, study, history, social, drug "
        "or procedure",
    ]
    assertion: Annotated[str, "present, absent or possible"] = "present"
    subject: Annotated[str, "patient, family, fetus or other"] = "patient"
    time: Annotated[str, "current, or past if it predates this illness"] = "current"
    value: float | None = None
    unit: Annotated[str | None, "UCUM, as the text gives it"] = None
    result: Annotated[str | None, "Value and unit as a chart prints them"] = None
    specimen: str | None = None
    flag: Annotated[str | None, "high, low or normal"] = None
    normal_range: Annotated[str | None, "The range behind the flag, in the same unit"] = None
    meaning_id: Annotated[str | None, "The finding that a high or low result means"] = None
    icd10cm: str | None = None
    snomed: str | None = None
    loinc: str | None = None
    is_key: Annotated[bool, "One of the few findings that a handoff must include"] = False
    side: Annotated[str | None, "left, right or both"] = None
    found_by: Annotated[str, "rules, sampler, or llm if a model quoted and named it"] = "rules"
    is_critical: Annotated[bool, "The value is beyond the test's critical limits"] = False

    @property
    def is_affirmed(self) -> bool:
        return self.assertion == "present" and self.subject == "patient"


@dataclass(frozen=True, slots=True)
class Claim:
    """What a vignette says about its patient's life, which other visits must agree with."""

    question_id: str
    relation: Annotated[str, "The relation of its edge in the knowledge graph"]
    target: Annotated[str, "A concept id, or a trait as `trait:name=value`"]
    mention_id: str | None = None
    days_ago: Annotated[float | None, "How long before the visit it began"] = None
    value: float | None = None
    item_id: str | None = None


@dataclass(frozen=True, slots=True)
class Override:
    """One row an entry of the overrides file."""

    question_id: str
    concept_id: Annotated[str | None, "Null for a veto"]
    reason: str
    author: str | None
    matched: Annotated[bool, "False if no question has this id any more"]
    diagnosis: Annotated[str | None, "The name or code as the file gives it"] = None


@dataclass(frozen=True, slots=True)
class Gap:
    """Something to add to the packs, with the undiagnosed cases that it touches."""

    kind: Annotated[str, "unmapped_diagnosis, unmapped_answer, unmapped_term or undiagnosed"]
    term: str
    cases: Annotated[int, "The most cases that mending it could win"]
    question_ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Input:
    """A file's SHA-256, or a terminology's version."""

    kind: str
    name: str
    version: str


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    """One row a question whose vignette, or a near duplicate of it, is or ever was in a split."""

    question_id: str
    split: str
    patient_id: Annotated[int | None, "Null if it is in no chart of this release"]
    word_runs: Annotated[
        tuple[int, ...], "Hashes of its runs of words, once the sources no longer have it"
    ] = ()


@dataclass(frozen=True, slots=True)
class Answer:
    """One row a request to a model, with what came back. A rebuild replays these."""

    request_id: Annotated[str, "SHA-256 of `request`"]
    request: Annotated[str, "JSON: the whole body"]
    outcome: Annotated[str, "ok, truncated, refused (filtered or too long) or failed"]
    content: str = ""
    reasoning: str = ""
    tool_calls: Annotated[str, "JSON"] = "[]"
    prompt_tokens: int = 0
    completion_tokens: int = 0


@dataclass(frozen=True, slots=True)
class Attempt:
    """One row a check of a model's answer."""

    question_id: Annotated[str, "For a note with no question, `encounter` and its id"]
    purpose: Annotated[str, "extraction, title or note"]
    attempt: Annotated[int, "From 1"]
    request_id: str
    faults: Annotated[tuple[str, ...], "Empty if the answer was accepted"]
    encounter_id: Annotated[int | None, "A note's"] = None
