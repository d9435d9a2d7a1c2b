"""Write every patient's notes, and hold back a chart that fails the audit."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from synthosp.llm.checked import Job, Transcript, ask_checked, check_losses
from synthosp.llm.client import Client
from synthosp.llm.pausing import pause_if_asked
from synthosp.nlp.cues import load_cues
from synthosp.nlp.vocabulary import Vocabulary
from synthosp.nlp.word_classes import WordClasses
from synthosp.notes.audit import Auditor, Fault, load_audit_cues, notes_sha256
from synthosp.notes.llm.brief import BriefWriter, hidden_items, load_item_wording
from synthosp.notes.llm.checker import NoteChecker
from synthosp.notes.llm.jobs import check_prompts, note_job
from synthosp.notes.llm.language import CheckerLanguage
from synthosp.notes.llm.terms import TermReader
from synthosp.notes.marks import Marked
from synthosp.notes.wording import check_workspace
from synthosp.notes.writer import Notes, NoteSource, NoteWriter
from synthosp.schema.chart import Audit, Chart, Patient, StateItem, Visit, Withheld
from synthosp.schema.graph import Definition, Edge
from synthosp.schema.provenance import (
    INTERNAL_ERROR,
    Answer,
    Attempt,
    Mention,
    Question,
    is_sampled,
)
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.sharded import Rows, ShardedWork
from synthosp.schema.tables import Tables, record_types
from synthosp.support.containment import InternalError
from synthosp.support.grouping import grouped
from synthosp.support.shard_cache import ShardCache
from synthosp.support.shards import PATIENTS_A_SHARD, Pool, batched, run_shards
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.external import load_tabular
from synthosp.terminology.graph import excludes1_edges
from synthosp.terminology.ontology import Ontology

_RECORD_TABLES = ("patients", "visits", "state", "chart_items", "mentions", "questions")


@dataclass
class AllNotes(Notes):
    withheld: list[Withheld] = field(default_factory=list)
    audits: list[Audit] = field(default_factory=list)

    def extend(self, more: Notes) -> None:
        for name, rows in vars(more).items():
            getattr(self, name).extend(rows)

    def withhold(self, record: PatientRecord, *, faults: str, status: str) -> None:
        self.withheld += [
            Withheld(question_id=visit.question_id, faults=faults, status=status)
            for visit in record.visits
            if visit.question_id
        ]


def note_sources(
    records: Iterable[PatientRecord],
    mentions: Iterable[Mention],
    questions: Iterable[Question] = (),
) -> list[NoteSource]:
    texts = {each.question_id: each.text for each in questions if not is_sampled(each.question_id)}
    mentions_of = grouped(mentions, lambda each: each.question_id)
    return [
        NoteSource(
            record=record,
            mentions={
                each.mention_id: each
                for visit in record.visits
                for each in mentions_of.get(visit.question_id or "", ())
            },
            questions={
                each.question_id: texts[each.question_id]
                for each in record.visits
                if each.question_id and each.question_id in texts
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


def _sources_in(tables: Tables) -> list[NoteSource]:
    return note_sources(patient_records(tables), tables.rows(Mention), tables.rows(Question))


class _AuditedWriter:
    def __init__(self, workspace: Workspace, ontology: Ontology, excludes: list[Edge]) -> None:
        self._write = NoteWriter(workspace, ontology)
        self._auditor = Auditor(ontology, excludes, load_audit_cues(workspace))

    def __call__(self, sources: Sequence[NoteSource]) -> AllNotes:
        written = AllNotes()
        for source in sources:
            record = source.record
            try:
                notes, chart, faults = self._audited(source)
            except Exception as error:
                written.withhold(
                    record, faults=InternalError.of(error).cause, status=INTERNAL_ERROR
                )
                continue
            if faults:
                written.withhold(record, faults="; ".join(map(str, faults)), status="failed_audit")
                continue
            written.extend(notes)
            written.audits.append(
                Audit(patient_id=record.patient.patient_id, notes_sha256=notes_sha256(chart))
            )
        return written

    def _audited(self, source: NoteSource) -> tuple[Notes, Chart, list[Fault]]:
        """If the audit finds a fault in a model's wording, the template's wording is used instead."""
        notes = self._write(source)
        chart = Chart(
            patient=source.record.patient,
            encounters=notes.encounters,
            sections=notes.sections,
            facts=notes.facts,
            state=source.record.state,
        )
        faults = self._auditor.faults(chart)
        if not faults or not source.by_model:
            return notes, chart, faults
        faulty = {each.encounter_id for each in faults}
        kept = {key: each for key, each in source.by_model.items() if key not in faulty}
        is_fewer = len(kept) < len(source.by_model)
        return self._audited(replace(source, by_model=kept if is_fewer else {}))


def _row_writer(make_writer: Callable[[], _AuditedWriter]) -> Callable[[Tables], Rows]:
    write = make_writer()
    # The copy takes the decoded rows with it, so only one patient's are in memory at a time.
    return lambda patient: vars(write(_sources_in(patient.copy())))


class NoteStage:
    def __init__(
        self, workspace: Workspace, ontology: Ontology, excludes: list[Edge], pool: Pool
    ) -> None:
        self._workspace, self._ontology, self._pool = workspace, ontology, pool
        self._make_writer = partial(_AuditedWriter, workspace, ontology, excludes)

    def write(self, sources: list[NoteSource]) -> AllNotes:
        written, shards = AllNotes(), batched(sources, PATIENTS_A_SHARD)
        for part in run_shards(self._make_writer, shards, size=len, label="notes", pool=self._pool):
            written.extend(part)
        return written

    def write_tables(self, tables: Tables, shards: ShardCache | None = None) -> Tables:
        """As `write`, from tables to tables, in a fraction of the memory."""
        writing = ShardedWork(
            label="notes",
            make_work=partial(_row_writer, self._make_writer),
            record_types=record_types(*vars(AllNotes())),
            key=Tables.fingerprint,
            shard_size=PATIENTS_A_SHARD,
        )
        patients = tables.patient_shards(*_RECORD_TABLES, size=1)
        return Tables(writing.run(patients, self._pool, shards).tables)

    def jobs(
        self, sources: list[NoteSource], drafts: AllNotes, *, only_source: bool = False
    ) -> dict[Visit, Job[dict[str, Marked]]]:
        """The requests to a model. There is none for a chart that the audit held back."""
        workspace, ontology = self._workspace, self._ontology
        check_prompts(workspace)
        checker, writer = note_checker(workspace, ontology), NoteWriter(workspace, ontology)
        brief_of = BriefWriter(load_item_wording(workspace), ontology)
        printed = grouped(drafts.facts, lambda each: each.encounter_id)
        jobs = {}
        for source in sources:
            facts = [e for each in source.record.visits for e in printed.get(each.encounter_id, ())]
            hidden = hidden_items(source.record, facts)
            for note in writer.contexts(source):
                visit = note.visit
                if only_source and not visit.question_id:
                    continue
                items = {
                    each.item_id for each in printed.get(visit.encounter_id, ()) if each.item_id
                }
                brief = brief_of(note, items, hidden)
                if brief.sections:
                    jobs[visit] = note_job(visit, brief, source.record.items_of(visit), checker)
        return jobs

    def write_by_model(
        self, sources: list[NoteSource], drafts: AllNotes, client: Client
    ) -> tuple[AllNotes, Transcript]:
        jobs = self.jobs(sources, drafts, only_source=client.settings.llm_notes == "source")
        prompts = Templates.of_prompts(self._workspace, "llm")
        answers, record = ask_checked(client, prompts, "note", list(jobs.values()))
        if record.pending:
            return drafts, record
        accepted = grouped(
            ((visit, each) for visit, each in zip(jobs, answers, strict=True) if each),
            lambda each: each[0].patient_id,
        )
        written = self.write(
            [
                replace(
                    source,
                    by_model={
                        visit.encounter_id: sections
                        for visit, sections in accepted.get(source.record.patient.patient_id, ())
                    },
                )
                for source in sources
            ]
        )
        kept = {each.encounter_id for each in written.encounters if each.renderer == "llm"}
        visits = {job.question_id: visit for visit, job in jobs.items()}
        record.attempts = [
            replace(
                each,
                encounter_id=(visit := visits[each.question_id]).encounter_id,
                faults=each.faults or (() if visit.encounter_id in kept else ("audit",)),
            )
            for each in record.attempts
        ]
        last = {each.encounter_id: each for each in record.attempts}.values()
        check_losses([e for e in last if e.faults], len(jobs), client.settings.llm_max_fallbacks)
        return written, record


def note_checker(workspace: Workspace, ontology: Ontology) -> NoteChecker:
    cues = load_cues(workspace)
    reader = TermReader(
        CheckerLanguage.load(workspace),
        ontology,
        Vocabulary(ontology, cues),
        WordClasses.load(workspace),
    )
    return NoteChecker(reader, cues, load_audit_cues(workspace).patterns()["exam_wording"])


def _stage(settings: Settings, tables: Tables) -> NoteStage:
    check_workspace(workspace_of(settings))
    return NoteStage(
        workspace=workspace_of(settings),
        ontology=Ontology.from_definitions(tables.rows(Definition)),
        excludes=_excludes(settings, tables),
        pool=settings.pool,
    )


def note_stage(settings: Settings, tables: Tables) -> tuple[NoteStage, list[NoteSource]]:
    return _stage(settings, tables), _sources_in(tables.copy())


def note_tables(settings: Settings, tables: Tables, shards: ShardCache | None = None) -> Tables:
    transcript = Transcript(answers=tables.rows(Answer), attempts=tables.rows(Attempt))
    if settings.renderer == "llm":
        stage, sources = note_stage(settings, tables)
        notes, own = stage.write_by_model(sources, stage.write(sources), Client(settings))
        written, transcript = Tables.of(**vars(notes)), transcript + own
    else:
        written = _stage(settings, tables).write_tables(tables, shards)
    pause_if_asked(transcript, settings, is_last=True)
    withheld = tables.rows(Withheld) + written.rows(Withheld)
    return Tables.merged([written, Tables.of(withheld=withheld, **vars(transcript))])


def _excludes(settings: Settings, tables: Tables) -> list[Edge]:
    """The Excludes1 pairs among the packs' codes and the problem lists'."""
    tabular = load_tabular(workspace_of(settings).layers("ontologies"))
    codes = set(filter(None, tables.column("state", "icd10cm")))
    return tables.edges("excludes1") + excludes1_edges(tabular, codes)
