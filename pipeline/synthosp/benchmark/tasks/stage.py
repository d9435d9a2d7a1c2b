"""Set every task on every chart."""

from collections.abc import Callable
from functools import partial

from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.rubrics import rubrics
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext
from synthosp.schema.chart import Chart, Encounter, Rubric, Withheld
from synthosp.schema.graph import Definition
from synthosp.schema.provenance import INTERNAL_ERROR
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.containment import InternalError, contained
from synthosp.support.shards import map_shards
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology


def _setter(
    workspace: Workspace, ontology: Ontology
) -> Callable[[Chart], tuple[list[Labelled], list[Rubric]]]:
    rules, wording = Rules.load(workspace, ontology), Templates.of_prompts(workspace, "tasks")

    def set_tasks(chart: Chart) -> tuple[list[Labelled], list[Rubric]]:
        context = TaskContext(chart, rules, wording)
        pairs = [pair for task in TASKS.values() for pair in task.instances(context)]
        return pairs, list(rubrics(context))

    return set_tasks


def instance_tables(settings: Settings, tables: Tables) -> Tables:
    charts, ontology = tables.charts(), Ontology.from_definitions(tables.rows(Definition))
    make_work = partial(contained, partial(_setter, workspace_of(settings), ontology))
    outcomes = map_shards(make_work, list(charts.values()), label="instances", pool=settings.pool)
    made = [each for each in outcomes if not isinstance(each, InternalError)]
    # In order of id, since the order in which they were made tells which specialty is absent.
    pairs = sorted((pair for own, _ in made for pair in own), key=lambda pair: pair[0].gt_id)
    result = Tables.of(
        instances=(instance for instance, _ in pairs),
        labels=(label for _, label in pairs),
        rubrics=(rubric for _, own in made for rubric in own),
    )
    failed = {k: e for k, e in zip(charts, outcomes, strict=True) if isinstance(e, InternalError)}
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
