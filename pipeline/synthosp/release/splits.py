"""Assign patients to splits, stratified by dominant ICD chapter and number of visits."""

from collections import Counter
from dataclasses import replace

import pandas as pd
import pyarrow.compute as pc

from synthosp.schema.chart import Encounter, Patient, StateItem
from synthosp.schema.graph import Edge
from synthosp.schema.provenance import READY, UNSURE_BASES, Case
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS, Tables
from synthosp.support.errors import SynthospError
from synthosp.support.grouping import grouped
from synthosp.support.ids import seeded

TUNING_SHARE = 0.1
_STRATUM = ["chapter", "visits"]


def icd_chapters(tables: Tables) -> dict[str, str]:
    """The chapter node of each ICD-10-CM code, by the graph's hierarchy."""
    broader = Tables({"edges": tables.arrow["edges"].filter(pc.field("relation") == "broader")})
    parents = {
        edge.source: edge.target
        for edge in broader.rows(Edge)
        if edge.source.startswith("icd10cm:")
    }
    chapters = {}
    for code in parents:
        top = code
        while top in parents:
            top = parents[top]
        chapters[code.removeprefix("icd10cm:")] = top
    return chapters


def _patient_frame(tables: Tables, seed: int) -> pd.DataFrame:
    chapters = icd_chapters(tables)
    inferred = {
        c.question_id for c in tables.rows(Case) if c.status == READY and c.basis in UNSURE_BASES
    }
    visits = grouped(
        (each for each in tables.rows(Encounter) if each.question_id), lambda each: each.patient_id
    )
    diagnoses = grouped(
        (i for i in tables.rows(StateItem) if i.origin == "diagnosis"), lambda each: each.patient_id
    )
    rows = [
        {
            "patient_id": patient_id,
            "chapter": Counter(
                chapters[each.icd10cm or ""] for each in diagnoses[patient_id]
            ).most_common(1)[0][0],
            "visits": min(max(len(own), 2) // 2, 3),
            "is_inferred": any(each.question_id in inferred for each in own),
            "lot": seeded(seed, "split", patient_id).random(),
        }
        for patient_id, own in visits.items()
    ]
    return pd.DataFrame(rows).sort_values([*_STRATUM, "lot"]).set_index("patient_id")


def _draw(pool: pd.DataFrame, count: int, population: pd.DataFrame) -> pd.DataFrame:
    """`count` of the pool, with strata in the population's proportions as far as the pool allows."""
    sizes = population.groupby(_STRATUM)["lot"].transform("size").reindex(pool.index)
    # A stratum's own offset keeps the small ones from all being rounded the same way.
    offsets = population.groupby(_STRATUM)["lot"].transform("first").reindex(pool.index) * 1000 % 1
    turns = (pool.groupby(_STRATUM).cumcount() + offsets) / sizes
    return pool[turns.rank(method="first") <= count]


def _sizes(settings: Settings, patients: int, eligible: int) -> list[int]:
    if counts := settings.split_counts:
        if sum(counts) > patients:
            raise SynthospError(
                f"split_counts asks for {sum(counts)} patients, but the input gives {patients}; "
                "ask for fewer, or add questions"
            )
        if sum(counts[:2]) > eligible:
            raise SynthospError(
                f"split_counts asks for {sum(counts[:2])} patients in public and held_out, but only "
                f"{eligible} have no inferred label; ask for fewer, or set inferred_in_train_only = false"
            )
        return counts
    ratio = settings.split_ratio
    tested = min(eligible, round(patients * sum(ratio[:2]) / sum(ratio)))
    public = round(tested * ratio[0] / sum(ratio[:2])) if tested else 0
    return [public, tested - public, patients - tested if ratio[2] else 0]


def assign_splits(tables: Tables, settings: Settings) -> dict[str, list[int]]:
    """The patient ids of each split, and under `tuning` those of a tenth of train."""
    everyone = _patient_frame(tables, settings.seed)
    eligible = everyone[~everyone["is_inferred"]] if settings.inferred_in_train_only else everyone
    sizes = _sizes(settings, len(everyone), len(eligible))
    tested = _draw(eligible, sizes[0] + sizes[1], everyone)
    public = _draw(tested, sizes[0], tested)
    rest = everyone.drop(tested.index)
    train = _draw(rest, sizes[2], rest)
    tuning = _draw(train, round(TUNING_SHARE * len(train)), train)
    parts = (public, tested.drop(public.index), train, tuning)
    return {name: sorted(part.index) for name, part in zip((*SPLITS, "tuning"), parts, strict=True)}


def split_tables(tables: Tables, settings: Settings, split: str) -> Tables:
    assigned = assign_splits(tables, settings)
    own, tuning = tables.of_patients(assigned[split]), set(assigned["tuning"])
    marked = (replace(each, tuning=each.patient_id in tuning) for each in own.rows(Patient))
    return Tables.merged([own, Tables.of(patients=marked)])
