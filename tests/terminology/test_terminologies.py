import pytest

from helpers import SHARED, needs_shared
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace
from synthosp.terminology import ontology as ontologies
from synthosp.terminology.external import load_terminologies
from synthosp.terminology.graph import ontology_graph
from synthosp.terminology.search import explain

PACK = """\
diagnoses:
  otitis: {name: otitis media, icd10cm: H66.90, course: acute, plan: Analgesia.}
  mumps: {name: mumps, icd10cm: B26.9, course: acute, plan: Rest.}
labs:
  zinc: {name: zinc, synonyms: [Zinc in Serum], unit: ug/dL}
"""
FSN, SYNONYM = "900000000000003001", "900000000000013009"
FILES = {
    "ear.yaml": PACK,
    "rf2/sct2_Description_Snapshot-en_INT_20250101.txt": (
        "id\tactive\tconceptId\ttypeId\tterm\n"
        f"1\t1\t111111001\t{FSN}\tOtitis media (disorder)\n"
        f"2\t1\t111111001\t{SYNONYM}\tMiddle ear inflammation\n"
        f"3\t0\t111111001\t{SYNONYM}\tRetired ear name\n"
    ),
    "rf2/sct2_Relationship_Snapshot_INT_20250101.txt": (
        "id\tactive\tsourceId\tdestinationId\ttypeId\n1\t1\t111111001\t222222002\t116680003\n"
    ),
    "rf2/der2_iisssccRefset_ExtendedMapSnapshot_US_20250301.txt": (
        "id\tactive\trefsetId\treferencedComponentId\tmapRule\tmapTarget\n"
        "1\t1\t6011000124106\t111111001\tTRUE\tH66.91\n"
        "2\t1\t447562003\t111111001\tTRUE\tB26.9\n"
    ),
    "Loinc.csv": (
        '"LOINC_NUM","LONG_COMMON_NAME","VersionLastChanged"\n'
        '"1111-1","Zinc in Serum","2.9"\n"2222-2","Tin in Hair","2.80"\n'
    ),
    "own.sssom.tsv": (
        "# mapping_set_version: 7\nsubject_id\tsubject_label\tpredicate_id\tobject_id\n"
        "X:1\tmumps\tskos:exactMatch\tSCTID:333333003\n"
    ),
    "icd10cm-tabular-2031.xml": (
        "<t><version>2031</version><chapter><name>1</name><desc>All</desc><section>"
        + "".join(
            f"<diag><name>{c}</name><desc>New {c}</desc></diag>"
            for c in ("H66.90", "H66.91", "B26.9")
        )
        + "</section></chapter></t>"
    ),
}


@pytest.fixture
def loaded(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(Workspace, "layers", lambda self, name: [tmp_path])
    return ontologies.load_ontology(Workspace(tmp_path))


def test_supplied_terminologies_fill_ids_and_names(loaded):
    ontology, _ = loaded
    assert ontology.entries["otitis"].snomed == "111111001"
    assert ontology.entries["mumps"].snomed == "333333003"
    assert ontology.entries["zinc"].loinc == "1111-1"
    assert ontology.lexicon.named("middle ear inflammation") == ["otitis"]
    assert ontology.lexicon.named("retired ear name") == []


def test_their_hierarchy_and_map_join_the_graph(loaded):
    graph = ontology_graph(*loaded)
    assert graph.has_edge("snomed:111111001", "snomed:222222002", "broader")
    assert graph.has_edge("snomed:111111001", "icd10cm:H66.91", "maps_to")
    assert not graph.has_edge("snomed:111111001", "icd10cm:B26.9")  # WHO's map, not ICD-10-CM's
    assert graph.nodes["icd10cm:H66.90"]["name"] == "New H66.90"


def test_their_versions_are_recorded(loaded):
    versions = loaded[1].versions
    assert versions["ICD-10-CM"] == "2031"
    assert versions["Loinc.csv"] == "2.80"
    assert versions["own.sssom.tsv"] == "7"
    assert versions["sct2_Description_Snapshot-en_INT_20250101.txt"] == "20250101"


def test_a_term_is_explained_or_gets_candidates_but_no_code(loaded):
    assert '  "Otitis Media" matches its name "otitis media"' in explain("Otitis Media", *loaded)
    lines = list(explain("tin hair", *loaded))
    assert "gets no code" in lines[0]
    assert "gets ICD-10-CM B26.9 New B26.9" in next(explain("hamster face", *loaded, "B26.9"))
    assert "  2222-2  Tin in Hair" in lines


def test_an_sssom_prefix_means_what_the_curie_map_says(tmp_path):
    (tmp_path / "own.sssom.tsv").write_text(
        "#curie_map:\n#  sct: http://snomed.info/id/\n#  SNOMED: http://example.org/local/\n"
        "#  s: http://www.w3.org/2004/02/skos/core#\n"
        "subject_id\tsubject_label\tpredicate_id\tobject_id\n"
        "X:1\tmumps\ts:exactMatch\tsct:333333003\n"
        "X:2\tmeasles\tskos:exactMatch\tSNOMED:444444004\n"
    )
    assert load_terminologies([tmp_path]).names == {"snomed:333333003": ["mumps"]}


def test_a_file_with_the_wrong_columns_is_named(tmp_path):
    (tmp_path / "Loinc.csv").write_text("code,name\n1,2\n")
    with pytest.raises(SynthospError, match=r"Loinc\.csv: the header has no column LOINC_NUM"):
        load_terminologies([tmp_path])


@needs_shared
def test_the_real_formats_load():
    loaded = load_terminologies([SHARED / "terminology"])
    assert loaded.names["loinc:10000-8"][0] == "R wave duration in lead AVR"
    assert loaded.only_code("snomed", "adrenocortical insufficiency") == "386584007"
    assert loaded.parents
    assert not loaded.icd_maps  # The sample is WHO's map.
