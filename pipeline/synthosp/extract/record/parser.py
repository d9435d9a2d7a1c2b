"""Turn each clause into statements.

A clause whose verb only introduces a list ("has", "shows", "denies") gives a statement for each noun
phrase. Any other clause stays whole. Words are never cut from the middle of a phrase, so a statement
cannot lose its denial, its condition or its tense.
"""

from collections.abc import Iterable
from dataclasses import replace

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.chunks import PHRASE, RESULT
from synthosp.extract.record.clauses import Clause, clauses_of, is_negative, is_past, without_copula
from synthosp.extract.record.lists import listed_after_verb, listed_in
from synthosp.extract.record.measurements import measurements_in, vital_signs_in
from synthosp.extract.record.opening import Opening, opening_of
from synthosp.extract.record.people import PATIENT, People, Person
from synthosp.extract.record.reports import ReportReader
from synthosp.extract.record.soundness import leans_back
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import Run, Sentence
from synthosp.schema.items import ADJUNCT, NOUN_FORM, PREDICATE, STATEMENT, UNREAD


class Parser:
    """Reads one vignette, whose sentences must come in order."""

    def __init__(self, patient: Demographics) -> None:
        self._people = People(patient)
        self._reports = ReportReader(self._of_clauses)
        self._has_met_patient = False

    def statements(self, sentence: Sentence) -> list[Statement]:
        run = sentence.all
        self._people.begin(run)
        if sentence.segment.is_row:
            return measurements_in(run) or [Statement(run, form=STATEMENT)]
        opening = None if self._has_met_patient else opening_of(run)
        self._has_met_patient = self._has_met_patient or opening is not None
        found = self._of_opening(opening) if opening else self._of_clauses(clauses_of(run))
        return [each for each in found if each.run]

    def _of_opening(self, opening: Opening) -> list[Statement]:
        found = [Statement(opening.person, role="person"), *opening.arrival]
        for trait in (each for each in opening.traits if each.mentions):
            found += measurements_in(trait) or [Statement(trait, form=PREDICATE)]
        for run in opening.descriptions:
            if run.is_all("@female|@male"):
                continue
            run = run.after("(?:wo)?man(?= at | with )") or run
            if run.word(0) == "who":
                found += self._of_clauses(clauses_of(run[1:], opening.person))
            else:
                listed = listed_after_verb(run.without("with"), PATIENT, verb="with")
                is_named = run.is_all("@counts_pregnancy") or run.shape[0] == "("
                found += listed or [Statement(run, form=NOUN_FORM if is_named else PREDICATE)]
        if opening.reason:
            return found + self._reason(opening.reason)
        clauses = clauses_of(opening.predicate, opening.person)
        if opening.before and (not clauses or opening.predicate.after("@arrival") is not None):
            found.append(Statement(opening.before, form=ADJUNCT))
        elif opening.before and clauses:
            clauses[0] = replace(clauses[0], openers=(opening.before,))
        return found + self._of_clauses(clauses, is_opening=True)

    def _of_clauses(
        self, clauses: Iterable[Clause], *, is_opening: bool = False
    ) -> list[Statement]:
        found: list[Statement] = []
        own: list[Statement] = []
        for clause in clauses:
            person = self._people.subject_of(clause)
            last = own[-1] if own and clause.is_continued else None
            last = last if last and last.subject == clause.subject else None
            if (
                last
                and last.form == STATEMENT
                and last.role != UNREAD
                and not clause.predicate.after("@shows")
            ):
                # "The pain is dull and does not radiate" is one statement.
                last.run = last.run.through(clause.predicate)
                last.predicate = last.predicate and last.predicate.through(clause.predicate)
                continue
            if own and _joined(own[-1], clause):
                continue
            own = self._of_clause(clause, person, is_opening=is_opening)
            is_bare = last and not (last.predicate and last.predicate.mentions)
            if is_bare and own and own[0].is_study:
                # The study of "a CT is performed and shows" is named once.
                found.pop()
            frames = [e for e in clause.openers if e.is_all("@examination_opener")]
            openers = [
                e for e in clause.openers if e not in frames and not e.is_all("@idle_opener")
            ]
            verb = clause.predicate.without("@adverb")
            for each in own:
                is_reported = each.parent and each.role != RESULT
                each.openers = each.openers if is_reported else (*openers, *each.openers)
                each.examination = each.examination or (frames[0][1:] if frames else None)
                each.is_past = each.is_past or is_past(clause.predicate)
                each.is_told = each.is_told or bool(
                    clause.informant
                    or each.lead in ("history", "family")
                    or (person and verb.after("@is_history") is not None)
                )
            if found and own and found[-1].examination and not own[0].is_told:
                for each in own:
                    each.examination = each.examination or found[-1].examination
            if found and len(own) == 1 and own[0].form != NOUN_FORM and found[-1].role == PHRASE:
                own[0].follows = found[-1] if own[0].run.has("points_back") else None
            found += own
        return found

    def _of_clause(
        self, clause: Clause, person: Person | None, *, is_opening: bool
    ) -> list[Statement]:
        subject, predicate = clause.subject, clause.predicate
        # A value from another time, or under a condition, is told with its own words.
        is_dated = any(
            not e.is_all("@idle_opener|@examination_opener|today") for e in clause.openers
        )
        is_told = is_dated or (predicate.sentence.segment.section == "hpi" and is_past(predicate))
        if (
            not is_told
            and (not person or person == PATIENT)
            and (measured := measurements_in(clause.whole))
        ):
            return measured
        if not is_told and (measured := vital_signs_in(clause.whole)):
            return measured
        if not subject:
            rest = predicate.after("(?:@test_frame|@history_frame)(?: ?:)?") or predicate
            listed = (
                listed_in(rest, "shows") if "M" in rest.shape and "K" not in rest.shape else None
            )
            return listed or [Statement(predicate, form=STATEMENT)]
        if person == PATIENT:
            return self._of_patient(subject, predicate, is_opening=is_opening)
        if person:
            return self._of_other(clause, person)
        return self._of_thing(clause)

    def _of_thing(self, clause: Clause) -> list[Statement]:
        """A relative's "my daughter's eyelid" is the patient's, and "the mother's test" is not."""
        owner = None if clause.is_continued else next(clause.subject[:3].find("@kin's"), None)
        owned = clause.subject[owner.last - clause.subject.first :] if owner else None
        if not owner or not owned:
            return self._reports.statements(clause)
        if self._people.is_patient(clause.subject.through(owner).text[:-2], clause):
            return self._reports.statements(replace(clause, subject=owned))
        found = self._reports.statements(clause)
        if len(found) == 1 and owner.has("relative") and not clause.whole.has("patient_object"):
            found[0].about = "family"
        return found

    def _of_patient(self, subject: Run, predicate: Run, *, is_opening: bool) -> list[Statement]:
        verb = predicate.without("@adverb")
        is_now = is_opening or not (is_past(predicate) or verb.word(0) == "has")
        reason = verb.after("@arrival") if is_now else None
        if reason is not None and (is_opening or verb.until(reason).has("place_of_care")):
            arrival, reason = verb.until(reason), reason.trimmed()
            if reason.shape[:1] in ("X", "Z", "W"):
                # "A girl brought in by her mother has a fever."
                told = self._of_clauses(clauses_of(reason, subject))
            elif reason.word(0) == "who" and (escort := arrival.ending("@kin")):
                told = self._of_clauses(clauses_of(reason[1:], escort))
            else:
                told = self._reason(reason)
            # Only a note's first sentence has a place for "in hope of a cure".
            if is_opening or not any(each.form == ADJUNCT for each in told):
                return [Statement(arrival, role="encounter"), *told]
        own = without_copula(predicate)
        # "Otherwise has no complaints" denies only other ones.
        is_rest = predicate.word(0) == "otherwise" and is_negative(predicate)
        return (None if is_rest else listed_after_verb(verb, PATIENT)) or [
            Statement(own, form=PREDICATE, about=PATIENT.about, is_denied=is_negative(predicate))
        ]

    def _of_other(self, clause: Clause, person: Person) -> list[Statement]:
        verb = clause.predicate.without("@adverb")
        if verb.after("@tells|@notices|@denies|endorses?|report") is not None and not verb.has(
            "life_story"
        ):
            # "Her mother has noticed a rash" is the patient's rash.
            told = verb.after("@notices") or verb.after("@tells(?: of| to)?|report")
            told = None if told and told.after("@does_or_feels") is not None else told
            listed = listed_after_verb(verb, PATIENT) or (told and listed_in(told, "complaint"))
            if listed:
                return [
                    e if e.lead == "family" else replace(e, about=PATIENT.about) for e in listed
                ]
        about = (
            None
            if verb.after("@attends") is not None or verb.has("patient_object")
            else person.about
        )
        is_named = not clause.is_continued and clause.subject.shape != "P"
        listed = listed_after_verb(verb, person) if about and len(clause.subject) <= 4 else None
        if listed and all(each.run.mentions and each.lead != "takes" for each in listed):
            return listed
        return [
            Statement(
                clause.whole if is_named else without_copula(clause.predicate),
                form=STATEMENT if is_named else PREDICATE,
                about=about,
                relation=person.relation,
                subject=clause.subject,
                is_denied=is_negative(clause.predicate),
            )
        ]

    def _reason(self, run: Run) -> list[Statement]:
        """Why the patient came."""
        run = run.without("@escort(?= (?:for|because|due|complaining|with)\\b|$)")
        if not run or run.is_all("@idle_opener"):
            return []
        if told := run.after("because(?! of)|(?:stating|saying|reporting|complaining) that|and"):
            return self._of_clauses(clauses_of(told))
        complaint = next(run[2:].find("@lead_later_reason"), None)
        if complaint and run.word(0) == "for" and run.until(complaint).has("says_checkup"):
            return self._reason(run.until(complaint).trimmed()) + self._reason(
                complaint.through(run)
            )
        # The month of the visit, or an escort that no cue knows, may come first.
        led = next(run.find("@lead_reason"), run)
        skipped = run.until(led)
        is_idle = skipped.word(0) in ("in", "by", "to", "at") and not skipped.mentions
        if rest := (led.through(run) if is_idle and "S" not in skipped.shape else run).after(
            "@lead_reason"
        ):
            listed = listed_after_verb(rest.without("the"), PATIENT, verb="with")
            # "Concerns about her posture" is no complaint of posture.
            is_topic = rest.after("@owner") is not None and not rest.mentions
            if listed and not (is_topic and run.until(rest).ending("concerns? \\w+")):
                return [replace(e, lead="complaint") if _is_complaint(e) else e for e in listed]
        return [Statement(run, form=ADJUNCT, lead="complaint", about=PATIENT.about)]


def _is_complaint(reason: Statement) -> bool:
    """ "Comes with a history of wheezing" tells of this illness, and "of asthma" does not."""
    kinds = {each.kind for each in reason.run.mentions}
    is_felt = bool(kinds) and kinds <= {"symptom", "sign"} and not reason.is_denied
    return reason.lead == "has" or (reason.lead == "history" and is_felt)


def _joined(last: Statement, clause: Clause) -> bool:
    """Lengthen the statement over a clause that cannot stand alone, and tell whether that was so."""
    joint = Run(last.run.sentence, last.run.last, clause.whole.first)
    is_verbal = last.role == PHRASE and last.form in (PREDICATE, STATEMENT)
    # The patient is not the subject of "and have worsened".
    is_plural = clause.is_continued and clause.predicate.after("have|are|were") is not None
    is_orphan = (is_plural and last.about == PATIENT.about) or leans_back(clause.whole, joint)
    if not is_verbal or joint.trimmed() or not is_orphan:
        return False
    last.run = last.run.through(clause.predicate)
    last.predicate = last.predicate and last.predicate.through(clause.predicate)
    return True
