"""Turn each clause into statements.

A clause whose verb only introduces a list ("has", "shows", "denies") gives a statement for each noun
phrase. Any other clause stays whole. Words are never cut from the middle of a phrase, so a statement
cannot lose its denial, its condition or its tense.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.chunks import NAMES, PHRASE, RESULT
from synthosp.extract.record.clauses import Clause, clauses_of, is_past
from synthosp.extract.record.measurements import measurements_in
from synthosp.extract.record.noun_phrases import Member, members_of
from synthosp.extract.record.opening import Opening, opening_of
from synthosp.extract.record.people import PATIENT, People, Person
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import JOINTS, Run, Sentence
from synthosp.extract.sections import OBJECTIVE
from synthosp.schema.items import ADJUNCT, NOUN_FORM, PREDICATE, STATEMENT, UNREAD

# A member of a list that begins so, or has a second verb, is no noun phrase.
_NO_NOUN_PHRASE = re.compile(
    r'^(?:A*(?:[ISRTXYZWPV"]|E[IDTS]|E$|G[D#IT])|A+$)|^[^RS]*(?:[XZW]|CA*E[IDT])'
)


class Parser:
    """Reads one vignette, whose sentences must come in order."""

    def __init__(self, patient: Demographics) -> None:
        self._people = People(patient)
        self._has_met_patient = False

    def statements(self, sentence: Sentence) -> list[Statement]:
        run = sentence.all
        if sentence.segment.is_row:
            return measurements_in(run) or [Statement(run, form=STATEMENT)]
        opening = None if self._has_met_patient else opening_of(run)
        self._has_met_patient = self._has_met_patient or opening is not None
        found = self._of_opening(opening) if opening else self._of_clauses(clauses_of(run))
        return [each for each in found if each.run]

    def _of_opening(self, opening: Opening) -> list[Statement]:
        found = [Statement(opening.person, role="person"), *opening.arrival]
        found += [Statement(each, form=PREDICATE) for each in opening.traits if each.mentions]
        for run in opening.descriptions:
            if run.is_all("@female|@male"):
                continue
            if run.word(0) == "who":
                found += self._of_clauses(clauses_of(run[1:], opening.person))
            else:
                listed = self._of_person(run.without("with"), PATIENT, verb="with")
                is_named = run.is_all("@counts_pregnancy") or run.shape[0] == "("
                found += listed or [Statement(run, form=NOUN_FORM if is_named else PREDICATE)]
        if opening.reason:
            return found + self._reason(opening.reason)
        clauses = clauses_of(opening.predicate, opening.person)
        if opening.before and opening.predicate.after("@arrival") is not None:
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
            own = self._of_clause(clause, person, is_opening=is_opening)
            if last and own and own[0].is_study:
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
                    clause.informant or (person and verb.after("@is_history") is not None)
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
        if not subject:
            rest = predicate.after("(?:@test_frame|@history_frame)(?: ?:)?") or predicate
            listed = _listed(rest, "shows") if "M" in rest.shape and "K" not in rest.shape else None
            return listed or [Statement(predicate, form=STATEMENT)]
        if person == PATIENT:
            return self._of_patient(predicate, is_opening=is_opening)
        if person:
            return self._of_other(clause, person)
        return self._of_thing(clause)

    def _of_patient(self, predicate: Run, *, is_opening: bool) -> list[Statement]:
        verb = predicate.without("@adverb")
        is_now = is_opening or not (is_past(predicate) or verb.word(0) == "has")
        reason = verb.after("@arrival") if is_now else None
        if reason is not None and (is_opening or verb.until(reason).has("place_of_care")):
            return [
                Statement(verb.until(reason), role="encounter"),
                *self._reason(reason.trimmed()),
            ]
        own = _without_copula(predicate)
        return self._of_person(verb, PATIENT) or [
            Statement(own, form=PREDICATE, about=PATIENT.about, is_denied=_is_negative(predicate))
        ]

    def _of_other(self, clause: Clause, person: Person) -> list[Statement]:
        verb = clause.predicate.without("@adverb")
        if verb.after("@tells|@notices|@denies|report") is not None and not verb.has("life_story"):
            # "Her mother has noticed a rash" is the patient's rash.
            told = verb.after("@notices") or verb.after("@tells(?: of| to)?|report")
            listed = self._of_person(verb, PATIENT) or (told and _listed(told, "complaint"))
            if listed:
                return [replace(each, about=None) for each in listed]
        about = (
            None
            if verb.after("@attends") is not None or verb.has("patient_object")
            else person.about
        )
        is_named = not clause.is_continued and clause.subject.shape != "P"
        listed = self._of_person(verb, person) if about and len(clause.subject) <= 4 else None
        if listed and all(each.run.mentions and each.lead != "takes" for each in listed):
            return listed
        return [
            Statement(
                clause.whole if is_named else _without_copula(clause.predicate),
                form=STATEMENT if is_named else PREDICATE,
                about=about,
                relation=person.relation,
                subject=clause.subject,
                is_denied=_is_negative(clause.predicate),
            )
        ]

    def _of_person(
        self, run: Run, person: Person, verb: str | None = None
    ) -> list[Statement] | None:
        """The list after a verb such as "has", if it is a plain one."""
        denied = run.after("@denies") if verb is None else None
        rest = denied or run.after("@lead_complaint|@lead_has") or (run if verb else None)
        lead = None
        if rest:
            lead = "complaint" if run.after("@lead_complaint") else "has"
            if (negated := rest.after("no(?! longer)")) and negated.after(
                "@lead_family|@lead_history"
            ):
                rest = denied = negated
        for name in ("family", "history"):
            if rest and (own := rest.after(f"@lead_{name}")):
                rest, lead = own, name
                break
        for name in () if rest else ("allergy", "takes", "diagnosed"):
            if rest := run.after(f"@lead_{name}"):
                lead = name.replace("diagnosed", "history")
                break
        listed = _listed(rest, lead, is_denied=bool(denied)) if rest and lead else None
        is_observed = run.sentence.segment.section in OBJECTIVE
        is_plain = lead != "has" or verb or denied or is_observed
        if not listed or not (is_plain or any(e.run.mentions or e.is_denied for e in listed)):
            return None
        if not verb and not denied and not _is_object(run, listed, lead):
            return None
        about = "family" if lead == "family" else person.about
        return [replace(each, about=about, relation=person.relation) for each in listed]

    def _reason(self, run: Run) -> list[Statement]:
        """Why the patient came."""
        if not run or run.is_all("@idle_opener"):
            return []
        if told := run.after("because(?! of)|(?:stating|saying|reporting|complaining) that|and"):
            return self._of_clauses(clauses_of(told))
        # The month of the visit, or an escort that no cue knows, may come first.
        led = next(run.find("@lead_reason"), run)
        skipped = run.until(led)
        is_idle = skipped.word(0) in ("in", "by", "to", "at") and not skipped.mentions
        if rest := (led.through(run) if is_idle and "S" not in skipped.shape else run).after(
            "@lead_reason"
        ):
            listed = self._of_person(rest.without("the"), PATIENT, verb="with")
            if listed:
                return [replace(e, lead="complaint") if e.lead == "has" else e for e in listed]
        return [Statement(run, form=ADJUNCT, lead="complaint", about=PATIENT.about)]

    def _of_thing(self, clause: Clause) -> list[Statement]:
        subject, verb = clause.subject, clause.predicate.without("@adverb")
        whole = Statement(
            _without_copula(clause.predicate) if clause.is_continued else clause.whole,
            form=PREDICATE if clause.is_continued else STATEMENT,
            subject=subject,
            predicate=clause.predicate,
            is_denied=subject.word(0) == "no" or _is_negative(verb),
        )
        if subject.is_all("there") and (rest := verb.after("@exists")):
            return (self._of_person(rest, PATIENT, verb="with") and _shown(rest)) or [whole]
        if subject.is_all("@examiner"):
            seen = verb.after("@perceives")
            return (seen and self._shown(seen)) or [
                whole if is_past(verb) else replace(whole, role=UNREAD)
            ]
        if verb.is_all("@is_found(?: @examination_opener)?") and not clause.is_continued:
            listed = _listed(subject, "shows") or []
            return (
                listed if listed and all(e.is_denied or e.run.mentions for e in listed) else [whole]
            )
        denied = verb.after("@finds_none")
        rest = denied or verb.after("@shows")
        if subject.is_all("@complaint_frame") and (complaints := verb.after("@includes")):
            return _listed(complaints.trimmed(), "complaint") or [whole]
        if subject.is_all("@medication_frame") and (drugs := verb.after("@includes")):
            return _listed(drugs.trimmed(), "takes") or [whole]
        if rest is None:
            done = verb.after("@is_done")
            is_framed = done is not None and not done and subject.is_all("@test_frame|@examination")
            is_pictured = done and done.trimmed().after("@figure_pointer") is not None
            return [] if is_framed else [replace(whole, role=UNREAD) if is_pictured else whole]
        return self._of_report(subject, rest.trimmed(), is_denied=bool(denied), whole=whole)

    def _of_report(
        self, subject: Run, rest: Run, *, is_denied: bool, whole: Statement
    ) -> list[Statement]:
        """What a history, an examination or a study shows."""
        if subject.is_all("@history_frame"):
            lead = "family" if subject.has("family_subject") else "history"
            lead = "complaint" if subject.is_all("@present_history") else lead
            listed = _listed(rest, lead, is_denied=is_denied) or []
            about = "family" if lead == "family" else None
            return [replace(each, about=about, is_told=True) for each in listed] or [whole]
        shown = self._shown(rest, is_denied=is_denied) if rest else []
        if shown is None:
            return [whole]
        is_examined = subject.sentence.segment.section == "physical_exam"
        if (taken := subject.after("@test_frame")) is not None and (
            not taken or taken.shape[0] in "IE#"
        ):
            remarks = tuple(taken.find("@time_phrase|@within_result"))
            return [replace(each, openers=(*remarks, *each.openers)) for each in shown]
        if subject.is_all("@examination") and (is_examined or not subject.has("says_study")):
            return [replace(each, examination=subject) for each in shown]
        if subject.is_all("it|this|these|(?:the )?(?:results?|findings|report)"):
            return shown
        is_tested = any(e.kind in ("imaging", "pathology", "study") for e in subject.mentions)
        if not (is_tested or subject.has("says_study")):
            return [whole]
        if is_examined:
            return [replace(each, examination=subject) for each in shown]
        study = Statement(
            subject.without("(?:the )?results? (?:of|from)").without("an?|the|his|her"),
            is_study=True,
        )
        return [study, *(replace(each, parent=study) for each in shown)]

    def _shown(self, run: Run, *, is_denied: bool = False) -> list[Statement] | None:
        if told := run.after("that"):
            return self._of_clauses(clauses_of(told))
        return _listed(run, "shows", is_denied=is_denied)


def _is_object(predicate: Run, listed: list[Statement], lead: str | None) -> bool:
    """Whether the list still says the same without its verb."""
    first = listed[0].run
    if lead == "has" and re.match("A*E", first.shape):
        # "Has lost weight", but "has decreased appetite".
        return first.trimmed("A").after("@modifying_participle") is not None
    if is_past(predicate) and lead == "has":
        return all(any(m.kind in NAMES for m in e.run.mentions) or e.role == RESULT for e in listed)
    is_described = lead == "complaint" and predicate.after("describes (?:his|her)") is not None
    is_known = is_described or first.after("the|this|these|that|it|them") is not None
    return lead in ("history", "family") or not is_known


def _shown(run: Run) -> list[Statement] | None:
    """The list after "there is", which may be a history."""
    denied = run.after("no")
    for lead in ("family", "history"):
        if rest := (denied or run).after(f"@lead_{lead}"):
            listed = _listed(rest, lead, is_denied=bool(denied)) or []
            about = "family" if lead == "family" else None
            return [replace(each, about=about) for each in listed] or None
    return _listed(run, "has")


def _listed(run: Run, lead: str, *, is_denied: bool = False) -> list[Statement] | None:
    """A statement for each noun phrase, or None if the words are not plainly a list of them."""
    found = list(_members(run, lead, is_denied=is_denied))
    is_plain = not any(e.role != RESULT and _NO_NOUN_PHRASE.search(e.run.shape) for e in found)
    for each in found if len(found) > 1 else ():
        each.listed_in = run
    return found if found and is_plain else None


def _members(run: Run, lead: str, *, is_denied: bool) -> Iterator[Statement]:
    members = members_of(run.without("any|the following:?").trimmed(), is_denied=is_denied)
    shared = _shared_time(members) if lead in ("complaint", "has") else None
    for member in members:
        own = member.run
        if not member.is_denied and (measured := measurements_in(own)):
            yield from (replace(each, lead=lead) for each in measured)
            continue
        if rest := own.after("@time_ahead"):
            # "A 3-day history of" dates all that follows, until another time is given.
            shared, own = own.until(rest), rest
        elif shared and shared.last <= own.first and member.is_denied:
            shared = None
        is_timed = not list(own.find("@time_phrase"))
        own = own.without(
            r"an?(?! (?:few|lot|little|couple|number|total|pack|day|week|month|year)\b)|any|some"
        )
        yield Statement(
            own.trimmed(JOINTS),
            lead=lead,
            is_denied=member.is_denied,
            openers=(shared,) if shared and is_timed else (),
        )


def _shared_time(members: list[Member]) -> Run | None:
    """In "fever and cough for 2 days", the time is of both."""
    if len(members) < 2 or len({each.is_denied for each in members}) > 1:
        return None
    if any(list(each.run.find("@time_phrase|@time_ahead")) for each in members[:-1]):
        return None
    last = members[-1].run
    time = last.ending("@time_phrase")
    return time if time and not re.search("[RSEG]", last.until(time).shape[1:]) else None


def _without_copula(predicate: Run) -> Run:
    return predicate.after("(?:also )?is(?: also)?(?! to )") or predicate.without("also")


def _is_negative(predicate: Run) -> bool:
    return predicate.without("@adverb").after("@verb_denial") is not None
