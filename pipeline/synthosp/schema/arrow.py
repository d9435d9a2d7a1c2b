"""Derive Arrow schemas from the record classes, and move rows between the two."""

import dataclasses
import types
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import cache
from itertools import accumulate, pairwise
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from synthosp.schema.large_tables import Collector, slices
from synthosp.support.memory import forget_pages

Row = TypeVar("Row")
# Up to this many rows, calling Arrow's kernels costs more than it saves.
_SHORT_COLUMN = 2000
_SCALARS = {
    str: pa.string(),
    int: pa.int64(),
    float: pa.float64(),
    bool: pa.bool_(),
    date: pa.date32(),
    datetime: pa.timestamp("us"),
}


def _field(name: str, hint: Any) -> pa.Field:
    hint, description = get_args(hint) if get_origin(hint) is Annotated else (hint, "")
    nullable = get_origin(hint) is types.UnionType
    hint = get_args(hint)[0] if nullable else hint
    if get_origin(hint) is tuple:
        arrow_type = pa.list_(pa.field("element", _SCALARS[get_args(hint)[0]]))
    else:
        arrow_type = _SCALARS[hint]
    return pa.field(name, arrow_type, nullable, {"description": description})


def schema_of(record_type: type) -> pa.Schema:
    return _schema(record_type)


@cache
def _schema(record_type: type) -> pa.Schema:
    hints = get_type_hints(record_type, include_extras=True)
    return pa.schema(_field(f.name, hints[f.name]) for f in dataclasses.fields(record_type))


def description_of(field: pa.Field) -> str:
    return str((field.metadata or {}).get(b"description", b"").decode())


def to_table(record_type: type[Row], records: Iterable[Row]) -> pa.Table:
    rows, schema = list(records), schema_of(record_type)
    columns = [pa.array(list(map(attrgetter(f.name), rows)), f.type) for f in schema]
    return pa.Table.from_arrays(columns, schema=schema)


def values_of(column: pa.Array) -> list[Any]:
    """As `to_pylist`, with tuples for lists. Rows of a long column share their equal strings."""
    if column.null_count == len(column):
        return [None] * len(column)
    if len(column) <= _SHORT_COLUMN:
        plain = column.to_pylist()
        is_nested = pa.types.is_list(column.type) and not column.null_count
        return list(map(tuple, plain) if is_nested else plain)
    if pa.types.is_list(column.type):
        if column.null_count:
            return list(column.to_pylist())
        items = tuple(values_of(column.flatten()))
        edges = accumulate(values_of(column.value_lengths()), initial=0)
        return [items[start:end] for start, end in pairwise(edges)]
    if pa.types.is_string(column.type):
        # It halves what a large table takes.
        coded = column.dictionary_encode(null_encoding="encode")
        distinct = coded.dictionary.to_numpy(zero_copy_only=False)
        return list(distinct[coded.indices.to_numpy()].tolist())
    if column.type not in _SCALARS.values():
        return list(column.to_pylist())
    if not column.null_count:
        return list(column.to_numpy(zero_copy_only=False).tolist())
    values = np.full(len(column), None, object)
    is_valid = column.is_valid().to_numpy(zero_copy_only=False)
    values[is_valid] = column.drop_null().to_numpy(zero_copy_only=False).astype(object)
    return list(values.tolist())


def from_table(record_type: type[Row], table: pa.Table) -> list[Row]:
    """A column that a later version added, and this table lacks, takes its default."""
    forget_pages()
    names, present = (
        schema_of(record_type).names,
        dict(zip(table.column_names, table.columns, strict=True)),
    )
    columns = {name: values_of(present[name].combine_chunks()) for name in names if name in present}
    if len(columns) == len(names):
        return list(map(record_type, *columns.values()))
    rows = zip(*columns.values(), strict=True)
    return [record_type(**dict(zip(columns, row, strict=True))) for row in rows]


def streamed(record_type: type[Row], table: pa.Table) -> Iterator[Row]:
    """A few rows at a time, and with none of Arrow's threads, which do not survive a fork."""
    for piece in slices(table.select(schema_of(record_type).names)):
        for batch in piece.to_batches():
            yield from map(record_type, *map(values_of, batch.columns))


def schema_faults(record_type: type, table: pa.Table) -> list[str]:
    faults = []
    for field in schema_of(record_type):
        if field.name not in table.column_names:
            faults.append(f"column {field.name} is missing")
        elif (found := table.schema.field(field.name).type) != field.type:
            faults.append(f"column {field.name} is {found}, not {field.type}")
        elif not field.nullable and table[field.name].null_count:
            faults.append(f"column {field.name} has nulls")
    return faults


def packed(table: pa.Table, compression: str | None = None) -> bytes:
    """In Arrow's stream format. Arrow's own pickle of a slice would hold the whole table."""
    sink = pa.BufferOutputStream()
    options = pa.ipc.IpcWriteOptions(use_threads=False, compression=compression)
    with pa.ipc.new_stream(sink, table.schema, options=options) as writer:
        writer.write_table(table)
    return bytes(sink.getvalue())


def unpacked(data: bytes) -> pa.Table:
    return pa.ipc.open_stream(data, options=pa.ipc.IpcReadOptions(use_threads=False)).read_all()


def read_parquet(path: Path) -> pa.Table:
    with pq.ParquetFile(path) as file:
        if file.num_row_groups < 2:
            return file.read()
        read = Collector(file.schema_arrow)
        for group in range(file.num_row_groups):
            read.add(file.read_row_group(group))
        return read.table()


def write_parquet(path: Path, table: pa.Table, *, is_searched: bool = True) -> None:
    """The bytes do not depend on how the table is divided in memory.

    A file that is only ever read whole is written faster with no statistics or dictionaries.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    options = dict.fromkeys(("write_statistics", "use_dictionary"), is_searched)
    with pq.ParquetWriter(path, table.schema, compression="zstd", **options) as writer:
        for piece in slices(table) if table.num_rows else [table]:
            writer.write_table(piece.combine_chunks())
