"""Check a model's items against the text, and merge them with the rules' items."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from synthosp.diagnose.proposals import QUOTED, Proposal, Quote, Span, places_of
from synthosp.extract.demographics import OLDEST, Demographics
from synthosp.extract.record.attributes import AttributeReader
from synthosp.extract.record.broad import BroadConcepts
from synthosp.extract.record.chunks import PHRASE, Chunk
from synthosp.extract.record.drafts import Draft, overlap
from synthosp.extract.sections import OBJECTIVE, STEM, Segment
from synthosp.extract.time_spans import number
from synthosp.nlp.amounts import DAYS_IN, YEAR
from synthosp.nlp.cues import Cues
from synthosp.nlp.reader import MentionReader, Reading
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import NOUN_FORM, UNREAD, Item
from synthosp.schema.provenance import Question
from synthosp.support.ids import text_id
from synthosp.terminology.ontology import Ontology

LONGEST_PHRASE = 14  # words
# Fewer unread words than these in a row are a scrap, such as "he developed".
FEWEST_UNREAD = 3
_FINDINGS = ("symptom", "exam_finding", "study_finding", "result")
# The broadest concepts, for an abnormal finding that has no other.
_ABNORMAL = {
    "exam_finding": "unexpected_exam_finding",
    "study_finding": "unexpected_study_finding",
    "result": "unexpected_test_result",
}
# The columns that hold words from beside an item's phrase.
_BESIDE: dict[str, Any] = dict.fromkeys((*QUOTED, "topic", "detail", "opener", "list_id"))
del _BESIDE["site"], _BESIDE["relation"]
# These words do not tell anybody's sex.
_SEXLESS = re.compile(r"(?i)\b(?:patient|person|child|infant|baby|newborn|toddler|adolescent)$")


def sentences_to_reread(segments: list[Segment], items: list[Item]) -> tuple[Span, ...]:
    """Those of the story in which the rules left words unread."""
    unread = [e for e in items if e.kind == UNREAD and len(e.phrase.split()) >= FEWEST_UNREAD]
    return tuple(
        (segment.start, segment.end)
        for segment in segments
        if segment.section not in (STEM, *CONCLUSIONS) and any(overlap(segment, e) for e in unread)
    )


def with_person(patient: Demographics, text: str, proposal: Proposal, cues: Cues) -> Demographics:
    """An age or a sex that the rules missed. The age must be a number in the quoted words."""
    for quote in proposal.quotes:
        if quote.columns.get("kind") != "person" or not quote.is_affirmed:
            continue
        words, years = text[quote.start : quote.end], quote.columns.get("years", -1)
        for told in cues.compile(r"\b(?P<amount>@number)(?:[ -](?P<unit>@time_unit))?").finditer(
            words
        ):
            unit = DAYS_IN.get((told["unit"] or "year").lower(), YEAR) / YEAR
            age = number(told["amount"]) * unit
            if (
                patient.age_years is None
                and age <= OLDEST
                and abs(age - years) <= max(unit / 2, 0.05)
            ):
                patient = replace(patient, age_years=age, age_span_years=unit)
        if patient.sex is None and not _SEXLESS.search(words):
            patient = replace(patient, sex=quote.columns.get("sex"))
    return patient


def with_mentions(
    reading: Reading, question: Question, proposal: Proposal, reader: MentionReader
) -> Reading:
    """Add the findings that the rules missed. Their context decides their polarity, not the model."""
    mentions, text = list(reading.mentions), question.text
    for quote in proposal.quotes:
        span, concept_id = (quote.start, quote.end), quote.concept_id
        sentence = next((s for s in reading.sentences if s[0] <= span[0] and span[1] <= s[1]), None)
        if not concept_id or not sentence or any(overlap(each, quote) for each in mentions):
            continue
        mention = reader.mention_at(text, sentence, span, concept_id)
        is_agreed = mention.assertion == quote.columns.get("assertion", "present")
        # "No warmth" may be quoted for warmth, and "cannot walk" for a limp: neither is safe to read.
        if is_agreed and not reader.cues["denial_word"].search(mention.text):
            mention_id = text_id("m", question.question_id, *span, concept_id)
            mentions.append(
                replace(
                    mention, mention_id=mention_id, question_id=question.question_id, found_by="llm"
                )
            )
    return replace(reading, mentions=sorted(mentions, key=lambda m: (m.start, m.end, m.concept_id)))


def shows_a_finding(proposal: Proposal, segments: list[Segment], cues: Cues) -> bool:
    """Whether any quotation is of something that the text says the patient has."""
    return any(
        quote.is_affirmed
        and quote.columns.get("kind") != "person"
        and not _is_denied(quote, segment, cues)
        for segment in segments
        for quote in proposal.quotes
        if overlap(segment, quote)
    )


def _is_denied(quote: Quote, segment: Segment, cues: Cues) -> bool:
    """A phrase that holds its own denial, such as "cannot walk", reads as it stands."""
    start, end = max(quote.start, segment.start), min(quote.end, segment.end)
    if cues["denial_word"].search(segment.text[start - segment.start : end - segment.start]):
        return False
    return segment.context.assertion(start, end, range(start, end)) == "absent"


@dataclass(frozen=True)
class _Words:
    start: int
    end: int


@dataclass
class _Told:
    """A model's item, with the places of its phrase and of its attributes."""

    item: Item
    places: list[_Words]

    def holds(self, words: Any) -> bool:
        return any(overlap(each, words) for each in self.places)


