"""A hub export has nothing that was computed from a held-out question, and can still be scored."""

import json
import re
import shutil

import pyarrow.parquet as pq
import pytest

import synthosp
from helpers import invoke
from synthosp.benchmark.environment.visible_chart import age_of
from synthosp.release.held_out_key import KEY_FILE, read_keys
from synthosp.release.reading import ReleaseFiles
from synthosp.release.writing import publish
from synthosp.support.files import files_under


@pytest.fixture(scope="module")
def home(demo, tmp_path_factory):
    """A maintainer's folder, with a full release and its hub export."""
    folder = tmp_path_factory.mktemp("maintainer")
    publish(demo, folder / "full")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert KEY_FILE in invoke("export", "hub", "full", "--out", "hub").output
    return folder


@pytest.fixture(scope="module")
def key(home):
    [only] = read_keys(home / "full" / KEY_FILE)
    return only


@pytest.fixture(scope="module")
def pairs(home, key):
    """Each held-out chart, as it is and as it is published."""
    own, published = (ReleaseFiles(home / e).splits["held_out"].charts() for e in ("full", "hub"))
    return [(chart, published[key.published(patient_id)]) for patient_id, chart in own.items()]


def test_no_held_out_id_key_seed_or_source_hash_is_published(home, key):
    full, hub = ReleaseFiles(home / "full"), ReleaseFiles(home / "hub")
    text = "".join(
        str(pq.read_table(path).to_pydict()) if path.suffix == ".parquet" else path.read_text()
        for path in hub.folder.rglob("*.*")
    )
    any_id = re.compile(r"\b(?:\d{15}|[a-z]-[0-9a-f]{16})\b")
    own = set(
        any_id.findall(str([each.to_pydict() for each in full.splits["held_out"].arrow.values()]))
    )
    assert len(own) > 1000
    assert own & set(any_id.findall(text)) == set()
    assert not any(
        each in text for each in (key.secret, *full.manifest["inputs"]["sources"].values())
    )
    assert {hub.manifest["settings"][name] for name in ("seed", "split_ratio")} == {None}
    for table, column in (("patients", "patient_id"), ("instances", "gt_id")):
        ids = hub.splits["held_out"].column(table, column)
        assert ids == sorted(ids)


def test_names_and_dates_are_drawn_again_and_the_chart_stays_true(pairs):
    def facts(chart):
        first = next(each for each in chart.encounters if not each.follows_encounter_id)
        born = chart.patient.birth_date
        return (
            chart.patient.name,
            first.attending,
            born,
            first.start.date(),
            first.start.date() - born,
        )

    for column in zip(
        *(zip(facts(own), facts(shown), strict=True) for own, shown in pairs), strict=True
    ):
        assert sum(before == after for before, after in column) < len(pairs) / 2
    printed = 0
    for own, shown in pairs:
        visits = [each for each in own.encounters if not each.follows_encounter_id]
        assert [(age_of(own.patient, e), e.start.weekday()) for e in visits] == [
            (age_of(shown.patient, e), e.start.weekday()) for e in shown.encounters
        ]
        shift = shown.encounters[0].start.date() - visits[0].start.date()
        text = "\n".join(each.text for each in shown.sections)
        for start in (each.start for each in own.state if each.start):
            for form in ("%Y", "%m/%Y"):
                if re.search(rf"[( ]{start:{form}}\b", text):
                    assert f"{start + shift:{form}}" == f"{start:{form}}"
                    printed += 1
        assert all(each.stop >= each.start for each in shown.state if each.start and each.stop)
    assert printed > len(pairs) / 2


def test_a_summary_asks_about_the_date_that_the_chart_shows(home):
    hub = synthosp.open_release(home / "hub")
    asked = [e for e in hub.instances(split="held_out") if e.variant == "current_visit"]
    assert asked
    for each in asked:
        assert (
            str(hub.view(each.gt_id).encounters[-1].start.date())
            in each.inputs["clinical_question"]
        )


def test_score_maps_ids_back_and_still_takes_the_releases_own(home, key, release, tmp_path):
    asked = [
        release.instances(t, "held_out")[0] for t in ("patient_diagnosis", "evidence_retrieval")
    ]
    own = "\n".join(
        json.dumps({"gt_id": e.gt_id, "prediction": release.oracle(e.gt_id)}) for e in asked
    )
    published = re.sub(r"\d{15}", lambda found: str(key.published(int(found[0]))), own)
    for name, text in (("own", own), ("published", published)):
        (path := tmp_path / f"{name}.jsonl").write_text(text)
        said = invoke("score", home / "full", path, "--answered-only", "--out", tmp_path / name)
        assert said.output.count(" 1.000 ") == 2, said.output
    row = json.loads(published.splitlines()[1])
    assert synthosp.open_release(home / "full").score(row["gt_id"], row["prediction"]).reward == 1
    assert (
        KEY_FILE
        in invoke("score", home / "hub", tmp_path / "own.jsonl", "--out", tmp_path / "x").output
    )


@pytest.mark.slow
def test_the_key_outlives_a_rebuild_and_a_deletion(home, demo, key, tmp_path, monkeypatch):
    monkeypatch.chdir(home)
    full = shutil.copytree(home / "full", tmp_path / "full")
    publish(demo, full)
    assert (full / KEY_FILE).read_text().strip() == key.secret
    shutil.rmtree(full)
    publish(demo, full)
    assert invoke("export", "hub", full, "--out", tmp_path / "hub").exit_code == 0
    first, again = (
        {name: path.read_bytes() for name, path in files_under(folder / "hub").items()}
        for folder in (home, tmp_path)
    )
    assert first == again
    (full / KEY_FILE).write_text("half a k")
    assert "is damaged" in invoke("export", "hub", full, "--out", tmp_path / "hub").output
