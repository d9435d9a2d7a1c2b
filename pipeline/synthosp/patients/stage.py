"""Build every patient from the knowledge graph."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from synthosp.nlp.amounts import YEAR
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.clustering import Group, is_among
from synthosp.patients.containment import cluster_contained
from synthosp.patients.continuity import Continuity, continuity_with
from synthosp.patients.hospital import Hospital
from synthosp.patients.people import load_people
from synthosp.patients.simulation import simulate
from synthosp.patients.timeline import BY_APPOINTMENT, Moment, schedule
from synthosp.schema.chart import NOTE_TYPE_OF, Patient, StateItem, Visit, Withheld
from synthosp.schema.graph import Definition, Edge, Node
from synthosp.schema.items import UNREAD, Item
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import INTERNAL_ERROR, READY, Case, Mention, SourceRecord
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.containment import InternalError
from synthosp.support.errors import SynthospError
from synthosp.support.grouping import grouped
from synthosp.support.ids import integer_id, seeded
from synthosp.support.shards import progress
from synthosp.terminology.graph import Graph, graph_from_rows
from synthosp.terminology.ontology import Ontology


@dataclass
class Patients:
    patients: list[Patient] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    state: list[StateItem] = field(default_factory=list)
    chart_items: list[ChartItem] = field(default_factory=list)
    withheld: list[Withheld] = field(default_factory=list)


class Sources:
    """The case records, and each measurement as a chart prints it."""

    def __init__(self, items: Iterable[Item], mentions: Iterable[Mention]) -> None:
        self.items = grouped(items, lambda each: each.question_id)
        self.results = {m.mention_id: (m.result, m.normal_range) for m in mentions if m.result}


def patient_tables(
    settings: Settings, tables: Tables, previous: PreviousRelease | None = None
) -> Tables:
    tables = previous.marked(tables) if previous else tables
    graph = graph_from_rows(tables.rows(Node), tables.rows(Edge))
    before = continuity_with(previous, settings, tables.rows(SourceRecord)) if previous else None
    workspace = workspace_of(settings)
    hospital = Hospital(
        clinical=ClinicalGraph(graph),
        ontology=Ontology.from_definitions(tables.rows(Definition)),
        people=load_people(workspace),
        settings=settings,
        workspace=workspace,
    )
    built = build_patients(hospital, Sources(tables.rows(Item), tables.rows(Mention)), before)
    if not built.patients and not built.withheld:
        raise SynthospError(_why_nobody(tables.rows(Case), settings))
    return Tables.of(**vars(built))


def _why_nobody(cases: list[Case], settings: Settings) -> str:
    statuses = grouped(cases, lambda case: case.status)
    ready = statuses.pop(READY, [])
    lines = [f"no patient could be built: {len(ready)} of {len(cases)} records are diagnosed cases"]
    for status, (first, *others) in statuses.items():
        detail = f": {first.detail}" if first.detail else ""
        lines.append(
            f"  {1 + len(others)} {status}, such as {first.source_file}, record {first.source_row}{detail}"
        )
    if ready and settings.specialty:
        lines.append(f"None of them with a diagnosis in {settings.specialty} could join another.")
    if ready and not settings.keep_single_visits:
        lines.append("Add questions, or pass --with-bank or --keep-single-visits.")
    return "\n".join(lines)


def build_patients(
    hospital: Hospital, sources: Sources, before: Continuity | None = None
) -> Patients:
    settings = hospital.settings
    _check_specialty(hospital.clinical.graph, settings.specialty)
    before, groups = before or Continuity(), {}
    taken = {each.patient_id for each in before.patients}
    clustered, failed = cluster_contained(hospital.clinical, settings, before)
    for group in clustered:
        patient_id = integer_id("patient", settings.seed, group.stories[0].question_id)
        # A case that founded a patient, and was corrected out of it, may found another.
        while patient_id in taken:
            patient_id = integer_id("patient", patient_id)
        groups[group.patient_id or patient_id] = group
    built, records = Patients(), []
    with progress("patients", len(groups)) as bar:
        for patient_id, group in sorted(groups.items()):
            try:
                record, moments = _source_record(patient_id, group, sources, hospital)
                simulate(record, moments, hospital)
                records.append(record)
            except SynthospError:
                raise
            except Exception as error:
                failed |= {each.question_id: InternalError.of(error) for each in group.stories}
            bar.update()
    for record in records:
        built.patients.append(record.patient)
        built.visits += record.visits
        built.state += record.state
        built.chart_items += record.items
    built.withheld = [
        Withheld(question_id=key, faults=each.cause, status=INTERNAL_ERROR)
        for key, each in failed.items()
    ]
    return built


def _check_specialty(graph: Graph, specialty: str | None) -> None:
    known = sorted({name for node in graph for name in graph.nodes[node].get("specialties", ())})
    if specialty and not is_among(specialty, known):
        raise SynthospError(
            f"no pack has the specialty '{specialty}'; they have {', '.join(known)}"
        )


def _source_record(
    patient_id: int, group: Group, sources: Sources, hospital: Hospital
) -> tuple[PatientRecord, list[Moment]]:
    """The patient with the source visits alone, each holding its question's items."""
    people, chance = hospital.people, seeded("identity", patient_id)
    birth, moments = schedule(patient_id, group.stories)
    stated = [race for story in group.stories if (race := story.stated("race"))]
    ancestry, last = stated[0] if stated else people.ancestry(chance), moments[-1]
    covers = [cover for moment in moments if (cover := moment.story.stated("cover"))]
    record = PatientRecord(
        Patient(
            patient_id=patient_id,
            name=people.name(last.story.sex, birth.year, ancestry, chance),
            sex=last.story.sex,
            birth_date=birth,
            death_date=last.day if last.story.dies else None,
            race_ethnicity=ancestry,
            insurance=covers[-1] if covers else people.cover(last.story.day / YEAR, chance),
            join_reasons=tuple(group.reasons),
        )
    )
    for moment in moments:
        story, age = moment.story, record.age_on(moment.day)
        department = people.department(story.setting, age, story.stated("department"), patient_id)
        # A patient keeps one clinician in each clinic; a ward or the ED has whoever is on.
        rota = patient_id if story.setting in BY_APPOINTMENT else moment.encounter_id
        visit = Visit(
            encounter_id=moment.encounter_id,
            patient_id=patient_id,
            start=moment.start,
            encounter_type=story.setting,
            department=department,
            attending=people.clinician(department, hospital.settings.seed, seeded("rota", rota)),
            question_id=story.question_id,
            follows_encounter_id=None,
            note_type=NOTE_TYPE_OF.get(story.setting, "office"),
            concept_id=story.diagnosis,
        )
        record.visits.append(visit)
        for item in (e for e in sources.items[story.question_id] if e.kind != UNREAD):
            printed = sources.results.get(item.mention_ids[0]) if item.mention_ids else None
            result, normal_range = printed or (None, None)
            record.add_source(visit, item, result=result, normal_range=normal_range)
    return record, moments
