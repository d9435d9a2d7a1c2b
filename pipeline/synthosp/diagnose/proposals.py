"""What a model may propose about a question: items that quote it and a name, never a code."""

import re
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from synthosp.diagnose.offers import Offer
from synthosp.ingest.cleaning import clean
from synthosp.llm.checked import Fault, Job
from synthosp.llm.requests import object_schema
from synthosp.schema.items import ITEM_FORMS, ITEM_KINDS, UNREAD
from synthosp.schema.packs import Finding
from synthosp.schema.provenance import Question
from synthosp.terminology.ontology import Ontology

Span = tuple[int, int]
MOST_ITEMS = 80
LONGEST_QUOTE = 160  # characters
# An answer is sent back if more than this share of its items is faulty. Else those are left out.
MOST_FAULTY = 1 / 3
# For a dry run: the tokens of an answer, and those that each character to be read in full adds.
ANSWER_TOKENS, TOKENS_A_CHARACTER = 85, 0.2
QUOTED = tuple(
    "when site radiation worse_with better_with circumstance dose route frequency reaction "
    "relation".split()
)
_CHOICES = {
    "kind": [each for each in ITEM_KINDS if each != UNREAD],
    "form": list(ITEM_FORMS),
    "assertion": ["present", "absent", "possible"],
    "subject": ["patient", "family", "fetus", "other"],
    "time": ["current", "past"],
    "status": ["taken", "given", "stopped", "not_tolerated", "done", "planned"],
    "sex": ["F", "M"],
}
_TEXT, _NAME = {"type": "string"}, {"type": ["string", "null"]}
_ITEM = object_schema(
    **{"kind": {}, "quote": _TEXT, "name": _TEXT}
    | {name: {"enum": values} for name, values in _CHOICES.items()}
    | dict.fromkeys(QUOTED, _TEXT),
    years={"type": "number"},
) | {"required": ["kind", "quote"]}
_SCHEMA = object_schema(items={"type": "array", "items": _ITEM}, diagnosis=_NAME, icd_title=_NAME)
# What synthosp 0.1 asked for. It is part of the hash of every answer that it stored.
FORMER_SCHEMA = object_schema(
    findings={"type": "array", "items": object_schema(quote=_TEXT, name=_TEXT)}, diagnosis=_NAME
)
_CODE = re.compile(
    r"[(\[]?\b(?:ICD[\w-]*:? ?)?[A-Z]\d[\dA-Z]\.[\dA-Z]{1,4}\b[)\]]?|\([A-Z]\d\d\)"
    r"|(?i:^[A-Z]\d[\dA-Z]\.?[\dA-Z]{0,4}$)"
)


@dataclass(frozen=True)
class Quote:
    """An item as the model gave it, placed in the question's text."""

    start: int
    end: int
    # Columns of `Item`, and a person's `years` and `sex`. The text has yet to bear them out.
    columns: dict[str, Any] = field(default_factory=dict)
    # The model gave it a clinical name, as it does for what is abnormal.
    is_named: bool = False
    # Null if no pack knows that name.
    concept_id: str | None = None

    @property
    def is_affirmed(self) -> bool:
        is_own = self.columns.get("subject", "patient") in ("patient", "fetus")
        return is_own and self.columns.get("assertion", "present") == "present"


@dataclass(frozen=True)
class Proposal:
    name: str | None = None
    # The model's memory of the ICD-10-CM title. It only guides the search for titles.
    recalled_title: str | None = None
    quotes: tuple[Quote, ...] = ()
    # The sentences that the model was asked to read in full.
    reread: tuple[Span, ...] = ()
    # Where look-up did not settle the name: what it offered, and what the model chose of that.
    was_offered: bool = False
    choice: Offer | None = None


def shown_of(question: Question) -> dict[str, Any]:
    return {"question": question.text, "right_answer": question.answer}


