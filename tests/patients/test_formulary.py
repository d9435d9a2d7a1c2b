from datetime import date

import pytest

from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.formulary import Formulary
from synthosp.patients.hospital import Hospital
from synthosp.patients.people import load_people
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace
from synthosp.terminology.graph import concept_graph

ADULT = {"day": date(2020, 1, 1), "age_years": 50, "weight_kg": 80}
CHILD = ADULT | {"age_years": 4, "weight_kg": 16}


@pytest.fixture(scope="module")
def formulary_in(ontology):
    clinical = ClinicalGraph(concept_graph(ontology))
    return lambda at: Formulary(Hospital(clinical, ontology, load_people(at), Settings(), at))


@pytest.fixture(scope="module")
def formulary(formulary_in, workspace):
    return formulary_in(workspace)


@pytest.mark.parametrize(
    ("drug", "patient", "written"),
    [
        ("ace_inhibitor", ADULT, "lisinopril 10 mg PO daily"),
        ("lisinopril", ADULT | {"step": 5}, "lisinopril 40 mg PO daily"),
        ("enoxaparin", ADULT, "enoxaparin 80 mg SC q12h"),
        ("heparin", ADULT, "heparin 18 units/kg/h IV continuous"),
        ("furosemide", ADULT | {"route": "intravenously"}, "furosemide 40 mg IV q12h"),
        ("prednisone", ADULT | {"is_long_term": True}, "prednisone 5 mg PO daily"),
        ("ceftriaxone", ADULT | {"diagnosis": "bacterial_meningitis"}, "ceftriaxone 2 g IV q12h"),
        ("acetaminophen", CHILD, "acetaminophen 240 mg PO q6h PRN"),
        ("glucagon", CHILD, "glucagon 0.5 mg IM once"),
        ("glucagon", CHILD | {"weight_kg": 25}, "glucagon 1 mg IM once"),
        ("epinephrine", CHILD | {"weight_kg": 20}, "epinephrine 0.15 mg IM once"),
        (
            "epinephrine",
            CHILD | {"weight_kg": 20, "in_hospital": True},
            "epinephrine 0.2 mg IM once",
        ),
        ("sumatriptan", ADULT, "sumatriptan 50 mg PO q2h PRN up to 2 doses a day"),
        ("ceftriaxone", CHILD | {"weight_kg": 35}, "ceftriaxone 1 g IV q24h"),
        ("mupirocin", CHILD, "mupirocin 2% topical TID"),
        (
            "ciprofloxacin",
            CHILD | {"diagnosis": "otitis_externa"},
            "ciprofloxacin 4 drops otic BID",
        ),
        ("tamsulosin", CHILD, "tamsulosin"),
        ("ibuprofen", CHILD | {"age_years": 0.01, "weight_kg": 3.4}, "ibuprofen"),
    ],
)
def test_a_dose_fits_the_patient(formulary, drug, patient, written):
    given = formulary.prescribe(drug, **patient)
    assert " ".join(filter(None, (given.name, given.dose, given.route, given.frequency))) == written


def test_no_drug_is_prescribed_before_it_was_sold(formulary):
    assert formulary.prescribe("apixaban", **ADULT | {"day": date(2010, 5, 1)}) is None
    assert formulary.prescribe("lisinopril", **ADULT).rxnorm == "29046"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [("lisinopril: {adult: ten a day}", "a route"), ("lisinoprill: {}", "no pack has a drug")],
)
def test_a_faulty_entry_is_named_with_its_line(formulary_in, tmp_path, entry, cause):
    (tmp_path / "ontologies" / "formulary").mkdir(parents=True)
    (tmp_path / "ontologies" / "formulary" / "own.yaml").write_text(f"\n{entry}\n")
    with pytest.raises(SynthospError, match=f"own.yaml, line 2: .*{cause}"):
        formulary_in(Workspace(tmp_path))
