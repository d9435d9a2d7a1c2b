"""Charts as timed events, in the Medical Event Data Standard (MEDS)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from importlib.metadata import version
from pathlib import Path

import pyarrow as pa

from synthosp.nlp.units import loinc_of
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.arrow import write_parquet
from synthosp.schema.chart import CONCLUSIONS, Chart, Patient, StateItem
from synthosp.schema.packs import Finding, Lab
from synthosp.support.errors import SynthospError
from synthosp.support.files import write_json
from synthosp.support.shards import batched, progress
from synthosp.terminology.ontology import Ontology

MEDS_VERSION, SUBJECTS_A_SHARD = "0.4.1", 200
# MEDS tools test on `held_out`, which is what the public split is for.
SPLIT_NAMES = {"train": "train", "public": "held_out", "held_out": "private"}
_DATA = pa.schema(
    [
        pa.field("subject_id", pa.int64(), nullable=False),
        pa.field("time", pa.timestamp("us")),
        pa.field("code", pa.string(), nullable=False),
        pa.field("numeric_value", pa.float32()),
        pa.field("text_value", pa.large_string()),
        pa.field("encounter_id", pa.int64()),
    ]
)
_CODES = pa.schema(
    {"code": pa.string(), "description": pa.string(), "parent_codes": pa.list_(pa.string())}
)
_SPLITS = pa.schema({"subject_id": pa.int64(), "split": pa.string()})
_DAY_END = time(23, 59, 59)


@dataclass(frozen=True, kw_only=True)
class Event:
    # None for what is true of a subject at all times.
    time: datetime | None
    code: str
    description: str
    parents: tuple[str, ...] = ()
    numeric_value: float | None = None
    text_value: str | None = None
    encounter_id: int | None = None


def _parents(**codes: str | None) -> tuple[str, ...]:
    """In OMOP's names of the vocabularies, as MEDS asks."""
    return tuple(f"{vocabulary}/{code}" for vocabulary, code in codes.items() if code)


def _life(chart: Chart) -> Iterator[Event]:
    patient = chart.patient
    for name, value in (("SEX", patient.sex), ("RACE_ETHNICITY", patient.race_ethnicity)):
        yield Event(time=None, code=f"{name}//{value}", description=value)
    born = datetime.combine(patient.birth_date, time.min)
    yield Event(time=born, code="MEDS_BIRTH", description="Birth")
    if patient.death_date:
        died = datetime.combine(patient.death_date, _DAY_END)
        yield Event(time=died, code="MEDS_DEATH", description="Death")


def _notes(chart: Chart) -> Iterator[Event]:
    for visit in chart.encounters:
        yield Event(
            time=visit.start,
            code=f"NOTE//{visit.encounter_type}//{visit.note_type}",
            description=f"Note ({visit.note_type}) of an encounter ({visit.encounter_type})",
            text_value=visit.note_text,
            encounter_id=visit.encounter_id,
        )


def _observations(chart: Chart, starts: dict[int, datetime], ontology: Ontology) -> Iterator[Event]:
    """The patient's own results and findings, at the visit that observes them."""
    sections = {e.section_id: e for e in chart.sections if e.section_type not in CONCLUSIONS}
    for fact in chart.facts:
        is_observed = fact.origin in ("source", "generated") and fact.section_id in sections
        is_current = (fact.subject, fact.assertion, fact.time) == ("patient", "present", "current")
        entry = ontology.entries.get(fact.concept_id or "") if is_observed and is_current else None
        if isinstance(entry, Lab):
            words = sections[fact.section_id].text[fact.start : fact.end]
            yield Event(
                time=starts[fact.encounter_id],
                code=f"LAB//{fact.concept_id}//{fact.unit or 'UNK'}",
                description=entry.name,
                parents=_parents(LOINC=loinc_of(entry, fact.unit)),
                numeric_value=fact.value,
                text_value=words if fact.value is None or set(words) & set("<>≤≥") else None,
                encounter_id=fact.encounter_id,
            )
        elif isinstance(entry, Finding):
            yield Event(
                time=starts[fact.encounter_id],
                code=f"FINDING//{fact.concept_id}",
                description=entry.name,
                parents=_parents(SNOMED=entry.snomed),
                encounter_id=fact.encounter_id,
            )


def _not_before(moment: datetime, day: date | None) -> datetime:
    return max(moment, datetime.combine(day or date.min, time.min))


