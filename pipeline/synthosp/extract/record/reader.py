"""Turn a vignette's sentences into the items of its case record."""

import re
from dataclasses import dataclass, field
from typing import Any

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.attributes import AttributeReader, days_ago
from synthosp.extract.record.chunks import PHRASE, RESULT, Chunk, Chunker
from synthosp.extract.record.events import (
    INTENDED,
    Marked,
    events_in,
    intents_in,
    pregnancy_counts_in,
)
from synthosp.extract.record.kinds import CHILDHOOD_YEARS, KindReader, symptom_words
from synthosp.extract.record.people import Subject, SubjectReader
from synthosp.extract.record.statements import Statement, StatementParser
from synthosp.extract.sections import BACKGROUND, RESULTS, STEM, Segment
from synthosp.nlp.cues import Cues
from synthosp.nlp.reader import INFANT_AGE
from synthosp.schema.items import UNREAD, Item
from synthosp.schema.packs import Procedure
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

# More words than this are a sentence's worth, which a note must not copy.
LONGEST_PHRASE = 10
_RESULT_COLUMNS = ("specimen", "value", "unit", "flag", "meaning_id")
_NAMES = ("diagnosis", "drug", "procedure")


@dataclass(eq=False)
class _Draft:
    """An item whose columns a later sentence may still add to."""

    chunk: Chunk
    columns: dict[str, Any]
    parent: "_Draft | None" = None
    mentions: list[Mention] = field(default_factory=list)

    def add(self, columns: dict[str, Any]) -> None:
        for name, words in columns.items():
            known = self.columns.get(name)
            if known == words or words is None:
                continue
            self.columns[name] = f"{known}; {words}" if isinstance(known, str) else known or words


class RecordReader:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self.ontology, self.cues = ontology, cues
        self.chunker, self.parser = Chunker(cues), StatementParser(cues)
        self.attributes, self.symptom_words = AttributeReader(cues), symptom_words(ontology)

    def read(self, question_id: str, segments: list[Segment], patient: Demographics) -> list[Item]:
        """In the order of the text. Every mention outside the stem belongs to an item."""
        drafts = _Record(self, [each for each in segments if each.section != STEM], patient).drafts
        drafts.sort(key=lambda each: (each.chunk.start, -each.chunk.end))
        ids = {
            each: text_id("i", question_id, each.chunk.start, each.chunk.end, *_identity(each))
            for each in drafts
        }
        items = (
            Item(
                item_id=ids[each],
                question_id=question_id,
                start=each.chunk.start,
                end=each.chunk.end,
                phrase=each.chunk.text,
                parent_id=ids[each.parent] if each.parent else None,
                mention_ids=tuple(m.mention_id for m in each.mentions),
                **each.columns,
            )
            for each in drafts
        )
        return list({each.item_id: each for each in items}.values())


def _identity(draft: _Draft) -> tuple[Any, ...]:
    return draft.columns["kind"], draft.columns.get("concept_id"), draft.columns.get("event")


def _overlap(one: Chunk | Mention | Marked, other: Chunk | Mention | Marked) -> int:
    return max(0, min(one.end, other.end) - max(one.start, other.start))


