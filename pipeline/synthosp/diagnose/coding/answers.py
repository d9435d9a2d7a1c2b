"""When the answer is a disease, that disease is the diagnosis, and no other may stand in for it."""

import re
from dataclasses import replace

from synthosp.diagnose.candidates import Candidate, fits_patient
from synthosp.diagnose.coding.names import DiagnosisNames, Named
from synthosp.diagnose.coding.titles import BRACKETS
from synthosp.diagnose.resolver import Resolver
from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import STEM, Segment
from synthosp.schema.provenance import READY, Case, Question
from synthosp.terminology.words import split_words, word_keys

# In words. A longer answer describes the disease instead of naming it.
_LONGEST_NAME = 5
_REASON = "the answer names it"
_DISEASE_WORD = re.compile(
    r"(?i)\b(?:syndrome|disease|disorder|\w{3,}(?:itis|osis|iasis|oma|pathy|plasia|trophy))\b"
)
_ASKS_FOR_THE_ODD_ONE = re.compile(r"(?i)\b(?:not|except|least|unlikely)\b[^.,]*$")
# "The cause of these symptoms" is the diagnosis, if the answer is a disease.
_ASKS_FOR_ILLNESS = re.compile(
    r"(?i)(?:cause of|explanation for|explains?|etiology of) (?:th\w+|his|her)[\w'’ ]*? "
    r"(?:symptoms?|presentation|findings|condition|complaints?|illness)\s*\?"
)
_AFTER_HEAD = re.compile(r"(?i),| (?:of|with|due|in|on|from|secondary|caused|associated|type)\b")
_GENERIC_END = re.compile(r"(?i) (?:syndrome|disease|disorder|infection|attack|episode|flare)s?$")


