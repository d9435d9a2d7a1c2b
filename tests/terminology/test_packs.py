import re

import pytest
from ucumvert import get_ucum_parser

from helpers import SHARED, needs_shared
from synthosp.schema.packs import Drug, Finding, Lab
from synthosp.support.errors import SynthospError
from synthosp.terminology.external import hpo_file, hpo_names
from synthosp.terminology.icd10cm import bundled_tabular
from synthosp.terminology.packs import load_packs

PACK = """\
specialty: Otology
findings:
  earache:
    name: earache
    type: symptom
labs:
  sodium:
    name: sodium
    unit: meq/L
diagnoses:
  otitis:
    name: otitis media
    icd10cm: H66.90
    course: acute
    findings:
      commonly_seen: [earache, low sodium]
    plan: Analgesia.
"""


def load(tmp_path, *texts):
    for number, text in enumerate(texts):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / "ear.yaml").write_text(text)
    placed = load_packs([tmp_path / str(n) for n in range(len(texts))], bundled_tabular())
    return {concept_id: each.entry for concept_id, each in placed.items()}


def test_references_resolve_to_ids(tmp_path):
    otitis = load(tmp_path, PACK)["otitis"]
    assert otitis.findings.commonly_seen == ("earache", "sodium_low")
    assert otitis.specialties == ("Otology",)


def test_a_later_layer_replaces_an_entry_by_id(tmp_path):
    entries = load(tmp_path, PACK, "findings:\n  earache: {name: otalgia, type: symptom}\n")
    assert entries["earache"].name == "otalgia"
    assert "otitis" in entries


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("H66.90", "H66.9", 13, "not billable"),
        ("H66.90", "H66.777", 13, "not in ICD-10-CM"),
        ("course: acute", "course: brief", 14, "'acute', 'chronic' or 'congenital'"),
        ("course: acute", "cours: acute", 14, "no such field"),
        ("[earache,", "[earace,", 16, "no concept is called 'earace'; the nearest id is earache"),
        ("plan: Analgesia.", "plan: x\n    drugs: [earache]", 18, "no drug is called 'earache'"),
        ("type: symptom", "type: symptom\n    synonyms: [ear|pain]", 6, "parentheses"),
        ("type: symptom", "type: symptom\n    name: again", 6, "name is given twice"),
        ("course: acute", "course: acute\n    age: [9, 2]", 15, "lower limit comes first"),
        ("    type: symptom", "   type: symptom", 5, "expected"),
    ],
)
def test_a_bad_pack_gets_file_line_and_cause(tmp_path, old, new, line, cause):
    with pytest.raises(SynthospError, match=rf"ear\.yaml, line {line}: .*{re.escape(cause)}"):
        load(tmp_path, PACK.replace(old, new))


def test_the_bundled_packs_are_as_wide_as_promised(ontology):
    assert len(ontology.diagnoses) >= 1200
    assert sum(not each.derived for each in ontology.of_kind(Finding).values()) >= 1500
    assert len(ontology.of_kind(Lab)) >= 250
    assert len(ontology.of_kind(Drug)) >= 600


def test_every_unit_is_ucum_and_can_be_read(knowledge):
    labs = knowledge.ontology.of_kind(Lab).values()
    assert {unit for lab in labs for unit in (lab.unit, *lab.conversions)} <= set(
        knowledge.cues.units
    )
    parser = get_ucum_parser()
    assert all(parser.parse(unit) for unit in knowledge.cues.units)


def test_every_hpo_id_is_in_the_hpo(ontology):
    used = {f"hpo:{each.hpo}" for each in ontology.of_kind(Finding).values() if each.hpo}
    assert used - hpo_names().keys() == set()


@needs_shared
def test_every_snomed_and_loinc_id_is_in_a_look_up_file(ontology):
    files = [hpo_file(), *(SHARED / "terminology").glob("*.*")]
    text = "\n".join(path.read_text("utf-8", "replace") for path in files)
    published = set(re.findall(r"\b(?:\d{1,6}-\d|\d{6,18})\b", text))
    entries = ontology.entries.values()
    used = {code for e in entries for code in (e.snomed, getattr(e, "loinc", None)) if code}
    assert used - published == set()


def test_the_tabular_knows_seventh_characters_and_exclusions():
    tabular = bundled_tabular()
    assert tabular.fault("T67.01XA") is None
    assert "not billable" in tabular.fault("T67.01")
    assert ("E10", "E10") in tabular.excluded_ranges("E11.9")
