"""Join a sentence's chunks into statements: each a phrase with the attributes that belong to it."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from synthosp.extract.record.chunks import ATTRIBUTES, PHRASE, RESULT, Chunk, has_article, span_of
from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues

# The chunks after which a list of things begins.
_LEADS = ("complaint", "history", "takes", "shows", "has", "have", "denial", "examination")
# The chunks that begin a clause about somebody or something new.
_SUBJECTS = ("patient", "relative", "it", "reports", "break", "person", "encounter")
_JOINTS = ("joint", "break")
_VERBS = ("is", "have", "exists", "shows")


@dataclass(eq=False)
class Statement:
    chunk: Chunk
    # The role of the chunk that led into it, such as `complaint` for "because of".
    lead: str | None = None
    is_denied: bool = False
    # The "does not" just before it, if it is a verb or an adjective that is denied.
    verb_denial: Chunk | None = None
    # It is a later verb of a denied list: "argue" in "does not lie or argue".
    is_later_verb: bool = False
    # Words after it may deny it, as in "fever and rash are absent".
    may_be_denied: bool = True
    # The "is negative" or "is present" straight after it.
    verdict: Chunk | None = None
    # The part that is examined: "right groin" in "examination of the right groin shows".
    examined: str | None = None
    # What it is said of: "the abdomen" in "the abdomen is soft".
    topic: Chunk | None = None
    # The statement that it says more about, or the study that shows it.
    parent: "Statement | None" = None
    # It describes something from an earlier sentence: "it is sharp".
    refers_back: bool = False
    is_study: bool = False
    # The patient is the subject of its clause.
    is_patients: bool = False
    attributes: dict[str, list[Chunk]] = field(default_factory=dict)

    def add(self, attribute: Chunk) -> None:
        self.attributes.setdefault(attribute.role.removesuffix("_ahead"), []).append(attribute)

    @property
    def all_attributes(self) -> list[Chunk]:
        return [each for own in self.attributes.values() for each in own]


@dataclass
class Parse:
    statements: list[Statement] = field(default_factory=list)
    # Attributes of something in an earlier sentence, as in "It is worse at night".
    loose: list[Chunk] = field(default_factory=list)


@dataclass
class _Clause:
    """What holds for the next phrase."""

    lead: str | None = None
    is_denied: bool = False
    topic: Chunk | None = None
    parent: Statement | None = None
    refers_back: bool = False
    has_verb: bool = False
    is_patients: bool = False
    # The statements since the clause's last verb.
    listed: list[Statement] = field(default_factory=list)


class StatementParser:
    def __init__(self, cues: Cues) -> None:
        self._cues = cues

    def parse(self, segment: Segment, chunks: list[Chunk]) -> Parse:
        return _Walk(segment, chunks, self._cues).parse


class _Walk:
    """One pass over a sentence's chunks, from left to right."""

    def __init__(self, segment: Segment, chunks: list[Chunk], cues: Cues) -> None:
        self.parse, self._segment, self._clause = Parse(), segment, _Clause()
        self._cues = cues
        self._last_verdict = max((e.start for e in chunks if e.role == "exists"), default=0)
        self._examined: str | None = None
        # Attributes that came before their phrase. A time holds until another is given.
        self._waiting: list[Chunk] = []
        self._time: Chunk | None = None
        self._used: set[Chunk] = set()
        # Whether the latest denial opened its clause, as in "no nodes are enlarged".
        self._denies_subject = False
        edge = Chunk("edge", 0, 0, "")
        for index, (previous, chunk) in enumerate(pairwise([edge, *chunks])):
            following = (each for each in chunks[index + 1 :] if each.role not in ATTRIBUTES)
            self._step(previous, chunk, next(following, edge))
        for each in self._waiting:
            self._attach(each)
        if self._time and self._time not in self._used:
            self._attach(self._time)
        self._share_objects()

    def _share_objects(self) -> None:
        """In "atrophy and weakness of the thigh muscles", the atrophy is of those muscles too."""
        for first, second in pairwise(self.parse.statements):
            between = span_of(self._segment, first.chunk, second.chunk).text[
                len(first.chunk.text) :
            ]
            shared = self._cues.compile(r" (?:and|or) \w+ (?P<site>@shared_site)").fullmatch(
                between
            )
            is_local = shared and self._cues["local_finding"].fullmatch(first.chunk.text)
            if shared and is_local and "site" not in first.attributes:
                start = first.chunk.end + shared.start("site")
                first.add(Chunk("site", start, second.chunk.end, shared["site"]))

    def _step(self, previous: Chunk, chunk: Chunk, following: Chunk) -> None:
        clause, role = self._clause, chunk.role
        if role in (PHRASE, RESULT) and chunk not in self._used:
            self._phrase(previous, chunk, following)
        elif role in ATTRIBUTES:
            self._attribute(previous, chunk, following)
        elif role == "that":
            parent = self.parse.statements[-1] if self.parse.statements else None
            parent = None if chunk.text.lower() == "who" else parent
            self._clause = _Clause(lead=clause.lead, parent=parent, has_verb=True)
        elif role in _SUBJECTS:
            self._subject(previous, chunk)
        elif role == "is":
            self._copula(previous, following)
        elif role == "for":
            # What a drug or an operation is for shares neither its time nor its denial.
            lead = "history" if clause.lead == "takes" else clause.lead
            self._clause = _Clause(lead=lead, has_verb=True)
            self._time = None if self._time in self._used else self._time
        elif role == "exists":
            clause.has_verb = True
        elif role == "with" and clause.listed:
            is_whole = not clause.topic or previous.role == "joint"
            topic = None if is_whole else clause.topic
            is_denied = clause.is_denied and chunk.text.lower() != "with"
            self._clause = replace(clause, is_denied=is_denied, topic=topic, listed=[])
        elif role in _LEADS:
            self._lead(previous, chunk)

    def _subject(self, previous: Chunk, chunk: Chunk) -> None:
        clause = self._clause
        if chunk.role == "break" and chunk.text != ";":
            self._clause = replace(clause, is_denied=False, listed=[])
            if clause.topic and chunk.text.startswith(("except", "other", "apart", "aside")):
                # What is excepted is no predicate of the topic.
                self._clause.topic, self._clause.lead = None, "has"
        elif chunk.role == "relative" and clause.listed and previous.role not in _JOINTS:
            # "Breast cancer in her mother" names the relative last.
            clause.listed[-1].add(chunk)
        else:
            self._clause = _Clause(
                refers_back=chunk.role == "it", is_patients=chunk.role == "patient"
            )
        if chunk.role in ("person", "encounter"):
            self.parse.statements.append(Statement(chunk))
            self._clause.lead = "complaint" if chunk.role == "encounter" else "person"

    def _copula(self, previous: Chunk, following: Chunk) -> None:
        clause = self._clause
        if (
            self._denies_subject
            and clause.is_denied
            and self._cues["felt"].fullmatch(following.text)
        ):
            # "No masses are palpable" says no more than "no masses".
            self._used.add(following)
            return
        is_subject = previous.role == PHRASE or previous.role in ATTRIBUTES
        statements = self.parse.statements
        part = (
            clause.parent if previous.role == "that" and clause.parent in statements[-1:] else None
        )
        # "Wrists that are tender" says no more than "the wrists are tender".
        if part and self._cues.compile("@one_site").fullmatch(part.chunk.text):
            clause.listed, clause.parent, is_subject = [part], part.parent, True
        if not (is_subject and clause.listed and clause.listed[-1].chunk.role == PHRASE):
            self._clause = replace(clause, lead="is", is_denied=False, has_verb=True, listed=[])
            return
        is_alone = clause.has_verb or has_article(self._segment, clause.listed[-1].chunk)
        subjects = clause.listed[-1:] if is_alone else clause.listed
        for each in subjects:
            self.parse.statements.remove(each)
            self._waiting += each.all_attributes
        topic = span_of(self._segment, subjects[0].chunk, subjects[-1].chunk)
        study = clause.parent if clause.parent and clause.parent.is_study else None
        is_denied = self._denies_subject and subjects[0].is_denied
        self._clause = _Clause(
            lead="is", is_denied=is_denied, topic=topic, parent=study, has_verb=True
        )
        # It stands for the topic until a predicate takes its place.
        self.parse.statements.append(Statement(topic, parent=study))

    def _lead(self, previous: Chunk, chunk: Chunk) -> None:
        if chunk.role == "examination":
            part = self._cues.compile(r" of (?:@owner )?(?P<part>.+)").search(chunk.text)
            self._examined = part["part"] if part else self._examined
        if chunk.role == "denial":
            opens = previous.role in ("edge", *_JOINTS)
            self._denies_subject = opens and chunk.text.lower() == "no"
        # In "the rash does not itch", the rash is the topic of what is denied.
        denies_verb = chunk.role == "denial" and bool(
            self._cues["verb_denial"].fullmatch(chunk.text)
        )
        is_first_verb = self._clause.lead is None and not self._clause.has_verb
        if denies_verb and is_first_verb and previous.role == PHRASE and " " in chunk.text:
            self._copula(previous, chunk)
        clause = self._clause
        is_named = clause.listed and (previous.role == PHRASE or previous.role in ATTRIBUTES)
        is_test = chunk.role == "shows" or chunk.text.endswith("negative for")
        if is_test and is_named and not clause.listed[-1].parent:
            clause.parent = clause.listed[-1]
            clause.parent.is_study, clause.parent.is_denied = True, False
        is_denied = chunk.role == "denial" or (clause.is_denied and not clause.listed)
        keeps_topic = denies_verb or (chunk.role == "denial" and previous.role == "is")
        lead = clause.lead if chunk.role == "denial" and clause.lead else chunk.role
        if lead == "history" and is_denied and self._is_of_this_illness(chunk):
            lead = "denial"
        self._clause = replace(
            clause,
            lead=lead,
            is_denied=is_denied,
            topic=clause.topic if keeps_topic else None,
            refers_back=clause.refers_back and chunk.role in ("denial", "have"),
            has_verb=chunk.role != "examination",
            listed=[],
        )
        if self._time and self._time.role == "when_ahead" and self._time in self._used:
            self._time = None

    def _is_of_this_illness(self, history: Chunk) -> bool:
        """As "no recent history of travel" and "no history of fever or odd dreams" are."""
        kinds = {each.kind for each in self._segment.mentions if each.start > history.start}
        return "recent" in history.text or (kinds == {"symptom"} and history.text == "history of")

    def _phrase(self, previous: Chunk, chunk: Chunk, following: Chunk) -> None:
        clause, statements = self._clause, self.parse.statements
        begins_clause = following.role in _VERBS and previous.role in _JOINTS
        if begins_clause and clause.has_verb:
            study = clause.parent if clause.parent and clause.parent.is_study else None
            clause = self._clause = _Clause(parent=None if following.role == "shows" else study)
        elif previous.role == "exists" or (
            previous.role == "joint" and chunk.text.startswith(("normal", "intact"))
        ):
            # "No organisms are seen on Gram stain" does not deny the stain.
            clause.is_denied = False
        elif previous.role == "joint" and self._cues["finite_verb"].match(chunk.text):
            # "Does not smoke and works as a cook" denies only the smoking.
            clause = self._clause = _Clause(
                has_verb=True, refers_back=clause.refers_back, is_patients=clause.is_patients
            )
        elif previous.text == "and" and any(
            each.start() < chunk.start < each.end()
            for each in self._segment.context.sentence.all("second_verb")
        ):
            clause.is_denied = False
        is_verb = previous.role == "denial" and self._cues["verb_denial"].fullmatch(previous.text)
        statement = Statement(
            chunk,
            lead=clause.lead,
            is_denied=clause.is_denied,
            verb_denial=previous if is_verb else None,
            is_later_verb=clause.is_denied and self._is_verb_list(clause.listed),
            may_be_denied=chunk.start < self._last_verdict and not clause.topic,
            verdict=following if following.role == "exists" else None,
            examined=self._examined,
            is_patients=clause.is_patients,
            topic=clause.topic if chunk.role == PHRASE else None,
            parent=clause.parent,
            refers_back=clause.refers_back,
        )
        if statement.topic and statements and statements[-1].chunk == statement.topic:
            statement.attributes = statements.pop().attributes
        for each in self._waiting:
            statement.add(each)
        if self._time:
            statement.add(self._time)
            self._used.add(self._time)
        self._waiting = []
        statements.append(statement)
        clause.listed.append(statement)

    def _is_verb_list(self, listed: list[Statement]) -> bool:
        """After "does not take aspirin", the list goes on with things, not with verbs."""
        first = listed[0] if listed else None
        if not first or not first.verb_denial or first.topic:
            return False
        is_auxiliary = first.verb_denial.text.lower().startswith(("do", "did"))
        return is_auxiliary and not self._cues["light_verb"].match(first.chunk.text)

    def _attribute(self, previous: Chunk, chunk: Chunk, following: Chunk) -> None:
        clause = self._clause
        follows = previous.role in (PHRASE, RESULT, "exists", "relative", *ATTRIBUTES)
        is_time = chunk.role in ("when", "when_ahead")
        comes_first = chunk.role in ("dose", "route", "frequency") or (
            chunk.role == "site" and previous.role == "break"
        )
        is_of_earlier = clause.topic or clause.parent or clause.refers_back
        opens = not clause.has_verb or not (is_of_earlier or following.role == "edge")
        # "And within the past day has slept more" dates what follows.
        is_ahead = previous.text == "and" and following.role not in ("edge", *_JOINTS)
        if chunk.role == "when_ahead" or (is_time and (is_ahead or (not clause.listed and opens))):
            self._time = chunk
        elif follows and clause.listed and chunk.role != "route":
            for each in self._sharing(chunk):
                # A time after the phrase is its own, and replaces one that opened the sentence.
                if is_time and each.attributes.get("when") == [self._time]:
                    del each.attributes["when"]
                each.add(chunk)
            if is_time and self._time in self._used and "ago" in chunk.text:
                self._time = None
        elif comes_first or not clause.has_verb:
            self._waiting.append(chunk)
        else:
            self._attach(chunk)
            if is_time and self._time in self._used:
                self._time = None

    def _sharing(self, attribute: Chunk) -> list[Statement]:
        """In "pain and swelling of the knee for 2 days", both have the site and the time."""
        *others, last = self._clause.listed
        if attribute.role not in ("when", "site") or self._clause.lead in ("history", "takes"):
            return [last]
        sharing = [last]
        for each in reversed(others):
            is_own = attribute.role in each.attributes or each.chunk.role == RESULT
            is_local = self._cues["local_finding"].fullmatch(each.chunk.text)
            # In "redness and poor mobility of the eardrum", one concept spans redness and eardrum.
            is_spanned = any(
                each.chunk.start <= m.start < each.chunk.end and attribute.start < m.end
                for m in self._segment.mentions
            )
            is_shared = is_local and (is_spanned or " " not in last.chunk.text)
            if is_own or (attribute.role == "site" and not is_shared):
                break
            sharing.append(each)
        return sharing

    def _attach(self, attribute: Chunk) -> None:
        own = [each for each in self.parse.statements if each.chunk.role in (PHRASE, RESULT)]
        parent = self._clause.parent
        if parent and not parent.is_study:
            parent.add(attribute)
        elif own and not self._clause.refers_back:
            own[-1].add(attribute)
        else:
            self.parse.loose.append(attribute)
