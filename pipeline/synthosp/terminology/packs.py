"""Load the packs of a workspace, check them and resolve their references."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from synthosp.schema.packs import (
    Diagnosis,
    Drug,
    Entry,
    Finding,
    Lab,
    Pack,
    Procedure,
    TypicalFindings,
)
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.icd10cm import Tabular
from synthosp.terminology.lexicon import Lexicon, phrases_of
from synthosp.terminology.patterns import expand

MOST_FAULTS_SHOWN = 25
_KINDS: dict[str, type[Entry]] = {"leaves": Diagnosis, "drugs": Drug, "procedures": Procedure}


@dataclass
class PlacedEntry:
    """An entry, and where it was written."""

    entry: Entry
    file: YamlFile
    keys: tuple[str, str]

    def fault(self, cause: str, *keys: str | int) -> str:
        return self.file.fault((*self.keys, *keys), cause)


def pack_files(folder: Path) -> list[Path]:
    return sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() in (".yaml", ".yml"))


def load_packs(layers: list[Path], tabular: Tabular) -> dict[str, PlacedEntry]:
    """Entries by id, in order of id. A later layer's entry replaces an earlier one's."""
    faults: list[str] = []
    placed: dict[str, PlacedEntry] = {}
    for folder in layers:
        placed |= _read_layer(folder, faults)
    _raise_any(faults)
    _add_lab_meanings(placed)
    placed = dict(sorted(placed.items()))
    try:
        lexicon = Lexicon({concept_id: each.entry for concept_id, each in placed.items()})
    except ValueError:
        faults += (fault for each in placed.values() for fault in _phrase_faults(each))
    for each in placed.values():
        faults += _pointer_faults(each)
        faults += _code_faults(each, tabular)
    _raise_any(faults)
    resolver = _References(placed, lexicon, faults)
    resolved = {concept_id: resolver.resolved(concept_id) for concept_id in placed}
    _raise_any(faults)
    for concept_id, entry in resolved.items():
        placed[concept_id].entry = entry
    return placed


def _raise_any(faults: list[str]) -> None:
    if faults:
        raise SynthospError("\n".join(first_faults(faults, MOST_FAULTS_SHOWN)))


def _read_layer(folder: Path, faults: list[str]) -> dict[str, PlacedEntry]:
    layer: dict[str, PlacedEntry] = {}
    for path in pack_files(folder):
        file = YamlFile(path)
        pack = file.parse(Pack)
        for section, concept_id, entry in pack.entries():
            if isinstance(entry, Diagnosis) and entry.specialties is None:
                own = (pack.specialty,) if pack.specialty else ()
                entry = entry.model_copy(update={"specialties": own})
            each = PlacedEntry(entry=entry, file=file, keys=(section, concept_id))
            if concept_id in layer:
                faults.append(each.fault(f"also defined in {layer[concept_id].file.path.name}"))
            layer[concept_id] = each
    return layer


def _add_lab_meanings(placed: dict[str, PlacedEntry]) -> None:
    for concept_id, each in list(placed.items()):
        if not isinstance(lab := each.entry, Lab):
            continue
        for direction in ("high", "low"):
            if getattr(lab, direction) is None:
                meaning_id = f"{concept_id}_{direction}"
                meaning = Finding(name=f"{direction} {lab.name}", type="lab", derived=True)
                placed.setdefault(
                    meaning_id, PlacedEntry(entry=meaning, file=each.file, keys=each.keys)
                )
                each.entry = each.entry.model_copy(update={direction: meaning_id})


def _phrase_faults(each: PlacedEntry) -> Iterator[str]:
    try:
        for phrase, *_ in phrases_of(each.entry):
            expand(phrase)
    except ValueError as error:
        yield each.fault(str(error), "synonyms")


def _pointer_faults(each: PlacedEntry) -> Iterator[str]:
    if isinstance(each.entry, Diagnosis):
        for kind, patterns in each.entry.pointers:
            for position, pattern in enumerate(patterns):
                try:
                    expand(pattern)
                except ValueError as error:
                    yield each.fault(str(error), "pointers", kind, position)


def _code_faults(each: PlacedEntry, tabular: Tabular) -> Iterator[str]:
    codes = [("icd10cm", getattr(each.entry, "icd10cm", None))]
    codes += [("also", code) for code in getattr(each.entry, "also", ())]
    for field, code in codes:
        if code is not None and (cause := tabular.fault(code)):
            yield each.fault(cause, field)


class _References:
    def __init__(self, placed: dict[str, PlacedEntry], lexicon: Lexicon, faults: list[str]) -> None:
        self._placed, self._lexicon, self._faults = placed, lexicon, faults

    def resolved(self, concept_id: str) -> Entry:
        entry = self._placed[concept_id].entry
        update: dict[str, Any] = {}
        for field in entry.references:
            value = getattr(entry, field)
            if isinstance(value, str):
                update[field] = next(iter(self._all(concept_id, (value,), field)), None)
            else:
                update[field] = self._all(concept_id, value, field)
        if isinstance(entry, Diagnosis):
            update["findings"] = TypicalFindings(
                **{
                    key: self._all(concept_id, names, "findings", key)
                    for key, names in entry.findings
                }
            )
        return entry.model_copy(update=update)

    def _all(self, owner: str, references: tuple[str, ...], *keys: str) -> tuple[str, ...]:
        found, kind = [], _KINDS.get(keys[0], Entry)
        for position, reference in enumerate(references):
            if (concept_id := self._one(reference, kind)) is None:
                ids = [name for name, each in self._placed.items() if isinstance(each.entry, kind)]
                near = process.extractOne(reference, ids, scorer=fuzz.ratio)
                cause = f"no {kind.kind} is called '{reference}'"
                cause += f"; the nearest id is {near[0]}" if near else ""
                self._faults.append(self._placed[owner].fault(cause, *keys, position))
            elif concept_id != owner:
                found.append(concept_id)
        return tuple(dict.fromkeys(found))

    def _named(self, phrase: str) -> list[str]:
        as_id = re.sub(r"[ -]", "_", phrase.lower())
        look_up = partial(self._lexicon.named, with_clues=True)
        named = look_up(phrase) or look_up(phrase.upper())
        return [as_id, *named] if as_id in self._placed else named

    def _labs(self, phrase: str) -> list[Lab]:
        labs = [e for name in self._named(phrase) if isinstance(e := self._placed[name].entry, Lab)]
        is_exact = re.sub(r"[ -]", "_", phrase.lower()) in self._placed
        return labs if is_exact else sorted(labs, key=lambda lab: lab.specimen != "blood")

    def _meaning(self, reference: str) -> str:
        """What "low TSH" stands for, which may be another lab's result in turn."""
        seen = set()
        while reference not in seen:
            seen.add(reference)
            direction, _, rest = reference.partition(" ")
            if direction in ("high", "low") and (labs := self._labs(rest)):
                reference = getattr(labs[0], direction)
        return reference

    def _one(self, reference: str, kind: type[Entry]) -> str | None:
        entries = {name: self._placed[name].entry for name in self._named(self._meaning(reference))}
        fitting = (name for name, entry in entries.items() if isinstance(entry, kind))
        # Lithium is a drug and a lab; a bare reference means the drug.
        return min(fitting, key=lambda name: isinstance(entries[name], Lab), default=None)
