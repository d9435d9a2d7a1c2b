"""Check that a file of general care knowledge names only concepts that the packs have."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping

from rapidfuzz import process

from synthosp.schema.care import GROUPS, Line
from synthosp.schema.packs import Entry
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.packs import MOST_FAULTS_SHOWN

# Where in a file some ids are, and those ids.
Reference = tuple[tuple[str | int, ...], Iterable[str]]
_CODE = re.compile(r"[A-Z](?:\d[\w.]*)?")


def check_ids(
    file: YamlFile,
    references: Iterable[Reference],
    entries: Mapping[str, Entry],
    others: Container[str] = (),
) -> None:
    """`others` are the names that the file may use besides concepts and groups."""
    faults = [
        file.fault(keys, f"no pack has the id '{name}'; the nearest are {_nearest(name, entries)}")
        for keys, names in references
        for name in sorted(names)
        if name not in entries and name not in GROUPS and name not in others
    ]
    if faults:
        raise SynthospError("\n".join(first_faults(faults, MOST_FAULTS_SHOWN)))


def _nearest(name: str, entries: Mapping[str, Entry]) -> str:
    return ", ".join(each[0] for each in process.extract(name, list(entries), limit=3))


def without_codes(diagnoses: Iterable[str]) -> list[str]:
    """Of diagnoses that are given by id or by the start of a code, the ids."""
    return [each for each in diagnoses if not _CODE.fullmatch(each)]


def ids_of(line: Line, *, is_test: bool = False) -> Iterator[str]:
    """A test may be given in plain words."""
    yield from (each for each in line.options if not is_test or "_" in each)
    yield from (*line.only_if, *line.unless)
