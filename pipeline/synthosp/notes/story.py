"""Arrange a history of present illness: who, with what history, came why, and then the rest."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from synthosp.notes.clause_writer import ClauseWriter
from synthosp.notes.clauses import SENTENCES, Clause, Ties
from synthosp.notes.folding import Folded
from synthosp.notes.joining import runs_of
from synthosp.notes.marks import continued, unmarked
from synthosp.notes.phrases import Phrasing
from synthosp.notes.sentences import Composer, Sentence, lines_of
from synthosp.schema.items import ADJUNCT
from synthosp.support.titles import article_for
from synthosp.terminology.ontology import Ontology

MOST_HISTORY = 3
# The first sentence draws on no more than this many of the first items.
OPENING = 6
# The most characters between an arrival and its complaint: " because of a 3-week history of ".
LONGEST_LEAD = 60
# The kinds that may come before a complaint, as in "a homeless man with diabetes".
_BACKGROUND = ("person", "encounter", "condition", "obstetric_history", "social_history")
_DURATION = re.compile(r"(?:for |x)((?:about |a few |several )?[\d.–-]* ?[a-z]+)")


@dataclass
class Story:
    """The parts of the first sentence, any of which may be empty, and the text that follows it."""

    writer: ClauseWriter
    people: list[Clause]
    arrivals: list[Clause]
    pregnancy: str = ""
    history: str = ""
    escort: str = ""
    reason: str = ""
    complaint: str = ""
    # The patient came for the complaint, not with it: "for a Pap smear", "for feeling tired".
    is_sought: bool = False
    # When or why the patient came, where that is no noun: "after a fall".
    occasion: str = ""
    rest: str = ""
    # `rest` finishes the first sentence: "58 y/o F admitted with ...".
    goes_on: bool = False

    @property
    def has_arrival(self) -> bool:
        return bool(self.arrivals)

    @property
    def is_brought(self) -> bool:
        """ "Brought in from a nightclub by police", where the occasion names the escort."""
        return any("brought" in each.item.phrase for each in self.arrivals)

    def person(self, text: str) -> str:
        """Mark the words for the patient's age and sex."""
        return self._marked(text, self.people)

    def arrival(self, text: str) -> str:
        """Mark the words for how the patient came."""
        return self._marked(text, self.arrivals)

    def _marked(self, text: str, clauses: list[Clause]) -> str:
        for each in clauses:
            text = self.writer.marked_alone(text, each.item)
        return text


