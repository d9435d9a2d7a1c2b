"""Write README.md and report.html from a release's own tables."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from jinja2 import FileSystemLoader, StrictUndefined, select_autoescape
from jinja2.sandbox import SandboxedEnvironment

from synthosp.export.figures import report_figures
from synthosp.notes.overlap import word_runs
from synthosp.release.verify import AUDIT, RELEASE_INVARIANTS
from synthosp.schema.arrow import streamed
from synthosp.schema.chart import Encounter, Section
from synthosp.schema.large_tables import filtered
from synthosp.schema.provenance import STATUSES, Gap, Question, is_sampled
from synthosp.schema.tables import SHARED_FILES, SPLITS, Tables, has_errors, split_files
from synthosp.support.files import write_text
from synthosp.support.grouping import grouped
from synthosp.support.workspace import Workspace

MOST_GAPS, SAMPLES = 40, 3


def overlaps(tables: Tables, less: Collection[str] = ()) -> list[tuple[Encounter, int, int]]:
    """Each source visit, with how many of its question's 8-word runs are repeated, and of how many.

    A run counts if it is in the visit's note or in a note that follows from it, whatever its case
    and punctuation. Sections of the types in `less` are not read.
    """
    questions = {question.question_id: question.text for question in tables.rows(Question)}
    # A sampled case has no source to repeat.
    visits = [e for e in tables.source_encounters() if not is_sampled(e.question_id or "")]
    ids, follows = (
        tables.column("encounters", e) for e in ("encounter_id", "follows_encounter_id")
    )
    sourced = {each.encounter_id for each in visits}
    source_of = {
        e: of for e, first in zip(ids, follows, strict=True) if (of := first or e) in sourced
    }
    sections = tables.arrow["sections"]
    is_read = pc.is_in(sections["encounter_id"], pa.array(list(source_of), pa.int64()))
    texts = defaultdict(list)
    for each in streamed(Section, filtered(sections, is_read)):
        if each.section_type not in less:
            texts[source_of[each.encounter_id]].append(each.text)
    counts = []
    for visit in visits:
        asked = word_runs(questions[visit.question_id or ""])
        written = word_runs("\n".join(texts[visit.encounter_id]))
        counts.append((visit, len(asked & written), len(asked)))
    return counts


def source_overlap(tables: Tables) -> float:
    counts = overlaps(tables)
    return round(sum(shared for _, shared, _ in counts) / max(1, sum(n for _, _, n in counts)), 3)


def page_templates() -> SandboxedEnvironment:
    return SandboxedEnvironment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=select_autoescape(["html.j2"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def write_pages(
    folder: Path,
    manifest: dict[str, Any],
    shared: Tables,
    splits: dict[str, Tables],
    workspace: Workspace,
) -> None:
    environment = page_templates()
    # Held-out charts stay out of a page that gets passed around.
    shown = splits["public" if splits["public"].count_patients() else "train"]
    visits = shown.of_patients(shown.column("patients", "patient_id")[:SAMPLES]).rows(Encounter)
    context = {
        "manifest": manifest,
        "splits": SPLITS,
        "split_files": split_files(with_errors=has_errors(manifest)),
        "shared_files": SHARED_FILES,
        "statuses": STATUSES,
        **report_figures(Tables.merged([shared, Tables.stacked(splits.values())]), splits),
        "gaps": shared.rows(Gap)[:MOST_GAPS],
        "samples": list(grouped(visits, lambda each: each.patient_id).values()),
        "checks": {each.__name__: each.__doc__ for each in RELEASE_INVARIANTS} | {"audit": AUDIT},
        "notice": workspace.file("ontologies", "NOTICE.md")
        .read_text(encoding="utf-8")
        .split("\n", 1)[-1]
        .strip(),
    }
    for name in ("README.md", "report.html"):
        write_text(folder / name, environment.get_template(f"{name}.j2").render(context))
