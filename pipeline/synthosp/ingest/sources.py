"""Turn a build's SOURCE arguments into questions, accounting for every record."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from synthosp.ingest.duplicates import near_duplicates
from synthosp.ingest.readers import READERS, Broken, read_records
from synthosp.schema.provenance import READY, Question, SourceRecord
from synthosp.support.errors import SynthospError
from synthosp.support.files import files_under, sha256


def source_files(sources: Sequence[Path]) -> dict[str, Path]:
    """The question files by their name in the release, in order of that name."""
    formats = " and ".join(READERS)
    files: dict[str, Path] = {}
    for source in sources:
        if not source.exists():
            raise SynthospError(f"{source}: no such file or folder")
        inside = files_under(source) if source.is_dir() else {source.name: source}
        readable = {name: path for name, path in inside.items() if path.suffix.lower() in READERS}
        if not readable:
            raise SynthospError(f"{source}: no question file; synthosp reads {formats}")
        for name, path in readable.items():
            if sha256(files.setdefault(name, path)) != sha256(path):
                raise SynthospError(
                    f"{files[name]} and {path} would both be called {name}; "
                    "rename one, or give a folder that holds both"
                )
    return dict(sorted(files.items()))


def read_questions(files: Mapping[str, Path]) -> tuple[list[SourceRecord], list[Question]]:
    read = [
        (name, row, record)
        for name, path in files.items()
        for row, record in enumerate(read_records(path), start=1)
    ]
    first: dict[str, tuple[str, int, Question]] = {}
    usable = [(name, row, record) for name, row, record in read if isinstance(record, Question)]
    # Of identical questions, one that gives its diagnosis says the most.
    for name, row, question in sorted(usable, key=lambda each: not each[2].given_diagnosis):
        first.setdefault(question.question_id, (name, row, question))
    if not first:
        causes = [f"{files[n]}, record {r}: {b.cause}" for n, r, b in read if isinstance(b, Broken)]
        causes = causes[:5] or [f"{path}: the file has no records" for path in files.values()]
        raise SynthospError("\n".join(["no usable question in the input", *causes]))
    stands_for = near_duplicates({key: each[2].text for key, each in first.items()})

    def account(name: str, row: int, record: Question | Broken) -> SourceRecord:
        if isinstance(record, Broken):
            return SourceRecord(name, row, None, "broken_record", record.cause)
        own_id = record.question_id
        is_copy = first[own_id][:2] != (name, row)
        if not is_copy and own_id not in stands_for:
            return SourceRecord(name, row, own_id, READY)
        kept_name, kept_row, _ = first[own_id if is_copy else stands_for[own_id]]
        status = "duplicate" if is_copy else "near_duplicate"
        return SourceRecord(
            name, row, own_id, status, f"see {kept_name}, record {kept_row}", stands_for.get(own_id)
        )

    return [account(*each) for each in read], [first[key][2] for key in sorted(first)]
