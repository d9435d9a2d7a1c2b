"""The order of the stages, what each reads, and the checks that block what follows it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from synthosp.notes.audit import load_audit_cues
from synthosp.release import invariants
from synthosp.release.splits import split_tables
from synthosp.release.verify import AUDIT, audit_faults
from synthosp.schema.chart import Withheld
from synthosp.schema.provenance import Input
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS, Tables
from synthosp.stages import steps
from synthosp.stages.inputs import workspace_of

# One odd vignette must not stop a build, but faults in more than this share of visits are a bug.
MOST_WITHHELD = 0.05
Invariant = Callable[[Tables], Iterator[str]]


@dataclass(frozen=True)
class Stage:
    name: str
    group: str
    description: str
    # Of two tables with one name, the later stage's is read.
    reads: tuple[str, ...]
    run: Callable[[Settings, steps.Upstream], Tables]
    invariants: tuple[Invariant, ...] = ()
    # How the names of the input files and of the settings that it depends on begin.
    files: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    is_audited: bool = False

    @property
    def is_final(self) -> bool:
        return self.name == "release"

    def reads_file(self, file: Input) -> bool:
        return f"{file.kind}/{file.name.removeprefix('workspace/')}".startswith(self.files)

    def own_settings(self, settings: Settings) -> Settings:
        """Others are at their defaults, so one that the cache ignores cannot have an effect."""
        own = self.settings
        if "llm" in (getattr(settings, name) for name in ("extractor", "renderer") if name in own):
            own += ("llm_",)
        others = (name for name in settings.content() if not name.startswith(own))
        return settings.model_copy(update={n: Settings.model_fields[n].default for n in others})

    def asks_model(self, settings: Settings) -> bool:
        if self.name == "notes":
            return settings.renderer == "llm" or settings.dry_run
        return self.name == "cases" and settings.extractor == "llm"

    @property
    def checks(self) -> dict[str, str]:
        described = {
            each.__name__: each.__doc__ or "" for each in (invariants.schemas, *self.invariants)
        }
        return described | ({"audit": AUDIT} if self.is_audited else {})

    def faults(
        self, settings: Settings, upstream: Mapping[str, Tables], made: Tables
    ) -> dict[str, list[str]]:
        """What each check finds."""
        splits = [Tables.stacked(upstream[name] for name in SPLITS)] if self.is_final else []
        tables = Tables.merged([*(upstream[name] for name in self.reads), *splits, made])
        faults = {invariants.schemas.__name__: list(invariants.schemas(made))}
        faults |= {each.__name__: list(each(tables)) for each in self.invariants}
        return faults | ({"audit": _audit(settings, tables)} if self.is_audited else {})


def _audit(settings: Settings, tables: Tables) -> list[str]:
    cues, withheld = load_audit_cues(workspace_of(settings)), tables.rows(Withheld)
    faults = list(audit_faults(tables, cues, settings.pool))
    charted = tables.arrow["encounters"].num_rows
    if not charted or len(withheld) > max(settings.max_visits, MOST_WITHHELD * charted):
        faults += dict.fromkeys(each.faults for each in withheld)
    return faults


def _on_merged(
    step: Callable[[Settings, Tables], Tables], settings: Settings, upstream: steps.Upstream
) -> Tables:
    return step(settings, Tables.merged(upstream.values()))


def _stage(
    step: Callable[[Settings, Tables], Tables],
    group: str,
    reads: str,
    *checks: Invariant,
    files: str = "",
    settings: str = "",
    is_audited: bool = False,
) -> Stage:
    return Stage(
        *(step.__name__, group, step.__doc__ or "", tuple(reads.split())),
        *(partial(_on_merged, step), checks, tuple(files.split()), tuple(settings.split())),
        is_audited,
    )


def _split(name: str, purpose: str) -> Stage:
    def step(settings: Settings, tables: Tables) -> Tables:
        return split_tables(tables, settings, name)

    step.__name__ = name
    step.__doc__ = f"The patients {purpose}, stratified by dominant ICD chapter and visit count."
    return _stage(
        step,
        "splits",
        "questions cases knowledge_graph patients notes instances",
        invariants.no_shared_source,
        invariants.labels_traceable,
        files="previous",
        settings="seed split_ inferred_in_train_only",
    )


STAGES = (
    _stage(steps.ontology_graph, "knowledge", "", files="ontologies"),
    _stage(steps.questions, "knowledge", "", files="sources previous"),
    _stage(
        steps.cases,
        "knowledge",
        "ontology_graph questions",
        invariants.records_accounted_for,
        invariants.mentions_quote_their_source,
        invariants.codes_valid,
        files="ontologies overrides prompts/notes/rewrites",
        settings="min_confidence extractor",
    ),
    _stage(steps.knowledge_graph, "knowledge", "ontology_graph cases", files="ontologies"),
    _stage(
        steps.patients,
        "hospital",
        "questions cases knowledge_graph",
        invariants.no_shared_source,
        invariants.codes_valid,
        files="prompts/notes/people previous",
        settings="seed specialty max_ keep_single_visits follow_ups split_ inferred_in_train_only",
    ),
    _stage(
        steps.notes,
        "hospital",
        "ontology_graph cases patients",
        invariants.facts_traceable,
        files="ontologies prompts/notes",
        settings="max_visits renderer",
        is_audited=True,
    ),
    _stage(
        steps.instances,
        "hospital",
        "ontology_graph cases patients notes",
        invariants.labels_traceable,
        files="ontologies prompts/tasks",
    ),
    _split("held_out", "kept for testing"),
    _split("public", "whose labels are published"),
    _split("train", "for training, a tenth of them marked for tuning"),
    Stage(
        "release",
        "splits",
        steps.release.__doc__ or "",
        ("ontology_graph", "questions", "cases", "knowledge_graph", "patients", "notes", *SPLITS),
        steps.release,
        (invariants.records_accounted_for, invariants.no_shared_source, invariants.unique_ids),
        files=("",),
        settings=("",),
    ),
)
