"""Work out the columns of one item from its statement, its mention and its sentence."""

from typing import Any

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.attributes import AttributeReader, days_ago
from synthosp.extract.record.chunks import NAMES, Chunk
from synthosp.extract.record.kinds import KindReader
from synthosp.extract.record.people import Subject, SubjectReader
from synthosp.extract.record.searching import Search
from synthosp.extract.record.statements import Statement
from synthosp.extract.sections import RESULTS, Segment
from synthosp.nlp.reader import INFANT_AGE
from synthosp.schema.packs import Procedure
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology

_RESULT_COLUMNS = ("specimen", "value", "unit", "flag", "meaning_id")
_CONTEXT_COLUMNS = ("concept_id", "assertion", "subject", "time", "side")


class ColumnReader:
    """Reads one vignette, whose sentences must come in order."""

    def __init__(
        self,
        ontology: Ontology,
        search: Search,
        attributes: AttributeReader,
        kinds: KindReader,
        patient: Demographics,
    ) -> None:
        self._ontology, self._search, self._cues = ontology, search, search.cues
        self._attributes, self._kinds = attributes, kinds
        self._is_infant = patient.age_years is not None and patient.age_years < INFANT_AGE
        self._subjects = SubjectReader(search, patient)
        # By the start of each sentence, where the words begin that only tell what may happen.
        self._foretold_from: dict[int, int] = {}
        self._not_had_at: set[int] = set()

    def begin(self, segment: Segment) -> None:
        self._subjects.read(segment)
        if foretold := self._search.spans("only_foretold", segment.text):
            self._foretold_from[segment.start] = segment.start + foretold[0][1]
        if any(each.kind in NAMES for each in segment.mentions):
            not_had = self._search.spans("not_had", segment.text)
            self._not_had_at.update(segment.start + end + 1 for _, end in not_had)

    def columns(
        self, segment: Segment, statement: Statement, mention: Mention | None
    ) -> dict[str, Any]:
        chunk, topic = statement.chunk, statement.topic.text if statement.topic else None
        columns = self.context(segment, statement, mention)
        if mention and mention.result:
            columns |= {name: getattr(mention, name) for name in _RESULT_COLUMNS}
            columns["comparator"] = mention.result[0] if mention.result[0] in "<>≤≥" else None
        entry = self._ontology.entries[mention.concept_id] if mention else None
        is_test = isinstance(entry, Procedure) and entry.type not in ("surgery", "procedure")
        if is_test or (not mention and self._names_study(segment, statement)):
            kind, columns["modality"] = "study", _modality(entry, segment)
            columns["assertion"] = "present" if statement.is_study else columns["assertion"]
        else:
            kind = self._kinds.kind(segment, statement, mention, columns["subject"])
        own = self._attributes.of_words(kind, *filter(None, (topic, chunk.text)))
        columns = own | self.timed(segment, chunk, statement.all_attributes) | columns
        columns |= {"kind": kind, "topic": topic}
        if columns["subject"] == "patient":
            columns.pop("relation", None)
        if kind == "exam_finding":
            if statement.examined and not (mention and mention.result):
                columns.setdefault("site", statement.examined)
            columns["system"] = self._attributes.system(
                chunk.text, topic, columns.get("site"), opening=segment.text[:30]
            )
        elif kind == "allergy":
            told = self._cues.compile("@reaction").search(segment.text, chunk.start - segment.start)
            columns["reaction"] = told and (told["reaction"] or told["in_brackets"])
        elif kind == "medication":
            columns |= self._of_drug(segment, mention or chunk, columns["assertion"])
        elif kind == "procedure" and columns["assertion"] != "absent":
            start = (mention or chunk).start
            columns["status"] = self._kinds.procedure_status(segment, start, columns["time"])
        return columns

    def _of_drug(self, segment: Segment, words: Mention | Chunk, assertion: str) -> dict[str, Any]:
        status = self._kinds.drug_status(segment, words.start, words.end)
        if status == "not_tolerated":
            return {"assertion": "present", "status": status}
        columns: dict[str, Any] = {"status": status if assertion == "present" else None}
        # "He has no history of illness and takes no drugs" is of the present.
        before = segment.text[: words.start - segment.start]
        if status != "stopped" and self._cues["takes_now"].search(before):
            columns["time"] = "current"
        return columns

    def _names_study(self, segment: Segment, statement: Statement) -> bool:
        if statement.parent or statement.topic or segment.section == "physical_exam":
            return False
        is_announced = statement.is_study or (segment.section in RESULTS and not statement.lead)
        return is_announced and bool(self._cues["says_study"].search(statement.chunk.text))

    def context(
        self, segment: Segment, statement: Statement, mention: Mention | None
    ) -> dict[str, Any]:
        """Assertion, subject, time and side: the mention's, else those of the words' sentence."""
        who = self._subjects.at(statement.chunk.start)
        if mention:
            columns = {name: getattr(mention, name) for name in _CONTEXT_COLUMNS}
            # A disease that the patient has not had is still a fact about the relative who had it.
            is_patients = mention.subject == "patient"
            if is_patients and mention.kind in NAMES and mention.start in self._not_had_at:
                columns["assertion"] = "possible"
            if who.by_pronoun:
                columns["subject"] = who.subject
        else:
            columns = self._context_of_words(segment, statement, who)
        is_foretold = self._foretold_from.get(segment.start, segment.end) <= statement.chunk.start
        is_treatment = mention and (mention.kind == "drug" or mention.result)
        if is_foretold and not is_treatment:
            columns["assertion"] = "possible"
        if columns["subject"] in ("family", "other") and who.relation:
            columns["relation"] = who.relation
        return columns

    def _context_of_words(
        self, segment: Segment, statement: Statement, who: Subject
    ) -> dict[str, Any]:
        context, start, end = segment.context, statement.chunk.start, statement.chunk.end
        subject = context.subject(start, end, is_infant=self._is_infant)
        subject = who.subject if subject == "patient" else subject
        assertion = context.assertion(start, end, range(start, end))
        if assertion == "absent" and not statement.may_be_denied:
            assertion = "present"
        is_past = statement.lead == "history" or segment.section == "psh"
        return {
            "assertion": "absent" if statement.is_denied else assertion,
            "subject": "family" if segment.section == "family_history" else subject,
            "time": "past" if is_past else context.time(start, "symptom"),
            "side": context.side(start, end),
        }

    def timed(self, segment: Segment, phrase: Chunk, attributes: list[Chunk]) -> dict[str, Any]:
        """The attributes' words, and how many days ago their time is."""
        if not attributes and not segment.time_spans:
            return {"days_ago": None}
        times = [each for each in attributes if each.role.startswith("when")]
        days = days_ago(phrase, times, segment.time_spans)
        return self._attributes.of_chunks(attributes) | {"days_ago": days}


def _modality(entry: object, segment: Segment) -> str | None:
    if isinstance(entry, Procedure) and entry.type != "study":
        return entry.modality or entry.type
    return {"labs": "laboratory", "pathology": "pathology"}.get(segment.section, "other")
