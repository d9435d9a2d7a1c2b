"""The publishable profile: no source text, and of held_out only what gives no label away."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.benchmark.tasks.presenting import chart_text
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.export.croissant import croissant
from synthosp.export.disguise import disguised
from synthosp.export.prompts import write_prompts
from synthosp.export.public_graph import without_sources
from synthosp.export.publication import Publication
from synthosp.export.report import overlaps, write_pages
from synthosp.notes.overlap import MOST_OVERLAP, TABULAR
from synthosp.patients.people import People, load_people
from synthosp.release.held_out_key import HeldOutKey, key_files, key_for_export
from synthosp.release.reading import (
    AUDIT_CUES,
    MANIFEST,
    REWARDS,
    RUBRICS,
    RULES,
    ReleaseFiles,
    open_release,
    read_manifest,
)
from synthosp.release.verify import file_faults, is_blind
from synthosp.release.writing import check_replaceable, staged, write_manifest, write_tables
from synthosp.schema.chart import Chart, Encounter, Instance, Rubric
from synthosp.schema.provenance import USED, Case
from synthosp.schema.tables import FORMAT_VERSION, Tables
from synthosp.support.decoding import parse_json, read_lines
from synthosp.support.errors import SynthospError
from synthosp.support.files import files_under, sha256, write_json
from synthosp.support.grouping import grouped
from synthosp.support.workspace import Workspace, bundled

# What the data card needs. Any other setting, including one that is added later, is withheld.
_PUBLIC_SETTINGS = (
    "name",
    "version",
    "renderer",
    "extractor",
    "llm_provider",
    "llm_model",
    "inferred_in_train_only",
    "errors",
)
_PUBLIC_INPUTS = ("ontologies", "prompts")


@dataclass(frozen=True)
class HubExport:
    patients_left_out: int
    key_files: list[Path]


def _restricted(files: ReleaseFiles, declared: Sequence[str]) -> dict[str, list[Encounter]]:
    """By source file, the notes that keep wording which may not be passed on."""
    bank = set(map(sha256, files_under(bundled("sources")).values()))
    sources = files.manifest["inputs"]["sources"]
    for pattern in declared:
        if not any(fnmatchcase(name, pattern) or name == pattern for name in sources):
            raise SynthospError(
                f"No source file matches {pattern}. The sources are {', '.join(sources)}."
            )
    free = {
        n
        for n, digest in sources.items()
        if digest in bank or any(n == p or fnmatchcase(n, p) for p in declared)
    }
    file_of = {c.question_id: c.source_file for c in files.shared.rows(Case) if c.status == USED}
    kept = (
        visit
        for visit, shared, total in overlaps(Tables.merged([files.shared, files.hospital]), TABULAR)
        if file_of[visit.question_id] not in free
        if shared > MOST_OVERLAP * total
    )
    return grouped(kept, lambda visit: file_of[visit.question_id])


def _visible(chart: Chart) -> Chart:
    """The patient's view, without what points to a hidden fact or to a question."""
    visible = VisibleChart.of_view(chart, view_without_conclusions(chart))
    shown = {each.fact_id for each in visible.facts}
    return Chart(
        patient=visible.patient,
        encounters=visible.encounters,
        sections=visible.sections,
        facts=[
            replace(
                each,
                mention_ids=(),
                item_id=None,
                parent_fact_ids=tuple(p for p in each.parent_fact_ids if p in shown),
            )
            for each in visible.facts
        ],
        state=[replace(each, mention_ids=()) for each in visible.state],
        orders=visible.orders,
    )


def _without_true_values(chart: Chart) -> Chart:
    """Drugs, allergies and codes are the truth, so beside the notes they would point out errors."""
    rows = (each for each in chart.state if each.kind not in ("medication", "allergy"))
    return replace(chart, state=[replace(each, icd10cm=None) for each in rows])


def _visits_with_notes(chart: Chart) -> Iterator[Encounter]:
    sections = grouped(chart.sections, lambda each: each.encounter_id)
    for visit in chart.encounters:
        view = View(sections=sections[visit.encounter_id], facts=[], encounters=[visit])
        yield replace(visit, note_text=chart_text(view))


def _blinded(tables: Tables, key: HeldOutKey, people: People) -> Tables:
    """Each patient's view in disguise, with the instances that give no label away."""
    asked = grouped(filter(is_blind, tables.rows(Instance)), lambda each: each.patient_id)
    pairs = [
        disguised(
            _without_true_values(_visible(chart)) if tables.has_errors else _visible(chart),
            asked.get(patient_id, ()),
            key,
            people,
            dated=[each.start for each in chart.state if each.start],
        )
        for patient_id, chart in tables.charts().items()
    ]
    # The release's own order is that of the ids which were just replaced.
    charts = sorted((chart for chart, _ in pairs), key=lambda each: each.patient.patient_id)
    return Tables.of(
        patients=(chart.patient for chart in charts),
        encounters=(visit for chart in charts for visit in _visits_with_notes(chart)),
        sections=(section for chart in charts for section in chart.sections),
        facts=(fact for chart in charts for fact in chart.facts),
        state=(item for chart in charts for item in chart.state),
        orders=(order for chart in charts for order in chart.orders),
        instances=sorted((each for _, own in pairs for each in own), key=lambda each: each.gt_id),
        labels=(),
        rubrics=(),
        errors=(),
        clean_hashes=(),
    )


