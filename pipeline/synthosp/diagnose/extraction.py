"""Turn one question into one case: a pure function, so shards of questions can go to workers."""

import re
from dataclasses import dataclass, field, replace

from synthosp.diagnose.candidates import STRONG, Candidate, fits_patient
from synthosp.diagnose.choice import DiagnosisChooser
from synthosp.diagnose.coding.coder import Coder
from synthosp.diagnose.coding.rules import CodingRules
from synthosp.diagnose.explanations import ExplanationReader
from synthosp.diagnose.features import WHOLE_ANSWER
from synthosp.diagnose.key_findings import key_findings
from synthosp.diagnose.offers import ProposedNames
from synthosp.diagnose.proposals import Proposal, Span
from synthosp.diagnose.proposed_items import (
    ItemMerger,
    sentences_to_reread,
    with_mentions,
    with_person,
)
from synthosp.diagnose.proposed_labels import is_label_open, weigh_proposal
from synthosp.diagnose.resolver import Resolver
from synthosp.extract.actions import gives_unnamed_drug, named_by_answer
from synthosp.extract.chartable import why_not_one_visit
from synthosp.extract.claims import ClaimReader
from synthosp.extract.demographics import read_demographics
from synthosp.extract.editing.editor import RecordEditor
from synthosp.extract.evidence import STATING_ROLES, Evidence, gather
from synthosp.extract.layout import lay_out, setting_of
from synthosp.extract.record.reader import RecordReader
from synthosp.extract.sections import STEM, Segment
from synthosp.extract.traits import Trait, load_traits
from synthosp.nlp.amounts import YEAR
from synthosp.nlp.cues import Cues, cue_files, load_cues, with_cue_files
from synthosp.nlp.reader import MentionReader
from synthosp.nlp.word_classes import WordClasses
from synthosp.schema.graph import Definition
from synthosp.schema.items import Item
from synthosp.schema.provenance import READY, Case, Claim, Mention, Override, Question
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology


@dataclass(frozen=True)
class Knowledge:
    """All that extraction reads besides the question."""

    ontology: Ontology
    cues: Cues
    traits: dict[str, Trait]
    weights: dict[str, float]
    explanation_cues: Cues
    record_cues: Cues
    word_classes: WordClasses
    coding: CodingRules

    @classmethod
    def load(cls, workspace: Workspace, ontology: Ontology) -> "Knowledge":
        cues, weights = load_cues(workspace), dict[str, float]()
        for file in cue_files(workspace, "resolver.yaml"):
            weights |= file.parse(dict[str, float])
        return cls(
            ontology=ontology,
            cues=cues,
            traits=load_traits(workspace, cues),
            weights=weights,
            explanation_cues=with_cue_files(workspace, cues, "explanations.yaml"),
            record_cues=with_cue_files(
                workspace, cues, "anatomy.yaml", "broad.yaml", "items.yaml", "editing.yaml"
            ),
            word_classes=WordClasses.load(workspace),
            coding=CodingRules.load(workspace, ontology.diagnoses),
        )


@dataclass
class Extraction:
    case: Case
    mentions: list[Mention]
    items: list[Item] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    # What the packs lack, as a kind of gap and a term.
    gaps: list[tuple[str, str]] = field(default_factory=list)
    # The diagnosis, if no pack has it.
    definition: Definition | None = None
    # The sentences that a model would be asked to read in full.
    reread: tuple[Span, ...] = ()


