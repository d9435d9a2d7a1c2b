"""Find a build's question files, and read them into tables."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from synthosp.ingest.batches import read_files
from synthosp.ingest.duplicates import word_runs
from synthosp.ingest.sources import passed_over, question_files_in, read_questions, source_files
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import LedgerEntry, Question, is_sampled
from synthosp.schema.settings import Settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.shard_cache import ShardCache
from synthosp.support.workspace import bundled


def source_paths(settings: Settings) -> list[Path]:
    """The sources given; else the workspace's sources/ if it has questions; else the bundled bank.

    A build of cohorts needs no questions, and takes the bank only if asked to.
    """
    own = workspace_of(settings).layers("sources")[1:]
    sources = list(map(Path, settings.sources)) or list(filter(question_files_in, own))
    sources = sources or [bundled("sources")] * (not settings.cohorts)
    return sources + [bundled("sources")] * settings.with_bank


def files_passed_over(settings: Settings) -> dict[Path, str]:
    """What the user's source folders hold that the build does not read, with the reasons."""
    folders = list(map(Path, settings.sources)) or workspace_of(settings).layers("sources")[1:]
    reasons = {path: why for folder in folders for path, why in passed_over(folder).items()}
    out = Path(settings.out)
    within = [path for path in reasons if path.is_relative_to(out)]
    if within and (out / "manifest.json").is_file():
        reasons = {path: why for path, why in reasons.items() if path not in within}
        reasons[out] = "the output folder"
    return reasons


def question_files(settings: Settings) -> dict[str, Path]:
    """A source folder may hold the output folder, whose files are no questions."""
    files, out = source_files(source_paths(settings)), Path(settings.out)
    if not (out / "manifest.json").is_file():
        return files
    return {name: path for name, path in files.items() if not path.is_relative_to(out)}


def carried_ledger(previous: PreviousRelease, current: set[str]) -> dict[str, LedgerEntry]:
    """The ledger by question. One that has left the sources is remembered by its runs of words."""
    ledger = {each.question_id: each for each in previous.tables.rows(LedgerEntry)}
    for question in previous.tables.rows(Question):
        if (key := question.question_id) in ledger and key not in current and not is_sampled(key):
            ledger[key] = replace(ledger[key], word_runs=word_runs(question.text))
    return ledger


def question_tables(
    settings: Settings,
    tables: Tables,
    previous: PreviousRelease | None = None,
    shards: ShardCache | None = None,
) -> Tables:
    files = question_files(settings)
    if not files and settings.cohorts:
        return Tables.of(questions=(), records=())
    records, questions = read_questions(
        files,
        partial(carried_ledger, previous) if previous else None,
        previous.used if previous else (),
        read_files=partial(read_files, workers=settings.pool.workers, cache=shards),
    )
    return Tables.of(questions=questions, records=records)