def _public_manifest(manifest: dict[str, Any]) -> dict[str, Any]:
    """Without the seed, the other settings and the hashes that would help to repeat the build."""
    settings = {
        name: value if name in _PUBLIC_SETTINGS else None
        for name, value in manifest["settings"].items()
    }
    inputs: dict[str, dict[str, str]] = {
        kind: own if kind in _PUBLIC_INPUTS else {} for kind, own in manifest["inputs"].items()
    }
    public = manifest | {"profile": "hub", "settings": settings, "inputs": inputs}
    if manifest["format_version"] != FORMAT_VERSION:
        public |= {"format_version": FORMAT_VERSION, "built_as_format": manifest["format_version"]}
    if "previous" in manifest:
        public["previous"] = manifest["previous"] | {"manifest_sha256": None}
    return public


def _with_rubrics(files: ReleaseFiles, split: str) -> Tables:
    path = files.folder / split / RUBRICS
    rubrics = (
        Rubric(patient_id=parse_json(line, path, n)["patient_id"], example=line)
        for n, line in read_lines(path)
    )
    return Tables.merged([files.splits[split], Tables.of(rubrics=rubrics)])


def write_hub(
    files: ReleaseFiles,
    out: Path,
    workspace: Workspace,
    redistributable: Sequence[str],
    *,
    drops_patients: bool,
    publication: Publication,
) -> HubExport:
    if fault := "it is a hub export already" if files.is_hub else next(file_faults(files), None):
        raise SynthospError(f"{files.folder} cannot be exported: {fault}")
    check_replaceable(out)
    if (out / MANIFEST).exists() and read_manifest(out).get("profile") != "hub":
        raise SynthospError(f"{out} is a full release. Choose another --out.")
    dropped = _dropped_patients(files, redistributable, is_allowed=drops_patients)
    places = key_files(files.folder, workspace)
    key, holders = key_for_export([p for p in places if not p.resolve().is_relative_to(out)])
    kept = sorted(files.split_of.keys() - dropped)
    splits = {name: _with_rubrics(files, name).of_patients(kept) for name in files.splits}
    splits["held_out"] = _blinded(splits["held_out"], key, load_people(workspace))
    shared = without_sources(files.shared, Tables.stacked(splits.values()))
    with staged(out) as folder:
        manifest = _public_manifest(files.manifest) | {
            "counts": write_tables(folder, shared, splits),
            "redistributable": list(redistributable),
            "most_overlap": MOST_OVERLAP,
            "patients_left_out": len(dropped),
            "publication": asdict(publication),
        }
        for name in (REWARDS, RULES, AUDIT_CUES):
            shutil.copyfile(files.folder / name, folder / name)
        # The prompts are made from the export itself, so they hold nothing that it withholds.
        write_json(folder / MANIFEST, manifest | {"files": {}})
        write_prompts(open_release(folder), workspace)
        # The report only counts the cases. Its case mix goes by question, so it has none held out.
        counted = Tables.merged([shared, Tables({"cases": files.shared.arrow["cases"]})])
        write_pages(folder, manifest, counted, splits, workspace)
        write_json(folder / "croissant.json", croissant(folder, manifest, publication))
        write_manifest(folder, manifest)
    return HubExport(patients_left_out=len(dropped), key_files=holders)


def _dropped_patients(
    files: ReleaseFiles, declared: Sequence[str], *, is_allowed: bool
) -> set[int]:
    """The patients with a note whose wording may not be passed on."""
    restricted = _restricted(files, declared)
    dropped = {visit.patient_id for own in restricted.values() for visit in own}
    if dropped and (not is_allowed or len(dropped) == len(files.split_of)):
        lines = [
            f"Some notes repeat more than {MOST_OVERLAP:.0%} of their question's eight-word runs, "
            "and these sources are not declared redistributable:",
            *(f"  {name}: {len(own):,} notes" for name, own in sorted(restricted.items())),
            "If a source's licence allows it, pass --redistributable NAME.",
            *["This release has format 1, whose notes keep their wording. A new build's do not."]
            * (files.built_as == 1),
            "--drop-restricted would leave out every patient of this release."
            if is_allowed
            else "To leave out the patients who have such a note, pass --drop-restricted.",
        ]
        raise SynthospError("\n".join(lines))
    return dropped