class StoryTeller:
    def __init__(
        self, phrasing: Phrasing, ontology: Ontology, writer: ClauseWriter, composer: Composer
    ) -> None:
        self._phrasing, self._ontology = phrasing, ontology
        self._writer, self._composer = writer, composer

    def is_arrival(self, clause: Clause) -> bool:
        item = clause.item
        is_encounter = item.kind == "encounter" and item.assertion == "present" and not item.when
        return is_encounter and bool(re.search(self._phrasing.grammar.arrival, item.phrase))

    def complaint(self, clauses: list[Clause]) -> list[Clause]:
        """A condition that the patient came with, or the first symptoms if nothing precedes them."""
        for before, each in pairwise(clauses[:OPENING]):
            is_next = each.item.start - before.item.end <= LONGEST_LEAD
            is_new = each.item.time == "current" or each.item.kind not in _BACKGROUND
            if (
                each.is_name
                and not each.is_denied
                and is_next
                and is_new
                and self.is_arrival(before)
            ):
                return next(runs_of(clauses[clauses.index(each) :]))
        told = [each for each in clauses if each.item.kind not in _BACKGROUND]
        run = next(runs_of(told), [])
        is_complaint = run and run[0].is_name and run[0].item.is_affirmed and not run[0].lead
        return run if is_complaint and run[0].item.kind == "symptom" else []

    def reasons(self, clauses: list[Clause]) -> list[Clause]:
        """What the visit is for, where that is no symptom."""
        return [
            each
            for each in clauses
            if each.is_name
            and each.item.is_affirmed
            and not (each.when and not each.item.form)
            and not self.is_arrival(each)
            if (each.item.kind, each.item.time) == ("encounter", "current")
            or (each.item.end and re.search(self._phrasing.grammar.visit, each.item.phrase))
        ]

    def tell(
        self, clauses: list[Clause], stated: list[Clause], known: list[Clause], *, is_office: bool
    ) -> Story:
        """`stated` is the note's chief complaint, and `known` its past medical history."""
        course = [each for each in clauses if each.item.phase]
        clauses = [each for each in clauses if not each.item.phase] or clauses
        phrasing, early = self._phrasing, clauses[:OPENING]
        people = [e for e in clauses if e.item.kind == "person" and e.item.subject == "patient"]
        story = Story(self._writer, people, arrivals=list(filter(self.is_arrival, early))[:1])
        for each in story.arrivals:
            escort = re.search(phrasing.grammar.escort, each.item.phrase)
            story.escort = self._writer.short(escort[1]) if escort else ""
            self._composer.is_observed |= "brought" in each.item.phrase
        if story.escort and re.fullmatch(phrasing.grammar.somebody_else, story.escort):
            self._composer.informant = story.escort
        own = self.reasons(early)[:1]
        reasons = own or self.reasons(stated)
        # Where whole sentences tell the story, they may say themselves why the patient is here.
        opening = clauses[0].item.phrase if clauses[0].item.kind in SENTENCES else ""
        can_go_on = opening.partition(" ")[0].lower() in phrasing.grammar.continuing
        says_why = can_go_on and any(each.item.phrase.split()[-1] in opening for each in reasons)
        if says_why or (opening and not is_office):
            reasons = []
        occasion = [each for each in early if each.item.form == ADJUNCT][:1]
        is_only_reason = (
            occasion and story.arrivals and occasion[0].item.start > story.arrivals[0].item.start
        )
        complaint = (
            []
            if reasons or is_only_reason
            else self.complaint([e for e in clauses if e not in occasion])
        )
        story.occasion = continued(occasion[0].full) if occasion else ""
        ties = next(each.ties for each in reasons + complaint + people + clauses)
        story.reason = phrasing.series(
            [e.words + e.tail if own else self._again(e) for e in reasons if e.ties == ties]
        )
        story.complaint = self._complaint(complaint) if complaint else ""
        story.is_sought = any(
            e.item.kind in ("procedure", "study") or phrasing.forms.is_gerund(e.item.phrase)
            for e in complaint[:1]
        )
        self._composer.has_complaint = bool(complaint)
        self._composer.told_time = complaint[0].when if complaint else ""
        pregnancy = self._pregnancy(early, ties)
        story.pregnancy = " ".join(text for _, text in pregnancy if text)
        history = [e for e in early if self._is_history(e) and e.ties == ties][:MOST_HISTORY]
        named = {each.item.concept_id for each in clauses + reasons + stated}
        listed = [
            each
            for each in known
            if self._is_history(each) and each.ties in (ties, frozenset())
            if each.item.phrase.lower() not in opening.lower()
            if each.item.concept_id not in named and not (each.item.state_id and each.item.time == "past")
        ]  # fmt: skip
        texts = [each.words for each in history] + list(map(self._again, listed))
        story.history = "" if reasons and not own else phrasing.series(texts[:MOST_HISTORY])
        history = history if story.history else []
        used = {id(e) for e in people + story.arrivals + own + complaint + occasion + history}
        used |= {id(clause) for clause, _ in pregnancy}
        # The opening has said that the patient came.
        used |= {id(e) for e in clauses if e.item.end and self.is_arrival(e) and not e.item.is_key}
        # Pertinent negatives come last.
        rest = sorted((e for e in clauses if id(e) not in used), key=_is_pertinent_negative)
        story.goes_on = can_go_on and not reasons and not people
        story.rest = "\n".join(lines_of([Sentence("", ties), *self._composer.sentences(rest)]))
        story.rest = continued(story.rest) if story.goes_on else story.rest
        for line in lines_of(self._composer.sentences(course)):
            story.rest += "\n" + phrasing.word(course[0].item.phase or "", line)
        return story

    def _again(self, clause: Clause) -> str:
        return self._writer.again(clause.item, self._writer.short(clause.item.phrase))

    def _is_history(self, clause: Clause) -> bool:
        item = clause.item
        diagnosis = self._ontology.diagnoses.get(item.concept_id or "")
        is_lasting = diagnosis is not None and diagnosis.course != "acute"
        is_plain = clause.is_name and not clause.tail and len(item.phrase.split()) <= 4
        is_known = item.time == "past" or item.section == "pmh"
        return (
            item.kind == "condition" and item.is_affirmed and is_known and is_lasting and is_plain
        )

    def _pregnancy(self, clauses: list[Clause], ties: Ties) -> list[tuple[Clause, str]]:
        found: list[tuple[Clause, str]] = []
        for each in clauses:
            item = each.item
            if item.kind != "obstetric_history" or not item.is_affirmed or each.ties != ties:
                continue
            is_counted = item.gravidity is not None or (item.parity is not None and not found)
            if is_counted and self._writer.is_parity(item) and not each.tail:
                found.append((each, each.words))
            elif (
                found
                and found[-1][0].item.parity is not None
                and self._writer.is_parity(item)
                and len(each.item_ids) == 1
            ):
                # "Para 1" after "gravida 2" is already in "G2P1".
                before, text = found.pop()
                found += [(before, ""), (each, self._writer.marked_alone(text, item))]
            elif item.time == "current" and re.fullmatch(
                self._phrasing.grammar.gestation, item.phrase
            ):
                weeks = self._phrasing.word("gestation", item.gestation_weeks)
                if item.gestation_weeks and not each.tail and len(each.item_ids) == 1:
                    found.append((each, self._writer.marked(weeks, Folded(item, [item]))))
        return found

    def _complaint(self, run: list[Clause]) -> str:
        """ "3 days of fever and cough", where the time is a plain duration."""
        first, grammar = run[0], self._phrasing.grammar
        duration, words = _DURATION.fullmatch(first.when), unmarked(first.words)
        if not self._writer.is_terse and re.match(grammar.one_thing, words):
            return f"{article_for(words)} {self._composer.series(run)}"
        is_spelled_out = duration and " " in duration[1] and not first.when.startswith("x")
        if not (duration and is_spelled_out) or re.search(grammar.not_lasting, words):
            return self._composer.series(run)
        series = self._phrasing.series([each.words for each in run])
        tail = self._composer.tail([replace(each, when="") for each in run])
        return f"{duration[1]} of {series}{tail}"


def _is_pertinent_negative(clause: Clause) -> bool:
    item = clause.item
    return clause.is_denied and bool(item.concept_id) and not (item.form or clause.tail)
