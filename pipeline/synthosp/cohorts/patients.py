"""Sample all the cases of one patient of a cohort."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from synthosp.cohorts.checking import fault_in
from synthosp.cohorts.drawing import draw_person, snapped_age
from synthosp.cohorts.labelling import Labeller
from synthosp.cohorts.related import SHARES, YEARS, Related, Relations
from synthosp.cohorts.requests import Cohort
from synthosp.cohorts.sampler import Attempt, Sampler
from synthosp.diagnose.extraction import Extraction, Knowledge
from synthosp.nlp.amounts import YEAR
from synthosp.schema.provenance import SAMPLED_PREFIX, Case, Claim, Question
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded, text_id
from synthosp.support.workspace import Workspace

MOST_DRAWS, MOST_RELATED_DRAWS = 60, 4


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
        self.sampler = Sampler(workspace, self._ontology)
        self._label = Labeller(knowledge, self.sampler.resolver)
        self._relations = Relations(self._ontology, self.sampler.library)

    def __call__(self, slot: Slot) -> list[SampledCase]:
        """The cohort's own case comes first. The list is empty if a mixed cohort must do without it."""
        chance = seeded(self._seed, "cohort", slot.cohort.name, slot.number, slot.concept_id)
        profile = self.sampler.library[slot.concept_id]
        for _ in range(MOST_DRAWS):
            own = self._draw(slot, slot.concept_id, draw_person(profile, chance), chance)
            if own and (own.found.case.icd10cm or "").startswith(slot.cohort.code):
                return [own, *self._related(slot, own.found.case, chance)]
        if len(slot.cohort.diagnoses) > 1:
            return []
        cause = fault_in(self.sampler, slot.concept_id) or "no case has a key finding and that code"
        raise SynthospError(f"cohort {slot.cohort.name} cannot be sampled:\n{cause}")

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

    def _related(self, slot: Slot, own: Case, chance: random.Random) -> Iterator[SampledCase]:
        used = {slot.concept_id}
        for relation, share in SHARES.items():
            age = (own.age_years or 0) + chance.uniform(*YEARS[relation])
            fitting = [
                each
                for each in self._relations.of(slot.concept_id, relation)
                if each.concept_id not in used and self._suits(each, age, own.sex)
            ]
            if not fitting or chance.random() >= share:
                continue
            related, person = chance.choice(fitting), (snapped_age(age), own.sex or "")
            tries = (
                self._draw(slot, related.concept_id, person, chance, _takes(related.drug))
                for _ in range(MOST_RELATED_DRAWS)
            )
            if case := next(filter(None, tries), None):
                used.add(related.concept_id)
                link = Claim(case.question.question_id, relation, own.question_id or "")
                case.found.claims.append(link)
                yield case

    def _suits(self, related: Related, age: float, sex: str | None) -> bool:
        profile = self.sampler.library[related.concept_id]
        is_of_sex = profile.female != (0 if sex == "F" else 1)
        return is_of_sex and profile.age.low <= age * YEAR <= profile.age.high


def _takes(drug: str | None) -> Callable[[Attempt], bool]:
    """The drug was started at the cohort's visit, so the case may give no other date for it."""
    return lambda attempt: (
        not drug
        or any(
            (each.concept_id, each.status, each.days_ago) == (drug, "taken", None)
            for each in attempt.record.items
        )
    )
