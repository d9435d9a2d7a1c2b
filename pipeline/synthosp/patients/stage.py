"""Build every patient from the knowledge graph."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial

import pyarrow.compute as pc

from synthosp.nlp.amounts import YEAR
from synthosp.patients.care.library import CareLibrary
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.clustering import Group, is_among
from synthosp.patients.containment import cluster_contained
from synthosp.patients.continuity import Continuity, continuity_with
from synthosp.patients.hospital import Hospital
from synthosp.patients.people import load_people
from synthosp.patients.simulation import simulate
from synthosp.patients.timeline import BY_APPOINTMENT, Moment, schedule
from synthosp.schema.arrow import streamed
from synthosp.schema.chart import NOTE_TYPE_OF, Patient, StateItem, Visit, Withheld
from synthosp.schema.graph import Definition, Edge, Node
from synthosp.schema.items import UNREAD, Item
from synthosp.schema.large_tables import filtered
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import INTERNAL_ERROR, READY, Case, Mention, SourceRecord
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.sharded import Rows, ShardedWork
from synthosp.schema.tables import Tables, record_types
from synthosp.support.containment import InternalError
from synthosp.support.errors import SynthospError
from synthosp.support.grouping import grouped
from synthosp.support.ids import integer_id, seeded
from synthosp.support.shard_cache import ShardCache, fingerprint
from synthosp.support.shards import PATIENTS_A_SHARD
from synthosp.terminology.graph import Graph, graph_from_rows, related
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

    def of(self, group: Group) -> "Sources":
        """Only what one patient's cases need."""
        own = Sources((e for story in group.stories for e in self.items[story.question_id]), ())
        cited = (key for items in own.items.values() for each in items for key in each.mention_ids)
        own.results = {key: self.results[key] for key in cited if key in self.results}
        return own


@dataclass(frozen=True, kw_only=True)
class JoinedCases:
    """All that is one patient's own before the simulation."""

    patient_id: int
    group: Group
    sources: Sources


def patient_tables(
    settings: Settings,
    tables: Tables,
    previous: PreviousRelease | None = None,
    shards: ShardCache | None = None,
) -> Tables:
    tables = previous.marked(tables) if previous else tables
    graph = _graph_without_items(tables)
    before = continuity_with(previous, settings, tables.rows(SourceRecord)) if previous else None
    workspace = workspace_of(settings)
    hospital = Hospital(
        clinical=ClinicalGraph(graph),
        ontology=Ontology.from_definitions(tables.rows(Definition)),
        people=load_people(workspace),
        settings=settings,
        workspace=workspace,
    )
    joined, withheld = _join_cases(
        hospital, Sources(tables.rows(Item), tables.rows(Mention)), before
    )
    if not joined and not withheld:
        raise SynthospError(_why_nobody(tables.rows(Case), settings))
    simulation = ShardedWork(
        label="patients",
        make_work=partial(_simulator, hospital),
        record_types=record_types(*vars(Patients())),
        key=partial(_fingerprint, graph),
        shard_size=PATIENTS_A_SHARD,
    )
    simulated = Tables(simulation.run(joined, settings.pool, shards).tables)
    return Tables.stacked([Tables.of(**vars(Patients(withheld=withheld))), simulated])


def _graph_without_items(tables: Tables) -> Graph:
    """Items are half of the graph, and a case's own edges already say what clustering needs."""
    nodes, edges = tables.arrow["concepts"], tables.arrow["edges"]
    is_item = pc.equal(nodes["kind"], "item")
    of_item = pc.is_in(edges["source"], nodes["concept_id"].filter(is_item))
    return graph_from_rows(
        streamed(Node, filtered(nodes, pc.invert(is_item))),
        streamed(Edge, filtered(edges, pc.invert(of_item))),
    )


def _simulator(hospital: Hospital) -> Callable[[JoinedCases], Rows]:
    return lambda joined: vars(_simulated(hospital, [joined]))


def _fingerprint(graph: Graph, joined: JoinedCases) -> str:
    """Of all that the simulation reads besides the packs, and so of no other patient's cases."""
    stories = [
        (
            {
                name: value
                for name, value in sorted(story.__getstate__().items())
                if not isinstance(getattr(type(story), name, None), cached_property)
            },
            # A case's name is its place in its file, which new questions move.
            graph.nodes[story.question_id] | {"name": None},
            # A second code has Excludes1 edges only if a pack or some case has it for its own.
            [
                list(related(graph, node, "excludes1"))
                for code in story.other_codes
                if (node := f"icd10cm:{code}") in graph
            ],
        )
        for story in joined.group.stories
    ]
    return fingerprint(joined.patient_id, joined.group.reasons, stories, vars(joined.sources))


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
    if settings.specialty:
        lines.append(f"To sample patients from its pack, pass --cohort {settings.specialty}=50.")
    return "\n".join(lines)


def build_patients(
    hospital: Hospital, sources: Sources, before: Continuity | None = None
) -> Patients:
    """The stage's work in this process, as rows."""
    joined, withheld = _join_cases(hospital, sources, before)
    built = _simulated(hospital, joined)
    built.withheld = withheld + built.withheld
    return built


def _join_cases(
    hospital: Hospital, sources: Sources, before: Continuity | None
) -> tuple[list[JoinedCases], list[Withheld]]:
    settings = hospital.settings
    _check_specialty(hospital.clinical.graph, settings.specialty)
    before, groups = before or Continuity(), {}
    taken = {each.patient_id for each in before.patients}
    clustered, failed = cluster_contained(
        hospital.clinical, settings, before, hospital.part(CareLibrary).foresee
    )
    for group in clustered:
        patient_id = integer_id("patient", settings.seed, group.stories[0].question_id)
        # A case that founded a patient, and was corrected out of it, may found another.
        while patient_id in taken:
            patient_id = integer_id("patient", patient_id)
        groups[group.patient_id or patient_id] = group
    joined = [
        JoinedCases(patient_id=patient_id, group=group, sources=sources.of(group))
        for patient_id, group in sorted(groups.items())
    ]
    return joined, [_withheld(key, error) for key, error in failed.items()]


def _simulated(hospital: Hospital, joined: Iterable[JoinedCases]) -> Patients:
    built = Patients()
    for each in joined:
        for story in each.group.stories:
            story.clinical = hospital.clinical
        try:
            record, moments = _source_record(each.patient_id, each.group, each.sources, hospital)
            simulate(record, moments, hospital)
        except Exception as error:
            cause = InternalError.of(error)
            built.withheld += [_withheld(story.question_id, cause) for story in each.group.stories]
            continue
        built.patients.append(record.patient)
        built.visits += record.visits
        built.state += record.state
        built.chart_items += record.items
    return built


def _withheld(question_id: str, error: InternalError) -> Withheld:
    return Withheld(question_id=question_id, faults=error.cause, status=INTERNAL_ERROR)


def _check_specialty(graph: Graph, specialty: str | None) -> None:
    if not specialty:
        return
    known = sorted({name for node in graph for name in graph.nodes[node].get("specialties", ())})
    if not is_among(specialty, known):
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
