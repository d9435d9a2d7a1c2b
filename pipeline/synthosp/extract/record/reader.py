"""Turn a vignette's sentences into the items of its case record."""

import re
from typing import Any

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.attributes import AttributeReader
from synthosp.extract.record.broad import BroadConcepts
from synthosp.extract.record.chunks import PHRASE, RESULT, Chunk
from synthosp.extract.record.columns import ColumnReader, days_ago
from synthosp.extract.record.concepts import ConceptPlacer, agree_with_items
from synthosp.extract.record.drafts import Draft, antecedent, as_items
from synthosp.extract.record.events import EventReader
from synthosp.extract.record.kinds import section_of
from synthosp.extract.record.parser import Parser
from synthosp.extract.record.searching import Search
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.systems import SystemReader
from synthosp.extract.record.words import Run, Sentence
from synthosp.extract.sections import STEM, Segment
from synthosp.nlp.cues import Cues
from synthosp.nlp.word_classes import WordClasses
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import NOUN_FORM, STATEMENT, UNREAD, Item
from synthosp.terminology.ontology import Ontology

_FINDINGS = ("symptom", "sign", "vital", "lab", "imaging", "pathology", "study")


class RecordReader:
    def __init__(self, ontology: Ontology, cues: Cues, word_classes: WordClasses) -> None:
        self.ontology, self.cues, self.search = ontology, cues, Search(cues)
        self.word_classes, self.attributes = word_classes, AttributeReader(cues)
        self.broad = BroadConcepts(ontology, cues)
        self.systems = SystemReader(ontology, self.attributes)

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
        self._reader, self._attributes = reader, reader.attributes
        self._parser = Parser(patient)
        self._columns = ColumnReader(reader.ontology, reader.search, reader.attributes, patient)
        self.drafts: list[Draft] = []
        self._concepts = ConceptPlacer(
            question_id=question_id,
            ontology=reader.ontology,
            broad=reader.broad,
            attributes=reader.attributes,
            columns=self._columns,
            drafts=self.drafts,
        )
        # The specimen that a table's rows are of, in the words of its heading.
        self._heading: str | None = None
        # The time of a table's rows, in the words of the sentence that leads into it.
        self._dated: Run | None = None
        self._events = EventReader(reader.search, self._columns, self.drafts, patient)
        for segment in told:
            self._columns.begin(segment)
            self._sentence(Sentence(segment, reader.word_classes, reader.search))
        self._events.add_intents()

    def _sentence(self, sentence: Sentence) -> None:
        segment, first = sentence.segment, len(self.drafts)
        statements = self._parser.statements(sentence)
        if not segment.is_row or sentence.all.is_all("@heading"):
            specimen = next(sentence.all.find("@other_specimen"), None)
            is_heading = segment.is_row or segment.text.endswith(":")
            self._heading = specimen.text if specimen and is_heading else None
            statements = [] if segment.is_row else statements
        if not segment.is_row:
            is_table = segment.text.endswith(":") and not sentence.all.has("present_again")
            self._dated = next(sentence.all.find("@time_phrase"), None) if is_table else None
        made: dict[Statement, Draft] = {}
        for statement in statements:
            if draft := self._statement(statement, made):
                made[statement] = draft
        self._concepts.add_others(sentence, statements, made)
        self._events.add(sentence, self.drafts[first:], made)
        self._concepts.add_broad(sentence, self.drafts[first:], statements, made)
        told = (each.columns.get("system") for each in reversed(self.drafts[:first]) if each.extent)
        before = next(told, None)
        self._reader.systems.add(self.drafts[first:], made, before)
        for statement in (each for each in statements if each.role in (PHRASE, UNREAD)):
            is_merged = statement in made and made[statement] not in self.drafts[first:]
            if not is_merged and not statement.run.is_all("@empty_phrase+"):
                self._add_unread(statement.run, self.drafts[first:])
        agree_with_items(segment, self.drafts[first:])

    def _statement(self, statement: Statement, made: dict[Statement, Draft]) -> Draft | None:
        """The item that holds it: a new one, or an earlier one that it describes."""
        run = statement.run
        if statement.role in ("person", "encounter"):
            section = run.sentence.segment.section
            return self._add(run.chunk(), kind=statement.role, section=section)
        if statement.role == RESULT:
            return self._results(statement, made)
        parts = self._attributes.parts(statement) if self._is_of_patient(statement) else None
        if parts is None:
            return None
        parent = made.get(statement.parent) if statement.parent else None
        if statement.subject and statement.predicate and not parent:
            parent = antecedent(statement.subject, self.drafts)
            if parent and self._describes(statement, parent):
                return parent
        parent = parent or (made.get(statement.follows) if statement.follows else None)
        own = self._concepts.own_mention(statement, parts)
        columns = self._columns.columns(statement, parts.phrase.chunk(), own)
        words = parts.phrase.through(parts.tail)
        columns = self._attributes.of_words(columns["kind"], words.text) | columns | parts.columns
        columns["days_ago"] = days_ago(words.chunk(), parts.time, run.sentence.segment)
        topic = statement.examination or statement.subject
        topic = None if topic and topic.has("narration") else topic
        columns |= {"form": statement.form, "topic": topic.text if topic else self._heading}
        if statement.is_denied and statement.form == NOUN_FORM:
            columns["assertion"] = "absent"
        is_old = statement.is_denied or columns["kind"] in ("social_history", "condition", "event")
        # "No history of fever" is of this illness.
        is_now = own and own.kind == "symptom" and own.time == "current"
        is_old = is_old and not (is_now and own and not self._is_complained_of(own.text))
        if statement.lead in ("history", "family") and is_old:
            columns["time"] = "past"
        if topic and columns["kind"] == "exam_finding" and "site" not in columns:
            columns["site"] = self._attributes.of_words(columns["kind"], topic.text).get("site")
        draft = self._add(parts.phrase.chunk(), **columns)
        draft.parent, draft.mentions, draft.extent = parent, [own] if own else [], words.chunk()
        draft.is_complaint, draft.listed_in = statement.lead == "complaint", statement.listed_in
        self._concepts.placed.update(each.mention_id for each in draft.mentions)
        return draft

    def _is_complained_of(self, words: str) -> bool:
        """Someone who comes with a headache and has "no history of headache" had none before."""
        told = (each for each in self.drafts if each.columns.get("assertion") == "present")
        return any(set(words.split()) <= set(each.chunk.text.split()) for each in told)

    def _is_of_patient(self, statement: Statement) -> bool:
        """Not a hint at the answer. Of a question's own plan, only the findings are statements."""
        run = statement.run
        if statement.role == UNREAD or run.has("not_of_patient") or run.is_all("@empty_phrase+"):
            return False
        is_scenery = (
            statement.form == STATEMENT and section_of(statement) == "hpi" and not run.mentions
        )
        if is_scenery and not statement.is_past and not run.has("of_patient"):
            return False
        is_conclusion = section_of(statement) in CONCLUSIONS
        return not is_conclusion or any(each.kind in _FINDINGS for each in run.mentions)

    def _results(self, statement: Statement, made: dict[Statement, Draft]) -> Draft | None:
        run, draft = statement.run, None
        remarks = [*statement.openers, *statement.qualifiers]
        time = next((e for e in remarks if e.is_all("@time_phrase")), None)
        if not time and run.sentence.segment.is_row and any(e.time == "past" for e in run.mentions):
            time = self._dated
        quality = [e.text for e in remarks if e.is_all("@of_vital_sign")]
        others = [e.text for e in remarks if e is not time and e.text not in quality]
        others = [e for e in others if not self._reader.cues.compile("@time_word").fullmatch(e)]
        taken = self._reader.cues["within_result"].findall(run.text)
        for mention in (e for e in run.mentions if e.value is not None and e.result):
            chunk = Chunk(RESULT, mention.start, mention.end, mention.text)
            draft = self._add(chunk, **self._columns.columns(statement, chunk, mention))
            draft.mentions, name = [mention], self._reader.ontology.entries[mention.concept_id].name
            draft.parent = made.get(statement.parent) if statement.parent else None
            # "His A1c a month ago was 9%" holds its own time.
            own = self._reader.cues["dates_result"].search(mention.text)
            dated = time or (run if own else None)
            draft.columns |= {
                "when": time.text if time else own and own.group(),
                "days_ago": days_ago(chunk, dated, run.sentence.segment) if dated else None,
                "quality": ", ".join(quality) or None,
                "circumstance": ", ".join([*(e for e in taken if e.lower() not in name), *others])
                or None,
            }
            self._concepts.placed.add(mention.mention_id)
        return draft

    def _describes(self, statement: Statement, earlier: Draft) -> bool:
        """Whether it only gives attributes of an earlier symptom, which are then added to it."""
        columns = earlier.columns
        is_open = columns.get("form") == NOUN_FORM and columns["kind"] == "symptom"
        is_open = is_open and not any(
            each.listed_in
            and each.listed_in == earlier.listed_in
            and each.chunk.start > earlier.chunk.start
            for each in self.drafts
        )
        if not is_open or statement.openers or statement.is_denied or not statement.predicate:
            return False
        found = self._attributes.of_predicate(statement.predicate)
        told = self._attributes.columns_of(found)
        if not found or any(columns.get(name) for name in (*told, "detail", "circumstance")):
            return False
        columns |= told
        if time := found.get("when"):
            columns["days_ago"] = days_ago(time.chunk(), time, time.sentence.segment)
        return True

    def _add(self, chunk: Chunk, **columns: Any) -> Draft:
        self.drafts.append(Draft(chunk, columns))
        return self.drafts[-1]

    def _add_unread(self, run: Run, own: list[Draft]) -> None:
        """What is left of the words, once the items that were found within them are taken out."""
        left = list(run.text)
        for span in (each.extent or each.chunk for each in own):
            for at in range(max(run.start, span.start), min(run.end, span.end)):
                left[at - run.start] = "\0"
        for words in re.finditer(r"\w(?:[^\0]*\w)?", "".join(left)):
            start, end = (run.start + at for at in words.span())
            section = run.sentence.segment.section
            self._add(Chunk(UNREAD, start, end, words.group()), kind=UNREAD, section=section)
