"""What must hold of a build's tables. Dagster's blocking checks and `verify` run the same ones."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from synthosp.schema.arrow import schema_faults, streamed
from synthosp.schema.chart import ORIGINS, Fact, Label, Withheld
from synthosp.schema.graph import Node
from synthosp.schema.items import ITEM_KINDS
from synthosp.schema.large_tables import filtered
from synthosp.schema.provenance import (
    BASES,
    INTERNAL_ERROR,
    READY,
    STATUSES,
    USED,
    Case,
    LedgerEntry,
    Mention,
    Question,
)
from synthosp.schema.tables import TABLES, Tables
from synthosp.support.containment import (
    FEW_FAILED,
    MOST_FAILED_SHARE,
    are_too_many,
)
from synthosp.support.grouping import grouped

Faults = Iterator[str]
_STATED = ["source", "derived"]
_IDS = {"patients": "patient_id", "encounters": "encounter_id", "sections": "section_id"}
_IDS |= {"facts": "fact_id", "orders": "order_id", "instances": "gt_id", "state": "item_id"}


def schemas(tables: Tables) -> Faults:
    """Every table has its declared columns, types and nulls."""
    for name, table in tables.arrow.items():
        yield from (f"{name}: {fault}" for fault in schema_faults(TABLES[name], table))


def records_accounted_for(tables: Tables) -> Faults:
    """Every source record has one row, and is used or has a named reason."""
    cases, questions = tables.rows(Case), set(tables.column("questions", "question_id"))
    for file, own in grouped(cases, lambda case: case.source_file).items():
        if sorted(case.source_row for case in own) != list(range(1, len(own) + 1)):
            yield f"{file}: its records are not numbered 1 to {len(own)}"
    if "records" in tables.arrow and len(cases) != tables.arrow["records"].num_rows:
        yield f"{tables.arrow['records'].num_rows} records were read, but {len(cases)} have a row"
    is_final = "ledger" in tables.arrow
    for case in cases:
        place = f"{case.source_file}, record {case.source_row}"
        if case.status not in STATUSES and (is_final or case.status != READY):
            yield f"{place}: {case.status} is not a known status"
        if case.concept_id and case.basis not in BASES:
            yield f"{place}: its diagnosis has no basis"
        if case.status != "broken_record" and case.question_id not in questions:
            yield f"{place}: its question is missing"
    if is_final:
        used = Counter(case.question_id for case in cases if case.status == USED)
        charted = Counter(filter(None, tables.column("encounters", "question_id")))
        for question_id in sorted(map(str, (used - charted) + (charted - used))):
            yield f"{question_id}: it is marked as used but has no visit, or has a visit but is not marked as used"


def few_internal_errors(tables: Tables) -> Faults:
    """Unexpected errors have set aside no more than a small share of the records."""
    cases = tables.rows(Case)
    withheld = tables.rows(Withheld) if "withheld" in tables.arrow else []
    causes = {each.question_id: each.detail for each in cases if each.status == INTERNAL_ERROR}
    causes |= {each.question_id: each.faults for each in withheld if each.status == INTERNAL_ERROR}
    is_any_left = all(
        tables.arrow[n].num_rows for n in ("visits", "encounters") if n in tables.arrow
    )
    if causes and (are_too_many(len(causes), len(cases)) or not is_any_left):
        yield (
            f"{len(causes):,} of {len(cases):,} records met an unexpected error, which is a bug in "
            f"synthosp. A build goes on only if some patient is left, and at most "
            f"{MOST_FAILED_SHARE:.0%} of its records (or {FEW_FAILED}) are lost."
        )
        for each in cases:
            if each.question_id in causes and each.status != "duplicate":
                yield f"{each.source_file}, record {each.source_row}: {causes[each.question_id]}"


def no_shared_source(tables: Tables) -> Faults:
    """No question or its duplicate is used twice, and similar vignettes share a split but no patient."""
    groups = {
        case.question_id: case.duplicate_of for case in tables.rows(Case) if case.duplicate_of
    }
    sources = tables.column(
        "encounters" if "encounters" in tables.arrow else "visits", "question_id"
    )
    for source, count in Counter(groups.get(each, each) for each in sources if each).items():
        if count > 1:
            yield f"{source} is the source of {count} visits"
    yield from _vignette_group_faults(tables)
    if "ledger" in tables.arrow:
        owners = {entry.question_id: entry.patient_id for entry in tables.rows(LedgerEntry)}
        for each in tables.source_encounters():
            if owners.get(each.question_id or "") != each.patient_id:
                yield f"{each.question_id}: the ledger gives it to another patient"


def _vignette_group_faults(tables: Tables) -> Faults:
    groups = {c.question_id: c.vignette_group for c in tables.rows(Case) if c.vignette_group}
    name = "encounters" if "encounters" in tables.arrow else "visits"
    visits = zip(tables.column(name, "question_id"), tables.column(name, "patient_id"), strict=True)
    owners = Counter((groups[source], patient) for source, patient in visits if source in groups)
    for (group, patient), count in owners.items():
        if count > 1:
            yield f"patient {patient} has {count} visits from the vignette group {group}"
    entries = tables.rows(LedgerEntry) if "ledger" in tables.arrow else []
    for key, own in grouped(entries, lambda entry: groups.get(entry.question_id)).items():
        if key and len(splits := sorted({entry.split for entry in own})) > 1:
            yield f"the vignette group {key} is in more than one split: {', '.join(splits)}"


def unique_ids(tables: Tables) -> Faults:
    """No id is used twice, within a table, across tables or across splits."""
    columns = (tables.arrow[name][key] for name, key in _IDS.items() if name in tables.arrow)
    for kind, own in grouped(columns, lambda column: column.type).items():
        counted = pa.chunked_array(
            [e for column in own for e in column.chunks], kind
        ).value_counts()
        for each in counted.filter(pc.greater(counted.field("counts"), 1)).to_pylist():
            yield f"the id {each['values']} is used {each['counts']} times"


def mentions_quote_their_source(tables: Tables) -> Faults:
    """Every mention's start and end point to its words in the question."""
    texts = {question.question_id: question.text for question in tables.rows(Question)}
    for each in tables.rows(Mention):
        if texts.get(each.question_id, "")[each.start : each.end] != each.text or not each.text:
            yield f"mention {each.mention_id} does not match the text at its position in {each.question_id}"


