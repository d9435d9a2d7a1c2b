"""Gather what a question says that bears on its patient's diagnosis."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from synthosp.extract.demographics import Demographics
from synthosp.extract.layout import question_type
from synthosp.extract.sections import BACKGROUND, RESULTS, STEM, Segment
from synthosp.nlp.cues import Cues
from synthosp.nlp.reader import INFANT_AGE, MentionReader
from synthosp.schema.packs import Lab
from synthosp.schema.provenance import Mention, Question
from synthosp.terminology.lexicon import longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words, word_keys

# The ways of naming a disease that give it as this visit's.
STATING_ROLES = ("concluded", "result", "stem", "presenting")
# The answer to these says nothing of what the patient has, and neither do the other options.
UNTELLING_QUESTIONS = ("exception", "monitoring")


@dataclass
class Evidence:
    patient: Demographics
    asks: str
    # How long the complaint has lasted.
    days: float | None = None
    # The patient's own findings, and the clues to findings, by concept.
    present: dict[str, list[Mention]] = field(default_factory=lambda: defaultdict(list))
    # The concepts in `present` that only a clue points to, each with the stated findings that
    # share the clue's words.
    hinted: dict[str, list[str]] = field(default_factory=dict)
    absent: set[str] = field(default_factory=set)
    in_others: set[str] = field(default_factory=set)
    complaints: set[str] = field(default_factory=set)
    # Each disease that the text names, with how it does so.
    roles: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # The answer's concepts, with the share of its words that each covers.
    in_answer: dict[str, float] = field(default_factory=dict)
    # Those of them that only a clue points to.
    hinted_in_answer: set[str] = field(default_factory=set)
    asks_organism: bool = False
    in_wrong_options: dict[str, float] = field(default_factory=dict)
    answer: str = ""
    answer_words: tuple[str, ...] = ()
    wrong_option_words: list[tuple[str, ...]] = field(default_factory=list)
    # The sentences that affirm something of the patient, for pointers such as a pathogen's name.
    sentence_words: list[tuple[str, ...]] = field(default_factory=list)
    # Those of them that report a test.
    result_words: list[tuple[str, ...]] = field(default_factory=list)

    def without_answer(self) -> "Evidence":
        return replace(
            self,
            asks="other",
            asks_organism=False,
            in_answer={},
            hinted_in_answer=set(),
            in_wrong_options={},
            answer="",
            answer_words=(),
            wrong_option_words=[],
        )


def gather(
    question: Question,
    patient: Demographics,
    segments: list[Segment],
    reader: MentionReader,
    ontology: Ontology,
    cues: Cues,
) -> Evidence:
    stem = " ".join(each.text for each in segments if each.section == STEM)
    evidence = Evidence(patient, question_type(stem, cues))
    evidence.days = _complaint_days(segments)
    for index, segment in enumerate(segments):
        for mention in (*segment.mentions, *segment.clues):
            _note(evidence, mention, segment, ontology, is_opening=index == 0)
            if mention.kind == "diagnosis":
                role = _role(mention, segment, index == 0, cues)
                # A clue to a disease does not state it.
                is_only_hint = role in STATING_ROLES and mention not in segment.mentions
                evidence.roles[mention.concept_id].add("mentioned" if is_only_hint else role)
        if segment.section not in BACKGROUND and not cues["denial"].search(segment.text):
            evidence.sentence_words.append(word_keys(segment.text))
            if segment.section in RESULTS:
                evidence.result_words.append(evidence.sentence_words[-1])
    evidence.hinted = _hinted(evidence.present, segments)
    if evidence.asks not in UNTELLING_QUESTIONS:
        is_organism = cues["asks_organism"].search(stem)
        evidence.asks_organism = evidence.asks == "cause" and bool(is_organism)
        _note_options(evidence, question, stem, reader, ontology)
    return evidence


def _hinted(present: dict[str, list[Mention]], segments: list[Segment]) -> dict[str, list[str]]:
    stated_ids = {m.mention_id for each in segments for m in each.mentions}
    stated = {
        concept_id: own
        for concept_id, mentions in present.items()
        if (own := [m for m in mentions if m.mention_id in stated_ids])
    }
    return {
        concept_id: [
            other
            for other, mentions in stated.items()
            if any(m.start < clue.end and clue.start < m.end for m in mentions for clue in clues)
        ]
        for concept_id, clues in present.items()
        if concept_id not in stated
    }


def _note_options(
    evidence: Evidence, question: Question, stem: str, reader: MentionReader, ontology: Ontology
) -> None:
    evidence.answer, evidence.answer_words = question.answer, word_keys(question.answer)
    answer = reader.read(question.answer)
    named = {each.meaning_id or each.concept_id for each in answer.mentions}
    # A vignette with no stem asks for its diagnosis, unless the answer is something to do.
    is_action = any(m.kind in ("drug", "procedure", "study") for m in answer.mentions)
    if question.answer and not stem and not is_action:
        evidence.asks = "diagnosis"
    for mention in (*answer.clues, *answer.mentions):
        if mention.assertion != "absent":
            share = len(word_keys(mention.text)) / len(evidence.answer_words)
            evidence.in_answer[mention.meaning_id or mention.concept_id] = share
    evidence.hinted_in_answer = evidence.in_answer.keys() - named
    for option in question.options:
        if option != question.answer:
            words = split_words(option)
            evidence.wrong_option_words.append(tuple(word.key for word in words))
            for match in longest(ontology.lexicon.find(option, words)):
                evidence.in_wrong_options[match.concept_id] = len(match.positions) / len(words)


def _complaint_days(segments: list[Segment]) -> float | None:
    for segment in [each for each in segments if each.section == "hpi"][:3]:
        if segment.time_spans and not segment.has("diagnosis", "procedure", time="past"):
            return max(span.days for span in segment.time_spans)
    return None


def _note(
    evidence: Evidence, mention: Mention, segment: Segment, ontology: Ontology, *, is_opening: bool
) -> None:
    entry, age = ontology.entries[mention.concept_id], evidence.patient.age_years
    concept_id = mention.meaning_id or mention.concept_id
    # A newborn's weeks of gestation are its mother's pregnancy.
    is_mothers = age is not None and age < INFANT_AGE and _is_obstetric(concept_id, ontology)
    if mention.subject in ("family", "other") or is_mothers:
        if mention.assertion == "present":
            evidence.in_others.update(ontology.lineage(concept_id))
    elif mention.assertion == "absent":
        evidence.absent.add(concept_id)
    elif mention.assertion == "present":
        if isinstance(entry, Lab) and mention.flag and mention.time == "current":
            evidence.absent |= {
                each for each in (entry.high, entry.low) if each and each != concept_id
            }
        if mention.meaning_id or not isinstance(entry, Lab):
            evidence.present[concept_id].append(mention)
        if is_opening and mention.kind in ("symptom", "sign") and mention.time == "current":
            evidence.complaints.add(concept_id)


def _is_obstetric(concept_id: str, ontology: Ontology) -> bool:
    return not {"pregnancy", "postpartum"}.isdisjoint(ontology.lineage(concept_id))


def _role(mention: Mention, segment: Segment, is_opening: bool, cues: Cues) -> str:
    if mention.subject in ("family", "other"):
        return "others"
    if mention.assertion == "absent":
        return "denied"
    if segment.section == "assessment":
        return "concluded"
    if mention.assertion == "possible":
        return "possible"
    if segment.section == STEM:
        return "stem"
    is_concluded = cues["conclusion"].search(segment.text, 0, mention.start - segment.start)
    if mention.time == "past":
        return "recent" if cues["recent_past"].search(segment.text) else "history"
    if is_concluded or segment.section == "plan":
        return "concluded"
    if segment.section in RESULTS:
        return "result"
    return "presenting" if is_opening else "mentioned"
