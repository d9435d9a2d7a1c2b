"""Sample all the cases of one patient of a cohort."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from synthosp.cohorts.checking import fault_in
from synthosp.cohorts.drawing import draw_person, snapped_age
from synthosp.cohorts.labelling import Labeller
from synthosp.cohorts.related import OTHER_VISITS, OtherVisit, Related, Relations
from synthosp.cohorts.requests import Cohort
from synthosp.cohorts.sampler import Attempt, Sampler
from synthosp.diagnose.extraction import Extraction, Knowledge
from synthosp.nlp.amounts import YEAR
from synthosp.schema.provenance import SAMPLED_PREFIX, Claim, Question
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded, text_id
from synthosp.support.workspace import Workspace

MOST_DIAGNOSES_TRIED, MOST_DRAWS = 12, 25
MOST_OFFERS_TRIED, MOST_RELATED_DRAWS = 8, 6
_OF_A_LIFE = ("pmh", "psh", "medications", "social_history")


@dataclass(frozen=True)
class Slot:
    """One patient to be sampled."""

    cohort: Cohort
    # From 1.
    number: int
    concept_id: str


@dataclass(frozen=True)
class SampledCase:
    question: Question
    found: Extraction


class PatientSampler:
    def __init__(self, workspace: Workspace, knowledge: Knowledge, seed: int) -> None:
        self._ontology, self._seed = knowledge.ontology, seed
        self.sampler = Sampler(workspace, knowledge)
        self._label = Labeller(knowledge, self.sampler.resolver)
        self._relations = Relations(self._ontology, self.sampler.library)

    def __call__(self, slot: Slot) -> list[SampledCase]:
        """The cohort's own case comes first. A mixed cohort replaces a diagnosis that gives none."""
        cohort = slot.cohort
        chance = seeded(self._seed, "cohort", cohort.name, slot.number, slot.concept_id)
        for _ in range(MOST_DIAGNOSES_TRIED):
            profile = self.sampler.library[slot.concept_id]
            for _ in range(MOST_DRAWS):
                own = self._draw(slot, slot.concept_id, draw_person(profile, chance), chance)
                if own and (own.found.case.icd10cm or "").startswith(cohort.code):
                    return [own, *self._others(slot, own.found, chance)]
            failed = slot.concept_id
            slot = replace(slot, concept_id=chance.choice(cohort.diagnoses))
        cause = (
            fault_in(self.sampler, failed) or f"no case of {failed} has a key finding and that code"
        )
        raise SynthospError(f"cohort {cohort.name} cannot be sampled:\n{cause}")

    def _draw(
        self,
        slot: Slot,
        concept_id: str,
        person: tuple[float, str],
        chance: random.Random,
        fits: Callable[[Attempt], bool] = lambda _: True,
    ) -> SampledCase | None:
        cohort = slot.cohort
        identity = (self._seed, cohort.name, slot.number, slot.concept_id, concept_id)
        question_id = text_id(SAMPLED_PREFIX, *identity)
        attempt = self.sampler.attempt(concept_id, question_id, *person, chance)
        if attempt.rival or not fits(attempt):
            return None
        answer = self._ontology.diagnoses[concept_id].title
        question = Question(question_id, text=attempt.record.text, options=(), answer=answer)
        found = self._label(attempt, question)
        if not any(each.is_key for each in found.mentions):
            return None
        found.case = replace(
            found.case,
            source_file=f"cohort {cohort.name}",
            cohort=f"{cohort.name}={cohort.size}",
            cohort_patient=slot.number,
            reason=f"sampled from the entry {concept_id} of {attempt.sample.profile.file} and of "
            f"the pack {self._ontology.packs[concept_id]}, with seed {self._seed}, for patient "
            f"{slot.number} of the cohort {cohort.name}",
        )
        return SampledCase(question, found)

    def _others(self, slot: Slot, own: Extraction, chance: random.Random) -> Iterator[SampledCase]:
        case, taken = own.case, [slot.concept_id, *slot.cohort.reserved]
        history = [each.target for each in own.claims if each.relation == "has_history"]
        began = max((e.days_ago or 0 for e in own.items if e.section == "hpi"), default=0) / YEAR
        for visit in OTHER_VISITS:
            years = chance.uniform(*visit.years)
            age = (case.age_years or 0) + years - (began if years < 0 else 0)
            offered = self._relations.of(slot.concept_id, visit.relation, history)
            if chance.random() >= visit.share:
                continue
            tried = chance.sample(offered, min(len(offered), MOST_OFFERS_TRIED))
            related = next((each for each in tried if self._suits(each, age, case.sex)), None)
            if not related or any(self._ontology.are_kin(related.concept_id, e) for e in taken):
                continue
            person, fits = (snapped_age(age), case.sex or ""), _fitting(visit, related)
            draws = (
                self._draw(slot, related.concept_id, person, chance, fits)
                for _ in range(MOST_RELATED_DRAWS)
            )
            if other := next(filter(None, draws), None):
                taken.append(related.concept_id)
                link = Claim(other.question.question_id, visit.relation, case.question_id or "")
                other.found.claims.append(link)
                yield other

    def _suits(self, related: Related, age: float, sex: str | None) -> bool:
        profile = self.sampler.library[related.concept_id]
        is_of_sex = profile.female != (0 if sex == "F" else 1)
        return is_of_sex and profile.age.low <= age * YEAR <= profile.age.high


def _fitting(visit: OtherVisit, related: Related) -> Callable[[Attempt], bool]:
    def fits(attempt: Attempt) -> bool:
        sample, items = attempt.sample, attempt.record.items
        if related.drug:
            # It was started at the cohort's visit, so the case may give no other date for it.
            return (related.drug, "taken", None) in {
                (e.concept_id, e.status, e.days_ago) for e in items
            }
        # The cohort's case was drawn first, and would not tell of this one's history or habits.
        is_plain = not any(each.section in _OF_A_LIFE for each in items)
        return visit.years[0] > 0 or (is_plain and not (sample.pregnant_weeks or sample.postpartum))

    return fits
