"""Set every task on every chart."""

from collections.abc import Callable
from functools import partial

from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.rubrics import rubrics
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext
from synthosp.schema.chart import Encounter, Rubric, Withheld
from synthosp.schema.graph import Definition
from synthosp.schema.provenance import INTERNAL_ERROR
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import CHART_TABLES, Tables
from synthosp.support.containment import InternalError
from synthosp.support.shards import run_shards
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

# A shard's tables, and the error of each patient on whom no task could be set.
Outcome = tuple[Tables, dict[int, InternalError]]


def _setter(workspace: Workspace, ontology: Ontology) -> Callable[[Tables], Outcome]:
    rules, wording = Rules.load(workspace, ontology), Templates.of_prompts(workspace, "tasks")

    def set_tasks(shard: Tables) -> Outcome:
        pairs, examples, failed = list[Labelled](), list[Rubric](), {}
        for patient_id, chart in shard.copy().charts().items():
            try:
                context = TaskContext(chart, rules, wording)
                own = [pair for task in TASKS.values() for pair in task.instances(context)]
                examples += list(rubrics(context))
            except Exception as error:
                failed[patient_id] = InternalError.of(error)
            else:
                pairs += own
        made = Tables.of(
            instances=(instance for instance, _ in pairs),
            labels=(label for _, label in pairs),
            rubrics=examples,
        )
        return made.copy(), failed

    return set_tasks


def instance_tables(settings: Settings, tables: Tables) -> Tables:
    ontology = Ontology.from_definitions(tables.rows(Definition))
    outcomes = run_shards(
        partial(_setter, workspace_of(settings), ontology),
        tables.patient_shards(*CHART_TABLES),
        size=Tables.count_patients,
        label="instances",
        pool=settings.pool,
    )
    result = Tables.stacked(made for made, _ in outcomes)
    # In order of id, since the order in which they were made tells which specialty is absent.
    for name in ("instances", "labels"):
        result.arrow[name] = result.arrow[name].sort_by("gt_id")
    failed = {key: error for _, own in outcomes for key, error in own.items()}
    return Tables.merged([result, _without_patients(tables, failed)]) if failed else result


def _without_patients(tables: Tables, failed: dict[int, InternalError]) -> Tables:
    """A patient who has no encounter goes into no split."""
    encounters = tables.rows(Encounter)
    withheld = [
        Withheld(question_id=each.question_id, faults=error.cause, status=INTERNAL_ERROR)
        for each in encounters
        if each.question_id and (error := failed.get(each.patient_id))
    ]
    return Tables.of(
        encounters=(each for each in encounters if each.patient_id not in failed),
        withheld=tables.rows(Withheld) + withheld,
    )
