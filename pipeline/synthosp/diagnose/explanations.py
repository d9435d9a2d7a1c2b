"""Take a diagnosis from a source's explanation, which also discusses diseases that are wrong."""

import re
from collections.abc import Iterator
from dataclasses import replace

from synthosp.diagnose.candidates import STRONG, Candidate, fits_patient
from synthosp.diagnose.features import WHOLE_ANSWER
from synthosp.diagnose.resolver import FEWEST_CLUES, Resolver
from synthosp.extract.evidence import STATING_ROLES, Evidence
from synthosp.nlp.cues import Cues
from synthosp.nlp.reader import MentionReader
from synthosp.schema.provenance import READY, Case, Question
from synthosp.terminology.ontology import Ontology

# The verdict comes early; the rest is teaching.
_CHARACTERS_READ = 3000
_LONGEST_SENTENCE = 600
_SENTENCE_BREAK = re.compile(r"\n+|(?<=[.?!])(?<!\b[A-J]\.) (?=[A-Z(])")
# What only a risk factor, a drug or a complication points to is no support.
_SIGNS = (*STRONG, "commonly_seen")


class ExplanationReader:
    def __init__(
        self, ontology: Ontology, cues: Cues, reader: MentionReader, resolver: Resolver
    ) -> None:
        self._ontology, self._cues = ontology, cues
        self._reader, self._resolver = reader, resolver

    def weigh(
        self, question: Question, evidence: Evidence, case: Case, chosen: Candidate | None
    ) -> tuple[Case, Candidate | None]:
        """The resolver's verdict, filled in, confirmed, replaced or withdrawn by the explanation."""
        if case.basis == "answer" or not question.explanation:
            return case, chosen
        asserted = self._of_this_visit(self._asserted(question), evidence)
        explained = self._sole_supported(asserted, evidence)
        is_disputed = (
            chosen
            and asserted
            and not any(self._ontology.are_kin(chosen.concept_id, each) for each in asserted)
        )
        if chosen and is_disputed and not (explained and case.basis == "inferred"):
            told = " and ".join(self._ontology.entries[each].name for each in asserted)
            own = self._ontology.entries[chosen.concept_id].name
            detail = f"the explanation asserts {told}, but the question points to {own}"
            undiagnosed = replace(case, status="no_diagnosis", detail=detail, basis=None)
            return replace(undiagnosed, reason=None, best_guess=chosen.concept_id), None
        if explained is None:
            return case, chosen
        # Only an inferred label gains from being stated, and not if that makes it vaguer.
        if chosen and not is_disputed:
            is_as_exact = chosen.concept_id in self._ontology.lineage(explained.concept_id)
            if case.basis != "inferred" or not is_as_exact:
                return case, chosen
        support = ", ".join(self._resolver.support(explained, evidence))
        reason = f"the source's explanation asserts it; supported by {support or 'its name in the vignette'}"
        stated = replace(case, status=READY, detail=None, best_guess=None, confidence=None)
        return replace(stated, basis="stated", reason=reason), explained

    def _of_this_visit(self, asserted: list[str], evidence: Evidence) -> list[str]:
        """Not a disease of the history, nor a state such as anemia if a disease is asserted too."""
        current = [c for c in dict.fromkeys(asserted) if evidence.roles.get(c) != {"history"}]
        return [c for c in current if not self._ontology.diagnoses[c].nonspecific] or current

    def _asserted(self, question: Question) -> list[str]:
        return [each for text in self._lead(question) for each in self._asserted_in(text)]

    def _lead(self, question: Question) -> Iterator[str]:
        """The sentences before the explanation turns to the wrong options."""
        is_right = [option == question.answer for option in question.options]
        wrong = [
            re.compile(rf"(?<!\w){re.escape(option)}(?!\w)", re.IGNORECASE)
            for option in question.options
            if len(option) > 2 and option.casefold() not in question.answer.casefold()
        ]
        whole = question.explanation or ""
        sentences = _SENTENCE_BREAK.split(whole[:_CHARACTERS_READ])
        for text in sentences[:-1] if len(whole) > _CHARACTERS_READ else sentences:
            letters = (each["letter"] for each in self._cues["option_letter"].finditer(text))
            places = (ord(letter) - ord("A") for letter in letters)
            if self._cues["other_options"].search(text) or any(
                is_right[place : place + 1] != [True] for place in places
            ):
                return
            if len(text) <= _LONGEST_SENTENCE:
                yield text
            if any(option.search(text) for option in wrong):
                return

    def _asserted_in(self, sentence: str) -> list[str]:
        """A diagnosis that the sentence asserts, with any others that it ties to that one."""
        cues, asserted = self._cues, list[str]()
        if sentence.endswith("?") or not cues["asserts"].search(sentence):
            return []
        for mention in self._reader.read(sentence).mentions:
            if mention.concept_id not in self._ontology.diagnoses:
                continue
            before, after = sentence[: mention.start], sentence[mention.end :].lstrip()
            lead = "also_asserts" if asserted else "asserts"
            if not cues.compile(rf"(?<!\w)@{lead} (?:@qualifier )*$").search(before):
                continue
            is_certain = (
                mention.assertion != "absent"
                and mention.subject == "patient"
                and cues.compile("@name_ends").match(after)
                and not cues["doubt_before"].search(before)
                and not cues["doubt_after"].search(after)
            )
            if asserted or is_certain:
                asserted.append(mention.concept_id)
        return asserted

    def _sole_supported(self, asserted: list[str], evidence: Evidence) -> Candidate | None:
        """Of two unrelated diseases, the explanation does not say which is the principal one."""
        ontology = self._ontology
        if not asserted:
            return None
        narrowest = max(asserted, key=lambda each: len(ontology.lineage(each)))
        if not set(asserted) <= set(ontology.lineage(narrowest)):
            return None
        patient, roles = evidence.patient, evidence.roles.get(narrowest, set())
        if not fits_patient(ontology.diagnoses[narrowest], patient.age_years, patient.sex):
            return None
        if "denied" in roles or self._answer_disagrees(narrowest, evidence):
            return None
        candidate = self._resolver.candidate(
            self._resolver.index.refined(narrowest, evidence), evidence
        )
        signs = {c.concept_id: c.relation for c in candidate.clues.values() if c.relation in _SIGNS}
        is_supported = (
            len(signs) >= FEWEST_CLUES
            or any(relation in STRONG for relation in signs.values())
            or not roles.isdisjoint(STATING_ROLES)
        )
        return candidate if is_supported else None

    def _answer_disagrees(self, concept_id: str, evidence: Evidence) -> bool:
        lineage = self._ontology.lineage(concept_id)
        is_answer = any(
            share >= WHOLE_ANSWER and each in lineage for each, share in evidence.in_answer.items()
        )
        if evidence.asks == "diagnosis":
            return not is_answer
        return not is_answer and evidence.in_wrong_options.get(concept_id, 0) >= WHOLE_ANSWER
