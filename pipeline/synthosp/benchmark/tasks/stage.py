"""Set every task on every chart."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc

from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.rubrics import rubrics
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.task_context import TaskContext
from synthosp.schema.arrow import from_table
from synthosp.schema.chart import Withheld
from synthosp.schema.graph import Definition
from synthosp.schema.large_tables import filtered
from synthosp.schema.provenance import INTERNAL_ERROR
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.sharded import Rows, ShardedWork
from synthosp.schema.tables import CHART_TABLES, Tables, record_types
from synthosp.support.containment import InternalError
from synthosp.support.shard_cache import ShardCache
from synthosp.support.shards import PATIENTS_A_SHARD
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology


@dataclass(frozen=True)
class _Failure:
    """A patient on whom no task could be set."""

    patient_id: int
    cause: str


def _setter(workspace: Workspace, ontology: Ontology) -> Callable[[Tables], Rows]:
    rules, wording = Rules.load(workspace, ontology), Templates.of_prompts(workspace, "tasks")

    def set_tasks(patient: Tables) -> Rows:
        # A patient whose notes were held back has no chart.
        if not (charts := patient.copy().charts()):
            return {}
        [(patient_id, chart)] = charts.items()
        try:
            context = TaskContext(chart, rules, wording)
            pairs = [pair for task in TASKS.values() for pair in task.instances(context)]
            examples = list(rubrics(context))
        except Exception as error:
            return {"failures": [_Failure(patient_id, InternalError.of(error).cause)]}
        return {
            "instances": [instance for instance, _ in pairs],
            "labels": [label for _, label in pairs],
            "rubrics": examples,
        }

    return set_tasks


def instance_tables(settings: Settings, tables: Tables, shards: ShardCache | None = None) -> Tables:
    ontology = Ontology.from_definitions(tables.rows(Definition))
    setting = ShardedWork(
        label="instances",
        make_work=partial(_setter, workspace_of(settings), ontology),
        record_types=record_types("instances", "labels", "rubrics") | {"failures": _Failure},
        key=Tables.fingerprint,
        shard_size=PATIENTS_A_SHARD,
    )
    made = setting.run(tables.patient_shards(*CHART_TABLES, size=1), settings.pool, shards).tables
    failed = {each.patient_id: each.cause for each in from_table(_Failure, made.pop("failures"))}
    # In order of id, since the order in which they were made tells which specialty is absent.
    result = Tables(made | {name: made[name].sort_by("gt_id") for name in ("instances", "labels")})
    return Tables.merged([result, _without_patients(tables, failed)]) if failed else result


def _without_patients(tables: Tables, failed: dict[int, str]) -> Tables:
    """A patient who has no encounter goes into no split."""
    withheld = [
        Withheld(question_id=each.question_id, faults=cause, status=INTERNAL_ERROR)
        for each in tables.source_encounters()
        if each.question_id and (cause := failed.get(each.patient_id))
    ]
    notes = tables.arrow["encounters"]
    kept = filtered(notes, pc.invert(pc.is_in(notes["patient_id"], pa.array(list(failed)))))
    return Tables.merged(
        [Tables({"encounters": kept}), Tables.of(withheld=tables.rows(Withheld) + withheld)]
    )
