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
from synthosp.notes.context import PatientRecord, SourceCase
from synthosp.notes.retelling import Retelling, note_jobs
from synthosp.notes.writer import Notes, NoteWriter
from synthosp.patients.stage import Patients
from synthosp.schema.chart import Chart, Patient, StateItem, Visit, Withheld
from synthosp.schema.graph import Definition, Edge
from synthosp.schema.provenance import (
    INTERNAL_ERROR,
    READY,
    Answer,
    Attempt,
    Case,
    Mention,
    Passage,
)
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
            Withheld(question_id=key, faults=faults, status=status) for key in record.vignettes
        ]


def patient_records(
    patients: Patients,
    cases: Iterable[Case],
    passages: Iterable[Passage],
    mentions: Iterable[Mention],
) -> list[PatientRecord]:
    passages_of = grouped(passages, lambda each: each.question_id)
    mentions_of = grouped(mentions, lambda each: each.question_id)
    vignettes = {
        key: SourceCase(case, passages_of[key], {m.mention_id: m for m in mentions_of[key]})
        for case in cases
        if case.status == READY and (key := case.question_id)
    }
    visits = grouped(patients.visits, lambda each: each.patient_id)
    state = grouped(patients.state, lambda each: each.patient_id)
    return [
        PatientRecord(
            patient,
            visits[patient.patient_id],
            state[patient.patient_id],
            {
                key: vignettes[key]
                for visit in visits[patient.patient_id]
                if (key := visit.question_id)
            },
        )
        for patient in patients.patients
    ]


def _audited_writer(
    workspace: Workspace, ontology: Ontology, excludes: list[Edge]
) -> Callable[[PatientRecord], Audited]:
    write = NoteWriter(workspace, ontology, load_cues(workspace))
    auditor = Auditor(ontology, excludes, load_audit_cues(workspace))

    def write_and_audit(patient_record: PatientRecord) -> Audited:
        """If the audit finds a fault in a model's wording, the template's wording is used instead."""
        notes = write(patient_record)
        faults = auditor.faults(
            Chart(
                patient=patient_record.patient,
                encounters=notes.encounters,
                sections=notes.sections,
                facts=notes.facts,
                state=patient_record.state,
            )
        )
        if not faults or not patient_record.retold:
            return notes, faults
        blamed = {e.question_id for e in notes.encounters if str(e.encounter_id) in "".join(faults)}
        kept = {key: each for key, each in patient_record.retold.items() if key not in blamed}
        return write_and_audit(
            replace(patient_record, retold=kept if len(kept) < len(patient_record.retold) else {})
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

    def write(self, records: list[PatientRecord]) -> AllNotes:
        written = AllNotes()
        audited = map_shards(
            self._make_writer, records, label="notes", pool=self._pool, shards_a_fork=SHARDS_A_FORK
        )
        for record, outcome in zip(records, audited, strict=True):
            if isinstance(outcome, InternalError):
                written.withhold(record, faults=outcome.cause, status=INTERNAL_ERROR)
                continue
            notes, faults = outcome
            if faults:
                written.withhold(record, faults="; ".join(faults), status="failed_audit")
                continue
            written.encounters += notes.encounters
            written.sections += notes.sections
            written.facts += notes.facts
            written.orders += notes.orders
        return written

    def jobs(self, records: list[PatientRecord], drafts: AllNotes) -> list[Job[Retelling]]:
        """The requests to a model. There is none for a chart that the audit held back."""
        reader = MentionReader(self._ontology, load_cues(self._workspace))
        lines = load_audit_cues(self._workspace).exam_wording.splitlines()
        exam_wording = re.compile("|".join(lines), re.IGNORECASE)
        encounters = grouped(drafts.encounters, lambda each: each.patient_id)
        return [
            job
            for patient_record in records
            if (own := encounters[patient_record.patient.patient_id])
            for job in note_jobs(patient_record, own, reader, exam_wording)
        ]

    def retell(
        self, records: list[PatientRecord], drafts: AllNotes, client: Client
    ) -> tuple[AllNotes, Transcript]:
        jobs = self.jobs(records, drafts)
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
                    patient_record,
                    retold={
                        key: accepted[key] for key in patient_record.vignettes if key in accepted
                    },
                )
                for patient_record in records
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


def note_stage(settings: Settings, tables: Tables) -> tuple[NoteStage, list[PatientRecord]]:
    patients = Patients(
        patients=tables.rows(Patient), visits=tables.rows(Visit), state=tables.rows(StateItem)
    )
    stage = NoteStage(
        workspace=workspace_of(settings),
        ontology=Ontology.from_definitions(tables.rows(Definition)),
        excludes=_excludes(settings, tables),
        pool=settings.pool,
    )
    return stage, patient_records(
        patients, tables.rows(Case), tables.rows(Passage), tables.rows(Mention)
    )


def note_tables(settings: Settings, tables: Tables) -> Tables:
    stage, records = note_stage(settings, tables)
    written = stage.write(records)
    transcript = Transcript(answers=tables.rows(Answer), attempts=tables.rows(Attempt))
    if settings.renderer == "llm":
        written, own = stage.retell(records, written, Client(settings))
        transcript += own
    pause_if_asked(transcript, settings, is_last=True)
    written.withheld = tables.rows(Withheld) + written.withheld
    return Tables.of(**vars(written), **vars(transcript))


def _excludes(settings: Settings, tables: Tables) -> list[Edge]:
    """The Excludes1 pairs among the packs' codes and the problem lists'."""
    tabular = load_tabular(workspace_of(settings).layers("ontologies"))
    codes = set(filter(None, tables.column("state", "icd10cm")))
    return tables.edges("excludes1") + excludes1_edges(tabular, codes)
