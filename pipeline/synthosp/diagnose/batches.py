"""Extract many questions, in shards, and only those that no earlier build has extracted."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from synthosp.diagnose.extraction import Extraction, Extractor
from synthosp.diagnose.proposals import Proposal
from synthosp.schema.arrow import from_table
from synthosp.schema.provenance import INTERNAL_ERROR, Case, Override, Question
from synthosp.schema.sharded import Gathered, Rows, ShardedWork
from synthosp.schema.tables import record_types
from synthosp.support.containment import InternalError, contained
from synthosp.support.shard_cache import ShardCache, fingerprint
from synthosp.support.shards import SHARD_SIZE, Pool

# A question, and what a model has proposed for it.
Asked = tuple[Question, Proposal | None]


@dataclass(frozen=True)
class _Gap:
    kind: str
    term: str


@dataclass(frozen=True)
class _Span:
    start: int
    end: int


_RECORD_TYPES = record_types("cases", "mentions", "items", "claims", "lexicon")
_RECORD_TYPES |= {"gaps": _Gap, "reread": _Span}


def extract_all(
    asked: Sequence[Asked],
    *,
    make_extractor: Callable[[], Extractor],
    overrides: Mapping[str, Override],
    pool: Pool,
    cache: ShardCache | None = None,
) -> list[Extraction]:
    work = ShardedWork[Asked](
        label="cases",
        make_work=partial(_extracting, make_extractor),
        record_types=_RECORD_TYPES,
        key=lambda each: fingerprint(each, overrides.get(each[0].question_id)),
        shard_size=SHARD_SIZE,
    )
    return list(map(_as_extraction, _rows_of_each(work.run(asked, pool, cache))))


def _extracting(make_extractor: Callable[[], Extractor]) -> Callable[[Asked], Rows]:
    extractor = make_extractor()

    def extract(asked: Asked) -> Extraction:
        return extractor(*asked)

    attempt = contained(extract)
    return lambda asked: _as_rows(asked[0], attempt(asked))


def _as_rows(question: Question, outcome: Extraction | InternalError) -> Rows:
    if isinstance(outcome, InternalError):
        case = Case(
            source_file="",
            source_row=0,
            question_id=question.question_id,
            status=INTERNAL_ERROR,
            detail=outcome.cause,
        )
        return {"cases": [case]}
    return {
        "cases": [outcome.case],
        "mentions": outcome.mentions,
        "items": outcome.items,
        "claims": outcome.claims,
        "lexicon": [outcome.definition] if outcome.definition else [],
        "gaps": [_Gap(*each) for each in outcome.gaps],
        "reread": [_Span(*each) for each in outcome.reread],
    }


def _rows_of_each(gathered: Gathered) -> Iterator[dict[str, list[Any]]]:
    rows: dict[str, Iterator[Any]] = {
        n: iter(from_table(_RECORD_TYPES[n], table)) for n, table in gathered.tables.items()
    }
    for unit in range(len(gathered.counts["cases"])):
        yield {name: list(islice(own, gathered.counts[name][unit])) for name, own in rows.items()}


def _as_extraction(rows: dict[str, list[Any]]) -> Extraction:
    return Extraction(
        case=rows["cases"][0],
        mentions=rows["mentions"],
        items=rows["items"],
        claims=rows["claims"],
        gaps=[(each.kind, each.term) for each in rows["gaps"]],
        definition=next(iter(rows["lexicon"]), None),
        reread=tuple((each.start, each.end) for each in rows["reread"]),
    )
