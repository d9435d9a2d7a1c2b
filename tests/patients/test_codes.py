"""A case's own code on its way to the chart and the labels."""

import json
from dataclasses import replace

from lives import section, visit
from synthosp.benchmark.tasks import patient_diagnosis
from synthosp.benchmark.tasks.views import View
from synthosp.notes.audit import Auditor, load_audit_cues

CLOT = "Ultrasound shows a thrombus in the right popliteal vein."


def problems(chart):
    return [each for each in chart.state if each.kind == "problem"]


def test_the_own_code_and_name_reach_the_graph_the_list_and_the_note(lab):
    asked = visit(40, "deep vein thrombosis", CLOT, complaint="calf swelling")
    chart = lab.chart(asked, keep_single_visits=True)
    assert lab.graph.has_edge(asked.question_id, "icd10cm:I82.431", "has_code")
    assert [(each.name, each.icd10cm) for each in problems(chart)] == [
        ("deep vein thrombosis, right popliteal vein", "I82.431")
    ]
    assert "right popliteal vein" in section(chart, 0, "assessment")


def test_the_reward_accepts_a_combination_code_with_or_without_its_partner(lab, context, rules):
    asked = visit(70, "heart failure", "She has a history of hypertension.", complaint="orthopnea")
    [(_, label)] = patient_diagnosis.instances(context(lab.chart(asked, keep_single_visits=True)))
    truth = json.loads(label.ground_truth)
    assert [each["icd10"] for each in truth["chronic_conditions"]] == ["I11.0"]

    def reward(*codes):
        prediction = {"diagnoses": [{"icd10": each} for each in codes]}
        empty = View(sections=[], facts=[], encounters=[])
        return patient_diagnosis.score(truth, prediction, rules, lambda: empty, strict=True).reward

    assert [reward("I11.0"), reward("I50.9"), reward("I11.0", "I50.9"), reward("J45.909")] == [
        1,
        1,
        1,
        0,
    ]


def test_a_lasting_disease_leaves_the_pregnancy_chapter_afterwards(lab):
    asked = visit(
        30,
        "type 2 diabetes",
        "She is pregnant, in her third trimester.",
        sex="woman at 30 weeks' gestation",
    )
    listed = problems(lab.chart(asked, keep_single_visits=True))
    assert [(each.icd10cm, each.stop is None) for each in listed] == [
        ("O24.113", False),
        ("E11.9", True),
    ]


def test_of_an_excludes1_pair_in_one_vignette_only_the_diagnosis_is_coded(lab):
    asked = visit(30, "Crohn disease", "She has a history of irritable bowel syndrome.")
    listed = problems(lab.chart(asked, keep_single_visits=True))
    assert {each.concept_id: each.icd10cm for each in listed} == {
        "irritable_bowel_syndrome": None,
        "crohn_disease": "K50.90",
    }


def test_a_sections_excludes1_note_keeps_two_cases_apart(lab):
    assert (
        lab.conflict(visit(30, "irritable bowel syndrome"), visit(35, "Crohn disease"))
        == "Excludes1"
    )


def test_the_audit_finds_a_pair_on_the_problem_list(lab, ontology, ontology_tables, workspace):
    chart = lab.chart(visit(30, "asthma"), visit(34, "type 2 diabetes"))
    audit = Auditor(ontology, ontology_tables.edges("excludes1"), load_audit_cues(workspace)).faults
    assert audit(chart) == []
    state = [replace(i, icd10cm="E10.10") if i.concept_id == "asthma" else i for i in chart.state]
    assert any("E10.10 and E11.9 at once" in e.cause for e in audit(replace(chart, state=state)))


def test_the_graph_has_the_loinc_code_of_a_result_in_si_units(lab):
    assert lab.graph.has_edge("creatinine", "loinc:14682-9", "also_coded_as")