def _listed(item: StateItem, starts: dict[int, datetime], ontology: Ontology) -> Iterator[Event]:
    """Timed by when the chart first knows it, so that no event tells of a later visit."""
    is_coded = item.kind == "problem" and item.icd10cm
    name = f"ICD10CM//{item.icd10cm}" if is_coded else item.concept_id
    entry = ontology.entries.get(item.concept_id)
    description = entry.name if entry and not is_coded else item.name
    parents = _parents(ICD10CM=item.icd10cm) if is_coded else ()
    parents = parents or _parents(RxNorm=item.rxnorm, SNOMED=item.snomed)
    begun = _not_before(starts[item.encounter_id], item.start)
    yield Event(
        time=begun,
        code=f"{item.kind.upper()}//{name}",
        description=description,
        parents=parents,
        text_value=" ".join(filter(None, (item.dose, item.route, item.frequency, item.reaction)))
        or None,
        encounter_id=item.encounter_id,
    )
    if item.stop and item.kind in ("problem", "medication"):
        stopped = starts.get(item.stop_encounter_id or 0, begun)
        yield Event(
            time=_not_before(max(begun, stopped), item.stop),
            code=f"{item.kind.upper()}_STOP//{name}",
            description=f"End of {description}",
            parents=parents,
            encounter_id=item.stop_encounter_id,
        )


def events_of(chart: Chart, ontology: Ontology) -> list[Event]:
    """Static events first, and the rest in order of time. A course does not end after a death."""
    starts = {each.encounter_id: each.start for each in chart.encounters}
    last = datetime.combine(chart.patient.death_date or date.max, _DAY_END)
    listed = (event for item in chart.state for event in _listed(item, starts, ontology))
    events = [
        *_life(chart),
        *_notes(chart),
        # A note may state one finding in several sections.
        *dict.fromkeys(_observations(chart, starts, ontology)),
        *(each for each in listed if each.encounter_id or (each.time or last) <= last),
    ]
    return sorted(events, key=lambda each: each.time or datetime.min)


def _split_name(patient: Patient, split: str) -> str:
    return "tuning" if patient.tuning and split == "train" else SPLIT_NAMES[split]


def write_meds(files: ReleaseFiles, splits: Sequence[str], folder: Path) -> dict[str, int]:
    """Returns how many subjects each MEDS split has, and the counts of events and codes."""
    subjects: dict[tuple[str, str], list[int]] = {}
    for split in (each for each in SPLIT_NAMES if each in splits):
        for patient in sorted(files.splits[split].rows(Patient), key=lambda e: e.patient_id):
            subjects.setdefault((split, _split_name(patient, split)), []).append(patient.patient_id)
    if not subjects:
        raise SynthospError(f"{files.folder} has no patient in {' or '.join(splits)}.")
    codes, counts = dict[str, Event](), Counter[str]()
    with progress("patients", sum(map(len, subjects.values()))) as bar:
        for (split, name), ids in subjects.items():
            counts[f"subjects in {name}"] = len(ids)
            for number, shard in enumerate(batched(ids, SUBJECTS_A_SHARD)):
                charts, rows = files.splits[split].of_patients(shard).charts(), []
                for key in shard:
                    for event in events_of(charts[key], files.rules.ontology):
                        codes.setdefault(event.code, event)
                        rows.append({"subject_id": key, **vars(event)})
                    bar.update()
                table = pa.Table.from_pylist(rows, _DATA)
                write_parquet(folder / "data" / name / f"{number}.parquet", table)
                counts["events"] += len(rows)
    _write_metadata(files, folder / "metadata", codes, subjects)
    return dict(sorted(counts.items(), reverse=True)) | {"codes": len(codes)}


def _write_metadata(
    files: ReleaseFiles,
    folder: Path,
    codes: dict[str, Event],
    subjects: dict[tuple[str, str], list[int]],
) -> None:
    described = [
        {"code": code, "description": event.description, "parent_codes": list(event.parents)}
        for code, event in sorted(codes.items())
    ]
    write_parquet(folder / "codes.parquet", pa.Table.from_pylist(described, _CODES))
    placed = [{"subject_id": e, "split": name} for (_, name), ids in subjects.items() for e in ids]
    write_parquet(folder / "subject_splits.parquet", pa.Table.from_pylist(placed, _SPLITS))
    write_json(
        folder / "dataset.json",
        {
            "dataset_name": files.manifest["name"],
            "dataset_version": files.manifest["version"],
            "etl_name": "synthosp",
            "etl_version": version("synthosp"),
            "meds_version": MEDS_VERSION,
            "raw_source_id_columns": ["encounter_id"],
        },
    )