class Extractor:
    def __init__(
        self,
        knowledge: Knowledge,
        min_confidence: float,
        overrides: list[Override],
        *,
        llm_everywhere: bool = False,
    ) -> None:
        self._llm_everywhere = llm_everywhere
        self._ontology, self._cues = knowledge.ontology, knowledge.cues
        self._overrides = {each.question_id: each for each in overrides}
        self._reader = MentionReader(self._ontology, self._cues)
        self.resolver = Resolver(self._ontology, knowledge.weights)
        self._records = RecordReader(self._ontology, knowledge.record_cues, knowledge.word_classes)
        self._editor = RecordEditor(self._records)
        self._claims = ClaimReader(self._ontology, self._cues, knowledge.traits)
        self._names = ProposedNames(knowledge.ontology, knowledge.coding)
        self._merger = ItemMerger(self._ontology, knowledge.record_cues)
        self.chooser = DiagnosisChooser(
            names=self._names,
            resolver=self.resolver,
            explanations=ExplanationReader(
                self._ontology, knowledge.explanation_cues, self._reader, self.resolver
            ),
            cues=self._cues,
            overrides=self._overrides,
            min_confidence=min_confidence,
        )
        self._coder = Coder(self._names, knowledge.coding)
        # Unlike the packs' ontology, this one also has the diagnoses that were looked up.
        self._ontology = self._names.ontology

    def examine(
        self, question: Question, proposal: Proposal | None = None
    ) -> tuple[list[Segment], Evidence]:
        patient = read_demographics(question.text, self._cues)
        if proposal:
            patient = with_person(patient, question.text, proposal, self._cues)
        reading = self._reader.read(
            question.text, question_id=question.question_id, age=patient.age_years, sex=patient.sex
        )
        if proposal:
            reading = with_mentions(reading, question, proposal, self._reader)
        segments = lay_out(question.text, reading, patient, self._cues)
        return segments, gather(
            question, patient, segments, self._reader, self._ontology, self._cues
        )

    def __call__(self, question: Question, proposal: Proposal | None = None) -> Extraction:
        segments, evidence = self.examine(question, proposal)
        patient = evidence.patient
        case = Case(
            source_file="",
            source_row=0,
            question_id=question.question_id,
            status=READY,
            age_years=patient.age_years,
            age_span_years=patient.age_span_years,
            sex=patient.sex,
            setting=setting_of(
                segments, patient.age_years and patient.age_years * YEAR, self._cues
            ),
        )
        # The model's findings do not sway the resolver, or its label would pass for the rules' own.
        ruled = self.examine(question) if proposal else (segments, evidence)
        case, chosen = self.chooser.choose(case, question, *ruled)
        if proposal and case.status == "no_patient" and patient.age_years is not None:
            case = replace(case, status="no_diagnosis", detail="no candidate")
        override = self._overrides.get(question.question_id)
        given = override.diagnosis if override else question.given_diagnosis
        if proposal and is_label_open(question, case, everywhere=self._llm_everywhere):
            case, concept_id = weigh_proposal(
                proposal,
                question=question,
                case=case,
                ruled_id=chosen.concept_id if chosen else None,
                segments=segments,
                evidence=evidence,
                names=self._names,
                index=self.resolver.index,
                cues=self._cues,
            )
            if concept_id:
                chosen, given = self.resolver.candidate(concept_id, evidence), proposal.name
        has_patient = case.status not in ("not_clinical", "no_patient")
        items = self._records.read(question.question_id, segments, patient) if has_patient else []
        reread = sentences_to_reread(segments, items)
        if proposal and has_patient:
            items = self._merger.merged(question.question_id, items, segments, proposal)
        if chosen is None:
            is_gap = case.status == "no_diagnosis"
            gaps = _gaps(case, question, segments, evidence) if is_gap else []
            if is_gap and proposal and proposal.name and not self._names.look_up(proposal.name):
                gaps.append(("unmapped_diagnosis", proposal.name))
            mentions = [m for each in segments for m in each.mentions]
            return Extraction(case, mentions, items, gaps=gaps, reread=reread)
        keys = key_findings(segments, items, chosen, self.resolver.index)
        for segment in segments:
            segment.mentions = [
                replace(m, is_key=True) if m in keys else m for m in segment.mentions
            ]
        mentions = [m for each in segments for m in each.mentions]
        key_ids = {each.mention_id for each in keys}
        items = [i if key_ids.isdisjoint(i.mention_ids) else replace(i, is_key=True) for i in items]
        case = self._coder.coded(
            self._labelled(case, chosen, evidence, mentions),
            question=question,
            segments=segments,
            items=items,
            evidence=evidence,
            chosen=chosen,
            given=given,
        )
        extraction = Extraction(
            case, mentions, items, definition=self._names.packless(chosen.concept_id), reread=reread
        )
        story = self._merger.story(items, proposal) if proposal else items
        self._chart(extraction, question, segments, evidence, chosen, story)
        return extraction

    def _labelled(
        self, case: Case, chosen: Candidate, evidence: Evidence, mentions: list[Mention]
    ) -> Case:
        entry, diagnoses = self._ontology.diagnoses[chosen.concept_id], self._ontology.diagnoses
        stated, keys = {m.mention_id for m in mentions}, [m for m in mentions if m.is_key]
        supporting = [
            m
            for each in (chosen.concept_id, *chosen.clues)
            for m in evidence.present.get(each, ())
            if m.mention_id in stated
        ]
        return replace(
            case,
            concept_id=chosen.concept_id,
            snomed=entry.snomed,
            evidence_ids=tuple(
                m.mention_id for m in sorted(supporting or keys, key=lambda m: m.start)
            ),
            differential=tuple(
                each
                for each, share in evidence.in_wrong_options.items()
                if evidence.asks in ("diagnosis", "cause")
                and each in diagnoses
                and share >= WHOLE_ANSWER
                if fits_patient(diagnoses[each], case.age_years, case.sex)
                and diagnoses[each].icd10cm[0] != "Z"
                if not self._ontology.are_kin(each, chosen.concept_id)
            ),
        )

    def _chart(
        self,
        extraction: Extraction,
        question: Question,
        segments: list[Segment],
        evidence: Evidence,
        chosen: Candidate,
        story: list[Item],
    ) -> None:
        case, patient = extraction.case, evidence.patient
        told = [each for each in segments if each.section != STEM]
        edited = self._editor.edited(extraction.items, told)
        extraction.items = edited.items
        fault = why_not_one_visit(told, story, self._cues) or edited.fault
        if not fault and gives_unnamed_drug(segments, self._cues):
            is_named = named_by_answer(segments, evidence, self._ontology, self._cues)
            fault = None if is_named else "it turns on a drug that it never names"
        has_picture = any(self._cues["picture"].search(each.text) for each in segments)
        status, detail = READY, None
        if patient.age_years is None or patient.sex is None:
            status = "no_age_or_sex"
        elif not case.evidence_ids or not any(m.is_key for m in extraction.mentions):
            status = "no_findings"
        elif has_picture and not self._is_solvable(chosen, evidence):
            status = "needs_picture"
        elif not fits_patient(
            self._ontology.diagnoses[chosen.concept_id], patient.age_years, patient.sex
        ):
            status, detail = "not_chartable", "the diagnosis does not fit the patient's age or sex"
        elif fault or not patient.leads_story:
            status, detail = "not_chartable", fault or "the story is the mother's"
        extraction.case = replace(case, status=status, detail=detail)
        if status == READY:
            extraction.claims = self._claims.read(
                question.question_id, extraction.items, segments, evidence
            )

    def _is_solvable(self, chosen: Candidate, evidence: Evidence) -> bool:
        """Whether the words alone lead to the diagnosis, with no picture and no answer."""
        is_told = not evidence.roles.get(chosen.concept_id, set()).isdisjoint(STATING_ROLES)
        if is_told or any(clue.relation in STRONG for clue in chosen.clues.values()):
            return True
        first = self.resolver.resolve(evidence.without_answer())
        return bool(first and self._ontology.are_kin(first.candidate.concept_id, chosen.concept_id))