def items_quote_their_source(tables: Tables) -> Faults:
    """Every item has a known kind, and its span holds its phrase."""
    texts = {question.question_id: question.text for question in tables.rows(Question)}
    names = ("item_id", "question_id", "kind", "start", "end", "phrase")
    columns = (tables.column("items", name) for name in names)
    for item_id, question_id, kind, start, end, phrase in zip(*columns, strict=True):
        if kind not in ITEM_KINDS:
            yield f"item {item_id} has the unknown kind {kind}"
        if texts.get(question_id, "")[start:end] != phrase or not phrase:
            yield f"item {item_id} is not at its place in {question_id}"


def _by_id(tables: Tables, name: str, key: str, column: str) -> dict[Any, Any]:
    if name not in tables.arrow:
        return {}
    return dict(zip(tables.column(name, key), tables.column(name, column), strict=True))


def _all_among(lists: pa.ChunkedArray, known: pa.ChunkedArray) -> pa.Array:
    """For each list, whether all its members are known."""
    is_missing = pc.invert(pc.is_in(pc.list_flatten(lists), known))
    lacking = pc.list_parent_indices(lists).filter(is_missing)
    return pc.invert(pc.is_in(pa.arange(0, len(lists)), lacking))


def _facts_outside(tables: Tables) -> Faults:
    facts, sections = tables.arrow["facts"], tables.arrow["sections"]
    encounter_ids = tables.arrow["encounters"]["encounter_id"]
    is_orphan = pc.invert(pc.is_in(sections["encounter_id"], encounter_ids))
    for each in sections["section_id"].filter(is_orphan).to_pylist():
        yield f"section {each} has no encounter"
    lengths = pc.utf8_length(sections["text"]).take(
        pc.index_in(facts["section_id"], sections["section_id"])
    )
    conditions = (
        pc.is_in(facts["encounter_id"], encounter_ids),
        pc.greater_equal(facts["start"], 0),
        pc.less(facts["start"], facts["end"]),
        pc.less_equal(facts["end"], lengths.fill_null(0)),
    )
    for each in _failing(facts, reduce(pc.and_, conditions)):
        yield f"fact {each} lies outside its section"


def _failing(facts: pa.Table, is_sound: pa.ChunkedArray) -> list[str]:
    return list(facts["fact_id"].filter(pc.invert(is_sound)).to_pylist())