class _Record:
    """The drafts of one vignette, built sentence by sentence."""

    def __init__(self, reader: RecordReader, told: list[Segment], patient: Demographics) -> None:
        self._reader, self._cues, self._attributes = reader, reader.cues, reader.attributes
        self._age = patient.age_years
        self._kinds = KindReader(reader.cues, reader.symptom_words, patient.age_years)
        self._subjects, self._carried = SubjectReader(reader.cues, patient), Subject()
        self.drafts: list[_Draft] = []
        for segment in told:
            self._sentence(segment, is_opening=segment is told[0])
            self._carried = self._subjects.at(segment, segment.end, self._carried)
        self._add_intent(told)

    def _sentence(self, segment: Segment, *, is_opening: bool) -> None:
        first = len(self.drafts)
        chunks = self._reader.chunker.chunks(segment, is_opening=is_opening)
        parse = self._reader.parser.parse(segment, chunks)
        is_aside = not is_opening and bool(self._cues["not_of_patient"].search(segment.text))
        homes = {each: _home_of(each, parse.statements) for each in segment.mentions}
        made: dict[Statement, _Draft] = {}
        left_over = [each for each in chunks if each.role == "aside"]
        for statement in parse.statements:
            own = [each for each, home in homes.items() if home is statement]
            parent = made.get(statement.parent) if statement.parent else None
            if draft := self._statement(segment, statement, own, parent, is_aside=is_aside):
                made[statement] = draft
            else:
                left_over += [statement.chunk, *_attributes_of(statement)]
        if parse.loose and (earlier := self._antecedent(None)):
            earlier.add(self._timed(segment, earlier.chunk, parse.loose))
        else:
            left_over += parse.loose
        coded = {each.mention_id for draft in self.drafts[first:] for each in draft.mentions[:1]}
        for mention in (each for each in segment.mentions if each.mention_id not in coded):
            self._other_mention(segment, mention, chunks, made)
        self._add_events(segment, self.drafts[first:], chunks)
        self._add_unread(segment, left_over, self.drafts[first:], made)

    def _statement(
        self,
        segment: Segment,
        statement: Statement,
        mentions: list[Mention],
        parent: _Draft | None,
        *,
        is_aside: bool = False,
    ) -> _Draft | None:
        """The item that holds it: a new one, or an earlier one that it describes."""
        chunk, topic = statement.chunk, statement.topic
        if chunk.role not in (PHRASE, RESULT):
            return self._add(segment, chunk, kind=chunk.role)
        if not mentions and self._cues.compile("@empty_phrase+").fullmatch(chunk.text):
            return _Draft(chunk, {}) if not statement.attributes else None
        if (is_aside and chunk.role == PHRASE) or (chunk.role == PHRASE and _is_long(chunk)):
            return None
        if not parent and segment.section not in RESULTS and (topic or statement.refers_back):
            parent = self._antecedent(topic)
        parent = parent if parent and parent.columns else None
        described = self._attributes.description(chunk.text)
        if parent and described and not mentions and not statement.is_denied:
            parent.add(described | self._timed(segment, chunk, _attributes_of(statement)))
            return parent
        mentions = sorted(mentions, key=lambda each: self._rank(each, statement))
        columns = self._columns(segment, statement, mentions[0] if mentions else None)
        if columns["kind"] == UNREAD:
            return None
        if topic and columns["assertion"] == "present":
            chunk = _with_topic(segment, topic, chunk)
        draft = self._add(segment, chunk, **columns)
        draft.parent, draft.mentions = parent, mentions
        return draft

    def _add(self, segment: Segment, chunk: Chunk, **columns: Any) -> _Draft:
        self.drafts.append(_Draft(chunk, {"section": segment.section, **columns}))
        return self.drafts[-1]

    def _rank(self, mention: Mention, statement: Statement) -> tuple[bool, int]:
        """A phrase's own concept is the one that covers most of it."""
        is_study = isinstance(self._reader.ontology.entries[mention.concept_id], Procedure)
        return statement.is_study and not is_study, -_overlap(mention, statement.chunk)

    def _columns(
        self, segment: Segment, statement: Statement, mention: Mention | None
    ) -> dict[str, Any]:
        chunk, topic = statement.chunk, statement.topic.text if statement.topic else None
        columns = self._context(segment, statement, mention)
        entry = self._reader.ontology.entries[mention.concept_id] if mention else None
        is_test = isinstance(entry, Procedure) and entry.type not in ("surgery", "procedure")
        if is_test or (not mention and self._names_study(segment, statement)):
            kind, columns["modality"] = "study", _modality(entry, segment)
            columns["assertion"] = "present" if statement.is_study else columns["assertion"]
        else:
            kind = self._kinds.kind(segment, statement, mention, columns["subject"])
        own = self._attributes.of_words(kind, f"{topic} {chunk.text}" if topic else chunk.text)
        columns = own | self._timed(segment, chunk, _attributes_of(statement)) | columns
        columns |= {"kind": kind, "topic": topic}
        if mention and mention.result:
            columns |= {name: getattr(mention, name) for name in _RESULT_COLUMNS}
            columns["comparator"] = mention.result[0] if mention.result[0] in "<>≤≥" else None
        if kind == "exam_finding":
            columns["system"] = self._attributes.system(
                chunk.text, topic, columns.get("site"), segment.text[:30]
            )
        elif kind == "allergy":
            told = self._cues.compile("@reaction").search(segment.text, chunk.start - segment.start)
            columns["reaction"] = told and (told["reaction"] or told["in_brackets"])
        elif kind == "medication":
            status = self._kinds.drug_status(segment, *_span(mention or chunk))
            if status == "not_tolerated":
                columns["assertion"] = "present"
            columns["status"] = status if columns["assertion"] == "present" else None
        elif kind == "procedure" and columns["assertion"] != "absent":
            start = (mention or chunk).start
            columns["status"] = self._kinds.procedure_status(segment, start, columns["time"])
        return columns

    def _names_study(self, segment: Segment, statement: Statement) -> bool:
        if statement.parent or statement.topic or segment.section == "physical_exam":
            return False
        is_announced = statement.is_study or (segment.section in RESULTS and not statement.lead)
        return is_announced and bool(self._cues["says_study"].search(statement.chunk.text))

    def _context(
        self, segment: Segment, statement: Statement, mention: Mention | None
    ) -> dict[str, Any]:
        """Assertion, subject, time and side: the mention's, else those of the words' sentence."""
        chunk, context = statement.chunk, segment.context
        who = self._subjects.at(segment, chunk.start, self._carried)
        if mention:
            names = ("concept_id", "assertion", "subject", "time", "side")
            columns = {name: getattr(mention, name) for name in names}
            before = segment.text[: mention.start - segment.start]
            if mention.kind in _NAMES and self._cues.compile(r"\b@not_had $").search(before):
                columns["assertion"] = "possible"
            is_pronouns = who.relation and (
                who.relation in ("he", "she") or who.relation not in segment.text.lower()
            )
            columns["subject"] = who.subject if is_pronouns else mention.subject
        else:
            is_infant = self._age is not None and self._age < INFANT_AGE
            subject = context.subject(*_span(chunk), is_infant=is_infant)
            is_past = statement.lead == "history" or segment.section == "psh"
            assertion = context.assertion(*_span(chunk), range(*_span(chunk)))
            assertion = "present" if statement.topic and assertion == "absent" else assertion
            columns = {
                "assertion": "absent" if statement.is_denied else assertion,
                "subject": who.subject if subject == "patient" else subject,
                "time": "past" if is_past else context.time(chunk.start, "symptom"),
                "side": context.side(*_span(chunk)),
            }
            if segment.section == "family_history":
                columns["subject"] = "family"
        if columns["subject"] in ("family", "other") and who.relation:
            columns["relation"] = who.relation
        return columns

    def _timed(self, segment: Segment, phrase: Chunk, attributes: list[Chunk]) -> dict[str, Any]:
        times = [each for each in attributes if each.role.startswith("when")]
        days = days_ago(phrase, times, segment.time_spans)
        return self._attributes.of_chunks(attributes) | {"days_ago": days}

    def _antecedent(self, topic: Chunk | None) -> _Draft | None:
        """The earlier finding that "the pain" stands for, or the latest complaint for "it"."""
        findings = [
            each
            for each in reversed(self.drafts)
            if each.columns["kind"] in ("symptom", "exam_finding")
            and each.columns["assertion"] == "present"
        ]
        if topic:
            words = set(word_keys(topic.text))
            findings = [each for each in findings if words <= set(word_keys(each.chunk.text))]
            findings = [each for each in findings if not each.columns.get("topic")]
        main = [each for each in findings if not each.parent]
        latest = main[0].columns["section"] if main else None
        # Of a sentence's list of complaints, the first is the one that the story goes on about.
        same = [each for each in main[:3] if each.columns["section"] == latest]
        return (same[0] if topic or latest != "hpi" else same[-1]) if same else None

    def _other_mention(
        self, segment: Segment, mention: Mention, chunks: list[Chunk], made: dict[Statement, _Draft]
    ) -> None:
        """A concept within another item's phrase, topic or attribute gets an item of its own."""
        chunk = Chunk(
            RESULT if mention.result else PHRASE, mention.start, mention.end, mention.text
        )
        statement, parent = Statement(chunk), None
        for other, draft in made.items():
            shares_phrase = _overlap(other.chunk, mention)
            if shares_phrase and draft.columns:
                statement.attributes = other.attributes
                statement.parent = other.parent
            is_part = any(
                _overlap(each, mention) for each in (other.topic, *_attributes_of(other)) if each
            )
            if (shares_phrase or is_part) and draft.columns and mention.kind not in _NAMES:
                is_topic = other.topic and not shares_phrase and draft.parent
                parent = parent or (draft.parent if is_topic else draft)
        if parent and self._repeats(mention, parent):
            parent.mentions += [mention] * (mention not in parent.mentions)
            return
        columns = self._columns(segment, statement, mention)
        self._date_by_circumstance(segment, mention, chunks, columns)
        draft = self._add(segment, chunk, **columns)
        draft.parent, draft.mentions = None if mention.result else parent, [mention]

    def _repeats(self, mention: Mention, holder: _Draft) -> bool:
        """Whether it says no more than the item does: "the pain" after "chest pain"."""
        concept_id = holder.columns.get("concept_id")
        is_broader = concept_id and mention.concept_id in self._reader.ontology.lineage(concept_id)
        return (
            bool(is_broader)
            and not mention.result
            and mention.assertion == holder.columns["assertion"]
        )

    def _date_by_circumstance(
        self,
        segment: Segment,
        words: Mention | Marked,
        chunks: list[Chunk],
        columns: dict[str, Any],
    ) -> None:
        """ "Two days after surgery" dates the surgery."""
        for index, chunk in enumerate(chunks):
            if chunk.role == "circumstance" and _overlap(chunk, words):
                times = [chunk, *(e for e in chunks[index + 1 : index + 2] if e.role == "when")]
                columns["days_ago"] = days_ago(chunk, times, segment.time_spans)

    def _add_events(self, segment: Segment, own: list[_Draft], chunks: list[Chunk]) -> None:
        is_child = self._age is not None and self._age < CHILDHOOD_YEARS
        of_pregnancy = "birth_history" if is_child else "obstetric_history"
        marks = [(each, of_pregnancy) for each in pregnancy_counts_in(segment, self._cues)]
        for marked, kind in marks + [(each, "event") for each in events_in(segment, self._cues)]:
            words = segment.text[marked.start - segment.start : marked.end - segment.start]
            chunk = Chunk(PHRASE, marked.start, marked.end, words)
            columns = self._context(segment, Statement(chunk), None)
            if segment.section in RESULTS and marked.columns.get("event") not in (None, "death"):
                continue
            holder = next((each for each in own if self._can_hold(each, marked)), None)
            if holder is None:
                self._date_by_circumstance(segment, marked, chunks, columns)
                holder = self._add(segment, chunk, **columns)
            elif columns["subject"] != "patient":
                holder.columns |= {name: columns.get(name) for name in ("subject", "relation")}
            is_relatives = holder.columns["subject"] == "family" and kind != "birth_history"
            holder.columns |= marked.columns | {"kind": "family_history" if is_relatives else kind}

    def _can_hold(self, draft: _Draft, marked: Marked) -> bool:
        """An item that names a disease, a drug or a result keeps its kind."""
        is_named = any(each.kind in _NAMES or each.result for each in draft.mentions[:1])
        is_free = draft.chunk.role == PHRASE and not draft.columns.get("event")
        return bool(_overlap(draft.chunk, marked)) and is_free and not is_named

    def _add_intent(self, told: list[Segment]) -> None:
        """A suicide note in one sentence tells the intent of the overdose in another."""
        events = [each for each in self.drafts if each.columns.get("event") in INTENDED]
        for segment in (each for each in told if events and each.section not in BACKGROUND):
            for marked in intents_in(segment, self._cues):
                chunk = Chunk(PHRASE, marked.start, marked.end, "")
                about = self._context(segment, Statement(chunk), None)
                for event in events if about["assertion"] == "present" else ():
                    is_same = all(
                        event.columns[each] == about[each] for each in ("subject", "time")
                    )
                    is_near = segment.start <= event.chunk.start < segment.end
                    if is_same and (is_near or event.columns["event"] == "overdose"):
                        event.columns.setdefault("intent", marked.columns["intent"])
        for event in (each for each in self.drafts if each.columns.get("event") == "self_harm"):
            event.columns["intent"] = "self_harm"

    def _add_unread(
        self,
        segment: Segment,
        chunks: list[Chunk],
        own: list[_Draft],
        made: dict[Statement, _Draft],
    ) -> None:
        """What is left of the chunks, once the items that were found within them are taken out."""
        held = {each for statement in made for each in _attributes_of(statement)}
        for chunk in sorted(set(chunks) - held, key=lambda each: each.start):
            left = list(chunk.text)
            for draft in own:
                for at in range(
                    max(chunk.start, draft.chunk.start), min(chunk.end, draft.chunk.end)
                ):
                    left[at - chunk.start] = "\0"
            for run in re.finditer(r"\w(?:[^\0]*\w)?", "".join(left)):
                start, end = (chunk.start + at for at in run.span())
                self._add(segment, Chunk(UNREAD, start, end, run.group()), kind=UNREAD)


