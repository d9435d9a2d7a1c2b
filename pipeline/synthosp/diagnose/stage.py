"""Extract every question's case, and account for every source record."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

from synthosp.diagnose.asking import Asker, is_asked
from synthosp.diagnose.batches import extract_all
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.copies import with_chartable_copies
from synthosp.diagnose.extraction import Extraction, Extractor, Knowledge
from synthosp.diagnose.near_duplicates import near_duplicates
from synthosp.diagnose.overrides import load_overrides
from synthosp.llm.checked import Transcript
from synthosp.llm.pausing import pause_if_asked
from synthosp.schema.graph import Definition
from synthosp.schema.items import Item
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import (
    READY,
    Answer,
    Attempt,
    Case,
    Claim,
    Gap,
    Mention,
    Override,
    Question,
    SourceRecord,
)
from synthosp.schema.settings import Settings, overrides_file, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.shard_cache import ShardCache
from synthosp.terminology.ontology import Ontology


@dataclass(frozen=True)
class Cases:
    # As they were read, but for any that gave way to a copy.
    questions: list[Question]
    cases: list[Case]
    mentions: list[Mention]
    items: list[Item]
    claims: list[Claim]
    overrides: list[Override]
    gaps: list[Gap]
    answers: list[Answer]
    attempts: list[Attempt]
    # The packs' concepts, and each diagnosis of a case that no pack has.
    lexicon: list[Definition]


def case_tables(
    settings: Settings,
    tables: Tables,
    previous: PreviousRelease | None = None,
    shards: ShardCache | None = None,
) -> Tables:
    """Each field of `Cases` becomes a table."""
    tables = previous.marked(tables) if previous else tables
    ontology, asked = Ontology.from_definitions(tables.rows(Definition)), tables.rows(Question)
    knowledge, path = Knowledge.load(workspace_of(settings), ontology), overrides_file(settings)
    names = DiagnosisNames(ontology, knowledge.coding)
    overrides = load_overrides(path, names, {each.question_id for each in asked}) if path else []
    found = extract_cases(tables.rows(SourceRecord), asked, knowledge, overrides, settings, shards)
    pause_if_asked(Transcript(found.answers), settings, is_last=False)
    return Tables.of(**vars(found))


def extract_cases(
    records: list[SourceRecord],
    questions: list[Question],
    knowledge: Knowledge,
    overrides: list[Override],
    settings: Settings,
    shards: ShardCache | None = None,
) -> Cases:
    make_extractor = partial(
        Extractor,
        knowledge,
        settings.min_confidence,
        overrides,
        llm_everywhere=settings.llm_everywhere,
    )
    extract_asked = partial(
        extract_all,
        make_extractor=make_extractor,
        overrides={each.question_id: each for each in overrides},
        pool=settings.pool,
    )

    def extract(asked: list[Question]) -> list[Extraction]:
        return extract_asked([(each, None) for each in asked], cache=shards)

    records, questions, extractions = with_chartable_copies(
        records, questions, extract(questions), extract
    )
    record = Transcript()
    if settings.extractor == "llm":
        distinct = {each.question_id for each in records if each.status == READY}
        distinct -= _near_duplicates(records, questions, extractions).keys()
        asked = {
            index: (question, found)
            for index, (question, found) in enumerate(zip(questions, extractions, strict=True))
            if question.question_id in distinct and is_asked(question, found, settings)
        }
        asker = Asker(knowledge, settings)
        proposals, record = asker.proposals(list(asked.values())), asker.transcript
        answered = {
            index: (question, proposals[question.question_id])
            for index, (question, _) in asked.items()
            if question.question_id in proposals
        }
        again = extract_asked(list(answered.values()))
        for index, extraction in zip(answered, again, strict=True):
            extractions[index] = extraction
    by_id = {each.case.question_id: each for each in extractions}
    kept_for = _near_duplicates(records, questions, extractions)
    cases = [
        _case_of(each, by_id.get(each.question_id), kept_for.get(each.question_id or ""))
        for each in records
    ]
    ready = {case.question_id for case in cases if case.status == READY}
    undiagnosed = {case.question_id for case in cases if case.status == "no_diagnosis"}
    return Cases(
        questions=questions,
        cases=cases,
        mentions=[mention for each in extractions for mention in each.mentions],
        items=[item for each in extractions for item in each.items],
        claims=[c for each in extractions for c in each.claims if c.question_id in ready],
        overrides=overrides,
        gaps=_ranked_gaps([each for each in extractions if each.case.question_id in undiagnosed]),
        answers=record.answers,
        attempts=record.attempts,
        lexicon=_lexicon(knowledge.ontology, extractions),
    )


def _lexicon(ontology: Ontology, extractions: list[Extraction]) -> list[Definition]:
    packless = {each.definition for each in extractions if each.definition}
    ordered = sorted([*ontology.definitions(), *packless], key=lambda e: (e.concept_id, e.entry))
    return list({each.concept_id: each for each in ordered}.values())


def _near_duplicates(
    records: list[SourceRecord], questions: list[Question], extractions: list[Extraction]
) -> dict[str, SourceRecord]:
    by_id = {each.question_id: each for each in questions}
    cases = {key: found.case for key, found in zip(by_id, extractions, strict=True)}
    return near_duplicates(records, by_id, cases)


def _case_of(
    record: SourceRecord, extraction: Extraction | None, kept: SourceRecord | None
) -> Case:
    """`kept` is the record that is used in place of this one, if this is a near duplicate."""
    unread = Case(source_file="", source_row=0, question_id=None, status=record.status)
    case = replace(
        extraction.case if extraction else unread,
        source_file=record.source_file,
        source_row=record.source_row,
        duplicate_of=kept.question_id if kept else None,
        vignette_group=record.vignette_group,
    )
    if record.status != READY:
        return replace(case, status=record.status, detail=record.detail)
    if kept:
        detail = f"see {kept.source_file}, record {kept.source_row}"
        return replace(case, status="near_duplicate", detail=detail)
    return case


def _ranked_gaps(extractions: list[Extraction]) -> list[Gap]:
    touched: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for each in extractions:
        for kind, term in each.gaps:
            touched[kind, term.lower()][each.case.question_id or ""] = None
    gaps = [
        Gap(kind=kind, term=term, cases=len(ids), question_ids=tuple(ids))
        for (kind, term), ids in touched.items()
    ]
    return sorted(gaps, key=lambda gap: (-gap.cases, gap.kind, gap.term))
