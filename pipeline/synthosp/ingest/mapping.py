"""The mapping file beside a source, which names its columns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator

from synthosp.ingest.cleaning import clean
from synthosp.ingest.limits import Unreadable
from synthosp.schema.packs import Strict
from synthosp.support.yaml_files import YamlFile

FOLDER_MAPPING = "columns.yaml"
_Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class _MappingFile(Strict):
    question: _Names = ()
    options: _Names = ()
    answer: str | None = None
    explanation: str | None = None
    diagnosis: str | None = None
    count_from: Literal["0", "1"] | None = None
    header: tuple[str, ...] = ()


@dataclass(frozen=True)
class ColumnMapping:
    path: Path | None = None
    # The columns that it names for each part of a question.
    columns: dict[str, tuple[str, ...]] = field(default_factory=dict)
    count_from: int | None = None
    # The names of a table that has no header row.
    header: tuple[str, ...] = ()

    def missing_from(self, names: Iterable[str]) -> list[str]:
        keys = set(map(column_key, names))
        return [n for named in self.columns.values() for n in named if column_key(n) not in keys]

    def for_columns(self, names: list[str]) -> "ColumnMapping":
        """A folder's mapping passes over a file that has none of its columns."""
        missing = self.missing_from(names)
        if not missing or self.path is None:
            return self
        if self.path.name == FOLDER_MAPPING and len(missing) == len(self.missing_from([])):
            return ColumnMapping()
        raise Unreadable(
            f"it has no column '{missing[0]}', which {self.path.name} names; "
            f"its columns are {listed(names)}"
        )


def column_key(name: str) -> str:
    """A column's name without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name.strip()


def listed(names: Iterable[str]) -> str:
    return ", ".join([clean(name[:30]) for name in names if name.strip()][:15])


def mapping_file(source: Path) -> Path | None:
    stems = source.name, source.stem, Path(source.name.removesuffix(".gz")).stem
    names = [*(f"{stem}.{FOLDER_MAPPING}" for stem in stems), FOLDER_MAPPING]
    return next((path for path in map(source.with_name, names) if path.is_file()), None)


def load_mapping(source: Path) -> ColumnMapping:
    if (path := mapping_file(source)) is None:
        return ColumnMapping()
    written = YamlFile(path).parse(_MappingFile)
    parts = written.model_dump(exclude={"count_from", "header"}, exclude_defaults=True)
    return ColumnMapping(
        path=path,
        columns={
            part: (named,) if isinstance(named, str) else named for part, named in parts.items()
        },
        count_from=None if written.count_from is None else int(written.count_from),
        header=written.header,
    )
