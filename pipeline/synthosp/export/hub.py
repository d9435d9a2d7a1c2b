"""The publishable profile: no source text, and of held_out only what gives no label away."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

import pyarrow.compute as pc

from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.benchmark.tasks.presenting import chart_text
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.export.croissant import croissant
from synthosp.export.report import overlaps, write_pages
from synthosp.release.reading import (
    AUDIT_CUES,
    MANIFEST,
    REWARDS,
    RUBRICS,
    RULES,
    ReleaseFiles,
    read_manifest,
)
from synthosp.release.verify import file_faults, is_blind
from synthosp.release.writing import check_replaceable, staged, write_manifest, write_tables
from synthosp.schema.chart import Encounter, Instance, Rubric
from synthosp.schema.provenance import USED, Case
from synthosp.schema.tables import SHARED_FILES, Tables
from synthosp.support.decoding import parse_json, read_lines
from synthosp.support.errors import SynthospError
from synthosp.support.files import files_under, sha256, write_json
from synthosp.support.grouping import grouped
from synthosp.support.workspace import Workspace, bundled

# A retold note keeps its source's wording if it repeats more of its eight-word runs than this.
MOST_OVERLAP = 0.15


def _restricted(files: ReleaseFiles, declared: Sequence[str]) -> dict[str, list[Encounter]]:
    """By source file, the notes that keep wording which may not be passed on."""
    bank = set(map(sha256, files_under(bundled("sources")).values()))
    sources = files.manifest["inputs"]["sources"]
    for pattern in declared:
        if not any(fnmatchcase(name, pattern) or name == pattern for name in sources):
            raise SynthospError(f"no source is called {pattern}; there is {', '.join(sources)}")
    free = {
        n
        for n, digest in sources.items()
        if digest in bank or any(n == p or fnmatchcase(n, p) for p in declared)
    }
    file_of = {c.question_id: c.source_file for c in files.shared.rows(Case) if c.status == USED}
    kept = (
        visit
        for visit, shared, total in overlaps(Tables.merged([files.shared, files.hospital]))
        if file_of[visit.question_id] not in free
        if visit.renderer != "llm" or shared > MOST_OVERLAP * total
    )
    return grouped(kept, lambda visit: file_of[visit.question_id])


def _blinded(tables: Tables) -> Tables:
    """Each patient's view, with the instances that need no more and ask nothing revealing."""
    records = [
        VisibleChart.of_view(each, view_without_conclusions(each))
        for each in tables.charts().values()
    ]
    visits, facts = [], []
    for record in records:
        shown = {each.fact_id for each in record.facts}
        visits += [
            replace(
                each, note_text=chart_text(View(record.sections_of[each.encounter_id], [], [each]))
            )
            for each in record.encounters
        ]
        facts += [
            replace(
                each,
                mention_ids=(),
                parent_fact_ids=tuple(p for p in each.parent_fact_ids if p in shown),
            )
            for each in record.facts
        ]
    return Tables.of(
        patients=(each.patient for each in records),
        encounters=visits,
        sections=(section for each in records for section in each.sections),
        facts=facts,
        state=(replace(item, mention_ids=()) for each in records for item in each.state),
        orders=(order for each in records for order in each.orders),
        instances=filter(is_blind, tables.rows(Instance)),
        labels=(),
        rubrics=(),
    )


def _without_sources(files: ReleaseFiles) -> Tables:
    """A case's edges hold its diagnosis, so of the graph only the packs and code systems stay."""
    shared = files.shared.arrow
    return Tables(
        shared
        | {name: shared[name].slice(0, 0) for name in SHARED_FILES["provenance"]}
        | {"concepts": shared["concepts"].filter(~pc.field("kind").isin(["case", "item"]))}
        | {"edges": shared["edges"].filter(~pc.starts_with(pc.field("evidence"), "question:"))}
    )


def _with_rubrics(files: ReleaseFiles, split: str) -> Tables:
    path = files.folder / split / RUBRICS
    rubrics = (
        Rubric(parse_json(line, path, n)["patient_id"], line) for n, line in read_lines(path)
    )
    return Tables.merged([files.splits[split], Tables.of(rubrics=rubrics)])


def write_hub(
    files: ReleaseFiles,
    out: Path,
    workspace: Workspace,
    redistributable: Sequence[str],
    *,
    drops_patients: bool,
) -> int:
    """Returns how many patients were left out."""
    if fault := "it is a hub export already" if files.is_hub else next(file_faults(files), None):
        raise SynthospError(f"{files.folder} cannot be exported: {fault}")
    check_replaceable(out)
    if (out / MANIFEST).exists() and read_manifest(out).get("profile") != "hub":
        raise SynthospError(f"{out} is a full release; choose another --out")
    restricted = _restricted(files, redistributable)
    dropped = {visit.patient_id for own in restricted.values() for visit in own}
    if dropped and (not drops_patients or len(dropped) == len(files.split_of)):
        advice = (
            "since --drop-restricted would leave out every patient of this release."
            if drops_patients
            else "and pass --drop-restricted to leave out each patient who still has such a note."
        )
        raise SynthospError(
            "\n".join(
                [
                    "these sources are not declared redistributable, and notes keep their wording:",
                    *(f"  {name}: {len(own):,} notes" for name, own in sorted(restricted.items())),
                    "If a licence allows it, pass --redistributable NAME. Else build with --renderer llm,",
                    advice,
                ]
            )
        )
    kept = sorted(files.split_of.keys() - dropped)
    splits = {name: _with_rubrics(files, name).of_patients(kept) for name in files.splits}
    splits["held_out"], shared = _blinded(splits["held_out"]), _without_sources(files)
    with staged(out) as folder:
        manifest = files.manifest | {
            "profile": "hub",
            "counts": write_tables(folder, shared, splits),
        }
        manifest |= {"redistributable": list(redistributable), "patients_left_out": len(dropped)}
        for name in (REWARDS, RULES, AUDIT_CUES):
            shutil.copyfile(files.folder / name, folder / name)
        write_pages(folder, manifest, shared, splits, workspace)
        write_json(folder / "croissant.json", croissant(folder, manifest))
        write_manifest(folder, manifest)
    return len(dropped)
