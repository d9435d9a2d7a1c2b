import gzip
import re
import shlex
import subprocess
import sys
from collections import Counter
from itertools import pairwise, product

import networkx as nx
import pytest
import rdflib

from helpers import ROOT, invoke
from synthosp.defs.definitions import definitions
from synthosp.release.reading import ReleaseFiles
from synthosp.schema import packs
from synthosp.schema.provenance import Case, LedgerEntry, is_sampled
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS

DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def test_the_readme_shows_a_note_of_the_demo(demo):
    [note] = blocks("../README.md", "text")
    name = re.search(r"Patient: (.*?) \(", note)[1]
    assert note in invoke("show", demo, name).output
    assert name in invoke("show", demo, name.lower()).output


def test_the_readme_draws_the_lineage():
    lines = blocks("../README.md", "mermaid")[0].splitlines()[1:]
    chains = ([step.split(" & ") for step in line.strip().split(" --> ")] for line in lines)
    drawn = {edge for chain in chains for pair in pairwise(chain) for edge in product(*pair)}
    assets = definitions(Settings()).assets
    reads = nx.DiGraph((key.path[0], a.key.path[0]) for a in assets for key in a.dependency_keys)
    assert drawn == set(nx.transitive_reduction(reads).edges)


def test_every_link_leads_to_a_page_and_a_heading():
    for page in (ROOT / "README.md", *DOCS.glob("*.md")):
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / (target or page.name)
            assert path.is_file(), page
            text = path.read_text() if anchor else ""
            headings = (re.sub(r"[^\w -]", "", each) for each in re.findall("(?m)^#+ (.*)", text))
            assert anchor in ("", *(each.lower().replace(" ", "-") for each in headings)), page


def test_the_format_page_is_current():
    generated = subprocess.check_output(
        [sys.executable, ROOT / "scripts" / "make_format_doc.py"], text=True
    )
    assert generated == (DOCS / "format.md").read_text()


def test_every_setting_and_pack_field_is_documented():
    building = (DOCS / "building.md").read_text() + (DOCS / "llm.md").read_text()
    format_of_packs = (DOCS / "packs.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name}`" not in building] == []
    fields = {name for entry in packs.ENTRY_TYPES.values() for name in entry.model_fields} - {
        "derived"
    }
    assert [name for name in fields if not re.search(rf"[` ]{name}[`:]", format_of_packs)] == []


def test_the_documented_defaults_are_the_settings_own():
    page = (ROOT / "docs" / "building.md").read_text()
    documented = {
        name.strip("`"): float(default)
        for names, defaults in re.findall(
            r"^\| (`.+?`) \|[^|]*\| (\d[\d., ]*) \|", page, re.MULTILINE
        )
        for name, default in zip(names.split(", "), defaults.split(", "), strict=False)
    }
    assert "min_confidence" in documented
    assert documented == {name: getattr(Settings(), name) for name in documented}


@pytest.mark.slow
def test_the_three_sparql_queries(demo):
    graph = rdflib.Graph().parse(gzip.open(demo / "graph" / "graph.nt.gz"), format="nt")  # noqa: SIM115
    infarctions, gout, lipase = (
        [tuple(map(str, row)) for row in graph.query(q)] for q in blocks("graph.md", "sparql")
    )
    cases = [
        each for each in ReleaseFiles(demo).shared.rows(Case) if each.status in ("used", "unplaced")
    ]
    assert (
        sum(int(count) for _, count in infarctions)
        == sum(c.icd10cm.startswith("I21") for c in cases)
        > 0
    )
    assert sorted(gout) == sorted(
        (f"{c.source_file}, record {c.source_row}", c.basis)
        for c in cases
        if c.concept_id == "gout"
    )
    assert gout
    assert ("acute pancreatitis",) in lipase


@pytest.mark.parametrize(
    ("page", "printed"), [("tasks.md", "'icd10'"), ("serving.md", "True"), ("training.md", "1.0")]
)
def test_the_python_examples_run(demo, capsys, page, printed):
    exec(blocks(page, "python")[0].replace("outputs/demo", str(demo)), {})
    assert printed in capsys.readouterr().out


@pytest.mark.slow
def test_a_new_specialty_is_one_pack_and_then_some_questions(tmp_path, monkeypatch, short_report):
    page = "new-specialty.md"
    make, sample, look_up, build = (
        [shlex.split(line) for line in each.splitlines()] for each in blocks(page, "sh")
    )
    monkeypatch.chdir(tmp_path)
    assert invoke(*make[0][1:]).exit_code == 0
    folder = tmp_path / make[1][1]
    monkeypatch.chdir(folder)
    for name, text in zip(
        ("diving.yaml", "presentations/diving.yaml"), blocks(page, "yaml"), strict=True
    ):
        (folder / "ontologies" / name).write_text(text)
    built, listed = (invoke(*each[1:]) for each in sample)
    assert built.exit_code == 0, built.output
    assert len(listed.output.splitlines()) == 50
    assert {line.split()[1] for line in listed.output.splitlines()} == set(SPLITS)
    cases = ReleaseFiles(folder / "outputs" / "diving").shared.rows(Case)
    assert {each.basis for each in cases} == {"generated"}
    dived = Counter(c.icd10cm for c in cases if c.status == "used" and c.icd10cm.startswith("T70"))
    assert (dived.total(), set(dived)) == (50, {"T70.1XXA", "T70.8XXA"})
    assert "T70.1" in invoke(*look_up[0][1:]).output

    (folder / "sources" / "diving.jsonl").write_text(blocks(page, "jsonl")[0])
    built, listed = (invoke(*each[1:]) for each in build)
    assert built.exit_code == 0, built.output
    assert len(listed.output.splitlines()) == 53
    files = ReleaseFiles(folder / "outputs" / "asked")
    ledger = files.shared.rows(LedgerEntry)
    sampled = {each.patient_id: each.split for each in ledger if is_sampled(each.question_id)}
    assert list(sampled.values()) == ["train"] * 50
    cases = [each for each in files.shared.rows(Case) if not each.cohort]
    own = [(c.status, c.icd10cm, c.basis) for c in cases if c.source_file == "diving.jsonl"]
    assert own == [
        ("used", "T70.1XXA", "answer"),
        ("used", "T70.1XXA", "implied"),
        ("used", "T70.8XXA", "stated"),
    ]
    assert sum(each.status == "used" for each in cases) >= 9