def facts_traceable(tables: Tables) -> Faults:
    """Every fact lies in its section and lists what it came from."""
    yield from _facts_outside(tables)
    facts = tables.arrow["facts"]
    sources = _by_id(tables, "mentions", "mention_id", "question_id")
    items = _by_id(tables, "items", "item_id", "question_id")
    is_whole = pc.and_(
        _all_among(facts["parent_fact_ids"], facts["fact_id"]),
        _all_among(facts["mention_ids"], pa.array(list(sources), pa.string())),
    )
    for each in _failing(facts, is_whole):
        yield f"fact {each} refers to a mention or a fact that is missing"
    is_stated = pc.is_in(facts["origin"], pa.array(_STATED))
    has_parent = pc.greater(pc.list_value_length(facts["parent_fact_ids"]), 0)
    conditions = (
        pc.is_in(facts["origin"], pa.array(list(ORIGINS))),
        pc.not_equal(facts["rule"], ""),
        pc.or_(pc.not_equal(facts["origin"], "carried"), has_parent),
    )
    for each in _failing(facts, pc.or_(is_stated, reduce(pc.and_, conditions))):
        yield f"fact {each} does not say where it came from"
    asked = _by_id(tables, "encounters", "encounter_id", "question_id")
    for fact in streamed(Fact, filtered(facts, pc.and_(is_stated, is_whole))):
        questions: set[str | None] = {sources[each] for each in fact.mention_ids}
        # A source item that names no concept has no mention.
        if fact.origin == "source" and fact.item_id:
            questions.add(items.get(fact.item_id, ""))
        if questions != {asked.get(fact.encounter_id)}:
            yield f"fact {fact.fact_id} has no mention or item in its visit's question"


def labels_traceable(tables: Tables) -> Faults:
    """Every instance has a label, which rests on its own patient's source or derived facts."""
    facts = tables.arrow["facts"]
    has_source = pc.or_(
        pc.greater(pc.list_value_length(facts["mention_ids"]), 0), facts["item_id"].is_valid()
    )
    is_grounded = pc.and_(pc.is_in(facts["origin"], pa.array(_STATED)), has_source)
    stated = Tables({"facts": filtered(facts.select(["fact_id", "encounter_id"]), is_grounded)})
    grounded = _by_id(stated, "facts", "fact_id", "encounter_id")
    owners = _by_id(tables, "encounters", "encounter_id", "patient_id")
    asked = _by_id(tables, "encounters", "encounter_id", "question_id")
    coded = _by_id(tables, "cases", "question_id", "icd10cm")
    unlabelled = _by_id(tables, "instances", "gt_id", "patient_id")
    tasks = _by_id(tables, "instances", "gt_id", "task")
    for label in streamed(Label, tables.arrow["labels"]):
        # That task's label rests on the table of errors, which `errors_recorded` checks.
        if tasks.get(label.gt_id) == "chart_errors":
            unlabelled.pop(label.gt_id, None)
        if not label.fact_ids or label.gt_id not in unlabelled:
            continue
        patient_id, own = unlabelled.pop(label.gt_id), set(map(grounded.get, label.fact_ids))
        if any(owners.get(each) != patient_id for each in own):
            yield f"label {label.gt_id} rests on a fact that did not come from its own patient's questions"
        elif not set(_label_codes(label)) <= {coded.get(asked[each]) for each in own}:
            yield f"label {label.gt_id} has a code that none of its cases has"
    yield from (f"instance {each} has no label with facts" for each in unlabelled)


def _label_codes(label: Label) -> list[str]:
    truth = json.loads(label.ground_truth) if '"icd10"' in label.ground_truth else {}
    return [
        e["icd10"]
        for name in ("active_diagnoses", "chronic_conditions")
        for e in truth.get(name, ())
    ]


def codes_valid(tables: Tables) -> Faults:
    """Every ICD-10-CM code is billable, and every code is in the knowledge graph."""
    codes = tables.arrow["concepts"].filter(pc.field("kind").isin(["icd10cm", "snomed", "loinc"]))
    valid = {
        n.concept_id
        for n in Tables({"concepts": codes}).rows(Node)
        if json.loads(n.attributes).get("billable", True)
    }
    for name in ("cases", "mentions", "state"):
        columns = tables.arrow[name].column_names if name in tables.arrow else ()
        for system in (each for each in ("icd10cm", "snomed", "loinc") if each in columns):
            for code in tables.arrow[name][system].unique().drop_null().to_pylist():
                if f"{system}:{code}" not in valid:
                    yield f"{name}: {code} is not a valid {system} code"
