"""Gather and filter tables a slice at a time, so that none need fit in memory."""

from collections.abc import Iterator
from typing import IO

import pyarrow as pa

from synthosp.support.memory import forget_pages, mapped, spill_file

ROWS_AT_ONCE = 20_000
# In a build, a table of more bytes is kept in a mapped file.
MOST_IN_MEMORY = 32 * 2**20


class Collector:
    """Puts pieces of a table end to end."""

    def __init__(self, schema: pa.Schema) -> None:
        self._schema, self._bytes = schema, 0
        self._pieces: list[pa.Table] = []
        self._spilled: tuple[IO[bytes], pa.ipc.RecordBatchStreamWriter] | None = None

    def add(self, piece: pa.Table) -> None:
        if piece.num_rows:
            self._pieces.append(piece)
            self._bytes += piece.nbytes
        if self._bytes > MOST_IN_MEMORY:
            self._spill()

    def _spill(self) -> None:
        if not self._spilled and (file := spill_file()):
            self._spilled = file, pa.ipc.new_stream(file, self._schema)
        if self._spilled and self._pieces:
            self._spilled[1].write_table(pa.concat_tables(self._pieces).combine_chunks())
            self._pieces, self._bytes = [], 0

    def table(self) -> pa.Table:
        if not self._spilled:
            whole = pa.concat_tables(self._pieces or [self._schema.empty_table()])
            # Few chunks are quicker to slice, but joining a large table would double its memory.
            return whole if self._bytes > MOST_IN_MEMORY else whole.combine_chunks()
        self._spill()
        file, writer = self._spilled
        writer.close()
        return pa.ipc.open_stream(mapped(file)).read_all()


def slices(table: pa.Table) -> Iterator[pa.Table]:
    for start in range(0, table.num_rows, ROWS_AT_ONCE):
        forget_pages()
        yield table.slice(start, ROWS_AT_ONCE)


def filtered(table: pa.Table, mask: pa.ChunkedArray) -> pa.Table:
    kept = Collector(table.schema)
    for piece, own in zip(slices(table), slices(pa.table({"kept": mask})), strict=True):
        if any(chunk.true_count for chunk in own["kept"].chunks):
            kept.add(piece.filter(own["kept"]))
    return kept.table()