class ItemMerger:
    """The rules' items stand, except in the sentences that the model was asked to read in full."""

    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self._ontology, self._cues = ontology, cues
        self._attributes, self._broad = AttributeReader(cues), BroadConcepts(ontology, cues)

    def merged(
        self, question_id: str, items: list[Item], segments: list[Segment], proposal: Proposal
    ) -> list[Item]:
        """In the order of the text. A new broad concept adds a mention to its segment."""
        by_id = {each.item_id: each for each in items}
        for segment in (each for each in segments if each.section not in (STEM, *CONCLUSIONS)):
            own = [each for each in items if segment.start <= each.start < segment.end]
            quotes = [q for q in proposal.quotes if segment.start <= q.start < q.end <= segment.end]
            new = own
            if any(start <= segment.start < end for start, end in proposal.reread):
                told: list[_Told] = []
                for quote in quotes:
                    is_free = not any(overlap(each.item, quote) for each in told)
                    if is_free and self._is_borne_out(quote, segment, own):
                        told.append(self._told(question_id, quote, segment))
                new = _replaced(own, told, segment) if told else own
            for quote in (each for each in quotes if each.is_named and each.is_affirmed):
                new = [self._with_concept(each, quote, segment) for each in new]
            for each in own:
                del by_id[each.item_id]
            by_id |= {each.item_id: each for each in new}
        linked = (
            replace(
                each,
                parent_id=each.parent_id if each.parent_id in by_id else None,
                list_id=each.list_id if each.list_id in by_id else None,
            )
            for each in by_id.values()
        )
        return sorted(linked, key=lambda each: (each.start, -each.end))

    def story(self, items: list[Item], proposal: Proposal) -> list[Item]:
        """Less the unread words that hide nothing: hints, and what the model left around its items."""
        read = [
            (start, end)
            for start, end in proposal.reread
            if any(start <= each.start < end for each in proposal.quotes)
        ]
        return [
            each
            for each in items
            if each.kind != UNREAD
            or not (
                any(start <= each.start < end for start, end in read)
                or self._cues["not_of_patient"].search(each.phrase)
            )
        ]

    def _is_borne_out(self, quote: Quote, segment: Segment, own: list[Item]) -> bool:
        """The model may not reverse the text, nor take the place of a value that the rules read."""
        columns, words = quote.columns, _words_of(quote, segment)
        if columns.get("kind", "person") == "person" or len(words.split()) > LONGEST_PHRASE:
            return False
        has_denial = bool(self._cues["denial_word"].search(words))
        assertion = columns.get("assertion", "present")
        if assertion == "absent":
            if has_denial or not self._cues["denial_word"].search(segment.text):
                return False
        elif _is_denied(quote, segment, self._cues):
            return False
        for each in (each for each in own if overlap(each, quote)):
            is_reversed = (each.assertion == "absent") != (assertion == "absent") and not has_denial
            is_anothers = each.subject == "family" and columns.get("subject") != "family"
            if _is_firm(each) or is_anothers or (each.concept_id and is_reversed):
                return False
        return not self._cues["not_of_patient"].search(words)

    def _told(self, question_id: str, quote: Quote, segment: Segment) -> _Told:
        """An attribute that is not in the sentence is left out."""
        kind, phrase = quote.columns["kind"], _words_of(quote, segment)
        columns: dict[str, Any] = self._attributes.of_words(kind, phrase) | {"form": NOUN_FORM}
        places = [_Words(quote.start, quote.end)]
        for name, value in quote.columns.items():
            if name in QUOTED and (found := places_of(value, segment.text)):
                start, end = min(found, key=lambda at: abs(segment.start + at[0] - quote.start))
                columns[name] = segment.text[start:end]
                places.append(_Words(segment.start + start, segment.start + end))
                if name == "when":
                    days = (e.days for e in segment.time_spans if overlap(e, places[-1]))
                    columns["days_ago"] = max(days, default=None)
            elif name not in (*QUOTED, "years", "sex"):
                columns[name] = value
        if kind == "exam_finding":
            columns["system"] = self._attributes.system(f"{phrase} {columns.get('site') or ''}")
        if kind == "family_history":
            columns["subject"] = "family"
        if kind not in ("medication", "procedure"):
            columns.pop("status", None)
        is_astray = segment.section in OBJECTIVE and kind not in (*_FINDINGS[1:], "study")
        item = Item(
            item_id=text_id("i", question_id, quote.start, quote.end, kind, "llm"),
            question_id=question_id,
            start=quote.start,
            end=quote.end,
            phrase=phrase,
            section="hpi" if is_astray else segment.section,
            side=segment.context.side(quote.start, quote.end),
            **columns,
        )
        return _Told(item, places)

    def _with_concept(self, item: Item, quote: Quote, segment: Segment) -> Item:
        """What the model calls abnormal, and no pack knows, gets a broad concept."""
        is_open = item.kind in _FINDINGS and item.is_affirmed and not item.is_repeat
        if not is_open or not overlap(item, quote):
            return item
        if any(overlap(each, item) for each in segment.mentions):
            return item
        chunk = Chunk(PHRASE, item.start, item.end, item.phrase)
        names = ("kind", "assertion", "subject", "time", "side", "site", "topic")
        columns = {name: getattr(item, name) for name in names}
        draft = Draft(chunk, columns, is_complaint=True)
        mention = self._broad.mention_of(item.question_id, segment, draft)
        if not mention and _ABNORMAL.get(item.kind) in self._ontology.entries:
            mention = self._broad.mention(item.question_id, chunk, _ABNORMAL[item.kind], columns)
        if not mention:
            return item
        segment.mentions.append(replace(mention, found_by="llm"))
        segment.mentions.sort(key=lambda each: each.start)
        return replace(item, concept_id=mention.concept_id, mention_ids=(mention.mention_id,))


