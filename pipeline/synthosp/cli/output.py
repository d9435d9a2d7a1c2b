"""What the commands print about a release."""

import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from synthosp.benchmark.tasks import presenting
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.release.difference import Change
from synthosp.release.error_listing import ErrorListing
from synthosp.release.reading import ReleaseFiles, TaskInstance
from synthosp.schema.arrow import from_table
from synthosp.schema.chart import Encounter, Instance, Patient
from synthosp.schema.provenance import GENERATED, INTERNAL_ERROR, STATUSES, Case, Gap, Override
from synthosp.schema.tables import SPLITS
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.grouping import grouped
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace

MOST_LISTED = 5


def passed_over_text(reasons: dict[Path, str]) -> Iterator[str]:
    if reasons:
        yield "Passed over"
    for path, reason in reasons.items():
        shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        yield f"  {shown}: {reason}"


def build_summary(out: Path) -> Iterator[str]:
    files = ReleaseFiles(out)
    funnel, counts = files.manifest["funnel"], files.manifest["counts"]
    shown = str(out.relative_to(Path.cwd()) if out.is_relative_to(Path.cwd()) else out)
    yield f"\nBuilt {shown}\n"
    for step in ("records", "cases", "diagnosed", "placed") if funnel["records"] else ():
        yield f"  {funnel[step]:>6,} {step}"
    if sampled := funnel["placed_by_basis"].get(GENERATED):
        yield f"  {sampled:>6,} sampled cases, for {', '.join(files.manifest['settings']['cohorts'])}"
    sizes = ", ".join(f"{split} {counts[split]['patients']:,}" for split in SPLITS)
    yield f"  {sum(counts[split]['patients'] for split in SPLITS):>6,} patients: {sizes}"
    if files.hospital.has_errors:
        yield f"  {sum(counts[split]['errors'] for split in SPLITS):>6,} planted errors"
    if funnel["set_aside"]:
        yield "\nSet aside"
    for status, count in sorted(funnel["set_aside"].items(), key=lambda each: -each[1]):
        yield f"  {count:>6,} {status:<16} {STATUSES[status]}"
    if gaps := from_table(Gap, files.table("provenance", "gaps").slice(0, MOST_LISTED)):
        yield "\nAdd these to the packs to diagnose the most cases (provenance/gaps.parquet has them all)"
        yield from (f"  {gap.cases:>6,} {gap.kind}: {gap.term}" for gap in gaps)
    yield from _warnings(files)
    release, patient = shlex.quote(shown), files.hospital.rows(Patient)[0]
    traced = [*files.hospital.column("instances", "gt_id"), patient.patient_id][0]
    yield "\nNext"
    yield f"  synthosp show {release} {patient.patient_id}"
    yield f"  synthosp trace {release} {traced}"
    yield f"  synthosp verify {release}"
    yield f"  synthosp serve {release}"
    yield "  synthosp ui"
    yield f"  open {Path(shown) / 'report.html'} in a browser"


def _warnings(files: ReleaseFiles) -> Iterator[str]:
    cases = from_table(Case, files.table("provenance", "cases"))
    for status, title in (
        ("broken_record", "Records that could not be read"),
        (
            INTERNAL_ERROR,
            "Records set aside as internal_error, a bug in synthosp; please report it",
        ),
    ):
        if own := [case for case in cases if case.status == status]:
            yield f"\n{title} (provenance/cases.parquet has them all)"
            lines = [f"{c.source_file}, record {c.source_row}: {c.detail}" for c in own]
            yield from (f"  {line}" for line in first_faults(lines, 2 * MOST_LISTED))
    for override in from_table(Override, files.table("provenance", "overrides")):
        own = [case for case in cases if case.question_id == override.question_id]
        if not override.matched:
            yield f"\nWarning: the override of {override.question_id} matches no question."
        elif own[0].duplicate_of:
            yield f"\nWarning: {override.question_id} is overridden, but {own[0].duplicate_of} is used in its place."


def patient_list(files: ReleaseFiles) -> Iterator[str]:
    visits = grouped(files.hospital.column("encounters", "patient_id"), int)
    for each in files.hospital.rows(Patient):
        split, count = files.split_of[each.patient_id], len(visits[each.patient_id])
        yield f"{each.patient_id}  {split:<8}  {each.sex}  {each.birth_date}  {count:>2} notes  {each.name}"


def _instance_text(files: ReleaseFiles, instance: TaskInstance) -> Iterator[str]:
    """As a model is given it, for a person to answer."""
    view = TASKS[instance.task].view(files.chart(instance.patient_id), instance.encounter_id)
    yield presenting.chart_text(view, with_ids=instance.task in presenting.CITING_TASKS)
    wording = Templates.of_prompts(Workspace(Path.cwd()), "tasks")
    yield "\n" + presenting.instructions(wording, instance.task, instance.variant, instance.inputs)


def chart_text(files: ReleaseFiles, wanted: str) -> Iterator[str]:
    if asked := wanted.isdecimal() and files.instances.get(int(wanted)):
        yield from _instance_text(files, asked)
        return
    found = [
        p
        for p in files.hospital.rows(Patient)
        if wanted.casefold() in (str(p.patient_id), p.name.casefold(), *p.name.casefold().split())
    ]
    if not found:
        raise SynthospError(
            f"{files.folder} has no patient {wanted}; `synthosp show {files.folder}` lists them"
        )
    if len(found) > 1:
        raise SynthospError(
            f"several patients are called {wanted}: {', '.join(f'{p.patient_id} ({p.name})' for p in found)}"
        )
    patient = found[0]
    died = f", died {patient.death_date}" if patient.death_date else ""
    yield f"{patient.name} (patient {patient.patient_id}, {files.split_of[patient.patient_id]})"
    yield f"{patient.sex}, born {patient.birth_date}{died}; {patient.race_ethnicity}; {patient.insurance}"
    for instance in files.hospital.rows(Instance):
        if instance.patient_id == patient.patient_id:
            about = " ".join(filter(None, (instance.variant, instance.specialty)))
            yield f"instance {instance.gt_id}: {instance.task} {about}".rstrip()
    for each in files.hospital.rows(Encounter):
        if each.patient_id == patient.patient_id:
            yield f"\n{f' encounter {each.encounter_id} ':=^78}\n{each.note_text or '(no note)'}"
    if planted := list(ErrorListing(files).of(patient.patient_id)):
        yield from (f"\n{' planted errors ':=^78}", *planted)


def difference_text(inputs: list[str], changes: list[Change], unchanged: int) -> Iterator[str]:
    yield "Inputs" if inputs else "No input differs."
    yield from (f"  {each}" for each in inputs)
    for each in changes:
        yield f"\n{each.change} patient {each.patient_id}, {each.name} ({' to '.join(each.splits)})"
        yield from (f"  {line}" for line in each.diagnoses)
        for kind, own in (("labels", each.labels), ("notes", each.notes)):
            for change, ids in own.items():
                listed = f": {', '.join(first_faults(list(map(str, ids)), MOST_LISTED))}"
                yield f"  {len(ids)} {kind} {change}{listed * (each.change == 'changed')}"
        yield from (f"  because {cause}" for cause in first_faults(each.causes, MOST_LISTED))
    counts = Counter(each.change for each in changes)
    yield f"\nPatients: {unchanged:,} unchanged, " + ", ".join(
        f"{counts[c]:,} {c}" for c in ("changed", "added", "removed")
    )
