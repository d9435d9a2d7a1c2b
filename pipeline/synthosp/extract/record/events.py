"""Find what happened to the patient, and the counts of a pregnancy, anywhere in a sentence."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.chunks import NAMES, PHRASE, Chunk
from synthosp.extract.record.columns import ColumnReader, days_ago
from synthosp.extract.record.drafts import Draft, overlap
from synthosp.extract.record.kinds import CHILDHOOD_YEARS
from synthosp.extract.record.searching import Search
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import Sentence
from synthosp.extract.sections import BACKGROUND, RESULTS, Segment
from synthosp.schema.items import NOUN_FORM, UNREAD

# The events that can be meant or unmeant.
_INTENDED = ("overdose", "injury", "self_harm")
_WHOSE = ("subject", "relation")
# A time within this many characters of an event is taken for its own.
_NEAR = 60


class _Marked(NamedTuple):
    """Words of the question's text, and the columns that they give an item."""

    chunk: Chunk
    columns: dict[str, Any]


def _marked(segment: Segment, span: tuple[int, int], **columns: Any) -> _Marked:
    start, end = span
    chunk = Chunk(PHRASE, segment.start + start, segment.start + end, segment.text[start:end])
    return _Marked(chunk, columns)


class EventReader:
    """Reads one vignette, and adds to its drafts."""

    def __init__(
        self, search: Search, columns: ColumnReader, drafts: list[Draft], patient: Demographics
    ) -> None:
        self._search, self._cues, self._columns = search, search.cues, columns
        self._drafts, self._sex = drafts, patient.sex
        self._told: list[tuple[Sentence, dict[Statement, Draft]]] = []
        is_child = patient.age_years is not None and patient.age_years < CHILDHOOD_YEARS
        self._of_pregnancy = "birth_history" if is_child else "obstetric_history"

    def add(self, sentence: Sentence, own: list[Draft], made: dict[Statement, Draft]) -> None:
        """`own` are the sentence's drafts. One whose phrase tells an event becomes that event."""
        segment = sentence.segment
        for marked in self._pregnancy_counts(segment):
            self._mark(sentence, marked, self._of_pregnancy, own, made)
        for marked in self._events(segment):
            if segment.section not in RESULTS or marked.columns["event"] == "death":
                self._mark(sentence, marked, "event", own, made)
        self._told.append((sentence, made))

    def _about(
        self, sentence: Sentence, words: Chunk, made: dict[Statement, Draft]
    ) -> tuple[dict[str, Any], Statement]:
        holding = (e for e in made if any(overlap(run, words) for run in (e.run, *e.openers)))
        statement = next(holding, Statement(sentence.all, role=UNREAD))
        return self._columns.context(statement, words, None), statement

    def _mark(
        self,
        sentence: Sentence,
        marked: _Marked,
        kind: str,
        own: list[Draft],
        made: dict[Statement, Draft],
    ) -> None:
        about, statement = self._about(sentence, marked.chunk, made)
        if marked.columns.get("event") == "death":
            about |= self._whose_death(marked.chunk.text, about)
        holder = next((each for each in own if _can_hold(each, marked.chunk)), None)
        if holder and about["assertion"] != holder.columns["assertion"]:
            # "Sits down to avoid falling" is true as it stands, and tells of no fall.
            return
        if holder is None:
            host = made.get(statement) if statement.role == PHRASE else None
            times = (
                e
                for e in sentence.all.find("@time_phrase|@lapse")
                if abs(e.start - marked.chunk.start) < _NEAR
            )
            about["days_ago"] = days_ago(marked.chunk, next(times, None), sentence.segment)
            about["section"] = host.columns["section"] if host else sentence.segment.section
            holder = Draft(marked.chunk, about | {"is_repeat": host is not None}, parent=host)
            self._drafts.append(holder)
        elif about["subject"] != "patient":
            holder.columns |= {name: about.get(name) for name in _WHOSE}
        is_relatives = holder.columns["subject"] == "family" and kind != "birth_history"
        holder.columns |= marked.columns | {"kind": "family_history" if is_relatives else kind}
        if statement.role == "person":
            # The "G2P1" of "a G2P1 woman" can be printed as it stands.
            holder.columns["form"] = NOUN_FORM
        if holder.columns.get("event") == "self_harm":
            holder.columns["intent"] = "self_harm"

    def _whose_death(self, words: str, about: dict[str, Any]) -> dict[str, Any]:
        """An autopsy, or "his death", is that of whoever died last."""
        if about["subject"] != "patient" or self._cues["death_verb"].fullmatch(words):
            return {}
        dead = [each.columns for each in self._drafts if each.columns.get("event") == "death"]
        if dead and "patient" not in words:
            return {name: dead[-1].get(name) for name in _WHOSE}
        anothers = {"F": "his ", "M": "her "}.get(self._sex or "")
        return {"subject": "other"} if anothers and words.lower().startswith(anothers) else {}

    def _events(self, segment: Segment) -> Iterator[_Marked]:
        """The first of each kind, and every death."""
        for event, spans in self._search.of_family("event_", segment.text):
            for start, end in spans:
                # Cattle and cells die too, so the verb must follow a person.
                is_verb = event == "death" and self._cues["death_verb"].fullmatch(
                    segment.text, start, end
                )
                before = segment.text[:start]
                if not is_verb or self._cues.compile("@person_before $").search(before):
                    yield _marked(segment, (start, end), event=event)
                    if event != "death":
                        break

    def _pregnancy_counts(self, segment: Segment) -> Iterator[_Marked]:
        if not self._search.spans("may_count_pregnancy", segment.text):
            return
        if stated := self._cues.compile(r"\b@parity").search(segment.text):
            births = int(stated["term"]) + int(stated["preterm"] or 0) if stated["term"] else None
            yield _marked(segment, stated.span(), gravidity=int(stated["gravida"]), parity=births)
        else:
            for name, cue in self._cues.starting_with("count_").items():
                if match := cue.search(segment.text):
                    counted, _, count = name.partition("_")
                    column = "gravidity" if counted == "gravida" else "parity"
                    yield _marked(segment, match.span(), **{column: int(count)})
        if weeks := self._cues["gestation"].search(segment.text):
            yield _marked(
                segment, weeks.span(), gestation_weeks=int(next(filter(None, weeks.groups())))
            )

    def add_intents(self) -> None:
        """A suicide note in one sentence tells the intent of the overdose in another."""
        events = [each for each in self._drafts if each.columns.get("event") in _INTENDED]
        intents = [
            (segment, name, about)
            for sentence, made in (self._told if events else ())
            for segment in [sentence.segment]
            for name, spans in self._search.of_family("intent_", segment.text)
            for words in (_marked(segment, span).chunk for span in spans)
            if (about := self._about(sentence, words, made)[0])
            if about["assertion"] == "present"
        ]
        # An event's own sentence decides first.
        for is_own_sentence in (True, False):
            for segment, intent, about in intents:
                for event in events:
                    columns = event.columns
                    if is_own_sentence:
                        fits = segment.start <= event.chunk.start < segment.end
                    else:
                        fits = columns["event"] == "overdose" and columns["time"] == about["time"]
                        fits = fits and segment.section not in BACKGROUND
                    if fits and columns["subject"] == about["subject"]:
                        columns.setdefault("intent", intent)


def _can_hold(draft: Draft, words: Chunk) -> bool:
    """An item that names something else keeps its kind, and the event gets an item within it."""
    own = draft.mentions[:1]
    is_named = any(e.kind in NAMES or e.result or not overlap(e, words) for e in own)
    is_free = draft.chunk.role == PHRASE and not draft.columns.get("event")
    is_whole = draft.columns["kind"] not in ("person", "encounter", "study")
    return bool(overlap(draft.chunk, words)) and is_free and is_whole and not is_named
