"""Choose the questions that a model reads, ask it, and have it choose a title where one is needed."""

from collections.abc import Sequence
from dataclasses import replace

from synthosp.diagnose.extraction import Extraction, Knowledge
from synthosp.diagnose.offers import Offer, ProposedNames, title_job
from synthosp.diagnose.proposals import (
    FORMER_SCHEMA,
    Proposal,
    extraction_job,
    read_proposal,
    shown_of,
)
from synthosp.diagnose.proposed_labels import is_label_open
from synthosp.llm.checked import Transcript, ask_checked
from synthosp.llm.client import Client
from synthosp.llm.replies import OK, PENDING, json_object_in
from synthosp.llm.requests import make_request
from synthosp.schema.items import UNREAD
from synthosp.schema.provenance import READY, Attempt, Question
from synthosp.schema.settings import Settings, workspace_of
from synthosp.support.templates import Templates

# The model is asked where more than this share of a story's words is unread.
MUCH_UNREAD = 0.15
# For a dry run: one name in this many needs the choice of a title.
NAMES_A_CHOICE = 3
_FOR_WORDING = ("no_diagnosis", "no_findings", "no_age_or_sex")


def is_asked(question: Question, found: Extraction, settings: Settings) -> bool:
    case = found.case
    if case.status == "no_diagnosis":
        # A model does not reopen a name that the source gave, even one that nothing knows.
        return not question.given_diagnosis
    if settings.llm_everywhere:
        return bool(case.concept_id) or case.status == "no_patient"
    if case.status in _FOR_WORDING:
        return True
    story = [each for each in found.items if not each.is_repeat]
    unread = sum(
        len(each.phrase)
        for each in story
        if each.kind == UNREAD and any(start <= each.start < end for start, end in found.reread)
    )
    is_much = unread > MUCH_UNREAD * sum(len(each.phrase) for each in story)
    return is_much and case.status in (READY, "not_chartable")


class Asker:
    def __init__(self, knowledge: Knowledge, settings: Settings) -> None:
        self._ontology, self._settings = knowledge.ontology, settings
        self._names = ProposedNames(knowledge.ontology, knowledge.coding)
        self._client = Client(settings)
        self._prompts = Templates.of_prompts(workspace_of(settings), "llm")
        self.transcript = Transcript()

    def proposals(self, asked: Sequence[tuple[Question, Extraction]]) -> dict[str, Proposal]:
        """By question id. A question whose answer is pending or was rejected has none."""
        former = {q.question_id: p for q, _ in asked if (p := self._former(q))}
        asked = [(q, found) for q, found in asked if q.question_id not in former]
        jobs = [
            extraction_job(
                question,
                self._ontology,
                found.reread,
                has_patient=None not in (found.case.age_years, found.case.sex),
            )
            for question, found in asked
        ]
        values, transcript = ask_checked(self._client, self._prompts, "extraction", jobs)
        self.transcript += transcript
        proposals = {q.question_id: p for (q, _), p in zip(asked, values, strict=True) if p}
        is_everywhere = self._settings.llm_everywhere
        open_ = [(q, f) for q, f in asked if is_label_open(q, f.case, everywhere=is_everywhere)]
        return former | proposals | self._with_choices(open_, proposals)

    def _with_choices(
        self, asked: list[tuple[Question, Extraction]], proposals: dict[str, Proposal]
    ) -> dict[str, Proposal]:
        jobs, chosen = [], {}
        for question, found in asked:
            proposal, case = proposals.get(question.question_id), found.case
            if not proposal or not proposal.name:
                continue
            if not self._names.is_settled(proposal.name, proposal.recalled_title, case):
                chosen[question.question_id] = replace(proposal, was_offered=True)
                if offers := self._names.offers(proposal.name, proposal.recalled_title, case.sex):
                    jobs.append(title_job(case, proposal.name, offers))
        if self._settings.dry_run and not self._settings.llm_export:
            # Stand-ins of the right size, for the choices that the pending answers will need.
            pending = {e.question_id for e in self.transcript.attempts if e.faults == (PENDING,)}
            for question, found in [e for e in asked if e[0].question_id in pending][
                ::NAMES_A_CHOICE
            ]:
                offers = self._names.offers(question.answer, question.text[:200], None)
                jobs.append(title_job(found.case, question.answer, offers))
        choices, transcript = ask_checked(self._client, self._prompts, "title", jobs)
        self.transcript += transcript
        for job, choice in zip(jobs, choices, strict=True):
            if isinstance(choice, Offer) and job.question_id in chosen:
                chosen[job.question_id] = replace(chosen[job.question_id], choice=choice)
        return chosen

    def _former(self, question: Question) -> Proposal | None:
        """What synthosp 0.1 paid for, with its own prompt or the workspace's, is not asked again."""
        user = self._prompts.render("extraction_user", case=shown_of(question))
        for name in ("former_extraction_system", "extraction_system"):
            system = self._prompts.render(name, case=shown_of(question))
            messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
            answer = self._client.stored(
                make_request(self._settings, messages, schema=FORMER_SCHEMA)
            )
            written = json_object_in(answer.content) if answer and answer.outcome == OK else None
            if answer and written and "findings" in written:
                proposal, faults = read_proposal(question, self._ontology, written)
                if not faults or proposal.quotes:
                    attempt = Attempt(
                        question_id=question.question_id,
                        purpose="extraction",
                        attempt=1,
                        request_id=answer.request_id,
                        faults=(),
                    )
                    self.transcript.answers.append(answer)
                    self.transcript.attempts.append(attempt)
                    return proposal
        return None