class AnswerReader:
    def __init__(self, names: DiagnosisNames, resolver: Resolver) -> None:
        self._names, self._resolver, self._ontology = names, resolver, names.ontology

    def weigh(
        self,
        question: Question,
        segments: list[Segment],
        evidence: Evidence,
        case: Case,
        chosen: Candidate | None,
    ) -> tuple[Case, Candidate | None]:
        """The resolver's verdict, unless the answer names another disease."""
        if not question.answer or (
            chosen and self._is_short_for(question.answer, chosen.concept_id)
        ):
            return case, chosen
        named = self._names.look_up(question.answer)
        stem = " ".join(each.text for each in segments if each.section == STEM)
        if not self._asks_for_diagnosis(question, stem, evidence, named, is_open=chosen is None):
            return case, chosen
        is_head = chosen is not None and self._is_head(chosen.concept_id, question.answer)
        if not named and not is_head and not (chosen and chosen.answer_pointers):
            named = self._names.look_up_head(question.answer)
            is_in_packs = named and named.concept_id in self._resolver.index.clues_of
            if chosen and is_in_packs and chosen.concept_id in evidence.in_answer:
                return case, chosen  # It has weighed the whole of "anemia due to lead poisoning".
        if named and chosen and not self._fits(named, evidence):
            return case, chosen  # In a newborn, "respiratory distress syndrome" is not the adult's.
        if named and chosen and self._agrees(named, chosen.concept_id, is_head=is_head):
            if named.concept_id == chosen.concept_id and case.basis != "answer":
                case = replace(case, basis="answer", reason=_REASON)
            return case, chosen
        if named:
            return self._given(named, evidence, case)
        if chosen and not is_head and self._is_unknown_disease(question.answer, chosen):
            detail = f"the answer is a disease that nothing knows: '{question.answer}'"
            withdrawn = replace(case, status="no_diagnosis", basis=None, reason=None)
            return replace(withdrawn, detail=detail, best_guess=chosen.concept_id), None
        return case, chosen

    def _asks_for_diagnosis(
        self,
        question: Question,
        stem: str,
        evidence: Evidence,
        named: Named | None,
        *,
        is_open: bool,
    ) -> bool:
        if _ASKS_FOR_THE_ODD_ONE.search(stem):
            return False
        if evidence.asks == "diagnosis":
            return True
        # As an answer, "p53" is no code.
        is_disease = bool(
            named and not named.is_code_given and self._entry_code(named)[0] not in "RZ"
        )
        if stem:
            return is_disease and is_open and bool(_ASKS_FOR_ILLNESS.search(stem))
        return is_disease or self._offers_diseases(question)

    def _entry_code(self, named: Named) -> str:
        return self._ontology.diagnoses[named.concept_id].icd10cm

    def _offers_diseases(self, question: Question) -> bool:
        """Without a stem, only the options show that the diagnosis is asked for."""
        known = sum(bool(self._names.look_up(each)) for each in question.options)
        return 2 * known >= len(question.options) > 0 or bool(_DISEASE_WORD.search(question.answer))

    def _is_short_for(self, answer: str, concept_id: str) -> bool:
        """The vignette says which "schwannoma" or "respiratory distress syndrome" is meant."""
        own, words = word_keys(self._ontology.entries[concept_id].name), word_keys(answer)
        return 0 < len(words) < len(own) and own[-len(words) :] == words

    def _fits(self, named: Named, evidence: Evidence) -> bool:
        entry = self._ontology.diagnoses[named.concept_id]
        return fits_patient(entry, evidence.patient.age_years, evidence.patient.sex)

    def _given(self, named: Named, evidence: Evidence, case: Case) -> tuple[Case, Candidate | None]:
        concept_id = named.concept_id
        if not self._fits(named, evidence):
            detail = "the answer's disease does not fit the patient's age or sex"
            return replace(
                case, status="no_diagnosis", basis=None, reason=None, detail=detail
            ), None
        if concept_id in self._resolver.index.clues_of:
            concept_id = self._resolver.index.refined(concept_id, evidence)
        found = replace(case, status=READY, detail=None, best_guess=None, confidence=None)
        found = replace(found, basis="answer", reason=_REASON)
        return found, self._resolver.candidate(concept_id, evidence)

    def _agrees(self, named: Named, concept_id: str, *, is_head: bool) -> bool:
        """A pack's concept is the richer, so it stays if the answer is that disease or a kind of it."""
        if named.concept_id in self._ontology.lineage(concept_id):
            return True
        is_packless = named.concept_id not in self._resolver.index.clues_of
        code, usual = self._entry_code(named), self._ontology.diagnoses[concept_id].icd10cm
        is_kind = is_head and (code == usual or self._names.is_unspecified(usual))
        return is_packless and code[:3] == usual[:3] and (is_kind or self._is_vague(named))

    def _is_vague(self, named: Named) -> bool:
        """An "unspecified" code, such as that of "esophagitis", takes in its whole category."""
        return self._names.is_unspecified(self._entry_code(named))

    def _is_head(self, concept_id: str, answer: str) -> bool:
        """Whether the answer is a kind of the concept: "acral melanoma" is, "lupus pernio" is not."""
        phrase = BRACKETS.sub("", answer)
        words = split_words(phrase)
        head = _GENERIC_END.sub("", _AFTER_HEAD.split(phrase)[0])
        last = len(split_words(head)) - 1
        return any(
            match.positions[0] <= last <= match.positions[-1]
            and not self._names.changes_meaning(phrase[: words[match.positions[0]].start])
            for match in self._ontology.lexicon.find(phrase, words)
            if match.concept_id in self._ontology.lineage(concept_id)
        )

    def _is_unknown_disease(self, answer: str, chosen: Candidate) -> bool:
        """An answer may also give a disease by its pathogen, gene or lesion, and in full."""
        pointed = max((each.words for each in chosen.answer_pointers), default=0)
        length = len(split_words(answer))
        if _DISEASE_WORD.search(answer):
            return pointed < length - 1
        return length <= _LONGEST_NAME and not (pointed or chosen.answer_clues)
