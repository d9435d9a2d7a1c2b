"""Write README.md and report.html from a release's own tables."""

from collections import Counter
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, select_autoescape
from jinja2.sandbox import SandboxedEnvironment

from synthosp.release.splits import icd_chapters
from synthosp.schema.chart import Encounter, StateItem
from synthosp.schema.provenance import STATUSES, Gap, Question
from synthosp.schema.tables import SHARED_FILES, SPLIT_FILES, SPLITS, Tables
from synthosp.support.files import write_text
from synthosp.support.workspace import Workspace

OVERLAP_WORDS = 8
MOST_GAPS = 40


def source_overlap(tables: Tables) -> float:
    """The share of the used questions' 8-word runs that their notes repeat."""

    def runs(text: str) -> set[tuple[str, ...]]:
        words = text.lower().split()
        return set(zip(*(words[offset:] for offset in range(OVERLAP_WORDS)), strict=False))

    texts = {question.question_id: question.text for question in tables.rows(Question)}
    pairs = [
        (runs(texts[e.question_id]), runs(e.note_text))
        for e in tables.rows(Encounter)
        if e.question_id
    ]
    return round(
        sum(len(source & note) for source, note in pairs) / max(1, sum(len(s) for s, _ in pairs)), 3
    )


def _case_mix(shared: Tables, splits: dict[str, Tables]) -> list[tuple[str, list[int]]]:
    chapters = icd_chapters(shared)
    titles = dict(
        zip(shared.column("concepts", "concept_id"), shared.column("concepts", "name"), strict=True)
    )
    counts = [
        Counter(
            chapters[item.icd10cm or ""]
            for item in own.rows(StateItem)
            if item.origin == "diagnosis"
        )
        for own in splits.values()
    ]
    return [
        (titles[c], [each[c] for each in counts])
        for c, _ in sum(counts, Counter[str]()).most_common()
    ]


def page_templates(workspace: Workspace) -> SandboxedEnvironment:
    return SandboxedEnvironment(
        loader=FileSystemLoader(
            [layer / "report" for layer in reversed(workspace.layers("prompts"))]
        ),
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
    environment = page_templates(workspace)
    # Held-out charts stay out of a page that gets passed around.
    visits = splits["public"].rows(Encounter) or splits["train"].rows(Encounter)
    context = {
        "manifest": manifest,
        "splits": SPLITS,
        "split_files": SPLIT_FILES,
        "shared_files": SHARED_FILES,
        "statuses": STATUSES,
        "case_mix": _case_mix(shared, splits),
        "gaps": shared.rows(Gap)[:MOST_GAPS],
        "sample": [each.note_text for each in visits if each.patient_id == visits[0].patient_id],
        "notice": workspace.file("ontologies", "NOTICE.md")
        .read_text(encoding="utf-8")
        .split("\n", 1)[-1]
        .strip(),
    }
    for name in ("README.md", "report.html"):
        write_text(folder / name, environment.get_template(f"{name}.j2").render(context))
