"""Work out the columns of one item from its statement, its mention and its sentence."""

import re
from typing import Any

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.attributes import AttributeReader
from synthosp.extract.record.chunks import NAMES, PHRASE, Chunk
from synthosp.extract.record.kinds import KindReader, section_of
from synthosp.extract.record.searching import Search
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import Run
from synthosp.extract.sections import Segment
from synthosp.nlp.reader import INFANT_AGE
from synthosp.schema.items import NOUN_FORM, PREDICATE
from synthosp.schema.packs import Drug, Procedure
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology

_RESULT_COLUMNS = ("specimen", "value", "unit", "flag", "meaning_id")
_CONTEXT_COLUMNS = ("concept_id", "assertion", "subject", "time", "side")
# The words between "recently diagnosed" and the disease that it dates.
_DATING_GAP = 3


class ColumnReader:
    """Reads one vignette, whose sentences must come in order."""

    def __init__(
        self, ontology: Ontology, search: Search, attributes: AttributeReader, patient: Demographics
    ) -> None:
        self._ontology, self._search, self._cues = ontology, search, search.cues
        self._attributes, self._kinds = attributes, KindReader(search, patient.age_years)
        self._is_infant = patient.age_years is not None and patient.age_years < INFANT_AGE
        # Where the sentence's words begin that only tell what may happen.
        self._foretold_from: int | None = None
        self._not_had_at: set[int] = set()

    def begin(self, segment: Segment) -> None:
        foretold = self._search.spans("only_foretold", segment.text)
        self._foretold_from = segment.start + foretold[0][1] if foretold else None
        if any(each.kind in NAMES for each in segment.mentions):
            not_had = self._search.spans("not_had", segment.text)
            self._not_had_at.update(segment.start + end + 1 for _, end in not_had)

    def columns(
        self, statement: Statement, words: Chunk, mention: Mention | None
    ) -> dict[str, Any]:
        """`words` are the item's phrase."""
        segment = statement.run.sentence.segment
        columns = self.context(statement, words, mention)
        if mention and mention.result:
            columns |= {name: getattr(mention, name) for name in _RESULT_COLUMNS}
            columns["comparator"] = mention.result[0] if mention.result[0] in "<>≤≥" else None
        entry = self._ontology.entries[mention.concept_id] if mention else None
        is_test = isinstance(entry, Procedure) and entry.type not in ("surgery", "procedure")
        # "A blood gas that reads pH 7.04", in a list of results, is a result itself.
        is_listed = statement.form == NOUN_FORM and not statement.is_study
        if is_test and is_listed and any(each.result for each in statement.run.mentions):
            kind = "result"
        elif is_test or (statement.is_study and words.start == statement.run.start):
            kind, columns["modality"] = "study", _modality(entry, segment)
            # A test that is negative was done.
            if statement.is_study or (statement.subject and not statement.is_denied):
                columns["assertion"] = columns["assertion"].replace("absent", "present")
        else:
            kind = self._kinds.kind(statement, words.text, mention, columns["subject"])
        columns |= {"kind": kind, "section": section_of(statement)}
        if kind == "allergy":
            told = self._cues.compile("@reaction").search(segment.text, words.start - segment.start)
            columns["reaction"] = told and (told["reaction"] or told["in_brackets"])
        elif kind == "medication":
            columns |= self._of_drug(statement, mention or words, columns["assertion"])
        elif kind == "procedure" and columns["assertion"] != "absent":
            start = (mention or words).start
            columns["status"] = self._kinds.procedure_status(segment, start, columns["time"])
            if columns["status"] == "planned" and not statement.is_past:
                columns["time"] = "current"
        return columns

    def _of_drug(
        self, statement: Statement, words: Mention | Chunk, assertion: str
    ) -> dict[str, Any]:
        run, segment = statement.run, statement.run.sentence.segment
        status = self._kinds.drug_status(statement, words.start, words.end)
        if status == "not_tolerated":
            return {"assertion": "present", "status": status}
        columns = self._attributes.regimen_near(run.sentence.all, words.start, words.end)
        if statement.lead == "takes" and status != "given" and not statement.is_past:
            status, columns["time"] = "taken", "current"
        elif status == "taken" and self._is_finished(statement, words):
            status, columns["time"] = "stopped", "past"
        columns["status"] = status if assertion == "present" else None
        # "He has no history of illness and takes no drugs" is of the present.
        before = segment.text[: words.start - segment.start]
        if status != "stopped" and self._cues["takes_now"].search(before):
            columns["time"] = "current"
        return columns

    def _is_finished(self, statement: Statement, drug: Mention | Chunk) -> bool:
        """Whether it was a short course, for an old disease or begun longer ago than it lasts."""
        lineage = self._ontology.lineage(drug.concept_id) if isinstance(drug, Mention) else ()
        entries = (self._ontology.entries[each] for each in lineage)
        days = next((e.duration for e in entries if isinstance(e, Drug) and e.duration), "chronic")
        run = statement.run
        if days == "chronic" or run.has("still_treated"):
            return False
        if statement.lead == "history":
            return run.has("was_treated")
        ago = [each.days for each in run.sentence.segment.time_spans]
        return statement.is_past and bool(ago) and min(ago) > (days if isinstance(days, int) else 1)

    def context(
        self, statement: Statement, words: Chunk, mention: Mention | None
    ) -> dict[str, Any]:
        """Assertion, subject, time and side: the mention's, as far as its clause agrees."""
        if mention:
            columns = {name: getattr(mention, name) for name in _CONTEXT_COLUMNS}
            # A disease that the patient has not had is still a fact about the relative who had it.
            is_patients = mention.subject == "patient"
            if is_patients and mention.kind in NAMES and mention.start in self._not_had_at:
                columns["assertion"] = "possible"
            columns |= _settled_by_clause(statement, mention)
        else:
            columns = self._context_of_words(statement, words)
        is_foretold = (
            self._foretold_from is not None and self._foretold_from <= (mention or words).start
        )
        # A later clause is beyond its reach: "he rests to avoid pain and no longer drives".
        if statement.form == PREDICATE and statement.run.start > (self._foretold_from or 0):
            is_foretold = False
        if is_foretold and not (mention and (mention.kind == "drug" or mention.result)):
            columns["assertion"] = "possible"
        columns["subject"] = _subject(statement, columns["subject"], (mention or words).start)
        if statement.relation and statement.form == PREDICATE:
            # Whoever it is about, its verb is that person's: "is worried about him".
            columns["relation"] = statement.relation
        elif columns["subject"] in ("family", "other"):
            named = next(statement.run.find("@kin"), None)
            columns["relation"] = statement.relation or (named.text if named else None)
        return columns

    def _context_of_words(self, statement: Statement, words: Chunk) -> dict[str, Any]:
        segment = statement.run.sentence.segment
        context, start, end = segment.context, words.start, words.end
        assertion = context.assertion(start, end, range(start, end))
        if start == statement.run.start:
            # The grammar has settled whether a whole statement is denied.
            is_open = assertion == "possible" and statement.form == NOUN_FORM
            assertion = "absent" if statement.is_denied else assertion if is_open else "present"
        is_past = statement.lead == "history" or segment.section == "psh"
        subject = context.subject(start, end, is_infant=self._is_infant)
        return {
            "assertion": assertion,
            "subject": "family" if segment.section == "family_history" else subject,
            "time": "past" if is_past else context.time(start, "symptom"),
            "side": context.side(start, end),
        }


