"""Make tables from work on units, such as questions or patients, and reuse what was done before.

Each finished shard is compressed by its worker and stored at once, so a build that is killed
loses little, and no process ever holds every row.
"""

import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate
from typing import Any, Generic, TypeVar

import pyarrow as pa

from synthosp.schema.arrow import packed, schema_of, to_table, unpacked
from synthosp.schema.large_tables import Collector
from synthosp.support.shard_cache import ShardCache, packed_shards
from synthosp.support.shards import Pool

Unit = TypeVar("Unit")
# One unit's rows, by the name of their table. A table with no rows may be left out.
Rows = Mapping[str, Sequence[Any]]
RecordTypes = Mapping[str, type]
_SHARDS_UNPACKED = 8


@dataclass(frozen=True)
class Gathered:
    # The rows of each unit in turn.
    tables: dict[str, pa.Table]
    # How many rows each unit gave to each table.
    counts: dict[str, list[int]]


@dataclass(frozen=True, kw_only=True)
class ShardedWork(Generic[Unit]):
    label: str
    # It runs once a process, and must pickle.
    make_work: Callable[[], Callable[[Unit], Rows]]
    record_types: RecordTypes
    # A hash of all that the work reads of a unit. What units share is in the cache's own name.
    key: Callable[[Unit], str]
    shard_size: int

    def run(self, units: Sequence[Unit], pool: Pool, cache: ShardCache | None = None) -> Gathered:
        keys, shards = packed_shards(
            partial(_packing, self.make_work, self.record_types),
            units,
            key=self.key,
            shard_size=self.shard_size,
            label=self.label,
            pool=pool,
            cache=cache,
        )
        return self._gathered(keys, shards)

    def _gathered(self, keys: list[str], shards: list[tuple[list[str], bytes]]) -> Gathered:
        tables_of = lru_cache(_SHARDS_UNPACKED)(lambda shard: _unpacked(shards[shard][1]))
        collectors = {name: Collector(schema_of(each)) for name, each in self.record_types.items()}
        counts: dict[str, list[int]] = {name: [] for name in collectors}
        for shard, first, last in _runs(keys, [own for own, _ in shards]):
            for name, (table, own) in tables_of(shard).items():
                edges = [0, *accumulate(own)]
                collectors[name].add(table.slice(edges[first], edges[last] - edges[first]))
                counts[name] += own[first:last]
        return Gathered({name: each.table() for name, each in collectors.items()}, counts)


def _packing(
    make_work: Callable[[], Callable[[Unit], Rows]], record_types: RecordTypes
) -> Callable[[Sequence[Unit]], bytes]:
    work = make_work()

    def pack(units: Sequence[Unit]) -> bytes:
        made, index, streams = list(map(work, units)), {}, []
        for name, record_type in record_types.items():
            rows = [each.get(name, ()) for each in made]
            table = to_table(record_type, (row for own in rows for row in own))
            streams.append(packed(table, "zstd"))
            index[name] = len(streams[-1]), list(map(len, rows))
        return b"".join([json.dumps(index).encode(), b"\n", *streams])

    return pack


def _unpacked(shard: bytes) -> dict[str, tuple[pa.Table, list[int]]]:
    """Each table of a shard, and how many rows each unit gave to it."""
    stream = io.BytesIO(shard)
    index = json.loads(stream.readline())
    return {name: (unpacked(stream.read(size)), counts) for name, (size, counts) in index.items()}


def _runs(keys: list[str], shards: list[list[str]]) -> Iterator[tuple[int, int, int]]:
    """Where the units lie: each run of neighbours, as its shard and its range of places in it."""
    places = {key: (shard, at) for shard, own in enumerate(shards) for at, key in enumerate(own)}
    run = None
    for shard, at in map(places.__getitem__, keys):
        if run and (run[0], run[2]) != (shard, at):
            yield run
            run = None
        run = (shard, run[1] if run else at, at + 1)
    if run:
        yield run
