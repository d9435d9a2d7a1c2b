"""A source file is read once, and again only if it or its mapping changes."""

import json

import pytest

from synthosp.ingest import batches
from synthosp.ingest.drafts import Broken
from synthosp.ingest.readers import read_records
from synthosp.support.errors import SynthospError
from synthosp.support.shard_cache import ShardCache

RECORD = {"question": "A 55-year-old man has a red toe. What is the cause?", "answer": "Gout"}


def saved(path, *records):
    path.write_text("".join(json.dumps(each) + "\n" for each in records))
    return path


@pytest.fixture
def read(tmp_path, monkeypatch):
    """It gives the names of the files that were really read."""

    def run(*paths):
        opened = []
        monkeypatch.setattr(
            batches, "records_in", lambda p: opened.append(p.name) or read_records(p)
        )
        found = list(batches.read_files(list(paths), workers=1, cache=ShardCache(tmp_path / "c")))
        assert found == list(map(read_records, paths))
        return opened

    return run


def test_only_a_new_or_changed_file_is_read_and_broken_records_keep_their_places(tmp_path, read):
    first = saved(tmp_path / "a.jsonl", RECORD | {"answer": ""}, RECORD)
    second = saved(tmp_path / "b.jsonl", RECORD | {"answer": "Pseudogout"})
    assert isinstance(read_records(first)[0], Broken)
    assert read(first) == ["a.jsonl"]
    assert read(second, first) == ["b.jsonl"]
    saved(first, RECORD)
    assert read(first, second) == ["a.jsonl"]


def test_a_file_is_read_again_when_its_mapping_changes(tmp_path, read):
    path = saved(tmp_path / "a.jsonl", RECORD | {"second_opinion": "Cellulitis"})
    assert read(path) == ["a.jsonl"]
    (tmp_path / "columns.yaml").write_text("answer: second_opinion\n")
    assert read(path) == ["a.jsonl"]
    assert read_records(path)[0].answer == "Cellulitis"


def test_a_damaged_file_is_named_when_a_worker_reads_it(tmp_path):
    (damaged := tmp_path / "b.xlsx").write_text("not a workbook")
    paths = [saved(tmp_path / "a.jsonl", RECORD), damaged]
    with pytest.raises(SynthospError, match=r"b\.xlsx"):
        list(batches.read_files(paths, workers=2, cache=None))
