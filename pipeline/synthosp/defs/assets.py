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
# Every name begins with the empty string.
EVERY = ("",)

ONTOLOGY_GRAPH = Stage(name="ontology_graph", work=ontology_tables, files=("ontologies",))


@dg.asset(**ONTOLOGY_GRAPH.asset_arguments(group="knowledge"))
def ontology_graph(cache: Cache) -> Materialized:
    """The concept packs, checked and joined to ICD-10-CM, SNOMED CT and LOINC in one graph."""
    yield from materialized(cache.run(ONTOLOGY_GRAPH), flows.ontology_graph)


QUESTIONS = Stage(
    name="questions",
    work=question_tables,
    keeps_shards=True,
    files=("sources",),
    settings=("cohorts",),
    reads_previous=True,
)


@dg.asset(**QUESTIONS.asset_arguments(group="knowledge"))
def questions(cache: Cache) -> Materialized:
    """Every source record, cleaned, with broken records and duplicates set aside."""
    yield from materialized(cache.run(QUESTIONS), flows.questions)


CASES = Stage(
    name="cases",
    work=all_case_tables,
    keeps_shards=True,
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


@dg.asset(**CASES.asset_arguments(group="knowledge"))
def cases(cache: Cache, ontology_graph: StoredTables, questions: StoredTables) -> Materialized:
    """Each question's patient, coded findings and principal diagnosis, or the reason for none.

    The cases of the cohorts are sampled here too.
    """
    yield from materialized(cache.run(CASES, [ontology_graph, questions]), flows.cases)


KNOWLEDGE_GRAPH = Stage(
    name="knowledge_graph",
    work=graph_tables,
    files=("ontologies",),
    checks=(invariants.codes_valid,),
)


@dg.asset(**KNOWLEDGE_GRAPH.asset_arguments(group="knowledge"))
def knowledge_graph(
    cache: Cache, ontology_graph: StoredTables, cases: StoredTables
) -> Materialized:
    """The ontology graph with the cases added, as typed edges that carry their evidence."""
    yield from materialized(
        cache.run(KNOWLEDGE_GRAPH, [ontology_graph, cases]), flows.knowledge_graph
    )


PATIENTS = Stage(
    name="patients",
    work=patient_tables,
    keeps_shards=True,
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


@dg.asset(**PATIENTS.asset_arguments(group="hospital"))
def patients(
    cache: Cache,
    ontology_graph: StoredTables,
    questions: StoredTables,
    cases: StoredTables,
    knowledge_graph: StoredTables,
) -> Materialized:
    """Compatible cases joined into patients, with dated visits, problems and medications."""
    yield from materialized(
        cache.run(PATIENTS, [ontology_graph, questions, cases, knowledge_graph]), flows.patients
    )


NOTES = Stage(
    name="notes",
    work=note_tables,
    keeps_shards=True,
    files=("ontologies", "prompts/notes"),
    settings=("max_visits", "renderer"),
    asks_model=lambda settings: settings.renderer == "llm" or settings.dry_run,
    checks=(invariants.few_internal_errors, invariants.facts_traceable),
    checks_with_settings=(audit,),
)


@dg.asset(**NOTES.asset_arguments(group="hospital"))
def notes(
    cache: Cache,
    ontology_graph: StoredTables,
    questions: StoredTables,
    cases: StoredTables,
    patients: StoredTables,
) -> Materialized:
    """Each visit's note in sections, with a span and an origin for every fact."""
    yield from materialized(
        cache.run(NOTES, [ontology_graph, questions, cases, patients]), flows.notes
    )


INSTANCES = Stage(
    name="instances",
    work=instance_tables,
    keeps_shards=True,
    files=("ontologies", "prompts/tasks"),
    checks=(invariants.few_internal_errors, invariants.labels_traceable),
)


@dg.asset(**INSTANCES.asset_arguments(group="hospital"))
def instances(
    cache: Cache,
    ontology_graph: StoredTables,
    cases: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
) -> Materialized:
    """The four tasks' instances, each label tied to its facts, and the handoff rubrics."""
    yield from materialized(
        cache.run(INSTANCES, [ontology_graph, cases, patients, notes]), flows.instances
    )


ERRORS = Stage(
    name="errors",
    work=error_tables,
    files=("ontologies", "prompts/notes", "prompts/tasks"),
    settings=("seed", "errors"),
    checks=(errors_recorded,),
)


@dg.asset(**ERRORS.asset_arguments(group="hospital"))
def errors(
    cache: Cache,
    ontology_graph: StoredTables,
    cases: StoredTables,
    patients: StoredTables,
    notes: StoredTables,
    instances: StoredTables,
) -> Materialized:
    """If `errors` is set, the notes with planted errors, and the instances that ask for them."""
    yield from materialized(
        cache.run(ERRORS, [ontology_graph, cases, patients, notes, instances]), flows.errors
    )


HELD_OUT = Stage(
    name="held_out",
    work=split_tables,
    settings=("seed", "split_", "inferred_in_train_only"),
    reads_previous=True,
    checks=(invariants.no_shared_source, invariants.labels_traceable),
)
PUBLIC = replace(HELD_OUT, name="public")
TRAIN = replace(HELD_OUT, name="train")
# What the splits are made from. Of two tables with one name, the later is read.
CHARTED = ("questions", "cases", "knowledge_graph", "patients", "notes", "instances", "errors")
SPLIT_INS = {name: dg.AssetIn() for name in CHARTED}


def _split(cache: Cache, stage: Stage, charted: dict[str, StoredTables]) -> Materialized:
    result = cache.run(stage, [charted[name] for name in CHARTED], split=stage.name)
    return materialized(result, flows.split)


@dg.asset(**HELD_OUT.asset_arguments(group="splits"), ins=SPLIT_INS)
def held_out(cache: Cache, **charted: StoredTables) -> Materialized:
    """The patients kept for testing."""
    yield from _split(cache, HELD_OUT, charted)


@dg.asset(**PUBLIC.asset_arguments(group="splits"), ins=SPLIT_INS)
def public(cache: Cache, **charted: StoredTables) -> Materialized:
    """The patients whose labels are published."""
    yield from _split(cache, PUBLIC, charted)


@dg.asset(**TRAIN.asset_arguments(group="splits"), ins=SPLIT_INS)
def train(cache: Cache, **charted: StoredTables) -> Materialized:
    """The patients for training, a tenth of them marked for tuning."""
    yield from _split(cache, TRAIN, charted)


RELEASE = Stage(
    name="release",
    work=write_release,
    keeps_shards=True,
    files=EVERY,
    settings=EVERY,
    reads_previous=True,
    writes_files=True,
    checks=(invariants.records_accounted_for, invariants.no_shared_source, invariants.unique_ids),
)


@dg.asset(
    **RELEASE.asset_arguments(group="splits"),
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
    yield from materialized(
        result, flows.release, {"Release folder": dg.MetadataValue.path(cache.settings.out)}
    )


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
