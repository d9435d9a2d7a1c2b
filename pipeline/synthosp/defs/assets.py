"""The assets of a build, in order. A docstring here is the asset's description in the UI.

Above each asset, a `Stage` names the plain function that does its work, what that function reads,
and the checks that must pass before the next asset runs.
"""

from dataclasses import replace

import dagster as dg

from synthosp.benchmark.tasks.error_stage import error_tables
from synthosp.benchmark.tasks.stage import instance_tables
from synthosp.cohorts.stage import all_case_tables
from synthosp.defs import flows
from synthosp.defs.cache import StageCache
from synthosp.defs.metadata import Materialized, materialized
from synthosp.defs.stage import Stage
from synthosp.defs.store import StoredTables
from synthosp.export.release_folder import write_release
from synthosp.graph.stage import graph_tables
from synthosp.ingest.stage import question_tables
from synthosp.notes.stage import note_tables
from synthosp.patients.stage import patient_tables
from synthosp.release import invariants
from synthosp.release.audit_check import audit
from synthosp.release.error_check import errors_recorded
from synthosp.release.splits import split_tables
from synthosp.terminology.stage import ontology_tables

Cache = dg.ResourceParam[StageCache]
KINDS = {"python", "parquet"}
# Every name begins with the empty string.
EVERY = ("",)

ONTOLOGY_GRAPH = Stage(name="ontology_graph", work=ontology_tables, files=("ontologies",))


@dg.asset(
    group_name="knowledge",
    kinds=KINDS,
    code_version=ONTOLOGY_GRAPH.code_version,
    check_specs=ONTOLOGY_GRAPH.check_specs,
    metadata=ONTOLOGY_GRAPH.source_link,
)
def ontology_graph(cache: Cache) -> Materialized:
    """The concept packs, checked and joined to ICD-10-CM, SNOMED CT and LOINC in one graph."""
    result = cache.run(ONTOLOGY_GRAPH)
    yield from materialized(result, flows.ontology_graph(result.inputs, result.tables))


QUESTIONS = Stage(
    name="questions",
    work=question_tables,
    files=("sources",),
    settings=("cohorts",),
    reads_previous=True,
)


@dg.asset(
    group_name="knowledge",
    kinds=KINDS,
    code_version=QUESTIONS.code_version,
    check_specs=QUESTIONS.check_specs,
    metadata=QUESTIONS.source_link,
)
def questions(cache: Cache) -> Materialized:
    """Every source record, cleaned, with broken records and duplicates set aside."""
    result = cache.run(QUESTIONS)
    yield from materialized(result, flows.questions(result.inputs, result.tables))


CASES = Stage(
    name="cases",
    work=all_case_tables,
    files=("ontologies", "overrides"),
    settings=("min_confidence", "extractor", "cohorts"),
    reads_previous=True,
    asks_model=lambda settings: settings.extractor == "llm",
    checks=(
        invariants.few_internal_errors,
        invariants.records_accounted_for,
        invariants.mentions_quote_their_source,
        invariants.items_quote_their_source,
    ),
)


@dg.asset(
    group_name="knowledge",
    kinds=KINDS,
    code_version=CASES.code_version,
    check_specs=CASES.check_specs,
    metadata=CASES.source_link,
)
def cases(cache: Cache, ontology_graph: StoredTables, questions: StoredTables) -> Materialized:
    """Each question's patient, coded findings and principal diagnosis, or the reason for none.

    The cases of the cohorts are sampled here too.
    """
    result = cache.run(CASES, [ontology_graph, questions])
    yield from materialized(result, flows.cases(result.inputs, result.tables))


KNOWLEDGE_GRAPH = Stage(
    name="knowledge_graph",
    work=graph_tables,
    files=("ontologies",),
    checks=(invariants.codes_valid,),
)


