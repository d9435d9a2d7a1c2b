"""Parquet: only the columns that hold a question are read."""

from collections.abc import Iterator
from itertools import repeat
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from synthosp.ingest.columns import WRAPPERS, find_columns, no_question_column, read_objects
from synthosp.ingest.drafts import Record
from synthosp.ingest.limits import check_record_count, check_unpacked
from synthosp.ingest.mapping import ColumnMapping, column_key

_BYTES_A_VALUE = 8
_BATCH_ROWS = 64


def read(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    file = pq.ParquetFile(pa.BufferReader(data))
    check_record_count(file.metadata.num_rows)
    names = file.schema_arrow.names
    wanted = [
        each.name
        for each in file.schema_arrow
        if column_key(each.name) in WRAPPERS and pa.types.is_struct(each.type)
    ]
    if not wanted:
        mapping = mapping.for_columns(names)
        if not find_columns(names, mapping).question:
            return repeat(no_question_column(names), file.metadata.num_rows)
    wanted = [name for name in names if name in wanted + find_columns(names, mapping).used]
    _check_size(data, file.metadata, wanted)
    records, size = [], 0
    for batch in file.iter_batches(_BATCH_ROWS, columns=wanted):
        size += batch.nbytes
        check_unpacked(size, len(data))
        records += batch.to_pylist()
    return read_objects(records, mapping)


def _check_size(data: bytes, metadata: Any, wanted: list[str]) -> None:
    """The footer's sizes count a repeated text once, so dictionaries are measured as well."""
    chunks = [
        (group, chunk)
        for group in range(metadata.num_row_groups)
        for chunk in map(metadata.row_group(group).column, range(metadata.num_columns))
        if any(f"{chunk.path_in_schema}.".startswith(f"{name}.") for name in wanted)
    ]
    size = sum(
        each.total_uncompressed_size + _BYTES_A_VALUE * each.num_values for _, each in chunks
    )
    check_unpacked(size, len(data))
    size = 0
    for group, chunk in chunks:
        if chunk.has_dictionary_page and chunk.physical_type == "BYTE_ARRAY":
            path = [chunk.path_in_schema]
            packed = pq.ParquetFile(pa.BufferReader(data), metadata=metadata, read_dictionary=path)
            column = packed.read_row_group(group, columns=path).column(0)
            size += sum(map(_text_size, column.chunks))
            check_unpacked(size, len(data))


def _text_size(array: Any) -> int:
    if pa.types.is_dictionary(array.type):
        return pc.sum(pc.binary_length(array.dictionary).take(array.indices)).as_py() or 0
    if pa.types.is_struct(array.type):
        return sum(map(_text_size, array.flatten()))
    return _text_size(array.values) if pa.types.is_nested(array.type) else int(array.nbytes)
