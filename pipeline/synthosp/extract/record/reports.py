"""Read a clause whose subject is a thing or the examiner: "the pain is dull", "an ECG shows"."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from synthosp.extract.record.chunks import PHRASE, RESULT
from synthosp.extract.record.clauses import Clause, clauses_of, is_negative, is_past, without_copula
from synthosp.extract.record.lists import listed_after_there, listed_after_verb, listed_in
from synthosp.extract.record.people import PATIENT
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import Run
from synthosp.schema.items import PREDICATE, STATEMENT, UNREAD


class ReportReader:
    def __init__(self, of_clauses: Callable[[Iterable[Clause]], list[Statement]]) -> None:
        """`of_clauses` reads what follows "shows that"."""
        self._of_clauses = of_clauses

    def statements(self, clause: Clause) -> list[Statement]:
        if pointer := next(clause.subject[1:].find("@figure_pointer"), None):
            # Of "the rash seen in the figure is coarse", the rash is the topic.
            clause = replace(
                clause, subject=clause.subject.until(pointer).trimmed(), is_continued=True
            )
        subject, verb = clause.subject, clause.predicate.without("@adverb")
        whole = Statement(
            without_copula(clause.predicate) if clause.is_continued else clause.whole,
            form=PREDICATE if clause.is_continued else STATEMENT,
            subject=subject,
            predicate=clause.predicate,
            is_denied=subject.word(0) == "no" or is_negative(verb),
        )
        if subject.is_all("there") and (rest := verb.after("@exists")):
            return (listed_after_verb(rest, PATIENT, verb="with") and listed_after_there(rest)) or [
                whole
            ]
        if subject.is_all("@examiner"):
            return self._of_examiner(verb, whole)
        # "Was noted" tells when, and "on auscultation of the mass" tells where.
        is_story = is_past(verb) and subject.sentence.segment.section == "hpi"
        is_sited = bool(list(verb.find("(?:of|over) (?!(?:@owner )?(?:chest|lungs|heart)$)\\w+")))
        is_bare = not (is_story or is_sited or clause.is_continued)
        if is_bare and verb.is_all("@is_found(?: @examination_opener)?"):
            listed = listed_in(subject, "shows") or []
            return (
                listed if listed and all(e.is_denied or e.run.mentions for e in listed) else [whole]
            )
        denied = verb.after("@finds_none")
        rest = denied or verb.after("@shows")
        if rest is None and subject.is_all("@history_frame"):
            rest = verb.after("@history_holds")
        if rest is None and subject.is_all("@test_frame") and "M" in verb.shape:
            rest = verb.after("@includes")
        if subject.is_all("@finding_frame") and (findings := verb.after("@includes")):
            return listed_in(findings.trimmed(), "shows") or [whole]
        if subject.is_all("@complaint_frame") and (complaints := verb.after("@includes")):
            return listed_in(complaints.trimmed(), "complaint") or [whole]
        if subject.is_all("@medication_frame") and (drugs := verb.after("@includes")):
            return listed_in(drugs.trimmed().without("only"), "takes") or [whole]
        if rest is None:
            done = verb.after("@is_done")
            is_framed = done is not None and not done and subject.is_all("@test_frame|@examination")
            is_pictured = done and done.trimmed().after("@figure_pointer") is not None
            if is_pictured or verb.is_all("@only_points"):
                return [replace(whole, role=UNREAD, section="assessment")]
            return [] if is_framed else [whole]
        return self._of_report(subject, rest.trimmed(), is_denied=bool(denied), whole=whole)

    def _of_examiner(self, verb: Run, whole: Statement) -> list[Statement]:
        """What the examiner finds is a finding. What they think or do now is the question's own."""
        unseen = verb.after("(?:do|does) not @perceives(?: any)?")
        later = next(verb.find("and @perceives"), None)
        seen = unseen or (later.through(verb)[1:] if later else verb).after("@perceives")
        is_opinion = verb.after("@examiner_thinks") is not None
        if shown := not is_opinion and seen and self._shown(seen, is_denied=bool(unseen)):
            is_story = verb.sentence.segment.section == "hpi"
            if is_story and not is_past(verb) and not verb.has("learns"):
                for each in (e for e in shown if e.role == PHRASE and not e.is_told):
                    each.section = each.section or "physical_exam"
            return shown
        if is_past(verb) or verb.after("is unable|cannot") is not None:
            return [whole]
        if verb.has("finds_with"):
            return [replace(whole, role=UNREAD)]
        section = "assessment" if is_opinion else "plan"
        return [replace(whole, role=UNREAD, section=section)]

    def _of_report(
        self, subject: Run, rest: Run, *, is_denied: bool, whole: Statement
    ) -> list[Statement]:
        """What a history, an examination or a study shows."""
        if subject.is_all("@history_frame"):
            lead = "family" if subject.has("family_subject") else "history"
            lead = "complaint" if subject.is_all("@present_history") else lead
            listed = listed_in(rest, lead, is_denied=is_denied) or []
            return [replace(each, is_told=True) for each in listed] or [whole]
        is_earlier = is_past(whole.predicate or rest) and not subject.is_all("@test_frame")
        if rest.word(0) == "that" and is_earlier:
            # What an earlier study showed must not be parted from the study.
            return [whole]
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
            # "Old records show a creatinine of 1.0" is no value of today's.
            is_now = shown and not subject.has("of_earlier")
            return shown if is_now and all(each.role == RESULT for each in shown) else [whole]
        # A sentence may go on from the examination to a test.
        reported = (e for e in ("imaging", "labs") if is_examined and subject.has(f"section_{e}"))
        section = next(reported, None)
        if is_examined and not section:
            return [replace(each, examination=subject) for each in shown]
        own = subject.sentence.segment.section
        if (
            own == "imaging"
            and subject.has("section_pathology")
            and not subject.has("section_imaging")
        ):
            section = "pathology"
        study = Statement(
            subject.without("(?:the )?results? (?:of|from)").without("an?|the|his|her"),
            is_study=True,
            section=section,
        )
        return [study, *(replace(each, parent=study, section=section) for each in shown)]

    def _shown(self, run: Run, *, is_denied: bool = False) -> list[Statement] | None:
        if told := run.after("that"):
            return self._of_clauses(clauses_of(told))
        return listed_in(run, "shows", is_denied=is_denied)