def _span(words: Chunk | Mention) -> tuple[int, int]:
    return words.start, words.end


def _is_long(chunk: Chunk) -> bool:
    return len(re.sub(r"\(.*?\)", "", chunk.text).split()) > LONGEST_PHRASE


def _attributes_of(statement: Statement) -> list[Chunk]:
    return [each for own in statement.attributes.values() for each in own]


def _home_of(mention: Mention, statements: list[Statement]) -> Statement | None:
    """The statement whose phrase it names. In "the liver is soft and enlarged", that is the last."""
    wanted = RESULT if mention.result else PHRASE
    own = [
        each for each in statements if each.chunk.role == wanted and _overlap(each.chunk, mention)
    ]
    # In "an x-ray shows an infiltrate", a finding's pattern may begin with the study's name.
    own = own[1:] if len(own) > 1 and own[0].is_study else own
    return (own[-1] if own[-1].topic else own[0]) if own else None


def _with_topic(segment: Segment, topic: Chunk, predicate: Chunk) -> Chunk:
    """The whole of "the abdomen is soft", unless another predicate stands in between."""
    between = segment.text[topic.end - segment.start : predicate.start - segment.start]
    text = segment.text[topic.start - segment.start : predicate.end - segment.start]
    whole = Chunk(PHRASE, topic.start, predicate.end, text)
    is_first = not re.search(r"[,;]|\b(?:and|or|but|with|not)\b", between)
    return whole if is_first and not _is_long(whole) else predicate


def _modality(entry: object, segment: Segment) -> str | None:
    if isinstance(entry, Procedure) and entry.type != "study":
        return entry.modality or entry.type
    return {"labs": "laboratory", "pathology": "pathology"}.get(segment.section, "other")