def _words_of(words: Any, segment: Segment) -> str:
    return segment.text[words.start - segment.start : words.end - segment.start]


def _is_firm(item: Item) -> bool:
    """What the rules read by a pattern, and read well."""
    is_arrival = item.kind == "encounter" and not item.form
    has_number = (item.value, item.gravidity, item.gestation_weeks) != (None, None, None)
    return item.kind == "person" or is_arrival or has_number


def _replaced(own: list[Item], told: list[_Told], segment: Segment) -> list[Item]:
    """One sentence's items. Every mention still belongs to an item."""
    kept, mentions = [], {each.mention_id: each for each in segment.mentions}
    for item in sorted(own, key=lambda each: (each.is_repeat, each.start - each.end)):
        mention = mentions.get(item.mention_ids[0]) if item.mention_ids else None
        is_touched = any(each.holds(item) for each in told)
        if _is_firm(item) or (item.kind == "study" and not is_touched):
            kept.append(_without_words_of(told, item, segment))
        elif mention:
            holder = next((each for each in told if each.holds(mention)), None)
            if holder and _can_take(holder.item, item) and overlap(holder.item, mention):
                holder.item = _with_columns_of(item, holder.item)
                continue
            if is_touched:
                item = replace(
                    item,
                    start=mention.start,
                    end=mention.end,
                    phrase=mention.text,
                    form=None,
                    **_BESIDE,
                )
            if holder and holder.item.subject != "patient":
                item = replace(item, subject=holder.item.subject, relation=holder.item.relation)
                at = segment.mentions.index(mention)
                segment.mentions[at] = replace(mention, subject=item.subject)
            item = replace(_without_words_of(told, item, segment), is_repeat=bool(holder))
            kept.append(replace(item, parent_id=holder.item.item_id) if holder else item)
    items = [*kept, *(each.item for each in told)]
    studies = [each for each in items if each.kind == "study" and not each.is_repeat]
    for index, item in enumerate(items):
        before = [each for each in studies if each.start < item.start]
        if item.kind == "study_finding" and before and not item.is_repeat:
            items[index] = replace(item, parent_id=max(before, key=lambda e: e.start).item_id)
    held = [*kept, *(place for each in told for place in each.places)]
    return [*items, *_left_unread(own, held, segment)]


def _can_take(told: Item, ruled: Item) -> bool:
    is_alike = told.kind == ruled.kind or {told.kind, ruled.kind} <= set(_FINDINGS)
    is_same = (told.assertion, told.subject) == (ruled.assertion, ruled.subject)
    return is_alike and is_same and not told.concept_id


def _with_columns_of(ruled: Item, told: Item) -> Item:
    """The model's item, with the concept and the codes' details that the rules found in it."""
    names = "concept_id mention_ids event intent modality status system side days_ago".split()
    return replace(told, **{name: getattr(told, name) or getattr(ruled, name) for name in names})


def _without_words_of(told: list[_Told], item: Item, segment: Segment) -> Item:
    """So that a note does not say them twice."""
    for name in ("detail", "circumstance", "opener"):
        for start, end in places_of(getattr(item, name) or "", segment.text):
            words = _Words(segment.start + start, segment.start + end)
            if any(overlap(each.item, words) for each in told):
                item = replace(item, **dict[str, Any]({name: None}))
    return item


def _left_unread(own: list[Item], held: list[Any], segment: Segment) -> Iterator[Item]:
    """The words of the rules' items, read or not, that no item holds now."""
    text = "".join(
        letter
        if any(e.start <= at < e.end for e in own) and not any(e.start <= at < e.end for e in held)
        else "\0"
        for at, letter in enumerate(segment.text, segment.start)
    )
    for words in re.finditer(r"\w(?:[^\0]*\w)?", text):
        if len(words.group().split()) >= FEWEST_UNREAD:
            start, end = (segment.start + at for at in words.span())
            yield Item(
                item_id=text_id("i", own[0].question_id, start, end, UNREAD, "llm"),
                question_id=own[0].question_id,
                kind=UNREAD,
                start=start,
                end=end,
                phrase=words.group(),
                section=segment.section,
            )
