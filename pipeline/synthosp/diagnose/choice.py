"""Decide a question's diagnosis.

An override comes first, then the source's diagnosis field, the answer and the explanation.
Inference from the findings comes last.
"""

import re
from dataclasses import dataclass, replace

from synthosp.diagnose.candidates import Candidate
from synthosp.diagnose.coding.answers import AnswerReader
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.explanations import ExplanationReader
from synthosp.diagnose.resolver import Resolver
from synthosp.extract.evidence import UNTELLING_QUESTIONS, Evidence
from synthosp.extract.sections import STEM, Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.provenance import Case, Override, Question

# A label that is not inferred may enter the test splits, so this share of the doubt that
# `min_confidence` allows must be gone too. A stated disease is the likeliest to be a bystander.
EXTRA_CERTAINTY = {"answer": 0.2, "implied": 0.4, "stated": 0.88}


@dataclass
class DiagnosisChooser:
    names: DiagnosisNames
    resolver: Resolver
    explanations: ExplanationReader
    cues: Cues
    # By question id.
    overrides: dict[str, Override]
    min_confidence: float

    def choose(
        self, case: Case, question: Question, segments: list[Segment], evidence: Evidence
    ) -> tuple[Case, Candidate | None]:
        """The case with its basis and reason, or with the status that says why it has none."""
        if override := self.overrides.get(question.question_id):
            reason = f"overrides file{f' ({override.author})' if override.author else ''}: {override.reason}"
            if override.concept_id is None:
                return replace(case, status="vetoed", detail=reason), None
            self.names.look_up(override.diagnosis or "")  # It may be in no pack.
            given = self.resolver.candidate(override.concept_id, evidence)
            return replace(case, basis="override", reason=reason), given
        if name := question.given_diagnosis:
            if named := self.names.look_up(name) or self.names.look_up_head(name):
                reason = f"the source's diagnosis field gives '{name}'"
                return replace(case, basis="stated", reason=reason), self.resolver.candidate(
                    named.concept_id, evidence
                )
            return replace(case, status="no_diagnosis", detail=self.names.why_unknown(name)), None
        if status := self.why_no_case(question, segments, evidence):
            return replace(case, status=status), None
        case, chosen = self.explanations.weigh(question, evidence, *self._resolve(case, evidence))
        if evidence.asks in UNTELLING_QUESTIONS:
            return case, chosen
        return AnswerReader(self.names, self.resolver).weigh(
            question, segments, evidence, case, chosen
        )

    def needed(self, basis: str) -> float:
        """The least probability at which the resolver's choice becomes a label."""
        return self.min_confidence + (1 - self.min_confidence) * EXTRA_CERTAINTY.get(basis, 0)

    def _resolve(self, case: Case, evidence: Evidence) -> tuple[Case, Candidate | None]:
        resolution = self.resolver.resolve(evidence)
        if resolution is None:
            return replace(case, status="no_diagnosis", detail="no candidate"), None
        case = replace(case, confidence=resolution.confidence)
        if resolution.basis is None or resolution.confidence < self.needed(resolution.basis):
            detail = "no candidate is likely enough" if resolution.basis else resolution.reason
            guess = resolution.candidate.concept_id
            return replace(case, status="no_diagnosis", detail=detail, best_guess=guess), None
        return replace(case, basis=resolution.basis, reason=resolution.reason), resolution.candidate

    def why_no_case(
        self, question: Question, segments: list[Segment], evidence: Evidence
    ) -> str | None:
        stem = " ".join(each.text for each in segments if each.section == STEM)
        has_patient = evidence.patient.age_years is not None
        is_study = self.cues["not_clinical"].search(
            segments[0].text + " " + stem if has_patient else question.text
        )
        if is_study or self.cues["not_clinical_stem"].search(stem):
            return "not_clinical"
        has_person = evidence.patient.sex or re.search(
            r"\b(?:patient|child|man|woman)\b", question.text
        )
        return None if has_patient or (has_person and len(segments) > 1) else "no_patient"
