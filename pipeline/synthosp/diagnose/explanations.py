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
        """The resolver's verdict, filled in, confirmed or withdrawn by the explanation."""
        if case.basis == "answer" or not question.explanation:
            return case, chosen
        asserted = self._asserted(question)
        explained = self._sole_supported(asserted, evidence)
        if explained is None:
            return case, chosen
        if chosen and not self._ontology.are_kin(chosen.concept_id, explained.concept_id):
            names = (self._ontology.entries[each.concept_id].name for each in (explained, chosen))
            detail = "the explanation asserts {}, but the question points to {}".format(*names)
            undiagnosed = replace(case, status="no_diagnosis", detail=detail, basis=None)
            return replace(undiagnosed, reason=None, best_guess=chosen.concept_id), None
        # Only an inferred label gains from being stated, and not if that makes it vaguer.
        is_as_exact = not chosen or chosen.concept_id in self._ontology.lineage(
            explained.concept_id
        )
        if chosen and (case.basis != "inferred" or not is_as_exact):
            return case, chosen
        clues = dict.fromkeys(self._ontology.entries[each].name for each in explained.clues)
        support = ", ".join(list(clues)[:5]) or "its name in the vignette"
        reason = f"the source's explanation asserts it; supported by {support}"
        stated = replace(case, status=READY, detail=None, best_guess=None, confidence=None)
        return replace(stated, basis="stated", reason=reason), explained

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
        current = [each for each in asserted if evidence.roles.get(each) != {"history"}]
        if not current:
            return None
        narrowest = max(current, key=lambda each: len(ontology.lineage(each)))
        if not set(current) <= set(ontology.lineage(narrowest)):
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
