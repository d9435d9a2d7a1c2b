"""Give each item its concept, and each concept that is left over an item."""

import re
from dataclasses import replace
from typing import Any

from synthosp.extract.record.attributes import AttributeReader, Parts, lapse_of
from synthosp.extract.record.broad import BroadConcepts
from synthosp.extract.record.chunks import NAMES, PHRASE, RESULT, Chunk
from synthosp.extract.record.columns import ColumnReader, days_ago
from synthosp.extract.record.drafts import Draft, overlap
from synthosp.extract.record.noun_phrases import head_of
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import Run, Sentence
from synthosp.extract.sections import Segment
from synthosp.schema.items import NOUN_FORM, UNREAD
from synthosp.schema.packs import Procedure
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys


class ConceptPlacer:
    """Reads one vignette, and adds to its drafts."""

    def __init__(
        self,
        *,
        question_id: str,
        ontology: Ontology,
        broad: BroadConcepts,
        attributes: AttributeReader,
        columns: ColumnReader,
        drafts: list[Draft],
    ) -> None:
        self._question_id, self._ontology, self._broad = question_id, ontology, broad
        self._attributes, self._columns, self._drafts = attributes, columns, drafts
        # The ids of the mentions that have found their item.
        self.placed: set[str] = set()

    def own_mention(self, statement: Statement, parts: Parts) -> Mention | None:
        """The concept of a noun phrase's head, or the one that covers most of any other phrase."""
        phrase = parts.phrase
        head = head_of(phrase) if statement.form == NOUN_FORM else phrase
        if head != phrase and head.ending("@only_counts") is not None:
            head = phrase
        fitting = [
            each
            for each in head.mentions
            if each.mention_id not in self.placed and each.value is None
            # "Non-tender ulcer" is present, and the denied tenderness gets an item of its own.
            if statement.form != NOUN_FORM
            or (each.assertion == "absent") == statement.is_denied
            or each.result
        ]

        if statement.subject and statement.subject.has("says_symptom"):
            # "The pain began while gardening" is about the pain.
            fitting = [each for each in fitting if each.kind != "social"]

        def rank(mention: Mention) -> tuple[bool, bool, int]:
            is_test = isinstance(self._ontology.entries[mention.concept_id], Procedure)
            is_last = statement.form != NOUN_FORM or mention.end >= head.trimmed("(").end
            return statement.is_study == is_test, is_last, overlap(mention, phrase)

        own = max(fitting, key=rank, default=None)
        is_test = own and isinstance(self._ontology.entries[own.concept_id], Procedure)
        return None if statement.is_study and not is_test else own

    def add_others(
        self, sentence: Sentence, statements: list[Statement], made: dict[Statement, Draft]
    ) -> None:
        for mention in sentence.segment.mentions:
            if mention.mention_id not in self.placed:
                self._other_mention(sentence, mention, statements, made)

    def _other_mention(
        self,
        sentence: Sentence,
        mention: Mention,
        statements: list[Statement],
        made: dict[Statement, Draft],
    ) -> None:
        """A concept within another item's words, or in words that no item holds, gets its own item."""
        segment = sentence.segment
        chunk = Chunk(
            RESULT if mention.result else PHRASE, mention.start, mention.end, mention.text
        )
        before = segment.text[: mention.start - segment.start].lower()
        if mention.assertion == "absent" and before.endswith(("non", "non-")):
            # "Non-distended, tender abdomen" denies one word.
            word = re.split(r"[ ,]", mention.text)[0]
            chunk = replace(chunk, end=chunk.start + len(word), text=word)
        statement, holder = _home_of(sentence, mention, statements, made)
        if holder and self._repeats(mention, holder):
            holder.mentions.append(mention)
            return
        # In "a drug that blocks testosterone", nobody is given testosterone.
        hints = statement.run.find("@not_of_patient")
        if mention.kind == "drug" and any(each.start < mention.start for each in hints):
            return
        columns = self._columns.columns(statement, chunk, mention)
        columns = self._attributes.of_words(columns["kind"], chunk.text) | columns
        time = _time_of(
            mention, statement, is_held=holder is not None and overlap(holder.chunk, mention) > 0
        )
        columns["days_ago"] = days_ago(chunk, time, segment)
        if holder:
            columns |= {"is_repeat": True, "section": holder.columns["section"]}
            if overlap(holder.chunk, mention):
                columns.setdefault("site", holder.columns.get("site"))
                if time is None and holder.columns.get("days_ago") is not None:
                    columns["days_ago"] = holder.columns["days_ago"]
            triggers = statement.run.find("@worse_with")
            if mention.kind in ("symptom", "sign") and any(
                each.start < mention.start and mention.end <= each.end for each in triggers
            ):
                # A pain that is worse with coughing does not say that there is a cough.
                columns["assertion"] = "possible"
        elif time:
            columns["when"] = time.text
        draft = Draft(chunk, columns)
        self._drafts.append(draft)
        draft.mentions, draft.parent = [mention], holder
        if not holder and statement.parent:
            draft.parent = made.get(statement.parent)

    def add_broad(
        self,
        sentence: Sentence,
        own: list[Draft],
        statements: list[Statement],
        made: dict[Statement, Draft],
    ) -> None:
        """A noun phrase gets a concept as a whole. A clause does only if none of its words can."""
        broad, segment = self._broad, sentence.segment
        self._add_wholes(segment, [e for e in own if e.columns.get("form") in (None, NOUN_FORM)])
        held = [
            each.run[part.start() : part.end()].chunk()
            for each in statements
            if each in made and each.role == PHRASE and not each.is_denied
            for part in re.finditer("[^,;BR]+", each.run.shape)
        ]
        held = [each for chunk in held if (each := _before_narrator(chunk, sentence))]
        for chunk, concept_id in list(broad.stated_in(segment, held)):
            statement, _ = _home_of(sentence, chunk, statements, made)
            about = self._columns.context(statement, chunk, None)
            is_new = not any(overlap(each, chunk) for each in segment.mentions)
            if about["assertion"] == "present" and is_new:
                mention = broad.mention(self._question_id, chunk, concept_id, about)
                segment.mentions.append(mention)
                self._other_mention(sentence, mention, statements, made)
        self._add_wholes(segment, own)
        segment.mentions.sort(key=lambda each: each.start)

    def _add_wholes(self, segment: Segment, drafts: list[Draft]) -> None:
        for draft in drafts:
            if mention := self._broad.mention_of(self._question_id, segment, draft):
                draft.mentions, draft.columns["concept_id"] = [mention], mention.concept_id
                segment.mentions.append(mention)

    def _repeats(self, mention: Mention, holder: Draft) -> bool:
        """Whether it says no more than the item does: "the pain" after "chest pain"."""
        concept_id = holder.columns.get("concept_id")
        is_broader = concept_id and mention.concept_id in self._ontology.lineage(concept_id)
        if not overlap(mention, holder.chunk) and concept_id:
            is_broader = is_broader or set(word_keys(mention.text)) <= set(
                word_keys(holder.chunk.text)
            )
        is_same = mention.assertion == holder.columns.get("assertion")
        return bool(is_broader) and is_same and not mention.result and mention.kind not in NAMES


