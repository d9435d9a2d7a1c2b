"""Load the presentations of a workspace, and check them against its packs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from synthosp.cohorts.concepts import ConceptFinder
from synthosp.cohorts.lines import (
    Line,
    Range,
    Value,
    day_range,
    number_range,
    parse_lines,
    parse_phrase,
    parse_values,
    wordings,
)
from synthosp.nlp.amounts import YEAR
from synthosp.schema.packs import Diagnosis, Lab
from synthosp.schema.presentations import Presentation
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.workspace import Workspace, bundled
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.packs import MOST_FAULTS_SHOWN, pack_files

FOLDER = "presentations"
SETTINGS = ("outpatient", "ed", "inpatient", "icu")
# In the order in which they are drawn. A condition can refer only to what comes before it.
FIELDS = (
    "history", "medications", "social", "family", "reason", "symptoms", "story", "misleading",
    "vitals", "exam", "labs", "studies",
)  # fmt: skip
OF_THE_PERSON = re.compile(r"female|male|child|adult|(over|under) (\d+)")
PRONOUNS = {
    "F": {"he": "she", "him": "her", "his": "her"},
    "M": {"he": "he", "him": "him", "his": "his"},
}
_MEASURED = ("vitals", "exam", "labs", "studies")
_HOLDS = {"history": "a disease or an operation", "medications": "a drug"}


@dataclass(frozen=True)
class Block:
    """The lines of one field, of one body system, or of one study."""

    field: str
    lines: tuple[Line, ...]
    system: str | None = None
    study: Line | None = None


@dataclass(frozen=True)
class Profile:
    """A presentation, parsed. Its ages and times are in days."""

    concept_id: str
    # Its file, from ontologies/ on.
    file: str
    age: Range
    female: float
    settings: tuple[str, ...]
    onset: Range | None
    pregnant_weeks: Range | None
    postpartum: Range | None
    born_at_weeks: Range | None
    vary: dict[str, list[str]]
    blocks: tuple[Block, ...]


class Library:
    """A presentation is parsed when it is first asked for, so a small cohort starts quickly."""

    def __init__(self, workspace: Workspace, finder: ConceptFinder) -> None:
        self._finder = finder
        self._written: dict[str, tuple[YamlFile, Presentation]] = {}
        self._profiles: dict[str, Profile] = {}
        for layer in workspace.layers("ontologies"):
            own: dict[str, tuple[YamlFile, Presentation]] = {}
            for file in map(YamlFile, pack_files(layer / FOLDER)):
                for key, written in file.parse(dict[str, Presentation]).items():
                    if key in own:
                        cause = f"also defined in {own[key][0].path.name}"
                        raise SynthospError(file.fault((key,), cause))
                    own[key] = file, written
            self._written |= own

    def __contains__(self, concept_id: str) -> bool:
        return concept_id in self._written

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._written))

    def is_own(self, concept_id: str) -> bool:
        """Whether the workspace has it, and not only the bundled files."""
        return not self.file_of(concept_id).path.is_relative_to(bundled("ontologies"))

    def is_parsed(self, concept_id: str) -> bool:
        return concept_id in self._profiles

    def file_of(self, concept_id: str) -> YamlFile:
        return self._written[concept_id][0]

    def __getitem__(self, concept_id: str) -> Profile:
        if concept_id not in self._profiles:
            file, written = self._written[concept_id]
            parser = _Parser(concept_id, written, self._finder)
            profile = parser.profile(f"{FOLDER}/{file.path.name}")
            if not profile:
                faults = [file.fault((concept_id, *keys), why) for keys, why in parser.faults]
                raise SynthospError("\n".join(first_faults(faults, MOST_FAULTS_SHOWN)))
            self._profiles[concept_id] = profile
        return self._profiles[concept_id]


class _Parser:
    def __init__(self, concept_id: str, written: Presentation, finder: ConceptFinder) -> None:
        self._id, self._written, self._finder = concept_id, written, finder
        self._entries = finder.ontology.entries
        self.faults: list[tuple[tuple[str, ...], str]] = []
        self._vary = {name: each.split("|") for name, each in written.vary.items()}
        self._words = {"side": "left", "other side": "right", **PRONOUNS["F"]}
        self._words |= {name: each[0] for name, each in self._vary.items()}
        # All that a condition could refer to, so far.
        self._told = [written.setting, *written.vary.values(), "left right"]

    def profile(self, file: str) -> Profile | None:
        written, entry = self._written, self._entries.get(self._id)
        if not isinstance(entry, Diagnosis):
            self.faults.append(((), self._unknown(self._id, "diagnosis")))
            return None
        profile = Profile(
            concept_id=self._id,
            file=file,
            age=self._range("age", bare_unit="y") or Range(0, 0),
            female={"F": 1.0, "M": 0.0}.get(entry.sex or "", int(written.female[:-1]) / 100),
            settings=tuple(written.setting.split("|")),
            onset=self._range("onset"),
            pregnant_weeks=self._range("pregnant"),
            postpartum=self._range("postpartum"),
            born_at_weeks=self._range("born_at"),
            vary=self._vary,
            blocks=tuple(self._blocks()),
        )
        if not self.faults:
            self.faults += (((field,), why) for field, why in self._misfits(profile, entry))
        return None if self.faults else profile

    def _range(self, field: str, *, bare_unit: str = "") -> Range | None:
        if (text := getattr(self._written, field)) is None:
            return None
        try:
            is_weeks = field in ("pregnant", "born_at")
            return number_range(text) if is_weeks else day_range(text, bare_unit=bare_unit)
        except ValueError as error:
            self.faults.append(((field,), str(error)))
            return None

    def _misfits(self, profile: Profile, entry: Diagnosis) -> Iterator[tuple[str, str]]:
        youngest, oldest = entry.age or (0, 110)
        if not youngest * YEAR <= profile.age.low <= profile.age.high <= oldest * YEAR:
            yield "age", f"the pack allows only {youngest:g} to {oldest:g} years"
        if not set(profile.settings) <= set(SETTINGS):
            yield "setting", f"should be of {', '.join(SETTINGS)}, with | between them"
        if entry.pregnancy and not getattr(self._written, entry.pregnancy):
            yield entry.pregnancy, "the pack says that the diagnosis needs this field"
        if (profile.pregnant_weeks or profile.postpartum) and profile.female < 1:
            yield "female", "should be 100% where the patient is or was pregnant"
        field = "reason" if self._written.reason else "symptoms"
        first = next((each.lines[0] for each in profile.blocks if each.field == field), None)
        if not first or first.likelihood < 1 or first.condition or first.text.startswith("no "):
            yield field, "the first symptom, or else a `reason`, must be one that every patient has"
        if field == "symptoms" and not profile.onset:
            yield "onset", "this field is required where there is no `reason`"

    def _blocks(self) -> Iterator[Block]:
        for field in FIELDS:
            written = getattr(self._written, field)
            for key, text in written.items() if isinstance(written, dict) else [("", written)]:
                keys = (field, key) if key else (field,)
                study = self._lines(keys, key, "study")[:1] if field == "studies" else ()
                if lines := self._lines(keys, text, field):
                    system = key if field == "exam" else None
                    yield Block(field, lines, system=system, study=next(iter(study), None))

    def _lines(self, keys: tuple[str, ...], text: str, field: str) -> tuple[Line, ...]:
        lines: tuple[Line, ...] = ()
        try:
            for line in (lines := parse_lines(text)):
                self.faults += ((keys, why) for why in dict.fromkeys(self._faults(line, field)))
        except ValueError as error:
            self.faults.append((keys, str(error)))
        return lines

    def _faults(self, line: Line, field: str) -> Iterator[str]:
        for each in line.condition.split(" or ") if line.condition else ():
            if not OF_THE_PERSON.fullmatch(each) and not is_told(each, self._told):
                yield f"in '{line.text}', no earlier line has the words '{each}'"
        for wording in (each for part in line.parts for each in wordings(part, self._words)):
            self._told.append(wording)
            values = parse_values(wording)
            if values and ("_" in wording or values[0].lab_id in self._entries):
                if field not in _MEASURED:
                    yield f"'{wording}' belongs in one of {', '.join(_MEASURED)}"
                yield from filter(None, map(self._value_fault, values))
            elif field == "vitals" or (values and isinstance(values[0].wanted, Range)):
                yield self._unknown(wording.split()[0], "lab")
            elif wording:
                yield from self._phrase_faults(wording, field, line)

    def _value_fault(self, value: Value) -> str | None:
        lab, wanted = self._entries.get(value.lab_id), value.wanted
        if not isinstance(lab, Lab):
            return self._unknown(value.lab_id, "lab")
        if isinstance(wanted, str):
            needed = ("low", "high") if wanted == "normal" else (wanted,)
            is_known = any(getattr(e, limit) is not None for e in lab.ranges for limit in needed)
            return None if is_known else f"{value.lab_id} has no {wanted} range; give numbers"
        low, high = lab.possible or (wanted.low, wanted.high)
        if not low <= wanted.low <= wanted.high <= high:
            return f"{value.lab_id} is in {lab.unit}, and can be only {low:g} to {high:g}"
        return None

    def _phrase_faults(self, wording: str, field: str, line: Line) -> Iterator[str]:
        phrase = parse_phrase(wording)
        if phrase.concept_id and phrase.concept_id not in self._entries:
            yield self._unknown(phrase.concept_id, "")
            return
        stated = self._finder.find(phrase, field).stated
        lineage = self._finder.ontology.lineage
        if field != "family" and any(self._id in lineage(each.concept_id) for each in stated):
            yield f"'{phrase.words}' names the diagnosis, so the visit would get no diagnosis task"
        if field in _HOLDS and not stated:
            yield f"'{phrase.words}' should name {_HOLDS[field]} that a pack has"
        if phrase.timing == "onset" and not self._written.onset:
            yield f"'{wording}' needs the field `onset`"
        if line.otherwise == "normal":
            yield f"in '{line.text}', only a lab's value can be `else normal`"

    def _unknown(self, name: str, kind: str) -> str:
        ids = [key for key, entry in self._entries.items() if kind in ("", entry.kind)]
        near = ", ".join(
            each[0] for each in process.extract(name, ids, scorer=fuzz.WRatio, limit=3)
        )
        return f"no {kind or 'concept'} has the id '{name}'; the nearest are {near}"


def is_told(words: str, told: list[str]) -> bool:
    pattern = re.compile(rf"\b{re.escape(words)}\b", re.IGNORECASE)
    return any(map(pattern.search, told))