def _gaps(
    case: Case, question: Question, segments: list[Segment], evidence: Evidence
) -> list[tuple[str, str]]:
    gaps = [("undiagnosed", case.best_guess)] if case.best_guess else []
    if question.given_diagnosis:
        gaps.append(("unmapped_diagnosis", question.given_diagnosis))
    elif (
        max(evidence.in_answer.values(), default=0) < WHOLE_ANSWER
        and 0 < len(evidence.answer_words) <= 6
    ):
        gaps.append(
            (
                "unmapped_diagnosis" if evidence.asks == "diagnosis" else "unmapped_answer",
                question.answer,
            )
        )
    for segment in segments:
        # What an examination or a test "shows" is a finding, whether or not the packs know it.
        if shown := re.search(r"\b(?:shows?|reveals?|notable for|significant for) ", segment.text):
            for item in re.finditer(r"(?:(?!, | and | with )[^.;:])+", segment.text[shown.end() :]):
                start, end = (segment.start + shown.end() + at for at in item.span())
                term = re.sub(
                    r"^(?:,? ?(?:and|with|an?|the|mild|marked) )+",
                    "",
                    item.group().strip(" ,").lower(),
                )
                is_known = any(m.start < end and start < m.end for m in segment.mentions)
                if not is_known and re.fullmatch(
                    r"(?!no |normal|unremarkable|findings?\b|following)[a-z -]{6,50}", term
                ):
                    gaps.append(("unmapped_term", term))
    return gaps
