"""Write every patient's notes, and hold back a chart that fails the audit."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from synthosp.llm.checked import Job, Transcript, ask_checked, check_losses
from synthosp.llm.client import Client
from synthosp.llm.pausing import pause_if_asked
from synthosp.nlp.cues import load_cues
from synthosp.nlp.reader import MentionReader
from synthosp.notes.audit import Auditor, load_audit_cues
from synthosp.notes.retelling import RETOLD, Retelling, note_jobs
from synthosp.notes.wording import check_workspace
from synthosp.notes.writer import Notes, NoteSource, NoteWriter
from synthosp.schema.chart import Chart, Patient, StateItem, Visit, Withheld
from synthosp.schema.graph import Definition, Edge
from synthosp.schema.provenance import INTERNAL_ERROR, Answer, Attempt, Mention
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.containment import InternalError, contained
from synthosp.support.grouping import grouped
from synthosp.support.shards import Pool, map_shards
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.external import load_tabular
from synthosp.terminology.graph import excludes1_edges
from synthosp.terminology.ontology import Ontology

Audited = tuple[Notes, list[str]]
SHARDS_A_FORK = 20


@dataclass
class AllNotes(Notes):
    withheld: list[Withheld] = field(default_factory=list)

    def withhold(self, record: PatientRecord, *, faults: str, status: str) -> None:
        self.withheld += [
            Withheld(question_id=visit.question_id, faults=faults, status=status)
            for visit in record.visits
            if visit.question_id
        ]


def note_sources(records: Iterable[PatientRecord], mentions: Iterable[Mention]) -> list[NoteSource]:
    mentions_of = grouped(mentions, lambda each: each.question_id)
    return [
        NoteSource(
            record=record,
            mentions={
                each.mention_id: each
                for visit in record.visits
                for each in mentions_of.get(visit.question_id or "", ())
            },
        )
        for record in records
    ]


def patient_records(tables: Tables) -> list[PatientRecord]:
    visits = grouped(tables.rows(Visit), lambda each: each.patient_id)
    state = grouped(tables.rows(StateItem), lambda each: each.patient_id)
    items = grouped(tables.rows(ChartItem), lambda each: each.patient_id)
    return [
        PatientRecord(
            patient=each,
            visits=visits[each.patient_id],
            state=state[each.patient_id],
            items=items[each.patient_id],
        )
        for each in tables.rows(Patient)
    ]


def _audited_writer(
    workspace: Workspace, ontology: Ontology, excludes: list[Edge]
) -> Callable[[NoteSource], Audited]:
    write = NoteWriter(workspace, ontology)
    auditor = Auditor(ontology, excludes, load_audit_cues(workspace))

    def write_and_audit(source: NoteSource) -> Audited:
        """If the audit finds a fault in a model's wording, the template's wording is used instead."""
        notes = write(source)
        faults = auditor.faults(
            Chart(
                patient=source.record.patient,
                encounters=notes.encounters,
                sections=notes.sections,
                facts=notes.facts,
                state=source.record.state,
            )
        )
        if not faults or not source.retold:
            return notes, faults
        kept = {key: each for key, each in source.retold.items() if str(key) not in "".join(faults)}
        return write_and_audit(
            replace(source, retold=kept if len(kept) < len(source.retold) else {})
        )

    return write_and_audit


class NoteStage:
    def __init__(
        self, workspace: Workspace, ontology: Ontology, excludes: list[Edge], pool: Pool
    ) -> None:
        self._workspace, self._ontology, self._pool = workspace, ontology, pool
        self._make_writer = partial(
            contained, partial(_audited_writer, workspace, ontology, excludes)
        )

    def write(self, sources: list[NoteSource]) -> AllNotes:
        written = AllNotes()
        audited = map_shards(
            self._make_writer, sources, label="notes", pool=self._pool, shards_a_fork=SHARDS_A_FORK
        )
        for source, outcome in zip(sources, audited, strict=True):
            if isinstance(outcome, InternalError):
                written.withhold(source.record, faults=outcome.cause, status=INTERNAL_ERROR)
                continue
            notes, faults = outcome
            if faults:
                written.withhold(source.record, faults="; ".join(faults), status="failed_audit")
                continue
            written.encounters += notes.encounters
            written.sections += notes.sections
            written.facts += notes.facts
            written.orders += notes.orders
        return written

    def jobs(self, sources: list[NoteSource], drafts: AllNotes) -> list[Job[Retelling]]:
        """The requests to a model. There is none for a chart that the audit held back."""
        reader = MentionReader(self._ontology, load_cues(self._workspace))
        lines = load_audit_cues(self._workspace).exam_wording.splitlines()
        exam_wording = re.compile("|".join(lines), re.IGNORECASE)
        writer = NoteWriter(self._workspace, self._ontology)
        charted = {each.patient_id for each in drafts.encounters}
        return [
            job
            for source in sources
            if source.record.patient.patient_id in charted
            for job in note_jobs(
                source.record, writer.narratives(source, RETOLD), reader, exam_wording
            )
        ]

    def retell(
        self, sources: list[NoteSource], drafts: AllNotes, client: Client
    ) -> tuple[AllNotes, Transcript]:
        jobs = self.jobs(sources, drafts)
        parsed_texts, record = ask_checked(
            client, Templates.of_prompts(self._workspace, "llm"), "note", jobs
        )
        if record.pending:
            return drafts, record
        accepted = {
            job.question_id: each for job, each in zip(jobs, parsed_texts, strict=True) if each
        }
        written = self.write(
            [
                replace(
                    source,
                    retold={
                        visit.encounter_id: accepted[visit.question_id]
                        for visit in source.record.visits
                        if visit.question_id in accepted
                    },
                )
                for source in sources
            ]
        )
        kept = {each.question_id for each in written.encounters if each.renderer == "llm"}
        record.attempts = [
            each if each.faults or each.question_id in kept else replace(each, faults=("audit",))
            for each in record.attempts
        ]
        last = {each.question_id: each for each in record.attempts}.values()
        check_losses([e for e in last if e.faults], len(jobs), client.settings.llm_max_fallbacks)
        return written, record


def note_stage(settings: Settings, tables: Tables) -> tuple[NoteStage, list[NoteSource]]:
    check_workspace(workspace_of(settings))
    stage = NoteStage(
        workspace=workspace_of(settings),
        ontology=Ontology.from_definitions(tables.rows(Definition)),
        excludes=_excludes(settings, tables),
        pool=settings.pool,
    )
    return stage, note_sources(patient_records(tables), tables.rows(Mention))


def note_tables(settings: Settings, tables: Tables) -> Tables:
    stage, sources = note_stage(settings, tables)
    written = stage.write(sources)
    transcript = Transcript(answers=tables.rows(Answer), attempts=tables.rows(Attempt))
    if settings.renderer == "llm":
        written, own = stage.retell(sources, written, Client(settings))
        transcript += own
    pause_if_asked(transcript, settings, is_last=True)
    written.withheld = tables.rows(Withheld) + written.withheld
    return Tables.of(**vars(written), **vars(transcript))


def _excludes(settings: Settings, tables: Tables) -> list[Edge]:
    """The Excludes1 pairs among the packs' codes and the problem lists'."""
    tabular = load_tabular(workspace_of(settings).layers("ontologies"))
    codes = set(filter(None, tables.column("state", "icd10cm")))
    return tables.edges("excludes1") + excludes1_edges(tabular, codes)
