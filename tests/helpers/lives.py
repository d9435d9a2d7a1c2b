"""Build small hospitals from vignettes that give their diagnosis, stage by stage, without Dagster."""

from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import patch

from helpers import question
from synthosp.graph.codes import add_codes
from synthosp.graph.knowledge import add_cases
from synthosp.notes.stage import note_sources, patient_records
from synthosp.notes.writer import NoteWriter
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.constraints import conflict
from synthosp.patients.dated_case import DatedCase
from synthosp.patients.hospital import Hospital
from synthosp.patients.people import load_people
from synthosp.patients.stage import Sources, build_patients
from synthosp.schema.chart import Chart
from synthosp.schema.graph import Edge, Node
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.terminology.graph import graph_from_rows


def visit(age, diagnosis, more="", sex="woman", complaint="a 2-day history of fever"):
    text = f"A {age}-year-old {sex} comes to the physician because of {complaint}. {more}"
    return question(text.strip(), diagnosis=diagnosis)


class Lab:
    def __init__(self, ontology_tables, knowledge, extractor, workspace):
        self.graph = graph_from_rows(ontology_tables.rows(Node), ontology_tables.rows(Edge))
        self.knowledge, self.extractor, self.workspace = knowledge, extractor, workspace
        self.writer = NoteWriter(workspace, knowledge.ontology)
        self.found, self._parts, self._placed = [], {}, {frozenset()}

    def load(self, *questions):
        self.graph.remove_nodes_from([each.case.question_id for each in self.found])
        self.found = [self.extractor(each) for each in questions]
        assert [each.case.status for each in self.found] == ["ready"] * len(questions)
        add_cases(
            self.graph,
            self._all("case"),
            self._all("items"),
            self._all("claims"),
            self.knowledge.traits,
        )
        definitions = [each.definition for each in self.found if each.definition]
        tabular = self.knowledge.coding.tabular
        cases = self._all("case")
        own = frozenset(
            each.icd10cm
            for each in cases
            if not self.graph.has_edge(each.concept_id, f"icd10cm:{each.icd10cm}", "coded_as")
        )
        # Placing the codes walks the whole graph, and changes nothing unless one is new.
        with (
            patch("synthosp.graph.codes.add_icd_structure")
            if own in self._placed
            else nullcontext()
        ):
            add_codes(self.graph, cases=cases, definitions=definitions, tabular=tabular)
        self._placed.add(own)

    def _all(self, name):
        parts = [getattr(each, name) for each in self.found]
        return parts if name == "case" else [row for part in parts for row in part]

    def conflict(self, first, second):
        self.load(first, second)
        clinical = ClinicalGraph(self.graph)
        return conflict(*(DatedCase(clinical, each.question_id, 0) for each in (first, second)))

    def hospital(self, **settings):
        return Hospital(
            clinical=ClinicalGraph(self.graph),
            ontology=self.knowledge.ontology,
            people=load_people(self.workspace),
            settings=Settings(**settings),
            workspace=self.workspace,
        )

    def patients(self, before=None, may_withhold=False, **settings):
        hospital = self.hospital(**{"follow_ups": False} | settings)
        # The packs' data files are slow to load, and are the same for every test.
        hospital.parts = self._parts
        built = build_patients(hospital, Sources(self._all("items"), self._all("mentions")), before)
        assert may_withhold or not built.withheld, built.withheld
        return built

    def records(self, **settings):
        return patient_records(Tables.of(**vars(self.patients(**settings))))

    def charts(self, **settings):
        charts = []
        for source in note_sources(self.records(**settings), self._all("mentions")):
            notes, record = self.writer(source), source.record
            charts.append(
                Chart(
                    record.patient,
                    notes.encounters,
                    notes.sections,
                    notes.facts,
                    record.state,
                    notes.orders,
                )
            )
        return charts

    def chart(self, *questions, **settings):
        """The one chart that all the questions make."""
        self.load(*questions)
        [chart] = self.charts(**settings)
        assert sum(bool(each.question_id) for each in chart.encounters) == len(questions)
        return chart


def section(chart, visit_number, section_type):
    encounter_id = chart.encounters[visit_number].encounter_id
    own = (
        s
        for s in chart.sections
        if (s.encounter_id, s.section_type) == (encounter_id, section_type)
    )
    return next((each.text for each in own), "")


def with_text(chart, visit_number, section_type, words):
    """The chart with words added to one section."""
    encounter_id = chart.encounters[visit_number].encounter_id
    own = [
        s
        for s in chart.sections
        if (s.encounter_id, s.section_type) == (encounter_id, section_type)
    ]
    old = (
        own[0]
        if own
        else replace(
            chart.sections[0],
            section_id=len(chart.sections),
            encounter_id=encounter_id,
            section_type=section_type,
            text="",
        )
    )
    others = [each for each in chart.sections if each is not old]
    # The words go with the active problems, which come before the past ones.
    active, heading, past = old.text.partition("Past problems:")
    text = f"{active.strip()}\n{words}\n{heading}{past}".strip()
    return replace(chart, sections=[*others, replace(old, text=text)])