@dg.asset(
    group_name="knowledge",
    kinds=KINDS,
    code_version=KNOWLEDGE_GRAPH.code_version,
    check_specs=KNOWLEDGE_GRAPH.check_specs,
    metadata=KNOWLEDGE_GRAPH.source_link,
)
def knowledge_graph(
    cache: Cache, ontology_graph: StoredTables, cases: StoredTables
) -> Materialized:
    """The ontology graph with the cases added, as typed edges that carry their evidence."""
    result = cache.run(KNOWLEDGE_GRAPH, [ontology_graph, cases])
    yield from materialized(result, flows.knowledge_graph(result.inputs, result.tables))


PATIENTS = Stage(
    name="patients",
    work=patient_tables,
    files=("ontologies", "prompts/notes/people", "prompts/care"),
    settings=(
        "seed",
        "specialty",
        "max_",
        "keep_single_visits",
        "follow_ups",
        "routine_visits",
        "split_",
        "inferred_in_train_only",
    ),
    reads_previous=True,
    checks=(invariants.few_internal_errors, invariants.no_shared_source, invariants.codes_valid),
)


@dg.asset(
    group_name="hospital",
    kinds=KINDS,
    code_version=PATIENTS.code_version,
    check_specs=PATIENTS.check_specs,
    metadata=PATIENTS.source_link,
)
def patients(
    cache: Cache,
    ontology_graph: StoredTables,
    questions: StoredTables,
    cases: StoredTables,
    knowledge_graph: StoredTables,
) -> Materialized:
    """Compatible cases joined into patients, with dated visits, problems and medications."""
    result = cache.run(PATIENTS, [ontology_graph, questions, cases, knowledge_graph])
    yield from materialized(result, flows.patients(result.inputs, result.tables))


NOTES = Stage(
    name="notes",
    work=note_tables,
    files=("ontologies", "prompts/notes"),
    settings=("max_visits", "renderer"),
    asks_model=lambda settings: settings.renderer == "llm" or settings.dry_run,
    checks=(invariants.few_internal_errors, invariants.facts_traceable),
    checks_with_settings=(audit,),
)


@dg.asset(
    group_name="hospital",
    kinds=KINDS,
    code_version=NOTES.code_version,
    check_specs=NOTES.check_specs,
    metadata=NOTES.source_link,
)
def notes(
    cache: Cache,
    ontology_graph: StoredTables,
    questions: StoredTables,
    cases: StoredTables,
    patients: StoredTables,
) -> Materialized:
    """Each visit's note in sections, with a span and an origin for every fact."""
    result = cache.run(NOTES, [ontology_graph, questions, cases, patients])
    yield from materialized(result, flows.notes(result.inputs, result.tables))


INSTANCES = Stage(
    name="instances",
    work=instance_tables,
    files=("ontologies", "prompts/tasks"),
    checks=(invariants.few_internal_errors, invariants.labels_traceable),
)


@dg.asset(
    group_name="hospital",
    kinds=KINDS,
    code_version=INSTANCES.code_version,
    check_specs=INSTANCES.check_specs,
    metadata=INSTANCES.source_link,
)
def instances(
    cache: Cache,
    ontology_graph: StoredTables,
    cases: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
) -> Materialized:
    """The four tasks' instances, each label tied to its facts, and the handoff rubrics."""
    result = cache.run(INSTANCES, [ontology_graph, cases, patients, notes])
    yield from materialized(result, flows.instances(result.inputs, result.tables))


ERRORS = Stage(
    name="errors",
    work=error_tables,
    files=("ontologies", "prompts/notes", "prompts/tasks"),
    settings=("seed", "errors"),
    checks=(errors_recorded,),
)


@dg.asset(
    group_name="hospital",
    kinds=KINDS,
    code_version=ERRORS.code_version,
    check_specs=ERRORS.check_specs,
    metadata=ERRORS.source_link,
)
def errors(
    cache: Cache,
    ontology_graph: StoredTables,
    cases: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
    instances: StoredTables,
) -> Materialized:
    """If `errors` is set, the notes with planted errors, and the instances that ask for them."""
    result = cache.run(ERRORS, [ontology_graph, cases, patients, notes, instances])
    yield from materialized(result, flows.errors(result.inputs, result.tables))


