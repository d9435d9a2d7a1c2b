import os
import shutil
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock

import synthosp
from helpers import ROOT, run_command, write_settings
from lives import Lab
from served import served
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.task_context import TaskContext
from synthosp.diagnose.extraction import Extractor, Knowledge
from synthosp.export import release_folder
from synthosp.nlp.reader import MentionReader
from synthosp.patients.care.stage import add_care
from synthosp.patients.stage import Sources, build_patients
from synthosp.schema.graph import Definition
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.support.precompiled import FOLDER_VARIABLE
from synthosp.support.shards import collect_garbage_rarely
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology import stage as ontology_stage
from synthosp.terminology.ontology import Ontology

collect_garbage_rarely()
# The tests leave the user's own cache alone.
os.environ[FOLDER_VARIABLE] = str(ROOT / ".compiled_cache")
# One worker builds the demo for the first file, while the other runs those that need no demo.
SLOWEST = """command sources llm_client care routine layout alerts clustering charting aftercare fitting
prescribing risks coding whole_course checker notes wordings sampling
exports server model_notes held_out_ids extraction environment evaluation browser stored_release""".split()


def pytest_collection_modifyitems(items):
    """Slow files first, so that the workers end together."""
    ranks = {f"test_{name}": rank for rank, name in enumerate(SLOWEST)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(ranks)))


@pytest.fixture(scope="session")
def common(tmp_path_factory, worker_id):
    """A folder that all of pytest's workers share, for what is slow to make."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("empty"))


@pytest.fixture(scope="session")
def ontology_tables(common, workspace):
    # One worker compiles the packs, and the other loads the result.
    with FileLock(common / "ontology.lock"):
        return ontology_stage.ontology_tables(Settings(workspace=str(workspace.root)), Tables())


@pytest.fixture(scope="session")
def ontology(ontology_tables):
    return Ontology.from_definitions(ontology_tables.rows(Definition))


@pytest.fixture(scope="session")
def knowledge(common, workspace, ontology):
    with FileLock(common / "knowledge.lock"):
        return Knowledge.load(workspace, ontology)


@pytest.fixture(scope="session")
def reader(knowledge):
    return MentionReader(knowledge.ontology, knowledge.cues)


@pytest.fixture(scope="session")
def extractor(knowledge):
    return Extractor(knowledge, Settings().min_confidence, [])


@pytest.fixture(scope="session")
def demo(common, knowledge) -> Path:
    """The bundled bank, built by the command in an empty folder, once the packs are compiled."""
    folder = common / "demo_workspace"
    with FileLock(f"{folder}.lock"):
        if not (folder / "demo").exists():
            folder.mkdir(exist_ok=True)
            write_settings(folder)
            done = run_command("build", "--out", "demo", cwd=folder, hash_seed=1)
            assert done.returncode == 0, done.stderr
            (folder / "stdout.txt").write_text(done.stdout)
    return folder / "demo"


@pytest.fixture(scope="session")
def lab(ontology_tables, knowledge, extractor, workspace):
    return Lab(ontology_tables, knowledge, extractor, workspace)


@pytest.fixture(scope="module")
def hospital(lab):
    return lab.hospital(keep_single_visits=True, workers=1)


@pytest.fixture
def care(lab, hospital, monkeypatch):
    """The record of one patient after the care step alone."""
    records = []

    def simulate(record, moments, hospital):
        add_care(record, moments, hospital)
        record.sort()
        records.append(record)

    monkeypatch.setattr("synthosp.patients.stage.simulate", simulate)

    def build(*cases):
        lab.load(*cases)
        hospital.clinical.related.cache_clear()
        built = build_patients(hospital, Sources(lab._all("items"), lab._all("mentions")))
        assert not built.withheld
        return records[-1]

    return build


@pytest.fixture(scope="session")
def rules(workspace, ontology):
    return Rules.load(workspace, ontology)


@pytest.fixture(scope="session")
def context(rules, workspace):
    return partial(TaskContext, rules=rules, wording=Templates.of_prompts(workspace, "tasks"))


@pytest.fixture(scope="session")
def release(demo):
    return synthosp.open_release(demo)


@pytest.fixture
def short_report(monkeypatch):
    """Scoring the shortcuts is a quarter of a small build. The demo scores them in full."""
    monkeypatch.setattr(release_folder, "POLICY_SAMPLE", 1)


@pytest.fixture
def warm(demo, tmp_path, monkeypatch, short_report):
    """An empty workspace, as the current folder, that has the demo's stages in its cache."""
    shutil.copytree(demo.parent / ".synthosp" / "cache", tmp_path / ".synthosp" / "cache")
    write_settings(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def site(release):
    with served(release) as running:
        yield running


@pytest.fixture
def write_bank(warm):
    """Writes `myq.jsonl` in the warm workspace, with the first questions of the bundled bank."""
    lines = [
        line
        for path in sorted((ROOT / "sources").glob("*.jsonl"))
        for line in path.read_text().splitlines(keepends=True)
    ]
    return lambda count: (warm / "myq.jsonl").write_text("".join(lines[:count]))
