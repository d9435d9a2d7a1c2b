"""Turn a vignette's sentences into the items of its case record."""

import re
from dataclasses import replace
from typing import Any

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.attributes import AttributeReader, circumstance_days
from synthosp.extract.record.broad import BroadConcepts
from synthosp.extract.record.chunks import NAMES, PHRASE, RESULT, Chunk, Chunker, is_long, span_of
from synthosp.extract.record.columns import ColumnReader
from synthosp.extract.record.drafts import Draft, as_items, overlap
from synthosp.extract.record.events import EventReader
from synthosp.extract.record.joining import PhraseJoiner
from synthosp.extract.record.kinds import KindReader, symptom_words
from synthosp.extract.record.phrases import PhraseReader, with_topic
from synthosp.extract.record.searching import Search
from synthosp.extract.record.statements import Statement, StatementParser
from synthosp.extract.sections import RESULTS, STEM, Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.items import UNREAD, Item
from synthosp.schema.packs import Procedure
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

# Words that begin with the same letters, as "warm" and "warmth" do, are taken for one word.
_ROOT = 4


class RecordReader:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self.ontology, self.cues, self.search = ontology, cues, Search(cues)
        self.chunker, self.joiner = Chunker(self.search), PhraseJoiner(cues)
        self.parser, self.attributes = StatementParser(cues), AttributeReader(cues)
        self.symptom_words = symptom_words(ontology)
        self.phrases = PhraseReader(cues, self.symptom_words)
        self.broad = BroadConcepts(ontology, cues)

    def read(self, question_id: str, segments: list[Segment], patient: Demographics) -> list[Item]:
        """In the order of the text. Every mention outside the stem belongs to an item.

        An item that gets a broad concept gets a mention too, which is added to its segment.
        """
        told = [each for each in segments if each.section != STEM]
        drafts = _Record(self, question_id, told, patient).drafts
        return as_items(question_id, drafts)