def _settled_by_clause(statement: Statement, mention: Mention) -> dict[str, str]:
    """A cue that stands in another clause, or that only leads into a complaint, changes nothing."""
    run, settled = statement.run, {}
    is_choice = statement.form == PREDICATE and not re.search("[BSR;]", run.shape)
    if statement.is_denied and is_choice and mention.kind == "social" and ", or " in run.text:
        return {"assertion": "absent"} if run.start <= mention.start < run.end else {}
    if statement.role != PHRASE or statement.is_denied or not run.start <= mention.start < run.end:
        return {}
    segment = run.sentence.segment
    role = f"{mention.assertion}_"
    cues = [each for each in segment.context.found if each.role.startswith(role)]
    is_outside = bool(cues) and all(each.end <= run.start for each in cues)
    is_finding = mention.kind in ("symptom", "sign")
    if is_outside and mention.assertion == "absent" and statement.form == PREDICATE:
        if not run.has("denies_itself"):
            settled["assertion"] = "present"
    elif is_outside and mention.assertion == "possible" and statement.lead == "complaint":
        settled["assertion"] = "present" if is_finding else mention.assertion
    if mention.kind == "diagnosis" and statement.form == PREDICATE and run.is_all("@all_negative"):
        settled["assertion"] = "absent"
    is_now = statement.lead in ("complaint", "has") and not statement.is_past
    if is_now and is_finding and segment.section == "hpi" and mention.time == "past":
        own = (statement.listed_in or run, *statement.openers)
        if not any(each.has("is_over") for each in own):
            settled["time"] = "current"
    return settled


def _subject(statement: Statement, guessed: str, start: int) -> str:
    """The subject of the clause has it, unless its own words name somebody else."""
    run = statement.run
    if statement.examination and guessed != "fetus" and not statement.examination.has("kin"):
        return guessed if run.has("kin") else "patient"
    if guessed == "fetus" or statement.about is None or not run.start <= start < run.end:
        return guessed
    if statement.about == "patient":
        return guessed if run.has("someone_else") else "patient"
    returns = (each for each in run.find("@patient_noun") if each.start < start)
    return "patient" if any(each.first > run.first for each in returns) else statement.about


def days_ago(words: Chunk, time: Run | None, segment: Segment) -> float | None:
    """From the item's own time, else from words such as "long-standing" in or just before it."""
    spans = segment.time_spans
    own = [each.days for each in spans if time and each.start < time.end and time.start < each.end]
    if own and time and not time.text.endswith("later"):
        return max(own)
    implied = (
        each.days
        for each in spans
        if not each.is_counted and each.start < words.end
        if words.start < each.end + _DATING_GAP * each.looks_ahead
    )
    return next(implied, None)


def _modality(entry: object, segment: Segment) -> str | None:
    if isinstance(entry, Procedure) and entry.type != "study":
        return entry.modality or entry.type
    return {"labs": "laboratory", "pathology": "pathology"}.get(segment.section, "other")
