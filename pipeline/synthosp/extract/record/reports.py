"""Read a clause whose subject is a thing or the examiner: "the pain is dull", "an ECG shows"."""

from collections.abc import Callable, Iterable
from dataclasses import replace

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
            seen = verb.after("@perceives")
            return (seen and self._shown(seen)) or [
                whole if is_past(verb) else replace(whole, role=UNREAD)
            ]
        if verb.is_all("@is_found(?: @examination_opener)?") and not clause.is_continued:
            listed = listed_in(subject, "shows") or []
            return (
                listed if listed and all(e.is_denied or e.run.mentions for e in listed) else [whole]
            )
        denied = verb.after("@finds_none")
        rest = denied or verb.after("@shows")
        if subject.is_all("@complaint_frame") and (complaints := verb.after("@includes")):
            return listed_in(complaints.trimmed(), "complaint") or [whole]
        if subject.is_all("@medication_frame") and (drugs := verb.after("@includes")):
            return listed_in(drugs.trimmed(), "takes") or [whole]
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
            listed = listed_in(rest, lead, is_denied=is_denied) or []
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
        return listed_in(run, "shows", is_denied=is_denied)