HELD_OUT = Stage(
    name="held_out",
    work=split_tables,
    settings=("seed", "split_", "inferred_in_train_only"),
    reads_previous=True,
    checks=(invariants.no_shared_source, invariants.labels_traceable),
)
PUBLIC = replace(HELD_OUT, name="public")
TRAIN = replace(HELD_OUT, name="train")


@dg.asset(
    group_name="splits",
    kinds=KINDS,
    code_version=HELD_OUT.code_version,
    check_specs=HELD_OUT.check_specs,
    metadata=HELD_OUT.source_link,
)
def held_out(
    cache: Cache,
    questions: StoredTables,
    cases: StoredTables,
    knowledge_graph: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
    instances: StoredTables,
    errors: StoredTables,
) -> Materialized:
    """The patients kept for testing."""
    result = cache.run(
        HELD_OUT,
        [questions, cases, knowledge_graph, patients, notes, instances, errors],
        split="held_out",
    )
    yield from materialized(result, flows.split(result.inputs, result.tables))


@dg.asset(
    group_name="splits",
    kinds=KINDS,
    code_version=PUBLIC.code_version,
    check_specs=PUBLIC.check_specs,
    metadata=PUBLIC.source_link,
)
def public(
    cache: Cache,
    questions: StoredTables,
    cases: StoredTables,
    knowledge_graph: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
    instances: StoredTables,
    errors: StoredTables,
) -> Materialized:
    """The patients whose labels are published."""
    result = cache.run(
        PUBLIC,
        [questions, cases, knowledge_graph, patients, notes, instances, errors],
        split="public",
    )
    yield from materialized(result, flows.split(result.inputs, result.tables))


@dg.asset(
    group_name="splits",
    kinds=KINDS,
    code_version=TRAIN.code_version,
    check_specs=TRAIN.check_specs,
    metadata=TRAIN.source_link,
)
def train(
    cache: Cache,
    questions: StoredTables,
    cases: StoredTables,
    knowledge_graph: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
    instances: StoredTables,
    errors: StoredTables,
) -> Materialized:
    """The patients for training, a tenth of them marked for tuning."""
    result = cache.run(
        TRAIN,
        [questions, cases, knowledge_graph, patients, notes, instances, errors],
        split="train",
    )
    yield from materialized(result, flows.split(result.inputs, result.tables))


RELEASE = Stage(
    name="release",
    work=write_release,
    files=EVERY,
    settings=EVERY,
    reads_previous=True,
    writes_files=True,
    checks=(invariants.records_accounted_for, invariants.no_shared_source, invariants.unique_ids),
)


@dg.asset(
    group_name="splits",
    kinds=KINDS,
    code_version=RELEASE.code_version,
    check_specs=RELEASE.check_specs,
    metadata=RELEASE.source_link,
    io_manager_key="release_io_manager",
)
def release(
    cache: Cache,
    ontology_graph: StoredTables,
    questions: StoredTables,
    cases: StoredTables,
    knowledge_graph: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
    instances: StoredTables,
    errors: StoredTables,
    public: StoredTables,
    held_out: StoredTables,
    train: StoredTables,
) -> Materialized:
    """The release folder: splits, graph, scoring, provenance, data card and manifest."""
    result = cache.run(
        RELEASE,
        [ontology_graph, questions, cases, knowledge_graph, patients, notes, instances, errors],
        splits={"public": public, "held_out": held_out, "train": train},
    )
    yield from materialized(result, flows.release(result.inputs, result.tables, cache.settings.out))


STAGES = (
    ONTOLOGY_GRAPH,
    QUESTIONS,
    CASES,
    KNOWLEDGE_GRAPH,
    PATIENTS,
    NOTES,
    INSTANCES,
    ERRORS,
    HELD_OUT,
    PUBLIC,
    TRAIN,
    RELEASE,
)
