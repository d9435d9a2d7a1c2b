"""Write every patient's notes, and hold back a chart that fails the audit."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from synthosp.llm.checked import Job, Record, ask_checked, check_losses
from synthosp.llm.client import Client
from synthosp.mentions.cues import load_cues
from synthosp.mentions.reader import MentionReader
from synthosp.notes.audit import Auditor, load_audit_cues
from synthosp.notes.context import Life, Vignette
from synthosp.notes.retelling import Retelling, note_jobs
from synthosp.notes.writer import Notes, NoteWriter
from synthosp.patients.stage import Patients
from synthosp.schema.chart import Chart, Withheld
from synthosp.schema.graph import Edge
from synthosp.schema.provenance import READY, Case, Mention, Passage
from synthosp.support.grouping import grouped
from synthosp.support.shards import Pool, map_shards
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

Audited = tuple[Notes, list[str]]
SHARDS_A_FORK = 20


@dataclass
class AllNotes(Notes):
    withheld: list[Withheld] = field(default_factory=list)


def lives_of(
    patients: Patients,
    cases: Iterable[Case],
    passages: Iterable[Passage],
    mentions: Iterable[Mention],
) -> list[Life]:
    passages_of = grouped(passages, lambda each: each.question_id)
    mentions_of = grouped(mentions, lambda each: each.question_id)
    vignettes = {
        key: Vignette(case, passages_of[key], {m.mention_id: m for m in mentions_of[key]})
        for case in cases
        if case.status == READY and (key := case.question_id)
    }
    visits = grouped(patients.visits, lambda each: each.patient_id)
    state = grouped(patients.state, lambda each: each.patient_id)
    return [
        Life(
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
) -> Callable[[Life], Audited]:
    write = NoteWriter(workspace, ontology, load_cues(workspace))
    auditor = Auditor(ontology, excludes, load_audit_cues(workspace))

    def write_and_audit(life: Life) -> Audited:
        """A retelling that the audit faults gives way to the template's wording."""
        notes = write(life)
        faults = auditor.faults(
            Chart(life.patient, notes.encounters, notes.sections, notes.facts, [])
        )
        if not faults or not life.retold:
            return notes, faults
        blamed = {e.question_id for e in notes.encounters if str(e.encounter_id) in "".join(faults)}
        kept = {key: each for key, each in life.retold.items() if key not in blamed}
        return write_and_audit(replace(life, retold=kept if len(kept) < len(life.retold) else {}))

    return write_and_audit


class NoteStage:
    def __init__(
        self, workspace: Workspace, ontology: Ontology, excludes: list[Edge], pool: Pool
    ) -> None:
        self._workspace, self._ontology, self._pool = workspace, ontology, pool
        self._make_writer = partial(_audited_writer, workspace, ontology, excludes)

    def write(self, lives: list[Life]) -> AllNotes:
        written = AllNotes()
        audited = map_shards(
            self._make_writer, lives, label="notes", pool=self._pool, shards_a_fork=SHARDS_A_FORK
        )
        for life, (notes, faults) in zip(lives, audited, strict=True):
            if faults:
                written.withheld += [Withheld(key, "; ".join(faults)) for key in life.vignettes]
                continue
            written.encounters += notes.encounters
            written.sections += notes.sections
            written.facts += notes.facts
            written.orders += notes.orders
        return written

    def jobs(self, lives: list[Life], drafts: AllNotes) -> list[Job[Retelling]]:
        """A chart that the audit holds back costs no call."""
        reader = MentionReader(self._ontology, load_cues(self._workspace))
        lines = load_audit_cues(self._workspace).exam_wording.splitlines()
        exam_wording = re.compile("|".join(lines), re.IGNORECASE)
        encounters = grouped(drafts.encounters, lambda each: each.patient_id)
        return [
            job
            for life in lives
            if (own := encounters[life.patient.patient_id])
            for job in note_jobs(life, own, reader, exam_wording)
        ]

    def retell(
        self, lives: list[Life], drafts: AllNotes, client: Client
    ) -> tuple[AllNotes, Record]:
        jobs = self.jobs(lives, drafts)
        tellings, record = ask_checked(client, Templates(self._workspace, "llm"), "note", jobs)
        if record.pending:
            return drafts, record
        accepted = {job.question_id: each for job, each in zip(jobs, tellings, strict=True) if each}
        written = self.write(
            [
                replace(
                    life, retold={key: accepted[key] for key in life.vignettes if key in accepted}
                )
                for life in lives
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
