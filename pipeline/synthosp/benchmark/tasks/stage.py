"""Set every task on every chart."""

from collections.abc import Callable
from functools import partial

from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.rubrics import rubrics
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext
from synthosp.schema.chart import Chart, Rubric
from synthosp.schema.graph import Definition
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.shards import Pool, map_shards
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


def set_tasks(charts: list[Chart], workspace: Workspace, ontology: Ontology, pool: Pool) -> Tables:
    made = map_shards(partial(_setter, workspace, ontology), charts, label="instances", pool=pool)
    # In order of id, since the order in which they were made tells which specialty is absent.
    pairs = sorted((pair for own, _ in made for pair in own), key=lambda pair: pair[0].gt_id)
    return Tables.of(
        instances=(instance for instance, _ in pairs),
        labels=(label for _, label in pairs),
        rubrics=(rubric for _, own in made for rubric in own),
    )


def instance_tables(settings: Settings, tables: Tables) -> Tables:
    charts, ontology = tables.charts().values(), Ontology.from_definitions(tables.rows(Definition))
    return set_tasks(list(charts), workspace_of(settings), ontology, settings.pool)
