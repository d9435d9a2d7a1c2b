"""Read many question files, and only those that no earlier build has read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from synthosp.ingest.drafts import Broken
from synthosp.ingest.sources import Records, file_digests, records_in
from synthosp.schema.arrow import from_table
from synthosp.schema.provenance import Question
from synthosp.schema.sharded import Rows, ShardedWork
from synthosp.support.shard_cache import ShardCache, fingerprint
from synthosp.support.shards import Pool


@dataclass(frozen=True)
class _Outcome:
    """Why a record is broken, or None for the next of the questions."""

    cause: str | None


def _rows(path: Path) -> Rows:
    records = records_in(path)
    return {
        "questions": [each for each in records if isinstance(each, Question)],
        "outcomes": [_Outcome(e.cause if isinstance(e, Broken) else None) for e in records],
    }


def _reader() -> Callable[[Path], Rows]:
    return _rows


def read_files(paths: list[Path], *, workers: int, cache: ShardCache | None) -> Iterator[Records]:
    """On this machine, since a cluster's workers have none of its files."""
    reading = ShardedWork[Path](
        label="files",
        make_work=_reader,
        record_types={"questions": Question, "outcomes": _Outcome},
        # Its name says how a file is read.
        key=lambda path: fingerprint(path.name, file_digests(path)),
        shard_size=1,
    )
    read = reading.run(paths, Pool(workers=workers), cache)
    questions = iter(from_table(Question, read.tables["questions"]))
    outcomes = iter(from_table(_Outcome, read.tables["outcomes"]))
    for count in read.counts["outcomes"]:
        causes = (each.cause for each in islice(outcomes, count))
        yield [next(questions) if cause is None else Broken(cause) for cause in causes]
