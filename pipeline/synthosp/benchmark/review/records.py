"""The two files that are read back: a study's key, and a rater's calls."""

from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, StrictInt, ValidationError, field_validator

from synthosp.support.decoding import parse_json, read_text
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import plain_cause

Kind = Literal["real", "synthetic"]
Record = TypeVar("Record", bound=BaseModel)
KEY = "key.json"


class KeyEntry(BaseModel):
    kind: Kind
    source: str
    words: int


class Key(BaseModel):
    """Its notes are in the page's order, which numbers them from 1."""

    study: str
    release: str
    seed: int
    notes: list[KeyEntry]
    remarks: list[str]
    tells: list[str]

    @field_validator("notes")
    @classmethod
    def _is_balanced(cls, notes: list[KeyEntry]) -> list[KeyEntry]:
        if not notes or 2 * sum(note.kind == "real" for note in notes) != len(notes):
            raise ValueError("half should be real and half synthetic")
        return notes


class Call(BaseModel):
    note: StrictInt
    call: Kind | None


class Calls(BaseModel):
    study: str
    rater: str = Field(max_length=80)
    calls: list[Call]

    @field_validator("rater")
    @classmethod
    def _is_a_name(cls, rater: str) -> str:
        if not (name := "".join(filter(str.isprintable, " ".join(rater.split())))):
            raise ValueError("the name is empty")
        return name


def _place(keys: tuple[Any, ...]) -> str:
    return "".join(f", entry {key + 1}" if isinstance(key, int) else f", {key}" for key in keys)


def read_record(path: Path, model: type[Record], what: str) -> Record:
    try:
        return model.model_validate(parse_json(read_text(path), path))
    except ValidationError as error:
        fault = error.errors()[0]
        raise SynthospError(
            f"{path}{_place(fault['loc'])}: {plain_cause(fault)}; the file is damaged or is not {what}"
        ) from error


def read_key(folder: Path) -> Key:
    if not (folder / KEY).is_file():
        cause = f"it has no {KEY}" if folder.is_dir() else "there is no such folder"
        raise SynthospError(f"{folder} is not a study: {cause}")
    return read_record(folder / KEY, Key, "a study's key")
