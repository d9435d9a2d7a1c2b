"""Plant errors in finished charts, and set chart_errors on them.

This runs after the other tasks are set, so their instances and labels are those of the clean charts.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pyarrow.compute as pc

from synthosp.benchmark.tasks import chart_errors
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext
from synthosp.notes.errors.editing import clean_sha256, with_errors
from synthosp.notes.errors.periods import periods_of
from synthosp.notes.errors.planting import chosen_sites, recorded
from synthosp.notes.errors.sites import OtherTasks, Period, load_error_cues
from synthosp.notes.wording import load_wording
from synthosp.schema.chart import Chart, CleanHash, Label, PlantedError
from synthosp.schema.graph import Definition
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import CHART_TABLES, Tables
from synthosp.support.ids import seeded
from synthosp.support.shards import run_shards
from synthosp.support.templates import Templates
from synthosp.terminology.ontology import Ontology

# The share of patients who get no error. It is also what flagging nothing earns.
CLEAN_SHARE = 1 / 8


@dataclass
class Planted:
    chart: Chart
    errors: list[PlantedError] = field(default_factory=list)
    asked: list[Labelled] = field(default_factory=list)


class Planter:
    def __init__(self, settings: Settings, ontology: Ontology, evidence: frozenset[int]) -> None:
        """`evidence` are the sections that a label counts as evidence."""
        workspace = workspace_of(settings)
        self._settings, self._evidence = settings, evidence
        self._rules, self._cues = Rules.load(workspace, ontology), load_error_cues(workspace)
        self._wording = Templates.of_prompts(workspace, "tasks")
        self._no_allergies = load_wording(workspace).empty_lists.get("allergies", "NKDA")

    def __call__(self, clean: Chart) -> Planted:
        """A clean patient is asked about the periods that would have had errors, so neither the
        rate nor a period's length tells whether an instance is clean.
        """
        context = TaskContext(clean, self._rules, self._wording)
        tasks = OtherTasks(
            shown_notes={each.encounter_id for each in context.view.encounters},
            shown_facts={each.fact_id for each in context.view.facts},
            evidence_sections=self._evidence,
        )
        # An episode shows the patient's id but no question's, so the draws cannot be repeated.
        secret = (
            self._settings.seed,
            min(e.question_id for e in clean.encounters if e.question_id),
        )
        periods = [
            Period(
                chart=clean,
                encounters=encounters,
                tasks=tasks,
                ontology=self._rules.ontology,
                cues=self._cues,
                no_allergies=self._no_allergies,
                chance=seeded("errors", *secret, encounters[0].encounter_id),
            )
            for encounters in periods_of(clean.encounters)
        ]
        drawn = [(e, sites) for e in periods if (sites := chosen_sites(e, self._settings.errors))]
        if seeded("clean", *secret).random() < CLEAN_SHARE:
            drawn = [(period, []) for period, _ in drawn]
        context.chart = with_errors(clean, (site for _, sites in drawn for site in sites))
        planted = Planted(context.chart)
        for period, sites in drawn:
            errors = [recorded(each, period) for each in sites]
            planted.errors += errors
            planted.asked.append(chart_errors.labelled(context, period, errors))
        return planted

    def tables(self, shard: Tables) -> Tables:
        clean = list(shard.copy().charts().values())
        made = list(map(self, clean))
        return Tables.of(
            encounters=(row for each in made for row in each.chart.encounters),
            sections=(row for each in made for row in each.chart.sections),
            facts=(row for each in made for row in each.chart.facts),
            errors=(row for each in made for row in each.errors),
            clean_hashes=(
                CleanHash(patient_id=c.patient.patient_id, sha256=clean_sha256(c, each.errors))
                for c, each in zip(clean, made, strict=True)
            ),
            instances=(instance for each in made for instance, _ in each.asked),
            labels=(label for each in made for _, label in each.asked),
        ).copy()


def _planter(
    settings: Settings, ontology: Ontology, evidence: frozenset[int]
) -> Callable[[Tables], Tables]:
    return Planter(settings, ontology, evidence).tables


def _evidence_sections(tables: Tables) -> frozenset[int]:
    return frozenset(
        int(passage.removeprefix("ees_"))
        for label in tables.copy().rows(Label)
        for passage, grade in json.loads(label.ground_truth).get("judgments", {}).items()
        if grade
    )


def error_tables(settings: Settings, tables: Tables) -> Tables:
    """The tables that errors change or add."""
    if not settings.errors:
        return Tables.of(errors=())
    # A patient whom an earlier stage held back has no encounter.
    charted = pc.unique(tables.arrow["encounters"]["patient_id"]).to_pylist()
    ontology = Ontology.from_definitions(tables.rows(Definition))
    parts = run_shards(
        partial(_planter, settings, ontology, _evidence_sections(tables)),
        tables.of_patients(charted).patient_shards(*CHART_TABLES),
        size=Tables.count_patients,
        label="errors",
        pool=settings.pool,
    )
    earlier = Tables({name: tables.arrow[name] for name in ("instances", "labels")})
    result = Tables.stacked([earlier, *parts])
    for name in earlier.arrow:
        result.arrow[name] = result.arrow[name].sort_by("gt_id")
    return result
