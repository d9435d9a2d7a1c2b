"""The cases of a build: those of its questions, and those sampled for its cohorts."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from synthosp.cohorts.patients import PatientSampler, Slot
from synthosp.cohorts.requests import Cohort, cohorts_asked
from synthosp.cohorts.sampler import Sampler
from synthosp.diagnose.extraction import Knowledge
from synthosp.diagnose.stage import case_tables
from synthosp.schema.graph import Definition
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import READY, Case, SourceRecord
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.shard_cache import ShardCache
from synthosp.support.shards import SHARD_SIZE, batched, run_shards
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

# The audit may hold a chart back, so each cohort has spares that can take its place.
FEWEST_SPARES, SPARE_SHARE = 3, 0.03


def all_case_tables(
    settings: Settings,
    tables: Tables,
    previous: PreviousRelease | None = None,
    shards: ShardCache | None = None,
) -> Tables:
    if not settings.cohorts:
        return case_tables(settings, tables, previous, shards)
    # A fault in a cohort is found before the questions take their time.
    sampled = cohort_tables(settings, tables)
    read = case_tables(settings, tables, previous, shards)
    records = Tables({"records": tables.arrow["records"]})
    return Tables.stacked([read, records, sampled])


def cohort_tables(settings: Settings, tables: Tables) -> Tables:
    workspace, ontology = workspace_of(settings), Ontology.from_definitions(tables.rows(Definition))
    knowledge = Knowledge.load(workspace, ontology)
    cohorts = cohorts_asked(settings.cohorts, Sampler(workspace, knowledge))
    slots = [slot for each in cohorts for slot in _slots(each, ontology, settings.seed)]
    sampled = Tables.stacked(
        run_shards(
            partial(_shard_sampler, workspace, knowledge, settings.seed),
            batched(slots, SHARD_SIZE),
            size=len,
            label="cohorts",
            pool=settings.pool,
        )
    )
    rows, cases = Counter[str](), []
    for case in sampled.rows(Case):
        rows[case.source_file] += 1
        cases.append(replace(case, source_row=rows[case.source_file]))
    records = (SourceRecord(e.source_file, e.source_row, e.question_id, READY) for e in cases)
    return Tables.merged([sampled, Tables.of(cases=cases, records=records)])


def _slots(cohort: Cohort, ontology: Ontology, seed: int) -> list[Slot]:
    numbers = range(1, cohort.size + FEWEST_SPARES + int(SPARE_SHARE * cohort.size) + 1)
    return [
        Slot(cohort=cohort, number=number, concept_id=concept_id)
        for number, concept_id in zip(numbers, cohort.dealt(ontology, seed), strict=False)
    ]


def _shard_sampler(
    workspace: Workspace, knowledge: Knowledge, seed: int
) -> Callable[[Sequence[Slot]], Tables]:
    sample = PatientSampler(workspace, knowledge, seed)

    def tables_of(slots: Sequence[Slot]) -> Tables:
        cases = [case for slot in slots for case in sample(slot)]
        return Tables.of(
            questions=(each.question for each in cases),
            cases=(each.found.case for each in cases),
            mentions=(mention for each in cases for mention in each.found.mentions),
            items=(item for each in cases for item in each.found.items),
            claims=(claim for each in cases for claim in each.found.claims),
        ).copy()

    return tables_of