class _Record:
    """The drafts of one vignette, built sentence by sentence."""

    def __init__(
        self, reader: RecordReader, question_id: str, told: list[Segment], patient: Demographics
    ) -> None:
        self._reader, self._cues, self._phrases = reader, reader.cues, reader.phrases
        self._question_id = question_id
        kinds = KindReader(reader.search, reader.symptom_words, patient.age_years)
        self._columns = ColumnReader(
            reader.ontology, reader.search, reader.attributes, kinds, patient
        )
        self.drafts: list[Draft] = []
        # The ids of the mentions that have found their item.
        self._placed: set[str] = set()
        self._events = EventReader(reader.search, self._columns, self.drafts, patient)
        for segment in told:
            self._columns.begin(segment)
            self._sentence(segment, is_opening=segment is told[0])
        self._events.add_intents(told)

    def _sentence(self, segment: Segment, *, is_opening: bool) -> None:
        reader, first = self._reader, len(self.drafts)
        chunks = reader.joiner.joined(
            segment, reader.chunker.chunks(segment, is_opening=is_opening)
        )
        parse = reader.parser.parse(segment, chunks)
        asides = [] if is_opening else reader.search.spans("not_of_patient", segment.text)
        is_aside = bool(asides)
        homes = [
            (each, self._home_of(segment, each, parse.statements)) for each in segment.mentions
        ]
        made: dict[Statement, Draft] = {}
        left_over = [each for each in chunks if each.role == "aside"]
        for statement in parse.statements:
            own = [each for each, home in homes if home is statement]
            parent = made.get(statement.parent) if statement.parent else None
            is_skipped = is_aside and statement.chunk.role == PHRASE
            if not is_skipped and (draft := self._statement(segment, statement, own, parent)):
                made[statement] = draft
            else:
                left_over += [statement.chunk, *statement.all_attributes]
        earlier = self._antecedent(None) if parse.loose else None
        if earlier and not _dates_again(earlier, parse.loose):
            earlier.add(self._columns.timed(segment, earlier.chunk, parse.loose))
            parse.statements.append(Statement(earlier.chunk, attributes={"loose": parse.loose}))
            made[parse.statements[-1]] = earlier
        else:
            left_over += parse.loose
        for mention in (each for each in segment.mentions if each.mention_id not in self._placed):
            # In "a drug that blocks testosterone", nobody is given testosterone.
            if not (
                asides and mention.kind == "drug" and mention.start > segment.start + asides[0][0]
            ):
                self._other_mention(segment, mention, chunks, parse.statements, made)
        self._events.add(segment, self.drafts[first:], chunks)
        if not is_aside:
            self._add_broad(segment, self.drafts[first:], chunks, parse.statements, made)
        held = {each for statement in made for each in statement.all_attributes}
        self._add_unread(segment, set(left_over) - held, self.drafts[first:])

    def _statement(
        self, segment: Segment, statement: Statement, mentions: list[Mention], parent: Draft | None
    ) -> Draft | None:
        """The item that holds it: a new one, or an earlier one that it describes."""
        chunk, topic = statement.chunk, statement.topic
        if chunk.role not in (PHRASE, RESULT):
            return self._add(segment, chunk, kind=chunk.role)
        if chunk.role == PHRASE:
            if not mentions and not topic and self._phrases.only_frames(chunk.text):
                return None if statement.attributes else Draft(chunk, {})
            if is_long(chunk) or self._phrases.is_narration(chunk.text):
                return None
        if not parent and segment.section not in RESULTS and (topic or statement.refers_back):
            parent = self._antecedent(topic)
        parent = parent if parent and parent.columns else None
        if earlier := self._described(segment, statement, mentions, parent):
            return earlier
        if not mentions and not self._phrases.stands_alone(statement):
            return None
        mentions = sorted(mentions, key=lambda each: self._rank(each, statement))
        # "Non-tender ulcer" is present, and the denied tenderness gets an item of its own.
        own = [each for each in mentions if not self._denies_itself(each, statement)]
        columns = self._columns.columns(segment, statement, own[0] if own else None)
        if mentions and not own:
            columns |= {"assertion": "present", "subject": mentions[0].subject}
        if columns["kind"] == UNREAD:
            return None
        chunk = self._worded(segment, statement, columns)
        draft = self._add(segment, chunk, **columns)
        draft.parent, draft.mentions = parent, own
        draft.is_complaint = statement.lead == "complaint" and not (topic or parent)
        self._placed.update(each.mention_id for each in own[:1])
        return draft

    def _denies_itself(self, mention: Mention, statement: Statement) -> bool:
        is_denied = mention.assertion == "absent" and not mention.result and not statement.is_denied
        return is_denied and bool(self._cues["holds_denial"].search(statement.chunk.text))

    def _worded(self, segment: Segment, statement: Statement, columns: dict[str, Any]) -> Chunk:
        """A denied phrase is one that "no" can stand before. Any other keeps its denial."""
        chunk, topic = statement.chunk, statement.topic
        is_test = columns["kind"] in ("study", "result") and not statement.is_denied
        if columns["assertion"] == "absent" and is_test and statement.verdict:
            # A test that is negative was done.
            if columns["kind"] == "study" or not columns.get("concept_id"):
                columns["assertion"] = "present"
                return span_of(segment, chunk, statement.verdict)
        elif columns["assertion"] == "absent" and chunk.role == PHRASE:
            shorter = self._phrases.without_light_verb(chunk)
            if shorter != chunk or not statement.verb_denial or columns.get("concept_id"):
                return shorter
            chunk, columns["assertion"] = span_of(segment, statement.verb_denial, chunk), "present"
        is_whole = topic and columns["assertion"] == "present"
        return with_topic(segment, topic, chunk) if topic and is_whole else chunk

    def _described(
        self, segment: Segment, statement: Statement, mentions: list[Mention], parent: Draft | None
    ) -> Draft | None:
        """The earlier item that the statement only adds attributes to, once they are added."""
        chunk = statement.chunk
        if statement.is_denied or chunk.role != PHRASE:
            return None
        if not (mentions or parent or " " not in chunk.text):
            return None
        told = self._columns.timed(segment, chunk, statement.all_attributes)
        last = self.drafts[-1] if self.drafts else None
        if not mentions:
            is_vital = last and last.chunk.role == RESULT and last.chunk.start >= segment.start
            if last and is_vital and self._cues["of_vital_sign"].fullmatch(chunk.text):
                last.add(told | {"quality": chunk.text})
                return last
        is_plain = all(each.is_affirmed and each.kind not in NAMES for each in mentions)
        if parent and is_plain and (described := self._reader.attributes.description(chunk.text)):
            if told.get("when") and "course" in described and parent.columns.get("when"):
                # "Resolved after 3 days" dates the end, and the onset stays as it was.
                described["course"] += f" {told.pop('when')}"
            parent.add(described | told)
            return parent
        if not mentions:
            return None
        # "The pain began yesterday" dates the pain that an earlier sentence names.
        before = segment.text[: chunk.start - segment.start].lower()
        is_known = before.endswith(("the ", "his ", "her ", "this ")) and statement.lead is None
        earlier = self._antecedent(chunk) if is_known and segment.section == "hpi" else None
        own = [each for each in mentions if each.end <= chunk.end]
        if not earlier or statement.topic or not all(self._repeats(m, earlier) for m in own):
            return None
        if any(words and earlier.columns.get(name) for name, words in told.items()):
            return None
        earlier.add(told)
        earlier.mentions += own
        self._placed.update(each.mention_id for each in own)
        return earlier

    def _add(self, segment: Segment, chunk: Chunk, **columns: Any) -> Draft:
        self.drafts.append(Draft(chunk, {"section": segment.section, **columns}))
        return self.drafts[-1]

    def _rank(self, mention: Mention, statement: Statement) -> tuple[bool, int]:
        """A phrase's own concept is the one that covers most of it."""
        is_study = isinstance(self._reader.ontology.entries[mention.concept_id], Procedure)
        return statement.is_study and not is_study, -overlap(mention, statement.chunk)

    def _home_of(
        self, segment: Segment, mention: Mention, statements: list[Statement]
    ) -> Statement | None:
        """The statement whose phrase it names: "enlarged" in "the liver is soft and enlarged"."""
        wanted = RESULT if mention.result else PHRASE
        own = [e for e in statements if e.chunk.role == wanted and overlap(e.chunk, mention)]
        if mention.assertion == "present" and segment.context.is_known_finding(
            mention.start, mention.end
        ):
            # "No change in the pain" is not about whether there is pain.
            own = [e for e in own if not (e.is_denied and e.chunk.start < mention.start)]
        if len(own) < 2:
            return own[0] if own else None
        # In "an x-ray shows an infiltrate", a finding's pattern may begin with the study's name.
        own = own[1:] if own[0].is_study else own
        name = _roots(self._reader.ontology.entries[mention.concept_id].name)
        in_order = reversed(own) if own[-1].topic else own
        return max(in_order, key=lambda each: len(name & _roots(each.chunk.text)))

    def _antecedent(self, topic: Chunk | None) -> Draft | None:
        """The earlier finding that "the pain" stands for, or the latest complaint for "it"."""
        findings = [
            each
            for each in reversed(self.drafts)
            if each.columns["kind"] in ("symptom", "exam_finding")
            and each.columns["assertion"] == "present"
            and each.columns["subject"] == "patient"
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
        self,
        segment: Segment,
        mention: Mention,
        chunks: list[Chunk],
        statements: list[Statement],
        made: dict[Statement, Draft],
    ) -> None:
        """A concept within another item's phrase, topic or attribute gets an item of its own."""
        chunk = Chunk(
            RESULT if mention.result else PHRASE, mention.start, mention.end, mention.text
        )
        before = segment.text[: mention.start - segment.start].lower()
        if mention.assertion == "absent" and before.endswith(("non", "non-")):
            # "Non-distended, tender abdomen" denies one word.
            word = re.split(r"[ ,]", mention.text)[0]
            chunk = replace(chunk, end=chunk.start + len(word), text=word)
        statement, parent, is_repeat = Statement(chunk), None, False
        for other in statements:
            draft = made[other] if other in made and made[other].columns else None
            shares_phrase = overlap(other.chunk, mention)
            if shares_phrase:
                statement = replace(other, chunk=chunk, topic=None, is_study=False)
            parts = (each for each in (other.topic, *other.all_attributes) if each)
            if not draft or not (shares_phrase or any(overlap(each, mention) for each in parts)):
                continue
            is_repeat = draft.chunk.role in (PHRASE, RESULT)
            if mention.kind not in NAMES and is_repeat:
                is_topic = other.topic and not shares_phrase and draft.parent
                parent = parent or (draft.parent if is_topic else draft)
        if parent and self._repeats(mention, parent):
            parent.mentions += [mention] * (mention not in parent.mentions)
            return
        columns = self._columns.columns(segment, statement, mention)
        columns["days_ago"] = circumstance_days(segment, chunk, chunks) or columns["days_ago"]
        triggers = (each for each in chunks if each.role == "worse_with")
        if mention.kind in ("symptom", "sign") and any(
            overlap(each, mention) == len(mention.text) for each in triggers
        ):
            # A pain that is worse with coughing does not say that there is a cough.
            columns["assertion"] = "possible"
        columns["is_repeat"] = is_repeat and not mention.result
        if not parent and statement.parent in made and made[statement.parent].columns:
            parent = made[statement.parent]
        draft = self._add(segment, chunk, **columns)
        draft.parent, draft.mentions = None if mention.result else parent, [mention]

    def _add_broad(
        self,
        segment: Segment,
        own: list[Draft],
        chunks: list[Chunk],
        statements: list[Statement],
        made: dict[Statement, Draft],
    ) -> None:
        """First for whole items that have no concept, then for words that no item is about."""
        broad = self._reader.broad
        for draft in own:
            if mention := broad.mention_of(self._question_id, segment, draft):
                draft.mentions, draft.columns["concept_id"] = [mention], mention.concept_id
                segment.mentions.append(mention)
        for chunk, concept_id in list(broad.stated_in(segment, chunks)):
            about = self._columns.context(segment, Statement(chunk), None)
            is_denied = any(each.is_denied and overlap(each.chunk, chunk) for each in statements)
            is_held = any(overlap(each.chunk, chunk) and not each.mentions for each in own)
            is_new = not any(overlap(each, chunk) for each in segment.mentions)
            if about["assertion"] == "present" and is_new and not (is_denied or is_held):
                mention = broad.mention(self._question_id, chunk, concept_id, about)
                segment.mentions.append(mention)
                self._other_mention(segment, mention, chunks, statements, made)
        segment.mentions.sort(key=lambda each: each.start)

    def _repeats(self, mention: Mention, holder: Draft) -> bool:
        """Whether it says no more than the item does: "the pain" after "chest pain"."""
        concept_id = holder.columns.get("concept_id")
        is_broader = concept_id and mention.concept_id in self._reader.ontology.lineage(concept_id)
        if not overlap(mention, holder.chunk) and concept_id:
            is_broader = is_broader or set(word_keys(mention.text)) <= set(
                word_keys(holder.chunk.text)
            )
        is_same = mention.assertion == holder.columns.get("assertion")
        return bool(is_broader) and is_same and not mention.result

    def _add_unread(self, segment: Segment, chunks: set[Chunk], own: list[Draft]) -> None:
        """What is left of the chunks, once the items that were found within them are taken out."""
        for chunk in sorted(chunks, key=lambda each: (each.start, each.end)):
            left = list(chunk.text)
            for draft in own:
                first, last = max(chunk.start, draft.chunk.start), min(chunk.end, draft.chunk.end)
                for at in range(first, last):
                    left[at - chunk.start] = "\0"
            for run in re.finditer(r"\w(?:[^\0]*\w)?", "".join(left)):
                start, end = (chunk.start + at for at in run.span())
                self._add(segment, Chunk(UNREAD, start, end, run.group()), kind=UNREAD)


def _dates_again(earlier: Draft, attributes: list[Chunk]) -> bool:
    """A date in a later sentence is not that of a sign, or of a complaint that has one."""
    is_dated = earlier.columns.get("when") or earlier.columns["kind"] == "exam_finding"
    return bool(is_dated) and any(each.text.endswith(" ago") for each in attributes)


def _roots(words: str) -> set[str]:
    return {each[:_ROOT] for each in word_keys(words)}
