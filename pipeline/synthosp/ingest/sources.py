"""Turn a build's SOURCE arguments into questions, accounting for every record."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from synthosp.ingest.drafts import Broken
from synthosp.ingest.duplicates import alike_groups, word_runs
from synthosp.ingest.mapping import FOLDER_MAPPING, mapping_file
from synthosp.ingest.readers import PROSE, READERS, check_file_size, format_of, read_records
from synthosp.schema.provenance import READY, LedgerEntry, Question, SourceRecord
from synthosp.support.errors import SynthospError
from synthosp.support.files import compact_json, files_under, list_folder, sha256

_ABOUT_A_FOLDER = re.compile(
    r"(?:readme|licen[cs]e|copying|notice|changelog|contributing|citation)\b", re.IGNORECASE
)
# A file of these formats may well be something other than questions.
_GENERAL_PURPOSE = (*PROSE, ".json")

# One file's.
Records = list[Question | Broken]
# An earlier ledger by question, given the ids of the questions at hand.
Ledger = Callable[[set[str]], Mapping[str, LedgerEntry]]


def question_files_in(folder: Path) -> dict[str, Path]:
    """Without the README, the licence and any other document that holds no question."""
    return {name: path for name, path in files_under(folder).items() if not _why_not_read(path)}


def passed_over(folder: Path) -> dict[Path, str]:
    """Everything in a source folder that a build does not read, with the reason."""
    listing = list_folder(folder)
    read = set(files_read(question_files_in(folder)).values())
    reasons = listing.skipped | {
        name: _why_not_read(path) or "" for name, path in listing.files.items() if path not in read
    }
    return {folder / name: reasons[name] for name in sorted(reasons)}


def _why_not_read(path: Path) -> str | None:
    suffix = format_of(path)
    if path.name.endswith(FOLDER_MAPPING):
        return "a mapping file that no question file uses"
    if suffix not in READERS:
        return "not a format that synthosp reads"
    if path.name.startswith("~$"):
        return "Excel's lock on an open workbook"
    if suffix in PROSE and _ABOUT_A_FOLDER.match(path.name):
        return "a README, licence or similar file"
    if suffix in _GENERAL_PURPOSE and not _has_records(path):
        return "no question was found in it"
    return None


def _has_records(path: Path) -> bool:
    check_file_size(path)
    mapping = mapping_file(path)
    return _has_records_cached(path, sha256(path), mapping and sha256(mapping))


@cache
def _has_records_cached(path: Path, *digests: str | None) -> bool:
    """A build lists its files several times, and a PDF is slow to read."""
    return bool(read_records(path))


def source_files(sources: Sequence[Path]) -> dict[str, Path]:
    """The question files by their name in the release, in order of that name."""
    files: dict[str, Path] = {}
    for source in sources:
        if not source.exists():
            raise SynthospError(f"{source}: no such file or folder")
        if source.is_dir():
            readable = question_files_in(source)
        else:
            readable = {source.name: source} if format_of(source) in READERS else {}
        if not readable:
            raise SynthospError(f"{source}: no question file; synthosp reads {', '.join(READERS)}")
        for name, path in readable.items():
            check_file_size(path)
            if file_digests(files.setdefault(name, path)) != file_digests(path):
                raise SynthospError(
                    f"{files[name]} and {path} would both be called {name}; "
                    "rename one, or give a folder that holds both"
                )
    return dict(sorted(files.items()))


def file_digests(path: Path) -> list[str]:
    """Of a question file and its mapping file."""
    return [sha256(each) for each in files_read({"": path}).values()]


def files_read(files: Mapping[str, Path]) -> dict[str, Path]:
    """Every file that reading these depends on: each one, and then its mapping file.

    A mapping is named after its source, as two folders may each have a `columns.yaml`.
    """
    read = {}
    for name, path in files.items():
        read[name] = path
        if format_of(path) not in PROSE and (mapping := mapping_file(path)):
            read[f"{name}.{FOLDER_MAPPING}"] = mapping
    return read


def records_in(path: Path) -> Records:
    records = read_records(path)
    if not records and format_of(path) in _GENERAL_PURPOSE:
        shape = (
            "a question needs options lettered A, B, ... or a line such as 'Answer: Gout'"
            if format_of(path) in PROSE
            else "it should be an array of objects, or an object that holds one"
        )
        raise SynthospError(f"{path}: no question found; {shape}")
    return records


def read_questions(
    files: Mapping[str, Path],
    ledger: Ledger | None = None,
    used: Collection[str] = (),
    *,
    read_files: Callable[[list[Path]], Iterable[Records]] | None = None,
) -> tuple[list[SourceRecord], list[Question]]:
    """`ledger` and `used` are an earlier release's. Without `read_files`, each file is read in turn."""
    paths = list(files.values())
    by_file = read_files(paths) if read_files else map(records_in, paths)
    read = [
        (name, row, record)
        for name, records in zip(files, by_file, strict=True)
        for row, record in enumerate(records, start=1)
    ]
    first: dict[str, tuple[str, int, Question]] = {}
    usable = [(name, row, record) for name, row, record in read if isinstance(record, Question)]
    # Of identical questions, one that gives its diagnosis says the most, then one that explains.
    usable.sort(key=lambda each: (not each[2].given_diagnosis, not each[2].explanation))
    for name, row, question in usable:
        first.setdefault(question.question_id, (name, row, question))
    if not first:
        causes = [f"{files[n]}, record {r}: {b.cause}" for n, r, b in read if isinstance(b, Broken)]
        causes = causes[:5] or [f"{path}: the file has no records" for path in files.values()]
        hint = "docs/sources.md shows the layouts that synthosp reads, and how to map other columns"
        raise SynthospError("\n".join(["no usable question in the input", *causes, hint]))
    groups, splits = _group({key: each[2] for key, each in first.items()}, ledger, used)

    def account(name: str, row: int, record: Question | Broken) -> SourceRecord:
        read = SourceRecord(source_file=name, source_row=row, question_id=None, status=READY)
        if isinstance(record, Broken):
            return replace(read, status="broken_record", detail=record.cause)
        own_id = record.question_id
        kept_name, kept_row, kept = first[own_id]
        bound = splits.get(own_id, [])
        read = replace(
            read,
            question_id=own_id,
            vignette_group=groups.get(own_id),
            was_used=own_id in used,
            split=bound[0] if len(bound) == 1 else None,
        )
        if (kept_name, kept_row) != (name, row):
            return replace(
                read,
                status="duplicate",
                detail=f"see {kept_name}, record {kept_row}",
                own_question=compact_json(asdict(record)) if record != kept else None,
            )
        return replace(read, status="ledger_conflict") if len(bound) > 1 else read

    return [account(*each) for each in read], [first[key][2] for key in sorted(first)]


def differing_copy(record: SourceRecord) -> Question | None:
    """A duplicate's own question, if its options, answer, diagnosis or explanation differ."""
    if not record.own_question:
        return None
    parts = json.loads(record.own_question)
    return Question(**parts | {"options": tuple(parts["options"])})


def _group(
    questions: Mapping[str, Question], earlier: Ledger | None, used: Collection[str]
) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Each question's vignette group if it has one, and the splits that the ledger binds it to."""
    ledger = earlier(set(questions)) if earlier else {}
    runs = {key: each.word_runs for key, each in ledger.items()}
    runs |= {key: word_runs(each.text) for key, each in questions.items()}
    groups: dict[str, str] = {}
    splits = {key: [each.split] for key, each in ledger.items()}
    for group in alike_groups(runs):
        present = [each for each in group if each in questions]
        bound = sorted({ledger[each].split for each in group if each in ledger})
        splits |= {each: bound for each in present if each not in used}
        # If a new question links two splits, it is set aside and the charted ones stay apart.
        if len(present) > 1 and len(bound) <= 1:
            groups |= dict.fromkeys(present, present[0])
    return groups, splits
