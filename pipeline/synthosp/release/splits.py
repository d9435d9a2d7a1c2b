"""Assign patients to splits, stratified by dominant ICD chapter and number of visits."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

import networkx as nx
import pandas as pd
import pyarrow.compute as pc

from synthosp.release.cohorts import sampled_patients
from synthosp.schema.chart import Patient, StateItem
from synthosp.schema.graph import Edge
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.provenance import READY, UNSURE_BASES, Case, SourceRecord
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
    visits = grouped(tables.source_encounters(), lambda each: each.patient_id)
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


def _bound(tables: Tables) -> dict[int, str]:
    """The split of each patient who has a question that the ledger knows."""
    records = tables.rows(SourceRecord) if "records" in tables.arrow else ()
    splits = {each.question_id: each.split for each in records if each.split}
    return {
        e.patient_id: splits[e.question_id]
        for e in tables.source_encounters()
        if e.question_id in splits
    }


def _tied_patients(tables: Tables) -> list[list[int]]:
    """The sets of patients that must share a split, because they have cases of one vignette group."""
    groups = {c.question_id: c.vignette_group for c in tables.rows(Case) if c.vignette_group}
    ties: nx.Graph[int | str] = nx.Graph()
    ties.add_edges_from(
        (each.patient_id, groups[each.question_id])
        for each in tables.source_encounters()
        if each.question_id in groups
    )
    sets = (
        sorted(node for node in component if isinstance(node, int))
        for component in nx.connected_components(ties)
    )
    # The largest are placed first, while every split has room.
    return sorted((each for each in sets if len(each) > 1), key=lambda each: (-len(each), each))


def _split_for_tied(
    patients: list[int], room: dict[str, int], *, may_be_tested: bool, settings: Settings
) -> str | None:
    """A split that has room for them all, drawn in proportion to its room. None leaves them out."""
    allowed = SPLITS if may_be_tested else ("train",)
    if fitting := [split for split in allowed if room[split] >= len(patients)]:
        chance = seeded(settings.seed, "tied", patients[0])
        return chance.choices(fitting, weights=[room[split] for split in fitting])[0]
    if settings.split_counts:
        return None
    # A ratio is only a target, so the split with the most room takes more than its share.
    shares = dict(zip(SPLITS, settings.split_ratio, strict=True))
    return max((each for each in allowed if shares[each]), key=room.__getitem__, default=None)


def assign_splits(
    tables: Tables, settings: Settings, tuning: Collection[int] = ()
) -> dict[str, list[int]]:
    """The patient ids of each split, and under `tuning` those of a tenth of train.

    Beside patients made from questions, those of a cohort are added to train. Alone, they are
    divided like any others.
    """
    sampled, spares = sampled_patients(tables)
    everyone = _patient_frame(tables, settings.seed).drop(list(spares))
    bound = {key: split for key, split in _bound(tables).items() if key not in spares}
    if len(sampled) == len(everyone):
        if (counts := settings.split_counts) and sum(counts) != len(sampled):
            raise SynthospError(
                f"split_counts adds up to {sum(counts)} patients, and the cohorts to {len(sampled)}"
            )
        return _divided(everyone, bound, tables, settings, tuning)
    if any(bound.get(each, "train") != "train" for each in sampled):
        raise SynthospError(
            "the previous release has sampled patients in public or held_out, but beside questions "
            "they go to train only; choose another --out, or pass --fresh"
        )
    of_questions = {key: split for key, split in bound.items() if key not in sampled}
    assigned = _divided(everyone.drop(list(sampled)), of_questions, tables, settings, tuning)
    tuned = (e for e in sampled if seeded(settings.seed, "tuning", e).random() < TUNING_SHARE)
    return assigned | {
        "train": sorted([*assigned["train"], *sampled]),
        "tuning": sorted([*assigned["tuning"], *tuned]),
    }


def _divided(
    everyone: pd.DataFrame,
    bound: dict[int, str],
    tables: Tables,
    settings: Settings,
    tuning: Collection[int],
) -> dict[str, list[int]]:
    """Patients whom the ledger binds stay where they were.

    Tied patients are placed next, a set at a time. The others fill the room that is left.
    """
    kept = {split: [key for key, own in bound.items() if own == split] for split in SPLITS}
    free = everyone.drop(list(bound))
    eligible = free[~free["is_inferred"]] if settings.inferred_in_train_only else free
    sizes = _sizes(settings, len(everyone), len(eligible) + len(kept["public"] + kept["held_out"]))
    room = {split: size - len(kept[split]) for split, size in zip(SPLITS, sizes, strict=True)}
    if settings.split_counts and min(room.values()) < 0:
        counts = ":".join(str(len(own)) for own in kept.values())
        raise SynthospError(
            f"split_counts asks for fewer patients than the previous release has ({counts}), "
            "whose patients never change their split; pass --fresh to draw the splits anew"
        )
    earlier_tuning = [each for each in kept["train"] if each in tuning]
    for patients in _tied_patients(tables):
        if bound.keys().isdisjoint(patients):
            may_be_tested = all(each in eligible.index for each in patients)
            split = _split_for_tied(patients, room, may_be_tested=may_be_tested, settings=settings)
            free, eligible = free.drop(patients), eligible.drop(patients, errors="ignore")
            if split:
                kept[split] += patients
                room[split] -= len(patients)
    wanted = [max(0, room[split]) for split in SPLITS]
    tested = _draw(eligible, wanted[0] + wanted[1], free)
    public = _draw(tested, wanted[0], tested)
    rest = free.drop(tested.index)
    train = _draw(rest, len(rest) if sizes[2] and not settings.split_counts else wanted[2], rest)
    if settings.split_counts and len(tested) + len(train) < sum(wanted):
        raise SynthospError(
            "split_counts cannot be met, because patients with nearly the same vignette must share "
            "a split; ask for fewer patients, or add questions"
        )
    kept["tuning"] = earlier_tuning
    more = round(TUNING_SHARE * (len(train) + len(kept["train"]))) - len(earlier_tuning)
    parts = (public, tested.drop(public.index), train, _draw(train, more, train))
    return {
        name: sorted([*own, *part.index])
        for (name, own), part in zip(kept.items(), parts, strict=True)
    }


def split_tables(
    settings: Settings, tables: Tables, split: str, previous: PreviousRelease | None = None
) -> Tables:
    tables = previous.marked(tables) if previous else tables
    earlier = previous.tables.rows(Patient) if previous else []
    assigned = assign_splits(tables, settings, {each.patient_id for each in earlier if each.tuning})
    own, tuning = tables.of_patients(assigned[split]), set(assigned["tuning"])
    marked = (replace(each, tuning=each.patient_id in tuning) for each in own.rows(Patient))
    return Tables.merged([own, Tables.of(patients=marked)])
