"""Give a sampled case what a question's case has: key findings, its own code, and claims."""

from collections.abc import Iterator
from dataclasses import replace

from synthosp.cohorts.drawing import stated_age
from synthosp.cohorts.sampler import Attempt
from synthosp.diagnose.coding.coder import Coder
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.extraction import Extraction, Knowledge
from synthosp.diagnose.key_findings import key_findings
from synthosp.diagnose.resolver import Resolver
from synthosp.extract.claims import ClaimReader
from synthosp.extract.sections import Segment
from synthosp.extract.time_spans import TimeSpan
from synthosp.nlp.amounts import DAYS_IN, YEAR
from synthosp.nlp.context import SentenceContext
from synthosp.schema.provenance import GENERATED, READY, Case, Question


class Labeller:
    def __init__(self, knowledge: Knowledge, resolver: Resolver) -> None:
        self._ontology, self._cues, self._resolver = knowledge.ontology, knowledge.cues, resolver
        self._coder = Coder(DiagnosisNames(self._ontology, knowledge.coding), knowledge.coding)
        self._claims = ClaimReader(self._ontology, self._cues, knowledge.traits)

    def __call__(self, attempt: Attempt, question: Question) -> Extraction:
        sample, record, evidence = attempt.sample, attempt.record, attempt.evidence
        chosen = self._resolver.candidate(sample.profile.concept_id, evidence)
        segments = list(self._segments(attempt))
        # The complaint is what a question would open with.
        complaint = next(e for e in record.items if e.kind in ("symptom", "encounter", "event"))
        segments.sort(key=lambda each: not each.start <= complaint.start < each.end)
        telling = [each for each in segments if each.start != record.misleads_at]
        keys = key_findings(telling, record.items, chosen, self._resolver.index)
        key_ids = {each.mention_id for each in keys}
        items = [
            each if key_ids.isdisjoint(each.mention_ids) else replace(each, is_key=True)
            for each in record.items
        ]
        mentions = [
            replace(m, is_key=True) if m.mention_id in key_ids else m for m in record.mentions
        ]
        supporting = [
            each
            for each in mentions
            if each.is_affirmed and (each.meaning_id or each.concept_id) in chosen.clues
        ]
        case = Case(
            source_file="",
            source_row=0,
            question_id=record.question_id,
            status=READY,
            age_years=sample.age_years,
            age_span_years=DAYS_IN[stated_age(sample.age_years)[1]] / YEAR,
            sex=sample.sex,
            setting=sample.setting,
            concept_id=chosen.concept_id,
            snomed=self._ontology.diagnoses[chosen.concept_id].snomed,
            basis=GENERATED,
            evidence_ids=tuple(each.mention_id for each in supporting or keys),
        )
        case = self._coder.coded(
            case,
            question=replace(question, answer=""),
            segments=telling,
            items=items,
            evidence=evidence,
            chosen=chosen,
            given=None,
        )
        claims = self._claims.read(record.question_id, items, segments, evidence)
        return Extraction(case, mentions, items, claims)

    def _segments(self, attempt: Attempt) -> Iterator[Segment]:
        """One a line, as the coder and the claims take a question's sentences."""
        record, start = attempt.record, 0
        for line in record.text.splitlines():
            end = start + len(line)
            item = next(each for each in record.items if start <= each.start < end)
            yield Segment(
                start=start,
                end=end,
                text=line,
                mentions=[each for each in record.mentions if start <= each.start < end],
                clues=[each for each in record.clues if start <= each.start < end],
                context=SentenceContext(record.text, start, end, [], self._cues),
                time_spans=[TimeSpan(item.end, end, item.days_ago)] if item.days_ago else [],
                section=item.section,
            )
            start = end + 1
