"""Decide whether the diagnosis that a model names becomes the label."""

from dataclasses import replace

from synthosp.diagnose.candidates import ClueIndex, fits_patient
from synthosp.diagnose.offers import ProposedNames
from synthosp.diagnose.proposals import Proposal
from synthosp.diagnose.proposed_items import shows_a_finding
from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.provenance import READY, Case, Question
from synthosp.terminology.words import word_keys


def is_label_open(question: Question, case: Case, *, everywhere: bool) -> bool:
    """What a maintainer, the source or the answer has settled, a model does not reopen."""
    if question.given_diagnosis or case.basis in ("override", "answer"):
        return False
    return case.status in ("no_diagnosis", "no_patient") or (everywhere and bool(case.basis))


def weigh_proposal(
    proposal: Proposal,
    *,
    question: Question,
    case: Case,
    ruled_id: str | None,
    segments: list[Segment],
    evidence: Evidence,
    names: ProposedNames,
    index: ClueIndex,
    cues: Cues,
) -> tuple[Case, str | None]:
    """The case, and the model's concept if that takes the place of the rules' verdict."""
    name, concept_id = proposal.name, _concept_of(proposal, names)
    said = f"the model names '{name}'"
    if not name:
        refusal = "the model names none"
    elif not concept_id:
        refusal = f"{said}, for which look-up has no title"
    elif _is_ruled_out(name, concept_id, question, evidence, names):
        refusal = f"{said}, which the question rules out"
    elif case.status == "no_patient" or not shows_a_finding(proposal, segments, cues):
        refusal = f"{said}, but quotes no finding that the patient has"
    else:
        if concept_id in index.clues_of:
            concept_id = index.refined(concept_id, evidence)
        if ruled_id and concept_id in names.ontology.lineage(ruled_id):
            return replace(case, reason=f"{case.reason}; the model agrees"), None
        chose = f", and chose the title '{proposal.choice.title}'" if proposal.choice else ""
        found = replace(case, status=READY, detail=None, best_guess=None, confidence=None)
        return replace(
            found, basis="llm", reason=f"the model names it: '{name}'{chose}"
        ), concept_id
    is_open = case.status == "no_diagnosis"
    return replace(case, detail=f"{case.detail}; {refusal}") if is_open else case, None


def _concept_of(proposal: Proposal, names: ProposedNames) -> str | None:
    if not proposal.name:
        return None
    if proposal.was_offered:
        return names.of_choice(proposal.name, proposal.choice) if proposal.choice else None
    named = names.look_up(proposal.name)
    return named.concept_id if named else None


def _is_ruled_out(
    name: str, concept_id: str, question: Question, evidence: Evidence, names: ProposedNames
) -> bool:
    """Only what is sure. A disease that the history denies may be the one that is found today."""
    if not fits_patient(names.ontology.diagnoses[concept_id], None, evidence.patient.sex):
        return True

    def is_named_by(option: str) -> bool:
        named = names.look_up(option)
        return word_keys(option) == word_keys(name) or bool(
            named and named.concept_id == concept_id
        )

    if evidence.asks == "future":
        return word_keys(question.answer) == word_keys(name) and not evidence.roles.get(concept_id)
    if evidence.asks != "diagnosis" or is_named_by(question.answer):
        return False
    # "Viral hepatitis" may be wrong only because the answer is a narrower name for the same concept.
    is_answers = any(concept_id in names.ontology.lineage(each) for each in evidence.in_answer)
    return not is_answers and any(map(is_named_by, question.options))
