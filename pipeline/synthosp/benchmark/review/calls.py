"""Gather the raters' files, and refuse any that would make the score untrue."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from synthosp.benchmark.review.records import Calls, Key, Kind, read_record
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.files import files_under

MOST_NOTES_NAMED = 10


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise SynthospError(f"{path}: no such file or folder")
        if not path.is_dir():
            yield path
        elif inside := [f for f in files_under(path).values() if f.suffix.lower() == ".json"]:
            yield from inside
        else:
            raise SynthospError(f"{path}: the folder has no .json file of calls")


def _in_page_order(path: Path, calls: Calls, key: Key) -> list[Kind]:
    if calls.study != key.study:
        raise SynthospError(
            f"{path}: these calls are for study {calls.study!r}, not {key.study!r}."
        )
    numbers = range(1, len(key.notes) + 1)
    for note, count in Counter(each.note for each in calls.calls).items():
        if note not in numbers:
            raise SynthospError(
                f"{path}, note {note}: the study's notes are numbered 1 to {len(numbers)}."
            )
        if count > 1:
            raise SynthospError(f"{path}, note {note}: the rater called this note {count} times.")
    made = {each.note: each.call for each in calls.calls if each.call}
    if missing := [str(note) for note in numbers if note not in made]:
        raise SynthospError(
            f"{path}: unfinished: {calls.rater} has made no call on note "
            + ", ".join(first_faults(missing, MOST_NOTES_NAMED))
        )
    return [made[note] for note in numbers]


def read_calls(paths: Sequence[Path], key: Key) -> dict[str, list[Kind]]:
    """Each rater's calls, by name. One error names every faulty file."""
    raters: dict[str, list[Kind]] = {}
    file_of: dict[str, Path] = {}
    faults = []
    for path in _files(paths):
        try:
            calls = read_record(path, Calls, "a rater's calls")
            made = _in_page_order(path, calls, key)
        except SynthospError as error:
            faults.append(str(error))
            continue
        if earlier := file_of.get(calls.rater.casefold()):
            faults.append(f"{path}: {calls.rater} also made {earlier}; give one file a rater")
        file_of[calls.rater.casefold()], raters[calls.rater] = path, made
    if faults:
        raise SynthospError("\n".join(faults))
    return dict(sorted(raters.items()))
