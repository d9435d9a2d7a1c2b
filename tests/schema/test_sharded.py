"""Work on a unit is done once, and tables are the same wherever their rows have been."""

from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc
import pytest

from synthosp.schema import large_tables
from synthosp.schema.arrow import read_parquet, write_parquet
from synthosp.schema.large_tables import filtered
from synthosp.schema.sharded import ShardedWork
from synthosp.schema.tables import Tables
from synthosp.support import memory, shard_cache
from synthosp.support.shard_cache import ShardCache, fingerprint
from synthosp.support.shards import Pool


@dataclass(frozen=True)
class Letter:
    word: str
    letter: str


WORDS = ["ant", "", "bee", "cat", "dog", "eel", "fox"]


@pytest.fixture
def spell(tmp_path):
    """Spells words through a cache, and returns those that it had to work on."""

    def run(words, fails_at=None):
        worked = []

        def letters(word):
            if word == fails_at:
                raise KeyboardInterrupt
            worked.append(word)
            return {"letters": [Letter(word, each) for each in word]} if word else {}

        work = ShardedWork(
            label="words",
            make_work=lambda: letters,
            record_types={"letters": Letter},
            key=fingerprint,
            shard_size=3,
        )
        made = work.run(words, Pool(), cache := ShardCache(tmp_path))
        cache.prune()
        assert made.tables["letters"]["letter"].to_pylist() == list("".join(words))
        assert made.counts == {"letters": list(map(len, words))}
        return worked

    return run


def test_only_new_units_are_worked_on_and_the_rows_keep_the_units_order(spell):
    assert spell(WORDS) == WORDS
    assert spell(["fox", "ant", "gnu", "cat", "dog", "gnu", "hen", ""]) == ["gnu", "hen"]
    assert spell([]) == []


def test_an_interrupted_run_keeps_the_shards_that_it_finished(spell):
    with pytest.raises(KeyboardInterrupt):
        spell(WORDS, fails_at="eel")
    assert spell(WORDS) == WORDS[3:]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data[:-20] + bytes([data[-20] ^ 1]) + data[-19:],
        lambda data: data[:32] + b"7\n" + data[32:],
        lambda data: data.replace(fingerprint("dog").encode(), fingerprint("ant").encode()),
    ],
)
def test_a_damaged_shard_is_made_again(spell, tmp_path, damage):
    spell(WORDS)
    [path] = [e for e in tmp_path.iterdir() if fingerprint("dog").encode() in e.read_bytes()]
    path.write_bytes(damage(path.read_bytes()))
    assert spell(WORDS) == ["cat", "dog", "eel"]
    assert spell(WORDS) == []


def test_unused_shards_take_no_more_room_than_the_used(spell, tmp_path, monkeypatch):
    monkeypatch.setattr(shard_cache, "SPARE_BYTES", 0)
    for word in WORDS[2:]:
        spell([word])
    assert len(list(tmp_path.iterdir())) <= 2
    assert (spell(["fox"]), spell(["bee"])) == ([], ["bee"])


def test_a_fingerprint_ignores_a_sets_order_and_nothing_else():
    assert fingerprint({0, 8}) == fingerprint({8, 0})
    others = [{0, 8}, {0, 9}, [8, 0], Letter("a", "b"), Letter("b", "a"), {"a": 1}, {"a": 1.5}]
    assert len(set(map(fingerprint, others))) == len(others)


def test_the_fingerprint_of_rows_does_not_depend_on_their_neighbours():
    def middle(first, own, last):
        rows = [{"flag": e, "text": e and "x", "list": e and [1]} for e in (first, *own, last)]
        schema = pa.schema({"flag": pa.bool_(), "text": pa.string(), "list": pa.list_(pa.int64())})
        return Tables({"rows": pa.Table.from_pylist(rows, schema).slice(1, 2)}).fingerprint()

    assert middle(None, [True, None], True) == middle(True, [True, None], None)
    assert middle(None, [True, None], True) != middle(None, [None, True], True)


def test_in_a_build_a_large_table_lies_in_a_file_and_is_written_as_the_same_bytes(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(large_tables, "ROWS_AT_ONCE", 1000)
    monkeypatch.setattr(large_tables, "MOST_IN_MEMORY", 20_000)
    monkeypatch.setattr(memory, "_PAUSE", 0)
    table = pa.table({"number": range(20_000), "text": list(map(str, range(20_000)))})
    mask = pc.not_equal(pc.bit_wise_and(table["number"], 3), 0)
    write_parquet(tmp_path / "plain", table.filter(mask))
    with memory.spilling_to(tmp_path / "spill"):
        before = pa.total_allocated_bytes()
        tables = [filtered(table, mask), read_parquet(tmp_path / "plain")]
        # Either table would take three quarters of this in memory. A reader may still hold a buffer.
        assert pa.total_allocated_bytes() - before < table.nbytes / 2
    for each in tables:
        write_parquet(tmp_path / "mapped", each)
        assert (tmp_path / "mapped").read_bytes() == (tmp_path / "plain").read_bytes()
    assert list((tmp_path / "spill").iterdir()) == []
