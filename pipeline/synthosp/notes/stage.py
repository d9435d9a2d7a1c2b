"""Write every patient's notes, and hold back a chart that fails the audit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from synthosp.mentions.cues import load_cues
from synthosp.notes.audit import Auditor, load_audit_cues
from synthosp.notes.context import Life, Vignette
from synthosp.notes.writer import Notes, NoteWriter
from synthosp.patients.stage import Patients
from synthosp.schema.chart import Chart, Withheld
from synthosp.schema.graph import Edge
from synthosp.schema.provenance import READY, Case, Mention, Passage
from synthosp.support.grouping import grouped
from synthosp.support.shards import map_shards
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology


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
) -> Callable[[Life], tuple[Notes, list[str]]]:
    write = NoteWriter(workspace, ontology, load_cues(workspace))
    auditor = Auditor(ontology, excludes, load_audit_cues(workspace))

    def write_and_audit(life: Life) -> tuple[Notes, list[str]]:
        notes = write(life)
        return notes, auditor.faults(
            Chart(life.patient, notes.encounters, notes.sections, notes.facts, [])
        )

    return write_and_audit


def write_notes(
    lives: list[Life], workspace: Workspace, ontology: Ontology, edges: Iterable[Edge], workers: int
) -> AllNotes:
    excludes = [edge for edge in edges if edge.relation == "excludes1"]
    make_writer = partial(_audited_writer, workspace, ontology, excludes)
    written = AllNotes()
    for life, (notes, faults) in zip(
        lives, map_shards(make_writer, lives, label="notes", workers=workers), strict=True
    ):
        if faults:
            written.withheld += [Withheld(key, "; ".join(faults)) for key in life.vignettes]
            continue
        written.encounters += notes.encounters
        written.sections += notes.sections
        written.facts += notes.facts
        written.orders += notes.orders
    return written