def _before_narrator(chunk: Chunk, sentence: Sentence) -> Chunk | None:
    """No concept's words may run on into "as shown in the figure"."""
    found = sentence.cues.searcher(r"\s*(?<!\w)(?:@figure_pointer|@narration)(?!\w)").search(
        chunk.text
    )
    if not found:
        return chunk
    text = chunk.text[: found.start()]
    return replace(chunk, end=chunk.start + len(text), text=text) if text else None


def _home_of(
    sentence: Sentence,
    words: Mention | Chunk,
    statements: list[Statement],
    made: dict[Statement, Draft],
) -> tuple[Statement, Draft | None]:
    """The statement that the words are in, and the item whose printed words hold them."""
    # In "an x-ray shows an infiltrate", a finding's words may begin with the study's name.
    sharing = [each for each in statements if overlap(each.run, words)]
    sharing.sort(
        key=lambda each: (each.is_study or each.role == "person", -overlap(each.run, words))
    )
    beside = (
        each
        for each in statements
        if any(
            overlap(run, words)
            for run in (*each.openers, *each.qualifiers, each.examination, each.subject)
            if run
        )
    )
    statement = sharing[0] if sharing else next(beside, Statement(sentence.all, role=UNREAD))
    # The fever of "a fever of 39°C" is a complaint, and the hypoxemia of a saturation is only its meaning.
    is_held = statement.role == PHRASE or (
        statement.role == RESULT and sentence.segment.section != "hpi"
    )
    draft = made.get(statement) if is_held else None
    if draft and sharing and draft.extent and draft.chunk.start >= statement.run.start:
        return statement, draft if overlap(draft.extent, words) else None
    return statement, draft


def _time_of(mention: Mention, statement: Statement, *, is_held: bool) -> Run | None:
    """The first time after it, unless another thing comes between; else that of its clause."""
    for time in statement.run.find("@time_phrase"):
        between = statement.run.sentence.segment.mentions
        is_next = not any(
            mention.end <= e.start < time.start and e.kind == mention.kind for e in between
        )
        if time.end > mention.start and is_next:
            return time
    for opener in statement.openers:
        if overlap(opener, mention) and (lapse := lapse_of(opener)):
            return lapse
    if not is_held and overlap(statement.run, mention) and statement.form == NOUN_FORM:
        return None
    return next((e for e in statement.openers if e.is_all("@time_phrase|@time_ahead")), None)


def agree_with_items(segment: Segment, drafts: list[Draft]) -> None:
    """A mention takes what the grammar of its clause settled for its item."""
    items = {m.mention_id: e.columns for e in drafts for m in e.mentions[:1]}
    segment.mentions = [
        _agreed(each, items[each.mention_id]) if each.mention_id in items else each
        for each in segment.mentions
    ]


def _agreed(mention: Mention, columns: dict[str, Any]) -> Mention:
    settled = {"subject": columns["subject"]}
    if mention.kind in ("symptom", "sign", "history"):
        settled["assertion"] = columns["assertion"]
        settled["time"] = "current" if columns["time"] == "current" else mention.time
    elif columns["assertion"] == "absent":
        settled["assertion"] = "absent"
    is_same = all(getattr(mention, name) == value for name, value in settled.items())
    return mention if is_same else replace(mention, **settled)
