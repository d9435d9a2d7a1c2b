"""Build every patient from the knowledge graph."""

from dataclasses import dataclass, field

from synthosp.nlp.amounts import YEAR
from synthosp.patients.clustering import Group, is_among
from synthosp.patients.containment import cluster_contained
from synthosp.patients.continuity import Continuity, continuity_with
from synthosp.patients.people import People, load_people
from synthosp.patients.state import StateKeeper
from synthosp.patients.timeline import BY_APPOINTMENT, Moment, schedule
from synthosp.schema.chart import Patient, StateItem, Visit, Withheld
from synthosp.schema.graph import Edge, Node
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import INTERNAL_ERROR, READY, Case, SourceRecord
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.containment import InternalError
from synthosp.support.errors import SynthospError
from synthosp.support.grouping import grouped
from synthosp.support.ids import integer_id, seeded
from synthosp.terminology.graph import Graph, graph_from_rows


@dataclass
class Patients:
    patients: list[Patient] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    state: list[StateItem] = field(default_factory=list)
    withheld: list[Withheld] = field(default_factory=list)


def patient_tables(
    settings: Settings, tables: Tables, previous: PreviousRelease | None = None
) -> Tables:
    tables = previous.marked(tables) if previous else tables
    graph = graph_from_rows(tables.rows(Node), tables.rows(Edge))
    before = continuity_with(previous, settings, tables.rows(SourceRecord)) if previous else None
    built = build_patients(graph, load_people(workspace_of(settings)), settings, before)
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
    graph: Graph, people: People, settings: Settings, before: Continuity | None = None
) -> Patients:
    _check_specialty(graph, settings.specialty)
    before, groups = before or Continuity(), {}
    taken = {each.patient_id for each in before.patients}
    clustered, failed = cluster_contained(graph, settings, before)
    for group in clustered:
        patient_id = integer_id("patient", settings.seed, group.stories[0].question_id)
        # A case that founded a patient, and was corrected out of it, may found another.
        while patient_id in taken:
            patient_id = integer_id("patient", patient_id)
        groups[group.patient_id or patient_id] = group
    built = Patients()
    for patient_id in sorted(groups):
        own, group = Patients(), groups[patient_id]
        try:
            _add_patient(own, patient_id, group, people, settings)
        except Exception as error:
            failed |= {each.question_id: InternalError.of(error) for each in group.stories}
            continue
        built.patients += own.patients
        built.visits += own.visits
        built.state += own.state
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


def _add_patient(
    built: Patients, patient_id: int, group: Group, people: People, settings: Settings
) -> None:
    birth, moments = schedule(patient_id, group.stories, follow_ups=settings.follow_ups)
    state, chance, last = (
        StateKeeper(patient_id, birth, moments),
        seeded("identity", patient_id),
        moments[-1],
    )
    stated = [race for story in group.stories if (race := story.stated("race"))]
    ancestry = stated[0] if stated else people.ancestry(chance)
    covers = [cover for moment in moments if (cover := moment.story.stated("cover"))]
    built.patients.append(
        Patient(
            patient_id,
            people.name(last.story.sex, birth.year, ancestry, chance),
            last.story.sex,
            birth,
            last.day if last.story.dies else None,
            ancestry,
            covers[-1] if covers else people.cover(last.story.day / YEAR, chance),
            tuple(group.reasons),
        )
    )
    built.state += state.items
    for moment in moments:
        story, age = moment.story, (moment.day - birth).days / YEAR
        is_sent_on = moment.follows and story.setting not in BY_APPOINTMENT
        named = None if is_sent_on else story.stated("department")
        department = people.department(moment.setting, age, named, patient_id)
        # A patient keeps one clinician in each clinic; a ward or the ED has whoever is on.
        rota = patient_id if moment.setting in BY_APPOINTMENT else moment.encounter_id
        built.visits.append(
            Visit(
                moment.encounter_id,
                patient_id,
                moment.start,
                moment.setting,
                department,
                people.clinician(department, settings.seed, seeded("rota", rota)),
                None if moment.follows else story.question_id,
                moment.follows.encounter_id if moment.follows else None,
                story.diagnosis,
                story.plan,
                _disposition(moment),
                state.dropped.get(moment.encounter_id, ()),
            )
        )


def _disposition(moment: Moment) -> str:
    story, about = moment.story, moment.story.clinical.about
    if moment.follows:
        return "home"
    if story.dies:
        return "died"
    is_settled = story.plan == "conservative" or (
        story.plan == "known" and story.setting in BY_APPOINTMENT
    )
    usual = "home" if is_settled else str(about(story.diagnosis)["disposition"])
    is_unwell = not is_settled and story.is_unwell
    return story.stated("outcome") or ("admit" if usual == "home" and is_unwell else usual)
