"""What is compiled once is never stale, damaged or someone else's."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from synthosp.support import precompiled as module
from synthosp.support.errors import SynthospError
from synthosp.support.precompiled import FOLDER_VARIABLE, precompiled
from synthosp.support.yaml_files import LARGE_FILE, YamlFile
from synthosp.terminology.ontology import pack_hashes


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "compiled"))
    return tmp_path / "compiled"


def get(made, inputs="same"):
    return precompiled("test", lambda: inputs, lambda: made)


def test_an_entry_is_reused_until_its_inputs_or_the_code_change(monkeypatch):
    assert get({"a": [(1, None)]}) == get("new") == {"a": [(1, None)]}
    assert get("new", inputs="other") == "new"
    monkeypatch.setattr(module, "_CODE", ["edited"])
    assert get("newer") == "newer"


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data.replace(b"old", b"odd")]
)
def test_a_damaged_entry_is_made_again(folder, damage):
    get("old")
    [entry] = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert get("new") == get("newer") == "new"


def test_what_was_made_while_its_input_changed_is_not_kept(folder):
    versions = iter(["before", "after"])
    assert precompiled("test", lambda: next(versions), lambda: "mixed") == "mixed"
    assert list(folder.iterdir()) == []


def test_a_folder_that_is_not_private_is_not_used(folder, monkeypatch):
    get("old")
    folder.chmod(0o755)
    assert get("new") == "new"
    folder.chmod(0o700)
    assert get("new") == "old"
    monkeypatch.setattr(os, "geteuid", lambda: folder.stat().st_uid + 1)
    assert get("new") == "new"


def test_the_work_goes_on_if_no_folder_can_be_made(folder):
    folder.write_text("a file")
    assert (get("old"), get("new")) == ("old", "new")


def test_writers_at_the_same_time_leave_whole_entries(folder):
    with ThreadPoolExecutor(8) as threads:
        found = list(threads.map(lambda n: get(str(n % 4) * 100_000, n % 4), range(64)))
    assert found == [str(n % 4) * 100_000 for n in range(64)]
    assert len(list(folder.iterdir())) == 4


def test_the_entry_used_longest_ago_makes_room_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(module, "MOST_ENTRIES", 2)
    get("first", 1), get("second", 2)
    (folder / "mine.txt").write_text("mine")
    for each in folder.iterdir():
        os.utime(each, (0, 0))
    get("unused", 1), get("third", 3)
    assert (get("again", 1), get("again", 2)) == ("first", "again")
    assert (folder / "mine.txt").exists()


def test_a_yaml_file_that_was_kept_still_gives_the_line_of_a_fault(tmp_path, folder):
    (path := tmp_path / "own.yaml").write_text(f"#{'-' * LARGE_FILE}\na: 1\nb: x\n")
    assert YamlFile(path).parse(dict[str, str]) == {"a": "1", "b": "x"}
    assert len(list(folder.iterdir())) == 1
    with pytest.raises(SynthospError, match=r"own\.yaml, line 3: b"):
        YamlFile(path).parse(dict[str, int])


@pytest.mark.parametrize("name", ["own.yaml", "own.yml", "snomed/sct2_Concept_Snapshot.txt"])
def test_a_pack_or_a_terminology_is_an_input_of_the_ontology(tmp_path, name):
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    path.write_text("before")
    before = pack_hashes([tmp_path])
    path.write_text("after")
    assert pack_hashes([tmp_path]) != before