def extraction_job(
    question: Question, ontology: Ontology, reread: tuple[Span, ...], *, has_patient: bool
) -> Job[Proposal]:
    """The rules' items are not shown, so few changes to the rules change the request."""
    sentences = [question.text[start:end] for start, end in reread]
    more = {
        "wrong_answers": [each for each in question.options if each != question.answer],
        "read_in_full": sentences,
        "patient": None if has_patient else "unknown",
    }
    return Job(
        question_id=question.question_id,
        context={"case": shown_of(question) | {key: each for key, each in more.items() if each}},
        schema=_SCHEMA,
        likely_answer_tokens=ANSWER_TOKENS + round(TOKENS_A_CHARACTER * sum(map(len, sentences))),
        check=partial(read_proposal, question, ontology, reread=reread),
    )


def read_proposal(
    question: Question, ontology: Ontology, written: dict[str, Any], reread: tuple[Span, ...] = ()
) -> tuple[Proposal, list[Fault]]:
    """It also reads the `findings` of synthosp 0.1, which are items with no kind."""
    name, items = written.get("diagnosis", 0), written.get("items") or written.get("findings") or []
    if not isinstance(name, str | None) or not isinstance(items, list):
        return Proposal(), [Fault("wrong_shape")]
    quotes, faults = list[Quote](), []
    for each in items[:MOST_ITEMS]:
        if not isinstance(each, dict) or not isinstance(each.get("quote"), str):
            faults.append(Fault("wrong_shape"))
        elif places := places_of(each["quote"], question.text):
            quotes.append(_quote(each, _likeliest(places, quotes, reread), ontology))
        else:
            faults.append(Fault("misquoted", words=clean(each["quote"])[:LONGEST_QUOTE]))
    if len(faults) <= MOST_FAULTY * len(items[:MOST_ITEMS]):
        faults = []
    proposal = Proposal(
        name=_plain_name(name),
        recalled_title=_plain_name(written.get("icd_title")),
        quotes=tuple(quotes),
        reread=reread,
    )
    if proposal.name and not quotes and not faults:
        faults.append(Fault("no_evidence"))
    return proposal, list(dict.fromkeys(faults))


def places_of(quote: str, text: str) -> list[Span]:
    """Wherever the text has these words, whatever their case and spacing."""
    words = clean(quote).strip(' .,;"').split()
    if not words or len(quote) > LONGEST_QUOTE:
        return []
    pattern = r"(?<!\w)" + r"\s+".join(map(re.escape, words)) + r"(?!\w)"
    return [each.span() for each in re.finditer(pattern, text, re.IGNORECASE)]


def _likeliest(places: list[Span], earlier: list[Quote], reread: tuple[Span, ...]) -> Span:
    """Items come in the order of the text, and most are from the sentences to be read in full."""
    after = earlier[-1].start + 1 if earlier else 0
    return min(places, key=lambda at: (at[0] < after, not any(a <= at[0] < b for a, b in reread)))


def _quote(written: dict[str, Any], span: Span, ontology: Ontology) -> Quote:
    columns = {name: written[name] for name, own in _CHOICES.items() if written.get(name) in own}
    columns |= {name: written[name] for name in QUOTED if isinstance(written.get(name), str)}
    if type(written.get("years")) in (int, float):
        columns["years"] = written["years"]
    name = _plain_name(written.get("name"))
    named = ontology.lexicon.named(name) if name else []
    findings = (each for each in named if isinstance(ontology.entries[each], Finding))
    return Quote(*span, columns=columns, is_named=bool(name), concept_id=next(findings, None))


def _plain_name(written: Any) -> str | None:
    """Without a code, right or wrong, and without the abbreviation of "Name (ABBREVIATION)"."""
    name = " ".join(clean(written).split())[:LONGEST_QUOTE] if isinstance(written, str) else ""
    name = re.sub(r" ?\([A-Z\d-]+\)$", "", _CODE.sub("", name).strip(" ,:-."))
    return _CODE.sub("", name) or None
